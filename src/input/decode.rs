//! From a stream of bytes to text.

use crate::Error;
use std::io::Read;

const LIMIT_MIB: usize = 64;
const LIMIT: usize = LIMIT_MIB << 20;

/// Reads UTF-8, or UTF-16 with its byte-order mark, and drops the mark.
pub fn read_text(stream: impl Read) -> Result<String, Error> {
    // Room for any judge's input spares copying, and costs nothing until it is used.
    let mut bytes = Vec::with_capacity(1 << 20);
    if let Err(error) = stream.take(LIMIT as u64 + 1).read_to_end(&mut bytes) {
        return Err(Error::new(format!("cannot read the input: {error}")));
    }
    if bytes.len() > LIMIT {
        return Err(Error::new(format!("the input is over the limit of {LIMIT_MIB} MiB")));
    }
    let mut text = match bytes[..] {
        [0xff, 0xfe, ..] => from_utf16(&bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] => from_utf16(&bytes, u16::from_be_bytes),
        _ => from_utf8(bytes),
    }?;
    text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
    Ok(text)
}

fn from_utf8(bytes: Vec<u8>) -> Result<String, Error> {
    String::from_utf8(bytes).map_err(|error| {
        let offset = error.utf8_error().valid_up_to();
        let byte = error.as_bytes()[offset];
        Error::new(format!("expected UTF-8 text, found the byte {byte:#04x} at offset {offset}"))
    })
}

fn from_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Error> {
    let (pairs, odd_byte) = bytes.as_chunks();
    match char::decode_utf16(pairs.iter().copied().map(unit)).collect() {
        Ok(text) if odd_byte.is_empty() => Ok(text),
        _ => Err(Error::new("expected UTF-16 text after its mark, found half a character")),
    }
}
