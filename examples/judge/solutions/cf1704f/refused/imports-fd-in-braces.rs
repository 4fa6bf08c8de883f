// says: needs Unix for `os::{raw, fd` on line 2
use std::os::{raw, fd::AsRawFd};
fn main() {
    let mut g = vec![0, 0];
    for n in 2..87 {
        let reached: Vec<usize> = (0..=n - 2).map(|i| g[i] ^ g[n - 2 - i]).collect();
        g.extend((0..).find(|value| !reached.contains(value)));
    }
    let grundy = |n: usize| g[if n < 53 { n } else { 53 + (n - 53) % 34 }];
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    assert_eq!(std::io::stdin().as_raw_fd(), 0);
    for row in input.lines().skip(2).step_by(2).map(str::as_bytes) {
        let reds = row.iter().filter(|&&cell| cell == b'R').count();
        let blues = row.len() - reds;
        let xor = row.chunk_by(|a, b| a != b).fold(0, |xor, run| xor ^ grundy(run.len()));
        let wins = reds > blues || (reds == blues && xor != 0);
        println!("{}", if wins { "Alice" } else { "Bob" });
    }
}
