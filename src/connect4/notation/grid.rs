//! The form `grid`: six rows of seven cells, top first.

use super::cells::{self, Alphabet};
use super::error::{self, ErrorKind, quote};
use super::row::{self, Empties, Row};
use super::window::Window;
use super::{ParseError, Parsed, Syntax, fields};
use crate::connect4::{CELLS, HEIGHT, Player, Position, WIDTH};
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
    if let Some(parsed) = as_written(lines, syntax) {
        return Some(Found { lead: 0, lines: HEIGHT, parsed: Ok(parsed) });
    }
    let mut lead = 0;
    while lead < 4 && lines.content(lead).is_some_and(is_frame) && !is_wide_empty_row(lines, lead) {
        lead += 1;
    }
    let top = Row::parse(lines.content(lead)?)?;
    let forced = syntax.format.is_some();
    // Digits from 1 to 7 are moves. Only six such lines that make a legal, full board are not.
    let could_be_moves = !forced && top.digits && top.is_full();
    if !forced && top.digits && top.stray.is_some() || could_be_moves && !top.is_sound() {
        return None;
    }
    let wait = forced || !top.digits || top.is_sound() && !could_be_moves;
    let mut scan = Scan { lines, syntax, rows: vec![top], end: lead + 1, score: None, wait };
    scan.gather();
    let Scan { rows, mut end, score, .. } = scan;
    let same_width = rows.iter().all(|row| row.width == top.width);
    let parsed = from_rows(&rows, syntax.first);
    let is_board = match rows.len() {
        _ if could_be_moves => parsed.is_ok(),
        _ if forced || lead > 0 && !top.digits => true,
        count if top.digits => count >= 4 && same_width || count == HEIGHT && top.is_sound(),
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
        if !(row::is_border(text) || row::is_ruler(text) && !std::mem::replace(&mut has_ruler, true)) {
            break;
        }
        end += 1;
    }
    let parsed = parsed.and_then(|parsed| match (syntax.scored, score) {
        (false, _) => Ok(parsed),
        (true, None) => Err(fields::no_score()),
        (true, Some(field)) => Ok(Parsed { expected: Some(fields::score(&field)?), ..parsed }),
    });
    Some(Found { lead, lines: end, parsed })
}

/// A good board as [`write()`] spells it, if a blank line has come after it.
///
/// It has no frame to look for, and knowing that halves the cost of a stream of grids.
fn as_written(lines: &mut Window<impl Read>, syntax: &Syntax) -> Option<Parsed> {
    static SYMBOLS: Alphabet = cells::alphabet(b".xo");
    let mut flat = [None; CELLS];
    for (index, row) in flat.chunks_mut(WIDTH).enumerate() {
        lines.is_at_hand(index).then_some(())?;
        let symbols: &[u8; WIDTH] = lines.content(index)?.as_bytes().try_into().ok()?;
        for (cell, &symbol) in row.iter_mut().zip(symbols) {
            *cell = SYMBOLS[usize::from(symbol)]?;
        }
    }
    (!syntax.scored && lines.is_at_hand(HEIGHT) && lines.content(HEIGHT) == Some("")).then_some(())?;
    cells::drawn(cells::top_first(|at| flat[at]), syntax.first).ok()
}

pub(super) fn is_frame(text: &str) -> bool {
    row::is_border(text) || row::is_ruler(text)
}

/// Whether a line of underscores is the top row of a board that is too wide, and no border.
fn is_wide_empty_row(lines: &mut Window<impl Read>, index: usize) -> bool {
    let mut width = |index| lines.content(index).and_then(Row::parse).map(|row| row.width);
    width(index).is_some_and(|top| width(index + 1) == Some(top))
}

/// The rows of a board, as they are gathered.
struct Scan<'a, R: Read> {
    lines: &'a mut Window<R>,
    syntax: &'a Syntax,
    rows: Vec<Row>,
    /// The line after the last row.
    end: usize,
    /// The field after the sixth row.
    score: Option<String>,
    /// Whether to wait for a line that has not come yet.
    wait: bool,
}

impl<R: Read> Scan<'_, R> {
    fn gather(&mut self) {
        self.gather_block(self.end);
        let first_block = (self.rows.len(), self.end);
        // Blank lines may stand inside a board, but only if the pieces come to exactly six rows.
        while self.rows.len() < HEIGHT {
            let (mut next, before) = (self.end, self.rows.len());
            while next < MAX_LINES && self.content(next) == Some("") {
                next += 1;
            }
            self.gather_block(next);
            if self.rows.len() == before {
                break;
            }
        }
        if self.rows.len() != HEIGHT {
            self.rows.truncate(first_block.0);
            self.end = first_block.1;
        }
    }

    /// Adds the rows from line `next` to the first line that is neither a row nor a border.
    fn gather_block(&mut self, mut next: usize) {
        let (top, scored) = (self.rows[0], self.syntax.scored);
        let mut sixth_end = None;
        while next < MAX_LINES && self.score.is_none() {
            let count = self.rows.len();
            if count == HEIGHT && sixth_end.is_none() {
                sixth_end = Some(self.end);
                self.wait &= self.syntax.format.is_none();
            }
            let Some(text) = self.content(next) else { break };
            next += 1;
            let plain = Row::parse(text);
            if row::is_border(text) && plain.is_none_or(|row| row.width != top.width) {
                continue;
            }
            if scored
                && count == HEIGHT - 1
                && !plain.is_some_and(|row| row.is_sound())
                && let Some((row, field)) = Row::parse_scored(text)
            {
                self.score = Some(field.to_owned());
                self.rows.push(row);
            } else if let Some(row) = plain.filter(|row| continues(&top, count, row)) {
                self.rows.push(row);
            } else {
                break;
            }
            self.end = next;
            // Twelve rows are two boards with no blank line between them.
            if let Some(end) = sixth_end.filter(|_| self.rows.len() == 2 * HEIGHT && top.width == WIDTH) {
                self.rows.truncate(HEIGHT);
                self.end = end;
                break;
            }
        }
    }

    fn content(&mut self, index: usize) -> Option<&str> {
        if self.wait || self.lines.is_at_hand(index) { self.lines.content(index) } else { None }
    }
}

/// Whether `row` belongs under `count` rows. A slip in one of the six must not split a board in two.
fn continues(top: &Row, count: usize, row: &Row) -> bool {
    if count < HEIGHT {
        row.digits == top.digits && (!row.digits || row.stray.is_none() || row.width == top.width)
    } else {
        row.digits == top.digits && row.width == top.width && row.stray.is_none()
    }
}

fn from_rows(rows: &[Row], first: Player) -> Result<Parsed, ParseError> {
    let width = rows[0].width;
    if rows.iter().all(|row| row.width == width) && (width, rows.len()) != (WIDTH, HEIGHT) {
        return Err(error::columns_by_rows(width, rows.len()));
    }
    for (number, row) in (1..).zip(rows) {
        if let Some((place, symbol)) = row.stray {
            let message = format!(
                "row {number} of the grid, cell {place}: {} is no stone and no empty cell",
                quote(symbol)
            );
            return Err(ParseError::syntax(message));
        }
        if row.width != WIDTH {
            let message = format!("row {number} of the grid has {} cells, not {WIDTH}", row.width);
            return Err(ParseError::new(ErrorKind::BoardSize, message));
        }
    }
    Empties::check(rows.iter().flat_map(|row| row.empties.symbols()))?;
    let cells = std::array::from_fn(|index| std::array::from_fn(|row| rows[HEIGHT - 1 - row].cells[index]));
    cells::drawn(cells, first)
}

/// Whether the line is 42 of `1` and `2`, which are more than the twelve moves that two columns hold.
pub(super) fn is_full_board_of_digits(text: &str) -> bool {
    text.len() == CELLS && text.bytes().all(|digit| matches!(digit, b'1' | b'2'))
}

/// Reads all 42 cells from one line, with or without a `/` between rows. `None` if it is not such a line.
pub(super) fn on_one_line(text: &str, first: Player) -> Option<Result<Parsed, ParseError>> {
    if text.contains('/') {
        let rows: Vec<Row> = text.split('/').map(Row::parse).collect::<Option<_>>()?;
        return Some(from_rows(&rows, first));
    }
    let digits = row::without_decimals(text);
    let text = digits.as_deref().unwrap_or(text);
    let flat: Vec<_> = row::symbols(text).map(row::cell).collect::<Option<_>>()?;
    // No game has more than 18 moves in three columns, so these are not moves of either kind.
    (flat.len() > 3 * HEIGHT).then(|| {
        if flat.len() != CELLS {
            return Err(error::cell_count(flat.len()));
        }
        Empties::check(row::symbols(text))?;
        cells::drawn(cells::top_first(|at| flat[at]), first)
    })
}

pub(super) fn write(position: &Position) -> String {
    let mut text = String::with_capacity(CELLS + HEIGHT);
    for (at, symbol) in cells::spell(position, ['.', 'x', 'o']).into_iter().enumerate() {
        if at > 0 && at % WIDTH == 0 {
            text.push('\n');
        }
        text.push(symbol);
    }
    text
}
