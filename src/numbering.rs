//! The rule that nodes and cards share: they are numbered 1 to n, each number once.

use crate::Error;

/// Checks that the `count` values are 1 to `count` in some order. `noun` names one in a message.
pub(crate) fn check_numbering<'a>(
    noun: &str,
    count: usize,
    values: impl IntoIterator<Item = &'a u32>,
) -> Result<(), Error> {
    let mut seen = vec![false; count];
    for &value in values {
        let found = match seen.get_mut((value as usize).wrapping_sub(1)) {
            Some(is_seen) if !*is_seen => {
                *is_seen = true;
                continue;
            }
            Some(_) => format!("{value} twice"),
            None => value.to_string(),
        };
        return Err(Error::new(format!(
            "expected each {noun} from 1 to {count} once, found {found}"
        )));
    }
    Ok(())
}
