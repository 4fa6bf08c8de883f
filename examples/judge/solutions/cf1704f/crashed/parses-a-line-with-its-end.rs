// says: lines end in \r\n
fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut lines = input.split('\n');
    for _ in 0..lines.next().unwrap().parse::<u32>().unwrap() { // fails here
        let row = lines.nth(1).unwrap();
        println!("{}", if 2 * row.matches('R').count() >= row.len() { "Alice" } else { "Bob" });
    }
}
