// says: has no `Solution`
fn main() {}
