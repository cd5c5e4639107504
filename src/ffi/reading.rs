//! Reading Connect Four positions in C: one with all that its text said, or many that are ready for a batch.

use super::Status;
use super::errors::hint_number;
use super::guard::{Failure, guard, input, non_null};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES, BoardSize};
use super::sized::{self, Growable, Output};
use super::values::{self, invalid};
use crate::connect4::Player;
use crate::connect4::notation::{self, Hinted, Language, Layout, Syntax};
use static_assertions::assert_eq_size;
use std::ffi::{CStr, c_char};

/// How to read positions. Set it to 0, and then set `board`.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ReadSyntax {
    /// The board, unless a text states its own.
    pub board: BoardSize,
    /// The `bestmove_format` of texts.
    pub format: i32,
    /// The `bestmove_side` that moved first, as for `bestmove_any_parse`; or 0 for red, with a warning in a doubt.
    pub first: i32,
    /// 1 if a board's lists or lines are its columns.
    pub transpose: i32,
    /// A text's own three characters, for an empty cell, the first side and the second; or "" for the usual ones.
    pub symbols: [c_char; 24],
}

assert_eq_size!(ReadSyntax, [u8; 12 + 3 * 4 + 24]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for ReadSyntax {
    const FIRST_SIZE: usize = 48;
}

impl ReadSyntax {
    /// # Safety
    /// `pointer` is NULL or points to `size` bytes.
    unsafe fn read(pointer: *const Self, size: usize) -> Result<Syntax, Failure> {
        // SAFETY: the caller vouches for it.
        let Self { board, format, first, transpose, symbols } =
            unsafe { sized::read(pointer, size, "syntax") }?;
        let bytes: Vec<u8> =
            symbols.iter().map(|byte| byte.to_ne_bytes()[0]).take_while(|&byte| byte != 0).collect();
        let symbols = (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).parse()).transpose();
        let first_or_red = if first == 0 { values::side(Some(Player::Red)) } else { first };
        let mut syntax = syntax(board, format, first_or_red)?;
        (syntax.is_first_known, syntax.transpose) = (first != 0, transpose != 0);
        syntax.symbols = symbols.map_err(|error| invalid(format!("symbols: {error}")))?;
        Ok(syntax)
    }
}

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
            room.iter_mut()
                .zip(doubt.worded(Language::C).bytes())
                .for_each(|(to, byte)| *to = byte as c_char);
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
/// its o, Y or 2. A colour with one stone more overrules it.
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

/// As `bestmove_any_parse`, with all the settings of a `bestmove_syntax`.
///
/// # Safety
/// `syntax` points to `syntax_size` bytes, `text` to `len`, and `parsed` to `size` writable ones.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse_with(
    syntax: *const ReadSyntax,
    syntax_size: usize,
    text: *const c_char,
    len: usize,
    parsed: *mut AnyParsed,
    size: usize,
) -> Status {
    guard(|| {
        // SAFETY: the caller vouches for all three pointers.
        let (syntax, mut output, text) = unsafe {
            (
                ReadSyntax::read(syntax, syntax_size)?,
                Output::new(parsed, size, 1, "parsed")?,
                values::text(text, len)?,
            )
        };
        output.push(AnyParsed::of(&syntax.parse(text)?));
        Ok(())
    })
}

/// Reads `count` NUL-terminated texts as `bestmove_any_parse_with` does, which gives the message for any one.
///
/// A bad text does not fail the call. For each, `positions` gets its position, whose `low` is 0 if it is bad,
/// `statuses` its `bestmove_status`, and `warned` 1 if it was read with a warning, else 0.
///
/// # Safety
/// `syntax` points to `syntax_size` bytes, `texts` to `count` strings, and each output to `count` writable values, apart from all the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse_texts(
    syntax: *const ReadSyntax,
    syntax_size: usize,
    texts: *const *const c_char,
    count: usize,
    positions: *mut AnyPosition,
    statuses: *mut i32,
    warned: *mut u8,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        non_null(statuses, "statuses")?;
        non_null(warned, "warned")?;
        // SAFETY: the caller vouches for it.
        let syntax = unsafe { ReadSyntax::read(syntax, syntax_size) }?;
        let board = BoardSize::of(syntax.size);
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

/// Reads `count` boards of numbers, laid end to end. For each, `positions` gets its position, whose `low` is 0 if
/// it is bad, and `warned` 1 if it was read with a warning, else 0.
///
/// `shape` has the `dimensions` lengths of one board: {cells} or {rows, columns} for cells of 0, 1 and 2 or of
/// 0, 1 and -1, or the latter with 2 or 3 planes of bits first or last. Any other fails the call as an invalid
/// position. `bestmove_any_parse_with` gives the message for a board from its JSON. The syntax has no symbols.
///
/// # Safety
/// `syntax` points to `syntax_size` bytes, `numbers` to `count` boards, `shape` to `dimensions` lengths, and each
/// output to `count` writable values, apart from all the rest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_parse_boards(
    syntax: *const ReadSyntax,
    syntax_size: usize,
    numbers: *const i8,
    count: usize,
    shape: *const usize,
    dimensions: usize,
    positions: *mut AnyPosition,
    warned: *mut u8,
) -> Status {
    guard(|| {
        non_null(positions, "positions")?;
        non_null(warned, "warned")?;
        // SAFETY: the caller vouches for the syntax, and for `dimensions` lengths.
        let (syntax, shape) =
            unsafe { (ReadSyntax::read(syntax, syntax_size)?, input(shape, dimensions, "shape")?) };
        if syntax.symbols.is_some() {
            return Err(invalid("symbols are for texts, not for numbers"));
        }
        let (layout, none) = (Layout::of(shape, &syntax)?, AnyPosition::none(BoardSize::of(syntax.size)));
        // SAFETY: the caller vouches for `count` boards of that shape.
        let numbers = unsafe { input(numbers, count.saturating_mul(layout.numbers()), "numbers") }?;
        for (index, cells) in numbers.chunks_exact(layout.numbers()).enumerate() {
            let parsed = layout.decode(cells, &syntax);
            let (position, warning) = parsed.map_or((none, false), |parsed| {
                (AnyPosition::of(&parsed.position), parsed.warning.is_some())
            });
            // SAFETY: neither is NULL, `index` is below `count`, and the caller vouches for that many of each.
            unsafe {
                positions.add(index).write(position);
                warned.add(index).write(warning.into());
            }
        }
        Ok(())
    })
}

fn first_side(first: i32) -> Result<Player, Failure> {
    values::player(first).ok_or_else(|| invalid(format!("the side that moved first is 1 or 2, not {first}")))
}

pub(super) fn syntax(board: BoardSize, format: i32, first: i32) -> Result<Syntax, Failure> {
    let (first, format) = (first_side(first)?, values::format(format)?);
    let is_first_known = first == Player::Yellow;
    let mut syntax = Syntax::default();
    (syntax.size, syntax.first, syntax.is_first_known, syntax.format) =
        (board.checked()?, first, is_first_known, format);
    Ok(syntax)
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
