//! The small values of Connect Four in C: positions, columns, sides and forms.
//!
//! C can put any number in an enum, so arguments arrive as integers and are checked here.

use super::Status;
use super::guard::{Failure, input, non_null};
use crate::connect4::notation::{self, Format};
use crate::connect4::{Column, Player, Position, Size, StateError, Strength};
use std::ffi::{CStr, c_char};
use std::path::Path;

/// A Connect Four position on the standard board: the contest's state as a number, so that "%014" PRIx64 prints the state.
///
/// It is a plain value, to be copied, compared and stored. Every call checks that a game reaches it.
pub type PositionCode = u64;

/// The empty board.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_EMPTY_BOARD: u64 = 0x0001_0101_0101_0101;
/// The columns of the standard board, numbered 1 to 7 from the left.
pub const BESTMOVE_COLUMNS: usize = 7;
/// The rows of the standard board.
pub const BESTMOVE_ROWS: usize = 6;
/// The most moves in a game on the standard board.
pub const BESTMOVE_MAX_MOVES: usize = 42;

/// The most stack that a call on the standard board needs. A search takes less than half of it, and
/// the rest is for finding out whether a game reaches a tangled board.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_STACK_BYTES: usize = 196608;
/// The most stack that a call on any board needs: a search takes about 3 KiB for each empty cell.
#[allow(dead_code, reason = "it is for the header")]
pub const BESTMOVE_ANY_STACK_BYTES: usize = 491520;

/// A side, or the content of a cell.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Side {
    /// Neither side, or an empty cell.
    None = 0,
    /// The side that moves first.
    Red = 1,
    /// The side that moves second.
    Yellow = 2,
}

/// A way to write a position, as it is on the standard board. Each example has red in column 4, yellow in 4 and red in 5.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum Form {
    /// Told from the text, in reading only. Digits from 1 to 7 are moves, unless they are a legal state too.
    Detect = 0,
    /// Columns 1 to 7 or a to g: "445", "4, 4, 5", "dde". The empty board is "-" or "".
    Moves = 1,
    /// Columns 0 to 6: "334". It is never detected.
    Moves0 = 2,
    /// The contest's 14 hex digits: "01010106020101".
    State = 3,
    /// Six lines of seven cells, top first.
    Grid = 4,
    /// An observation of Kaggle's ConnectX or of PettingZoo, or six lists of seven.
    Json = 5,
    /// A row of the UCI connect-4 data set.
    Uci = 6,
    /// Columns 1 to 9, and then a for column 10, as some test sets for wide boards count. It is never detected.
    Moves36 = 7,
}

const FORMS: [(Form, Option<Format>); 8] = [
    (Form::Detect, None),
    (Form::Moves, Some(Format::Moves)),
    (Form::Moves0, Some(Format::Moves0)),
    (Form::State, Some(Format::State)),
    (Form::Grid, Some(Format::Grid)),
    (Form::Json, Some(Format::Json)),
    (Form::Uci, Some(Format::Uci)),
    (Form::Moves36, Some(Format::Moves36)),
];
static_assertions::const_assert_eq!(FORMS.len(), Format::ALL.len() + 1);

pub(super) fn invalid(message: impl std::fmt::Display) -> Failure {
    Failure::new(Status::InvalidArgument, message)
}

pub(super) fn cannot_write(path: &Path, error: &std::io::Error) -> Failure {
    let is_name = error.kind() == std::io::ErrorKind::InvalidFilename;
    let status = if is_name { Status::InvalidArgument } else { Status::CannotWrite };
    Failure::new(status, format!("cannot write {}: {error}", bestmove_text::escape(path.display())))
}

pub(super) fn format(number: i32) -> Result<Option<Format>, Failure> {
    let found = FORMS.iter().find(|&&(form, _)| form as i32 == number);
    found.map(|&(_, format)| format).ok_or_else(|| invalid(format!("there is no format {number}")))
}

pub(super) fn format_number(format: Format) -> i32 {
    FORMS.iter().find(|&&(_, known)| known == Some(format)).expect("every format is listed").0 as i32
}

pub(super) fn side(player: Option<Player>) -> i32 {
    (match player {
        None => Side::None,
        Some(Player::Red) => Side::Red,
        Some(Player::Yellow) => Side::Yellow,
    }) as i32
}

/// The side with this number, if it is red or yellow.
pub(super) fn player(number: i32) -> Option<Player> {
    [Player::Red, Player::Yellow].into_iter().find(|&player| side(Some(player)) == number)
}

pub(super) fn column(size: Size, number: i32) -> Result<Column, Failure> {
    let column = usize::try_from(number).ok().and_then(|number| size.column(number));
    column.ok_or_else(|| {
        invalid(format!("there is no column {number}: columns run from 1 to {}", size.columns()))
    })
}

pub(super) fn strength(number: i32) -> Result<Strength, Failure> {
    let unknown =
        || invalid(format!("strengths run from {} to {}, not {number}", Strength::RANDOM, Strength::PERFECT));
    u8::try_from(number).ok().and_then(Strength::new).ok_or_else(unknown)
}

fn utf8(bytes: &[u8]) -> Result<&str, Failure> {
    str::from_utf8(bytes).map_err(|error| {
        let place = error.valid_up_to() + 1;
        let cause =
            if error.error_len().is_none() { "starts a character that is cut short" } else { "is not UTF-8" };
        Failure::new(Status::InvalidUtf8, format!("byte {place} of the text {cause}"))
    })
}

/// The caller's text. An absurd length is refused before any byte is read.
///
/// # Safety
/// `pointer` is NULL, or points to `len` bytes that nothing changes during `'a`.
pub(super) unsafe fn text<'a>(pointer: *const c_char, len: usize) -> Result<&'a str, Failure> {
    if len > notation::MAX_BYTES {
        let message = format!("the text has {len} bytes, but the limit is {}", notation::MAX_BYTES);
        return Err(Failure::new(Status::InvalidPosition, message));
    }
    // SAFETY: the caller vouches for `len` bytes.
    utf8(unsafe { input(pointer.cast(), len, "text") }?)
}

/// The position with the caller's state. A wrong length is refused before any byte is read.
///
/// # Safety
/// `pointer` is NULL or points to `len` bytes.
pub(super) unsafe fn state(pointer: *const c_char, len: usize) -> Result<Position, Failure> {
    if !pointer.is_null() && len != 2 * BESTMOVE_COLUMNS {
        return Err(StateError::Length { found: len, size: Size::STANDARD }.into());
    }
    // SAFETY: the caller vouches for `len` bytes.
    Ok(Position::from_state(utf8(unsafe { input(pointer.cast(), len, "state") }?)?)?)
}

/// # Safety
/// `text` is NULL, or a string that nothing changes during `'a`.
pub(super) unsafe fn path<'a>(text: *const c_char, name: &str) -> Result<&'a Path, Failure> {
    non_null(text, name)?;
    // SAFETY: it is not NULL, so the caller vouches that it is a string.
    let text = unsafe { CStr::from_ptr(text) };
    #[cfg(unix)]
    return Ok(Path::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(text.to_bytes())));
    #[cfg(not(unix))]
    return text.to_str().map(Path::new).map_err(|error| Failure::new(Status::InvalidUtf8, error));
}
