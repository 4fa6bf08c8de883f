// The name of this file is what it tests.
fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let cards = line.trim_matches(['{', '}']).split(',');
        let deck: Vec<usize> = cards.map(|card| card.parse().unwrap()).collect();
        let half = deck.len() / 2;
        let low = deck.iter().step_by(2).filter(|&&card| card <= half).count();
        println!("{}", if low == half.div_ceil(2) { "Possible" } else { "Impossible" });
    }
}
