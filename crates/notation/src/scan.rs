//! Which of the next lines are the rows of one drawn board.

use super::Syntax;
use super::row::{self, Row, Sheet};
use super::window::Window;
use std::io::Read;

/// How far to look for the rows of one board. It leaves room for borders and blank lines between them.
pub(super) const MAX_LINES: usize = 128;

/// The rows of a board, as they are gathered.
pub(super) struct Scan<'a, R: Read> {
    lines: &'a mut Window<R>,
    syntax: &'a Syntax,
    sheet: Sheet,
    pub rows: Vec<Row>,
    /// The line after the last row.
    pub end: usize,
    /// The field after the last row.
    pub score: Option<String>,
    /// Whether to wait for a line that has not come yet.
    wait: bool,
    /// The line after as many rows as a board has.
    full_at: Option<usize>,
    is_done: bool,
}

impl<'a, R: Read> Scan<'a, R> {
    /// Gathers the rows under `top`, from the line `end` on.
    pub(super) fn gather(
        lines: &'a mut Window<R>,
        syntax: &'a Syntax,
        sheet: Sheet,
        top: Row,
        end: usize,
        wait: bool,
    ) -> Self {
        let mut rows = Vec::with_capacity(sheet.height);
        rows.push(top);
        let mut scan =
            Self { lines, syntax, sheet, rows, end, score: None, wait, full_at: None, is_done: false };
        scan.block(end);
        if scan.rows.len() == 1 {
            scan.spaced();
        }
        scan
    }

    /// A blank line ends a board, unless every row is followed by one. Then a wider gap ends it.
    fn spaced(&mut self) {
        let (sheet, mut first_gap) = (self.sheet, None);
        while !self.is_done {
            let (count, end) = (self.rows.len(), self.end);
            let (mut next, mut gap) = (end, 0);
            self.wait &= count < sheet.height;
            while next < MAX_LINES
                && let Some(text) =
                    self.content(next).filter(|text| text.is_empty() || row::is_border(text, sheet))
            {
                (next, gap) = (next + 1, gap + usize::from(text.is_empty()));
            }
            if gap == 0 || gap > *first_gap.get_or_insert(gap) {
                break;
            }
            self.block(next);
            let is_next_board =
                self.is_done && self.rows.len() == sheet.height && count == 2 * sheet.height - 1;
            let is_game = |row: &Row| row.digits && row.is_full() && !row.is_sound();
            if !is_next_board && (self.rows.len() != count + 1 || is_game(&self.rows[count])) {
                self.rows.truncate(count);
                (self.end, self.score) = (end, None);
                break;
            }
        }
    }

    /// Adds the rows from line `next` to the first line that is neither a row nor a border.
    fn block(&mut self, mut next: usize) {
        let (top, scored, sheet) = (self.rows[0], self.syntax.scored, self.sheet);
        while next < MAX_LINES && !self.is_done {
            let count = self.rows.len();
            self.wait &= count < sheet.height || self.syntax.format.is_none();
            let Some(text) = self.content(next) else { break };
            next += 1;
            let plain = Row::parse_cut(text, sheet);
            if row::is_border(text, sheet) && plain.is_none_or(|row| row.width != top.width) {
                continue;
            }
            if scored
                && count == sheet.height - 1
                && !plain.is_some_and(|row| row.is_sound())
                && let Some((row, field)) = Row::parse_scored(text, sheet)
            {
                (self.score, self.is_done) = (Some(field.to_owned()), true);
                self.rows.push(row);
            } else if let Some(row) = plain.filter(|row| self.continues(row)) {
                self.rows.push(row);
            } else {
                break;
            }
            self.end = next;
            if self.rows.len() == sheet.height {
                self.full_at = Some(next);
            }
            // Twice the rows are two boards with nothing between them.
            if let Some(end) =
                self.full_at.filter(|_| self.rows.len() == 2 * sheet.height && top.width == sheet.width)
            {
                self.rows.truncate(sheet.height);
                (self.end, self.is_done) = (end, true);
            }
        }
    }

    /// Whether `row` belongs under the rows so far. While some are missing, a slip must not split a board in two.
    fn continues(&self, row: &Row) -> bool {
        let (top, count, height) = (&self.rows[0], self.rows.len(), self.sheet.height);
        // Among dots, a row of digits is a full one, unless the stones are letters.
        let is_full_row = row.digits
            && row.is_full()
            && count % height != 0
            && !self.rows.iter().any(|row| row.has_letters);
        // Letters may stand among zeros.
        let has_like_cells = || {
            row.is_sound()
                && !top.is_full()
                && (row.has_letters || !row.is_full())
                && row.empties.symbols().all(|symbol| top.empties.symbols().eq([symbol]))
        };
        let is_alike = row.digits == top.digits
            || top.is_sound() && (is_full_row || count % height != 0 && has_like_cells());
        if count < height {
            is_alike
                && (!row.digits || row.stray.is_none() || row.width == top.width)
                && (row.width >= 3 || top.is_sound())
        } else {
            is_alike && row.width == top.width && row.stray.is_none()
        }
    }

    fn content(&mut self, index: usize) -> Option<&str> {
        if self.wait || self.lines.is_at_hand(index) { self.lines.content(index) } else { None }
    }
}
