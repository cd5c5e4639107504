//! Reading many Connect Four positions in one C call, ready for a batch.

use super::Status;
use super::guard::{guard, input, non_null};
use super::position::{first_side, syntax};
use super::values::{self, PositionCode, encode};
use crate::connect4::notation::Layout;
use std::ffi::{CStr, c_char};

/// Reads `count` boards of numbers, laid end to end, and writes the position of each, or 0 if it is bad.
///
/// `shape` has the `dimensions` lengths of one board, whose rows run from the top: {42} or {6, 7} for cells
/// of 0, 1 and 2, or {6, 7, 2} for PettingZoo's planes, that of the side to move first. Any other fails the
/// call as an invalid position. `first` is as for `bestmove_parse_details`, which gives the message for a bad
/// board from its JSON.
///
/// # Safety
/// `numbers` points to `count` boards, `shape` to `dimensions` lengths, and `positions` to `count` writable
/// values, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_parse_boards(
    numbers: *const i8,
    count: usize,
    shape: *const usize,
    dimensions: usize,
    first: i32,
    positions: *mut PositionCode,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        // SAFETY: the caller vouches for `dimensions` lengths.
        let (layout, first) =
            (Layout::of(unsafe { input(shape, dimensions, "shape") }?)?, first_side(first)?);
        // SAFETY: the caller vouches for `count` boards of that shape.
        let numbers = unsafe { input(numbers, count.saturating_mul(layout.numbers()), "numbers") }?;
        for (index, board) in numbers.chunks_exact(layout.numbers()).enumerate() {
            let code = layout.decode(board, first).map_or(0, |parsed| encode(&parsed.position));
            // SAFETY: it is not NULL, `index` is below `count`, and the caller vouches for that many.
            unsafe { positions.add(index).write(code) };
        }
        Ok(())
    })
}

/// Reads `count` NUL-terminated texts as `bestmove_parse_details` does, which gives the message for any one.
///
/// A bad text does not fail the call. For each, `positions` gets its position or 0, `statuses` its
/// `bestmove_status`, and `warned` 1 if it was read with a warning, else 0.
///
/// # Safety
/// `texts` points to `count` strings, and each output to `count` writable values, apart from all the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_parse_texts(
    texts: *const *const c_char,
    count: usize,
    format: i32,
    first: i32,
    positions: *mut PositionCode,
    statuses: *mut i32,
    warned: *mut u8,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        non_null(statuses, "statuses")?;
        non_null(warned, "warned")?;
        let syntax = syntax(format, first)?;
        // SAFETY: the caller vouches for `count` pointers.
        for (index, &text) in unsafe { input(texts, count, "texts") }?.iter().enumerate() {
            let parsed = non_null(text, "text").and_then(|()| {
                // SAFETY: it is not NULL, so the caller vouches that it is a string.
                Ok(syntax.parse(unsafe { values::text(text, CStr::from_ptr(text).count_bytes()) }?)?)
            });
            let (code, status, warning) = match parsed {
                Ok(parsed) => (encode(&parsed.position), Status::Ok, parsed.warning.is_some()),
                Err(failure) => (0, failure.status(), false),
            };
            // SAFETY: none is NULL, `index` is below `count`, and the caller vouches for that many of each.
            unsafe {
                positions.add(index).write(code);
                statuses.add(index).write(status as i32);
                warned.add(index).write(warning.into());
            }
        }
        Ok(())
    })
}
