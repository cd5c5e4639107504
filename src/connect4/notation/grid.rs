//! The form `grid`: rows of cells, top first.

use super::cells::{self, Alphabet, Cells};
use super::error::{self, ErrorKind, quote};
use super::row::{self, Empties, Row};
use super::window::Window;
use super::{ParseError, Parsed, Syntax, fields, moves};
use crate::connect4::{Position, Size};
use std::io::Read;

/// How far to look for the rows of one board. It leaves room for borders and blank lines between them.
const MAX_LINES: usize = 64;

/// A board among the next lines of the input.
pub(super) struct Found {
    /// How many lines come before its first row.
    pub lead: usize,
    /// How many lines it takes, with borders and rulers.
    pub lines: usize,
    pub parsed: Result<Parsed, ParseError>,
}

/// The board that starts at the next line, if one does. No line is consumed.
pub(super) fn find(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Found> {
    let size = syntax.size;
    if let Some(parsed) = as_written(lines, syntax) {
        return Some(Found { lead: 0, lines: size.rows(), parsed: Ok(parsed) });
    }
    let mut lead = 0;
    while lead < 4
        && lines.content(lead).is_some_and(|text| is_frame(text, size))
        && !is_wide_empty_row(lines, lead, size)
    {
        lead += 1;
    }
    let (text, forced) = (lines.content(lead)?, syntax.format.is_some());
    // On a wide board, 10, 11 and 12 are moves.
    if !forced && size.columns() >= 10 && has_two_digit_field(text) && !text.contains(['.', '|']) {
        return None;
    }
    // Moves in the first two columns and their score, such as `1121 0`, have only the symbols of a row.
    if !forced
        && syntax.scored
        && fields::split_score(text, size).is_ok_and(|(game, _)| moves::is_run(game, size))
    {
        return None;
    }
    let top = Row::parse(text, size)?;
    // Digits from 1 are moves. Only such lines that make a legal, full board are not.
    let could_be_moves = !forced && top.digits && top.is_full();
    if !forced && top.digits && top.stray.is_some() || could_be_moves && !top.is_sound() {
        return None;
    }
    let wait = forced || !top.digits || top.is_sound() && !could_be_moves;
    let mut scan = Scan { lines, syntax, rows: vec![top], end: lead + 1, score: None, wait };
    scan.gather();
    let Scan { rows, mut end, score, .. } = scan;
    let same_width = rows.iter().all(|row| row.width == top.width);
    let parsed = from_rows(&rows, syntax);
    let is_board = match rows.len() {
        _ if could_be_moves => parsed.is_ok(),
        _ if forced || lead > 0 && !top.digits => true,
        count if top.digits => count >= 4 && same_width || count == size.rows() && top.is_sound(),
        count => count > 1 || top.stray.is_none() && !top.is_full(),
    };
    if !is_board {
        return None;
    }
    // With the format given, the reader skips what is left of a frame, so there is no need to wait for it.
    let mut has_ruler = false;
    while !forced
        && end < lead + MAX_LINES
        && let Some(text) = lines.content(end)
    {
        if !(row::is_border(text, size)
            || row::is_ruler(text, size) && !std::mem::replace(&mut has_ruler, true))
        {
            break;
        }
        end += 1;
    }
    let parsed = parsed.and_then(|parsed| match (syntax.scored, score) {
        (false, _) => Ok(parsed),
        (true, None) => Err(fields::no_score()),
        (true, Some(field)) => Ok(Parsed { expected: Some(fields::score(&field, size)?), ..parsed }),
    });
    Some(Found { lead, lines: end, parsed })
}

/// A good board as [`write()`] spells it, if a blank line has come after it.
///
/// It has no frame to look for, and knowing that halves the cost of a stream of grids.
fn as_written(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Parsed> {
    static SYMBOLS: Alphabet = cells::alphabet(b".xo");
    let (size, mut cells): (_, Cells) = (syntax.size, [None; _]);
    for (index, row) in cells.chunks_exact_mut(size.columns()).take(size.rows()).enumerate() {
        lines.is_at_hand(index).then_some(())?;
        let symbols = lines.content(index).filter(|text| text.len() == row.len())?;
        for (cell, symbol) in row.iter_mut().zip(symbols.bytes()) {
            *cell = SYMBOLS[usize::from(symbol)]?;
        }
    }
    (!syntax.scored && lines.is_at_hand(size.rows()) && lines.content(size.rows()) == Some(""))
        .then_some(())?;
    cells::drawn(size, cells, syntax.first).ok()
}

pub(super) fn is_frame(text: &str, size: Size) -> bool {
    row::is_border(text, size) || row::is_ruler(text, size)
}

/// Whether a line of underscores is the top row of a board that is too wide, and no border.
fn is_wide_empty_row(lines: &mut Window<impl Read>, index: usize, size: Size) -> bool {
    let mut width = |index| lines.content(index).and_then(|text| Row::parse(text, size)).map(|row| row.width);
    width(index).is_some_and(|top| width(index + 1) == Some(top))
}

/// The rows of a board, as they are gathered.
struct Scan<'a, R: Read> {
    lines: &'a mut Window<R>,
    syntax: &'a Syntax,
    rows: Vec<Row>,
    /// The line after the last row.
    end: usize,
    /// The field after the last row.
    score: Option<String>,
    /// Whether to wait for a line that has not come yet.
    wait: bool,
}

impl<R: Read> Scan<'_, R> {
    fn gather(&mut self) {
        let height = self.syntax.size.rows();
        self.gather_block(self.end);
        let first_block = (self.rows.len(), self.end);
        // Blank lines may stand inside a board, but only if the pieces come to exactly its rows.
        while self.rows.len() < height {
            let (mut next, before) = (self.end, self.rows.len());
            while next < MAX_LINES && self.content(next) == Some("") {
                next += 1;
            }
            self.gather_block(next);
            if self.rows.len() == before {
                break;
            }
        }
        if self.rows.len() != height {
            self.rows.truncate(first_block.0);
            self.end = first_block.1;
        }
    }

    /// Adds the rows from line `next` to the first line that is neither a row nor a border.
    fn gather_block(&mut self, mut next: usize) {
        let (top, scored, size) = (self.rows[0], self.syntax.scored, self.syntax.size);
        let height = size.rows();
        let mut last_row_end = None;
        while next < MAX_LINES && self.score.is_none() {
            let count = self.rows.len();
            if count == height && last_row_end.is_none() {
                last_row_end = Some(self.end);
                self.wait &= self.syntax.format.is_none();
            }
            let Some(text) = self.content(next) else { break };
            next += 1;
            let plain = Row::parse(text, size);
            if row::is_border(text, size) && plain.is_none_or(|row| row.width != top.width) {
                continue;
            }
            if scored
                && count == height - 1
                && !plain.is_some_and(|row| row.is_sound())
                && let Some((row, field)) = Row::parse_scored(text, size)
            {
                self.score = Some(field.to_owned());
                self.rows.push(row);
            } else if let Some(row) = plain.filter(|row| continues(&top, count < height, row)) {
                self.rows.push(row);
            } else {
                break;
            }
            self.end = next;
            // Twice the rows are two boards with no blank line between them.
            if let Some(end) =
                last_row_end.filter(|_| self.rows.len() == 2 * height && top.width == size.columns())
            {
                self.rows.truncate(height);
                self.end = end;
                break;
            }
        }
    }

    fn content(&mut self, index: usize) -> Option<&str> {
        if self.wait || self.lines.is_at_hand(index) { self.lines.content(index) } else { None }
    }
}

/// Whether `row` belongs under the rows so far. While some are missing, a slip must not split a board in two.
fn continues(top: &Row, is_missing: bool, row: &Row) -> bool {
    if is_missing {
        row.digits == top.digits && (!row.digits || row.stray.is_none() || row.width == top.width)
    } else {
        row.digits == top.digits && row.width == top.width && row.stray.is_none()
    }
}

fn from_rows(rows: &[Row], syntax: &Syntax) -> Result<Parsed, ParseError> {
    let (width, size) = (rows[0].width, syntax.size);
    if rows.iter().all(|row| row.width == width) && (width, rows.len()) != (size.columns(), size.rows()) {
        return Err(error::other_shape(size, width, rows.len()));
    }
    for (number, row) in (1..).zip(rows) {
        if let Some((place, symbol)) = row.stray {
            let message = format!(
                "row {number} of the grid, cell {place}: {} is no stone and no empty cell",
                quote(symbol)
            );
            return Err(ParseError::syntax(message));
        }
        if row.width != size.columns() {
            let message = format!("row {number} of the grid has {} cells, not {}", row.width, size.columns());
            return Err(ParseError::new(ErrorKind::BoardSize, message));
        }
    }
    Empties::check(rows.iter().flat_map(|row| row.empties.symbols()))?;
    cells::drawn(size, cells::collect(rows.iter().flat_map(|row| &row.cells[..width]).copied()), syntax.first)
}

/// Whether the line has a `1` or a `2` for each cell, which are more moves than two columns hold.
pub(super) fn is_full_board_of_digits(text: &str, size: Size) -> bool {
    text.len() == size.cells() && text.bytes().all(|digit| matches!(digit, b'1' | b'2'))
}

/// Reads all cells from one line, with or without a `/` between rows. `None` if it is not such a line.
pub(super) fn on_one_line(text: &str, syntax: &Syntax) -> Option<Result<Parsed, ParseError>> {
    let size = syntax.size;
    if text.contains('/') {
        let rows: Vec<Row> = text.split('/').map(|text| Row::parse(text, size)).collect::<Option<_>>()?;
        return Some(from_rows(&rows, syntax));
    }
    let digits = row::without_decimals(text);
    let text = digits.as_deref().unwrap_or(text);
    let flat: Vec<_> = row::symbols(text).map(row::cell).collect::<Option<_>>()?;
    // They are no moves if they outnumber the cells of the columns that 0, 1 and 2 can spell.
    let is_no_game = flat.len() > 3 * size.rows() && (size.columns() < 10 || !has_two_digit_field(text));
    (is_no_game || flat.len() == size.cells() && !has_two_digit_field(text)).then(|| {
        if flat.len() != size.cells() {
            return Err(error::cell_count(size, flat.len()));
        }
        Empties::check(row::symbols(text))?;
        cells::drawn(size, cells::collect(flat.into_iter()), syntax.first)
    })
}

fn has_two_digit_field(text: &str) -> bool {
    fields::split(text).any(|field| field.len() == 2)
}

pub(super) fn write(position: &Position) -> String {
    let (size, mut symbols) = (position.size(), cells::spell(position, *b".xo"));
    let mut text = vec![b'\n'; size.cells() + size.rows() - 1];
    for row in text.chunks_mut(size.columns() + 1) {
        row[..size.columns()].iter_mut().zip(&mut symbols).for_each(|(slot, symbol)| *slot = symbol);
    }
    String::from_utf8(text).expect("the symbols are ASCII")
}
