//! Reading, writing and playing on the standard board.

use crate::connect4::notation;
use crate::ffi::Status;
use crate::ffi::guard::{Failure, guard};
use crate::ffi::position::{AnyBoard, bestmove_any_write, mirror, play};
use crate::ffi::reading::{AnyParsed, syntax};
use crate::ffi::size::{AnyPosition, BoardSize};
use crate::ffi::sized::{Growable, Output, fill};
use crate::ffi::values::{self, BESTMOVE_COLUMNS, BESTMOVE_MAX_MOVES, BESTMOVE_ROWS, PositionCode};
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// Bytes enough for a position on the standard board in any form, with its NUL.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_MAX_TEXT: usize = 256;

/// As `bestmove_any_parsed`, on the standard board.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Parsed {
    /// The position.
    pub position: PositionCode,
    /// The `bestmove_format` that it was in.
    pub format: i32,
    /// 1 if the text's o, Y or 2 moved first, and so is red in `position`; else 0.
    pub swapped: i32,
    /// The number of `moves`, or -1 if the text was a board.
    pub move_count: i32,
    /// The columns, 1 to 7, in the order given.
    pub moves: [i32; BESTMOVE_MAX_MOVES],
    /// Always "": a text in doubt is refused.
    pub warning: [c_char; 188],
}

assert_eq_size!(Parsed, [u8; 8 + 3 * 4 + 42 * 4 + 188]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Parsed {
    const FIRST_SIZE: usize = 376;
}

/// As `bestmove_any_board`, on the standard board.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Board {
    /// How many stones are on the board.
    pub stones: i32,
    /// The `bestmove_side` whose turn it is, or would be if the game went on.
    pub to_move: i32,
    /// The `bestmove_side` that has four in a line, if any.
    pub winner: i32,
    /// Bit 0 is set if column 1 can be played, and so on. It is 0 just when the game is over.
    pub legal_moves: u32,
    /// The `bestmove_side` in each cell: row by row from the top, each from the left.
    pub cells: [[i32; BESTMOVE_COLUMNS]; BESTMOVE_ROWS],
}

assert_eq_size!(Board, [i32; 4 + 42]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Board {
    const FIRST_SIZE: usize = 184;
}

/// As `bestmove_parse_details` with 0 as `first`, but it gives only the position.
///
/// # Safety
/// `text` points to `len` bytes, and `position` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_parse(
    text: *const c_char,
    len: usize,
    format: i32,
    position: *mut PositionCode,
) -> Status {
    // SAFETY: the caller vouches for both pointers.
    guard(|| unsafe {
        fill(position, "position", || {
            Ok(AnyPosition::of(&parse(values::text(text, len)?, format, 0)?.position).low)
        })
    })
}

/// As `bestmove_any_parse`, on the standard board. A text that states another size is refused.
///
/// # Safety
/// `text` points to `len` bytes, and `parsed` to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_parse_details(
    text: *const c_char,
    len: usize,
    format: i32,
    first: i32,
    parsed: *mut Parsed,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        let (mut output, text) =
            unsafe { (Output::new(parsed, size, 1, "parsed")?, values::text(text, len)?) };
        let AnyParsed { position, format, swapped, move_count, moves, warning, .. } =
            AnyParsed::of(&parse(text, format, first)?);
        let moves = std::array::from_fn(|at| moves[at]);
        output.push(Parsed { position: position.low, format, swapped, move_count, moves, warning });
        Ok(())
    })
}

fn parse(text: &str, format: i32, first: i32) -> Result<notation::Parsed, Failure> {
    on_standard(syntax(BoardSize::STANDARD, format, first)?.parse(text)?)
}

/// A text can state its own size, for which these calls have no room.
#[inline]
pub(super) fn on_standard(parsed: notation::Parsed) -> Result<notation::Parsed, Failure> {
    let size = parsed.position.size();
    if size.is_standard() {
        return Ok(parsed);
    }
    let message = format!("the text is for {size}, not the standard board: read it with bestmove_any_parse");
    Err(Failure::new(Status::InvalidPosition, message))
}

/// As `bestmove_any_write`, on the standard board, where `BESTMOVE_MAX_TEXT` bytes are always enough.
///
/// # Safety
/// `buffer` points to `capacity` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_write(
    position: PositionCode,
    format: i32,
    buffer: *mut c_char,
    capacity: usize,
) -> Status {
    // SAFETY: the caller vouches for the same.
    unsafe { bestmove_any_write(AnyPosition::standard(position), format, buffer, capacity) }
}

/// As `bestmove_any_describe`, on the standard board.
///
/// # Safety
/// `board` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_describe(position: PositionCode, board: *mut Board, size: usize) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for `size` bytes.
        let mut output = unsafe { Output::new(board, size, 1, "board") }?;
        let AnyBoard { stones, to_move, winner, legal_moves, cells } =
            AnyBoard::of(&AnyPosition::standard(position).checked()?);
        let cells = std::array::from_fn(|row| cells.as_chunks().0[row]);
        output.push(Board { stones, to_move, winner, legal_moves, cells });
        Ok(())
    })
}

/// As `bestmove_any_play`, on the standard board.
///
/// # Safety
/// `next` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_play(
    position: PositionCode,
    column: i32,
    next: *mut PositionCode,
) -> Status {
    let work = || Ok(play(AnyPosition::standard(position), column)?.low);
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(next, "next", work) })
}

/// As `bestmove_any_mirror`, on the standard board.
///
/// # Safety
/// `mirrored` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_mirror(position: PositionCode, mirrored: *mut PositionCode) -> Status {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(mirrored, "mirrored", || Ok(mirror(AnyPosition::standard(position))?.low)) })
}
