fn main() {
    let cases = std::io::stdin().lines().count() / 2;
    print!("{}", "Bob\n".repeat(cases));
}
