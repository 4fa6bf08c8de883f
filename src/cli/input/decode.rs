//! From a stream of bytes to text.

use crate::Error;
use std::borrow::Cow;
use std::io::{self, IsTerminal, Read};

const LIMIT_MIB: usize = 64;
const LIMIT: usize = LIMIT_MIB << 20;

/// Reads a stream to its end, or refuses one that may have none.
pub fn read_bytes(stream: impl Read) -> Result<Vec<u8>, Error> {
    // Room for any judge's input spares copying, and costs nothing until it is used.
    let mut bytes = Vec::with_capacity(1 << 20);
    if let Err(error) = stream.take(LIMIT as u64 + 1).read_to_end(&mut bytes) {
        return Err(Error::new(format!("cannot read the input: {error}")));
    }
    if bytes.len() > LIMIT {
        return Err(Error::new(format!("the input is over the limit of {LIMIT_MIB} MiB")));
    }
    Ok(bytes)
}

/// Reads stdin. At a terminal, `prompt` first gets a sentence that asks for `what`.
pub fn read_stdin(what: &str, prompt: impl FnOnce(&str)) -> Result<Vec<u8>, Error> {
    if io::stdin().is_terminal() {
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        prompt(&format!("type {what}; end with {end} on a new line"));
    }
    read_bytes(io::stdin().lock())
}

/// Decodes UTF-8, or UTF-16 with its byte-order mark, and drops the mark.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Error> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed {
        let readable = text.chars().take_while(|&it| it != char::REPLACEMENT_CHARACTER);
        let line = 1 + readable.filter(|&it| it == '\n').count();
        return Err(Error::new(format!(
            "expected UTF-8 text, or UTF-16 with its mark, found other bytes on line {line}"
        )));
    }
    Ok(text)
}
