//! Reading, writing and playing on Connect Four positions in C. None of it needs a solver.

use super::Status;
use super::errors::{hint_number, worded};
use super::guard::{Failure, guard, non_null};
use super::sized::{Growable, Output, fill};
use super::values::{
    self, BESTMOVE_COLUMNS, BESTMOVE_MAX_MOVES, BESTMOVE_ROWS, PositionCode, decode, encode, invalid,
};
use crate::connect4::notation::{self, Hinted, Syntax};
use crate::connect4::{Player, judge};
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// Bytes enough for a position in any form, with its NUL.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_MAX_TEXT: usize = 256;

/// What a text said about a position.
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
    /// A reason to doubt that the text was read as it was meant, or "".
    pub warning: [c_char; 188],
    /// The `BESTMOVE_HINT_` number of the warning.
    pub hint: i32,
    /// How many bytes of the warning come before its hint.
    pub reason_length: i32,
}

assert_eq_size!(Parsed, [u8; 8 + 3 * 4 + 42 * 4 + 188 + 2 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for Parsed {
    const FIRST_SIZE: usize = 376;
}

/// A position, spelled out.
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

/// Reads the one position in `text`, which has the given `bestmove_format` and at most 65536 bytes.
///
/// A finished game is a position too. One that no game reaches is not.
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
            Ok(encode(&notation::parse(values::text(text, len)?, values::format(format)?)?.position))
        })
    })
}

/// As `bestmove_parse`, with all that the text said.
///
/// `first` is the `bestmove_side` that moved first on a board: red, as `bestmove_parse` takes it, for the
/// text's x, R or 1, and yellow for its o, Y or 2. In a grid, a colour with one stone more overrules it.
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
        let parsed = syntax(format, first)?.parse(text)?;
        let moves = parsed.moves.as_deref().unwrap_or_default();
        let mut warning = [0; 188];
        if let (Some(doubt), [room @ .., _nul]) = (parsed.warning, &mut warning) {
            room.iter_mut().zip(worded(&doubt).bytes()).for_each(|(to, byte)| *to = byte as c_char);
        }
        output.push(Parsed {
            position: encode(&parsed.position),
            format: values::format_number(parsed.format),
            swapped: parsed.swapped.into(),
            move_count: parsed.moves.map_or(-1, |moves| moves.len() as i32),
            moves: std::array::from_fn(|at| moves.get(at).map_or(0, |column| column.number().into())),
            warning,
            hint: hint_number(parsed.warning.and_then(|doubt| doubt.hint())),
            reason_length: parsed.warning.map_or(0, |doubt| doubt.reason().len() as i32),
        });
        Ok(())
    })
}

pub(super) fn first_side(first: i32) -> Result<Player, Failure> {
    let found = [Player::Red, Player::Yellow].into_iter().find(|&player| values::side(Some(player)) == first);
    found.ok_or_else(|| invalid(format!("the side that moved first is 1 or 2, not {first}")))
}

pub(super) fn syntax(format: i32, first: i32) -> Result<Syntax, Failure> {
    Ok(Syntax { first: first_side(first)?, format: values::format(format)?, ..Syntax::default() })
}

/// Writes a position in a `bestmove_format`, and a NUL. `BESTMOVE_MAX_TEXT` bytes are always enough.
///
/// Moves are those of some game that reaches the position.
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
    guard(|| {
        non_null(buffer, "buffer")?;
        let format = values::format(format)?.ok_or_else(|| invalid("a format to write in must be named"))?;
        let text = notation::write(&decode(position)?, format) + "\0";
        if text.len() > capacity {
            let message =
                format!("the text needs {} bytes with its NUL, but capacity is {capacity}", text.len());
            return Err(Failure::new(Status::BufferTooSmall, message));
        }
        // SAFETY: the caller vouches for `capacity` bytes, and the text is no longer.
        unsafe { buffer.copy_from_nonoverlapping(text.as_ptr().cast(), text.len()) };
        Ok(())
    })
}

/// Spells a position out: its cells, whose turn it is, the legal moves and the winner.
///
/// # Safety
/// `board` points to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_describe(position: PositionCode, board: *mut Board, size: usize) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for `size` bytes.
        let mut output = unsafe { Output::new(board, size, 1, "board") }?;
        let position = decode(position)?;
        let cells = position.cells();
        output.push(Board {
            stones: position.stones() as i32,
            to_move: values::side(Some(position.to_move())),
            winner: values::side(values::winner(&position)),
            legal_moves: position.legal_moves().bits().into(),
            cells: std::array::from_fn(|row| {
                cells.map(|column| values::side(column[BESTMOVE_ROWS - 1 - row]))
            }),
        });
        Ok(())
    })
}

/// The position after the side to move drops a stone into a column, 1 to 7.
///
/// # Safety
/// `next` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_play(
    position: PositionCode,
    column: i32,
    next: *mut PositionCode,
) -> Status {
    let work = || Ok(encode(&decode(position)?.play(values::column(column)?)?));
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(next, "next", work) })
}

/// The mirror image of a position, with left and right exchanged.
///
/// # Safety
/// `mirrored` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_mirror(position: PositionCode, mirrored: *mut PositionCode) -> Status {
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(mirrored, "mirrored", || Ok(encode(&decode(position)?.mirrored()))) })
}

/// The contest's points for a test with this many best moves, from 0 to 21. With 21 the test is won.
///
/// # Safety
/// `points` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_points(best_moves: u32, points: *mut u32) -> Status {
    let too_many =
        || invalid(format!("a test has 0 to {} best moves, not {best_moves}", judge::MOVES_TO_WIN));
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(points, "points", || judge::points(best_moves).ok_or_else(too_many)) })
}
