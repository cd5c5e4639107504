//! Writing Connect Four positions in C, looking at them and playing on them. None of it needs a solver.

use super::Status;
use super::guard::{Failure, guard, input, non_null};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES, BoardSize};
use super::sized::{Growable, Output, fill};
use super::values::{self, invalid};
use crate::connect4::Position;
use crate::connect4::notation::{self, Format, Syntax};
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// Bytes enough for a position on any board in any form, with its NUL.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_ANY_MAX_TEXT: usize = 1024;

/// A position, spelled out.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct AnyBoard {
    /// How many stones are on the board.
    pub stones: i32,
    /// The `bestmove_side` whose turn it is, or would be if the game went on.
    pub to_move: i32,
    /// The `bestmove_side` that has a winning line, if any.
    pub winner: i32,
    /// Bit 0 is set if column 1 can be played, and so on. It is 0 just when the game is over.
    pub legal_moves: u32,
    /// The `bestmove_side` in each cell: row by row from the top, each from the left, with no gap between rows.
    pub cells: [i32; BESTMOVE_ANY_MAX_MOVES],
}

assert_eq_size!(AnyBoard, [i32; 4 + 120]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for AnyBoard {
    const FIRST_SIZE: usize = 496;
}

impl AnyBoard {
    pub(super) fn of(position: &Position) -> Self {
        Self {
            stones: position.stones() as i32,
            to_move: values::side(Some(position.to_move())),
            winner: values::side(position.ending().and_then(|ending| ending.winner())),
            legal_moves: position.legal_moves().mask().into(),
            cells: position.rows().map(values::side),
        }
    }
}

/// Writes a position in a `bestmove_format`, and a NUL. `BESTMOVE_ANY_MAX_TEXT` bytes are always enough.
///
/// Moves are those of some game that reaches the position.
///
/// # Safety
/// `buffer` points to `capacity` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_write(
    position: AnyPosition,
    format: i32,
    buffer: *mut c_char,
    capacity: usize,
) -> Status {
    let spell = |format| Ok(notation::write(&position.checked()?, format));
    // SAFETY: the caller vouches for the buffer.
    guard(|| unsafe { write(format, buffer, capacity, spell) })
}

/// As `bestmove_any_write`, for the game with these `count` columns, whose order a format of moves keeps.
///
/// # Safety
/// `columns` points to `count` numbers, and `buffer` to `capacity` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_write_game(
    board: BoardSize,
    columns: *const i32,
    count: usize,
    format: i32,
    buffer: *mut c_char,
    capacity: usize,
) -> Status {
    let spell = |format| {
        // SAFETY: the caller vouches for `count` numbers.
        let columns = unsafe { input(columns, count, "columns") }?;
        // No game is longer, so one more move is enough to be refused.
        let list = format!("{:?}", &columns[..count.min(BESTMOVE_ANY_MAX_MOVES + 1)]);
        let syntax = Syntax::new(board.checked()?, Some(Format::Moves));
        Ok(syntax.parse(list)?.write(format))
    };
    // SAFETY: the caller vouches for the buffer.
    guard(|| unsafe { write(format, buffer, capacity, spell) })
}

/// # Safety
/// `buffer` is NULL or points to `capacity` writable bytes.
unsafe fn write(
    format: i32,
    buffer: *mut c_char,
    capacity: usize,
    spell: impl FnOnce(Format) -> Result<String, Failure>,
) -> Result<(), Failure> {
    non_null(buffer, "buffer")?;
    let format = values::format(format)?.ok_or_else(|| invalid("a format to write in must be named"))?;
    let text = spell(format)? + "\0";
    if text.len() > capacity {
        let message = format!("the text needs {} bytes with its NUL, but capacity is {capacity}", text.len());
        return Err(Failure::new(Status::BufferTooSmall, message));
    }
    // SAFETY: the caller vouches for `capacity` bytes, and the text is no longer.
    unsafe { buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len()) };
    Ok(())
}

/// Spells a position out: its cells, whose turn it is, the legal moves and the winner.
///
/// # Safety
/// `board` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_describe(
    position: AnyPosition,
    board: *mut AnyBoard,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for `size` bytes.
        unsafe { Output::new(board, size, 1, "board") }?.push(AnyBoard::of(&position.checked()?));
        Ok(())
    })
}

/// The position after the side to move drops a stone into a column.
///
/// # Safety
/// `next` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_play(
    position: AnyPosition,
    column: i32,
    next: *mut AnyPosition,
) -> Status {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(next, "next", || play(position, column)) })
}

pub(super) fn play(position: AnyPosition, column: i32) -> Result<AnyPosition, Failure> {
    let position = position.checked()?;
    Ok(AnyPosition::of(&position.play(values::column(position.size(), column)?)?))
}

/// The mirror image of a position, with left and right exchanged.
///
/// # Safety
/// `mirrored` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_mirror(position: AnyPosition, mirrored: *mut AnyPosition) -> Status {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(mirrored, "mirrored", || mirror(position)) })
}

pub(super) fn mirror(position: AnyPosition) -> Result<AnyPosition, Failure> {
    Ok(AnyPosition::of(&position.checked()?.mirrored()))
}
