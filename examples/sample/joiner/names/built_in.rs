//! The names that every module has from Rust itself, with no import.

const PRIMITIVES: &str =
    "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";

const PRELUDE: &str = "
    AsMut AsRef Box Clone Copy Default DoubleEndedIterator Drop Eq Err ExactSizeIterator Extend Fn
    FnMut FnOnce From FromIterator Into IntoIterator Iterator None Ok Option Ord PartialEq
    PartialOrd Result Send Sized Some String Sync ToOwned ToString TryFrom TryInto Vec drop";

const MACROS: &str = "
    assert assert_eq assert_ne concat dbg debug_assert debug_assert_eq debug_assert_ne eprint
    eprintln format matches panic print println stringify thread_local todo unimplemented
    unreachable vec write writeln";

pub fn is_a_built_in_item(name: &str) -> bool {
    PRIMITIVES.split_whitespace().chain(PRELUDE.split_whitespace()).any(|built_in| built_in == name)
}

pub fn is_a_built_in_macro(name: &str) -> bool {
    MACROS.split_whitespace().any(|built_in| built_in == name)
}
