//! The entry for Codeforces.

use crate::row_game::tally::{Tally, are_cells};
use std::io::{self, BufRead, BufReader, BufWriter, Write};

/// The unread part of the input's buffer, which is never empty.
fn buffered(input: &mut impl BufRead) -> io::Result<&[u8]> {
    match input.fill_buf()? {
        [] => Err(io::ErrorKind::UnexpectedEof.into()),
        bytes => Ok(bytes),
    }
}

fn skip_blanks(input: &mut impl BufRead) -> io::Result<()> {
    while buffered(input)?[0] <= b' ' {
        input.consume(1);
    }
    Ok(())
}

fn read_number(input: &mut impl BufRead) -> io::Result<usize> {
    skip_blanks(input)?;
    let mut number = 0;
    while let digit @ b'0'..=b'9' = buffered(input)?[0] {
        number = 10 * number + usize::from(digit - b'0');
        input.consume(1);
    }
    assert!(number > 0, "expected a positive number");
    Ok(number)
}

/// Tallies a row straight from the buffer, without copying it.
fn read_row(input: &mut impl BufRead, cells: usize) -> io::Result<Tally> {
    skip_blanks(input)?;
    let mut tally = Tally::default();
    while tally.cells < cells {
        let bytes = buffered(input)?;
        let used = bytes.len().min(cells - tally.cells);
        assert!(are_cells(&bytes[..used]), "expected R or B");
        tally.extend(&bytes[..used]);
        input.consume(used);
    }
    Ok(tally)
}

fn main() -> io::Result<()> {
    let mut input = BufReader::with_capacity(1 << 15, io::stdin().lock());
    let mut output = BufWriter::new(io::stdout().lock());
    for _ in 0..read_number(&mut input)? {
        let cells = read_number(&mut input)?;
        let alice_wins = read_row(&mut input, cells)?.alice_wins();
        output.write_all(if alice_wins { b"Alice\n" } else { b"Bob\n" })?;
    }
    output.flush()?;
    assert!(skip_blanks(&mut input).is_err(), "expected the end of the input");
    Ok(())
}
