//! Reading Connect Four positions in C: one with all that its text said, or many that are ready for a batch.

use super::Status;
use super::errors::{hint_number, worded};
use super::guard::{Failure, guard, input, non_null};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES, BoardSize};
use super::sized::{Growable, Output};
use super::values::{self, invalid};
use crate::connect4::Player;
use crate::connect4::notation::{self, Hinted, Layout, Syntax};
use static_assertions::assert_eq_size;
use std::ffi::{CStr, c_char};

/// What a text said about a position.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct AnyParsed {
    /// The position.
    pub position: AnyPosition,
    /// The `bestmove_format` that it was in.
    pub format: i32,
    /// 1 if the text's o, Y or 2 moved first, and so is red in `position`; else 0.
    pub swapped: i32,
    /// The number of `moves`, or -1 if the text was a board.
    pub move_count: i32,
    /// The columns, in the order given.
    pub moves: [i32; BESTMOVE_ANY_MAX_MOVES],
    /// A reason to doubt that the text was read as it was meant, or "".
    pub warning: [c_char; 188],
    /// The `BESTMOVE_HINT_` number of the warning.
    pub hint: i32,
    /// How many bytes of the warning come before its hint.
    pub reason_length: i32,
}

assert_eq_size!(AnyParsed, [u8; 32 + 3 * 4 + 120 * 4 + 188 + 2 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for AnyParsed {
    const FIRST_SIZE: usize = 720;
}

impl AnyParsed {
    pub(super) fn of(parsed: &notation::Parsed) -> Self {
        let moves = parsed.moves.as_deref().unwrap_or_default();
        let mut warning = [0; 188];
        if let (Some(doubt), [room @ .., _nul]) = (parsed.warning, &mut warning) {
            room.iter_mut().zip(worded(&doubt).bytes()).for_each(|(to, byte)| *to = byte as c_char);
        }
        Self {
            position: AnyPosition::of(&parsed.position),
            format: values::format_number(parsed.format),
            swapped: parsed.swapped.into(),
            move_count: parsed.moves.map_or(-1, |moves| moves.len() as i32),
            moves: std::array::from_fn(|at| moves.get(at).map_or(0, |column| column.number().into())),
            warning,
            hint: hint_number(parsed.warning.and_then(|doubt| doubt.hint())),
            reason_length: parsed.warning.map_or(0, |doubt| doubt.reason().len() as i32),
        }
    }
}

/// Reads the one position in `text`, which has the given `bestmove_format` and at most 65536 bytes.
///
/// A finished game is a position too. One that no game reaches is not. It is on `board`, unless the text states
/// its own size, as Kaggle's configuration does; a size is never guessed from the shape of a grid.
///
/// `first` is the `bestmove_side` that moved first on a board: red for the text's x, R or 1, and yellow for
/// its o, Y or 2. In a grid, a colour with one stone more overrules it.
///
/// # Safety
/// `text` points to `len` bytes, and `parsed` to `size` writable bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse(
    board: BoardSize,
    text: *const c_char,
    len: usize,
    format: i32,
    first: i32,
    parsed: *mut AnyParsed,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for both pointers.
        let (mut output, text) =
            unsafe { (Output::new(parsed, size, 1, "parsed")?, values::text(text, len)?) };
        output.push(AnyParsed::of(&syntax(board, format, first)?.parse(text)?));
        Ok(())
    })
}

/// Reads `count` NUL-terminated texts as `bestmove_any_parse` does, which gives the message for any one.
///
/// A bad text does not fail the call. For each, `positions` gets its position, whose `low` is 0 if it is bad,
/// `statuses` its `bestmove_status`, and `warned` 1 if it was read with a warning, else 0.
///
/// # Safety
/// `texts` points to `count` strings, and each output to `count` writable values, apart from all the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse_texts(
    board: BoardSize,
    texts: *const *const c_char,
    count: usize,
    format: i32,
    first: i32,
    positions: *mut AnyPosition,
    statuses: *mut i32,
    warned: *mut u8,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        non_null(statuses, "statuses")?;
        non_null(warned, "warned")?;
        let syntax = syntax(board, format, first)?;
        // SAFETY: the caller vouches for `count` pointers, and for each text.
        for (index, text) in unsafe { input(texts.cast::<Text>(), count, "texts") }?.iter().enumerate() {
            let (position, status, warning) = match text.parse(&syntax) {
                Ok(parsed) => (AnyPosition::of(&parsed.position), Status::Ok, parsed.warning.is_some()),
                Err(failure) => (AnyPosition::none(board), failure.status(), false),
            };
            // SAFETY: none is NULL, `index` is below `count`, and the caller vouches for that many of each.
            unsafe {
                positions.add(index).write(position);
                statuses.add(index).write(status as i32);
                warned.add(index).write(warning.into());
            }
        }
        Ok(())
    })
}

/// Reads `count` boards of numbers, laid end to end, and writes the position of each, whose `low` is 0 if it is bad.
///
/// `shape` has the `dimensions` lengths of one board, whose rows run from the top: {cells} or {rows, columns}
/// for cells of 0, 1 and 2, or {rows, columns, 2} for PettingZoo's planes, that of the side to move first. Any
/// other fails the call as an invalid position. `first` is as for `bestmove_any_parse`, which gives the
/// message for a bad board from its JSON.
///
/// # Safety
/// `numbers` points to `count` boards, `shape` to `dimensions` lengths, and `positions` to `count` writable
/// values, apart from them.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse_boards(
    board: BoardSize,
    numbers: *const i8,
    count: usize,
    shape: *const usize,
    dimensions: usize,
    first: i32,
    positions: *mut AnyPosition,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        // SAFETY: the caller vouches for `dimensions` lengths.
        let shape = unsafe { input(shape, dimensions, "shape") }?;
        let (layout, first) = (Layout::of(board.checked()?, shape)?, first_side(first)?);
        // SAFETY: the caller vouches for `count` boards of that shape.
        let numbers = unsafe { input(numbers, count.saturating_mul(layout.numbers()), "numbers") }?;
        for (index, cells) in numbers.chunks_exact(layout.numbers()).enumerate() {
            let position = layout
                .decode(cells, first)
                .map_or(AnyPosition::none(board), |parsed| AnyPosition::of(&parsed.position));
            // SAFETY: it is not NULL, `index` is below `count`, and the caller vouches for that many.
            unsafe { positions.add(index).write(position) };
        }
        Ok(())
    })
}

fn first_side(first: i32) -> Result<Player, Failure> {
    let found = [Player::Red, Player::Yellow].into_iter().find(|&player| values::side(Some(player)) == first);
    found.ok_or_else(|| invalid(format!("the side that moved first is 1 or 2, not {first}")))
}

pub(super) fn syntax(board: BoardSize, format: i32, first: i32) -> Result<Syntax, Failure> {
    let (first, format) = (first_side(first)?, values::format(format)?);
    Ok(Syntax { size: board.checked()?, first, format, ..Syntax::default() })
}

/// NULL or a C string, which the caller of an export has vouched for. Nothing else makes one.
#[repr(transparent)]
pub(super) struct Text(*const c_char);

// SAFETY: the string is only read, and nothing changes it during the call.
unsafe impl Sync for Text {}

impl Text {
    #[inline]
    pub(super) fn parse(&self, syntax: &Syntax) -> Result<notation::Parsed, Failure> {
        non_null(self.0, "text")?;
        // SAFETY: a `Text` that is not NULL is a C string.
        Ok(syntax.parse(unsafe { values::text(self.0, CStr::from_ptr(self.0).count_bytes()) }?)?)
    }
}
