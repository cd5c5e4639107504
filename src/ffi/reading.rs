//! Reading Connect Four positions in C: one with all that its text said, or many that are ready for a batch.

use super::Status;
use super::guard::{Failure, guard, input, non_null};
use super::size::{AnyPosition, BESTMOVE_ANY_MAX_MOVES, BoardSize};
use super::sized::{self, Growable, Output};
use super::values::{self, invalid};
use crate::connect4::notation::{self, FirstRow, Layout, Syntax};
use static_assertions::assert_eq_size;
use std::ffi::{CStr, c_char};

/// How to read positions. Each 0 or "" leaves the matter to the text.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct ReadSyntax {
    /// The board, unless a text states its own. It must be set.
    pub board: BoardSize,
    /// The `bestmove_format` of texts.
    pub format: i32,
    /// The `bestmove_side` that moved first, as for `bestmove_any_parse`.
    pub first: i32,
    /// 1 if a board's lists or lines are its columns.
    pub transpose: i32,
    /// What stands for an empty cell, the first side and the second: three characters, or words or numbers with commas.
    pub symbols: [c_char; 24],
    /// Which row of a board comes first: `BESTMOVE_FIRST_ROW_TOP` or `BESTMOVE_FIRST_ROW_BOTTOM`.
    pub first_row: i32,
    /// In place of `symbols`, for those that need more room.
    pub long_symbols: [c_char; 100],
}

/// A board is listed as it is drawn.
pub const BESTMOVE_FIRST_ROW_TOP: i32 = 1;
/// A board is listed as stones fill it.
pub const BESTMOVE_FIRST_ROW_BOTTOM: i32 = 2;

assert_eq_size!(ReadSyntax, [u8; 12 + 3 * 4 + 24 + 4 + 100]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for ReadSyntax {
    const FIRST_SIZE: usize = 48;
}

impl ReadSyntax {
    /// # Safety
    /// `pointer` is NULL or points to `size` bytes.
    unsafe fn read(pointer: *const Self, size: usize) -> Result<Syntax, Failure> {
        if pointer.is_null() {
            return Ok(Syntax::default());
        }
        // SAFETY: the caller vouches for it.
        let given: Self = unsafe { sized::read(pointer, size, "syntax") }?;
        let own = if given.long_symbols[0] == 0 { &given.symbols[..] } else { &given.long_symbols };
        let bytes: Vec<u8> =
            own.iter().map(|byte| byte.to_ne_bytes()[0]).take_while(|&byte| byte != 0).collect();
        let symbols = (!bytes.is_empty()).then(|| String::from_utf8_lossy(&bytes).parse()).transpose();
        let mut syntax = syntax(given.board, given.format, given.first)?;
        syntax.transpose = given.transpose != 0;
        syntax.symbols = symbols.map_err(|error| invalid(format!("symbols: {error}")))?;
        syntax.first_row = match given.first_row {
            0 => None,
            BESTMOVE_FIRST_ROW_TOP => Some(FirstRow::Top),
            BESTMOVE_FIRST_ROW_BOTTOM => Some(FirstRow::Bottom),
            other => return Err(invalid(format!("first_row is 0, 1 or 2, not {other}"))),
        };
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
    /// Always "": a text in doubt is refused.
    pub warning: [c_char; 188],
    /// Always 0.
    pub hint: i32,
    /// Always 0.
    pub reason_length: i32,
    /// How many of the first `moves` only set the board up, as a link's `from` says.
    pub set_up: i32,
    /// Always 0.
    pub reserved: i32,
}

assert_eq_size!(AnyParsed, [u8; 32 + 3 * 4 + 120 * 4 + 188 + 4 * 4]);
// SAFETY: its fields are integers, and the assertion shows that they fill it.
unsafe impl Growable for AnyParsed {
    const FIRST_SIZE: usize = 720;
}

impl AnyParsed {
    pub(super) fn of(parsed: &notation::Parsed) -> Self {
        let moves = parsed.moves.as_deref().unwrap_or_default();
        Self {
            position: AnyPosition::of(&parsed.position),
            format: values::format_number(parsed.format),
            swapped: parsed.swapped.into(),
            move_count: parsed.moves.map_or(-1, |moves| moves.len() as i32),
            moves: std::array::from_fn(|at| moves.get(at).map_or(0, |column| column.number().into())),
            warning: [0; _],
            hint: 0,
            reason_length: 0,
            set_up: parsed.set_up.into(),
            reserved: 0,
        }
    }
}

/// Reads the one position in `text`, which has the given `bestmove_format` and at most 65536 bytes.
///
/// A finished game is a position too. One that no game reaches is not. It is on `board`, unless the text states
/// its own size, as Kaggle's configuration does; a size is never guessed from the shape of a grid.
///
/// `first` is the `bestmove_side` that moved first on a board: red for the text's x, R or 1, and yellow for
/// its o, Y or 2. With 0 it is what the text states, or else red. A colour with one stone more overrules it.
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

/// As `bestmove_any_parse`, with all the settings of a `bestmove_syntax`. NULL is the defaults.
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

/// Reads `count` NUL-terminated texts as `bestmove_any_parse_with` does, but as one input: if one text has a
/// column 0, digits in the others are not taken to count from 1.
///
/// A bad text does not fail the call, and `bestmove_last_error` then has the message for the first. For each text,
/// `positions` gets its position, whose `low` is 0 if it is bad, and `statuses` its `bestmove_status`. `warned`
/// gets 0, and may be NULL.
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
        // SAFETY: the caller vouches for it.
        let syntax = unsafe { ReadSyntax::read(syntax, syntax_size) }?;
        let board = BoardSize::of(syntax.size);
        // SAFETY: the caller vouches for `count` pointers, and for each text.
        let texts = unsafe { input(texts.cast::<Text>(), count, "texts") }?;
        let mut has_told = false;
        for (index, parsed) in Text::parse_all(texts, syntax).enumerate() {
            let (position, status) = match parsed {
                Ok(parsed) => (AnyPosition::of(&parsed.position), Status::Ok),
                Err(failure) if std::mem::replace(&mut has_told, true) => {
                    (AnyPosition::none(board), failure.status())
                }
                Err(failure) => (AnyPosition::none(board), failure.leave()),
            };
            // SAFETY: neither is NULL, `index` is below `count`, and the caller vouches for that many of each.
            unsafe {
                positions.add(index).write(position);
                statuses.add(index).write(status as i32);
            }
        }
        // SAFETY: the caller vouches for it.
        unsafe { clear(warned, count) };
        Ok(())
    })
}

/// Reads `count` boards of numbers, laid end to end. For each, `positions` gets its position, whose `low` is 0 if
/// it is bad. `warned` gets 0, and may be NULL.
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
            let position =
                layout.decode(cells, &syntax).map_or(none, |parsed| AnyPosition::of(&parsed.position));
            // SAFETY: it is not NULL, `index` is below `count`, and the caller vouches for that many.
            unsafe { positions.add(index).write(position) };
        }
        // SAFETY: the caller vouches for it.
        unsafe { clear(warned, count) };
        Ok(())
    })
}

/// # Safety
/// `flags` is NULL or points to `count` writable bytes.
unsafe fn clear(flags: *mut u8, count: usize) {
    if !flags.is_null() {
        // SAFETY: the caller vouches for it.
        unsafe { flags.write_bytes(0, count) };
    }
}

pub(super) fn syntax(board: BoardSize, format: i32, first: i32) -> Result<Syntax, Failure> {
    let bad_side = || invalid(format!("the side that moved first is 0, 1 or 2, not {first}"));
    let mut syntax = Syntax::new(board.checked()?, values::format(format)?);
    syntax.first = (first != 0).then(|| values::player(first).ok_or_else(bad_side)).transpose()?;
    Ok(syntax)
}

/// NULL or a C string, which the caller of an export has vouched for. Nothing else makes one.
#[repr(transparent)]
pub(super) struct Text(*const c_char);

impl Text {
    fn read(&self) -> Result<&str, Failure> {
        non_null(self.0, "text")?;
        // SAFETY: a `Text` that is not NULL is a C string.
        unsafe { values::text(self.0, CStr::from_ptr(self.0).count_bytes()) }
    }

    pub(super) fn parse_all(
        texts: &[Self],
        syntax: Syntax,
    ) -> impl Iterator<Item = Result<notation::Parsed, Failure>> {
        let texts = texts
            .iter()
            .map(|text| text.read().map_or_else(|failure| (Some(failure), ""), |text| (None, text)));
        syntax.parse_each(texts).map(|(unread, parsed)| unread.map_or_else(|| Ok(parsed?), Err))
    }
}
