// never says: no crates
fn main() {
    io::stdin(); // fails here
}
