//! One line of a drawn board: a row of cells, a border or a ruler.

use super::ParseError;
use super::error::quote;
use super::fields::{self, is_gap};
use crate::connect4::{Player, Size};

/// The narrowest and widest lines that are taken for a row of some board.
const WIDTHS: std::ops::RangeInclusive<usize> = 3..=20;

/// What a symbol stands for, if it stands for a cell.
pub(super) fn cell(symbol: char) -> Option<Option<Player>> {
    match symbol {
        '.' | '_' | '0' | '·' | '⚪' | '⚫' | '⬜' | '⬛' | '◻' | '◼' | '🔘' | '🟦' | '🔳' | '🔲' => {
            Some(None)
        }
        'x' | 'X' | 'r' | 'R' | '1' | '🔴' | '🟥' | '❌' => Some(Some(Player::Red)),
        'o' | 'O' | 'y' | 'Y' | '2' | '🟡' | '🟨' | '🔵' | '⭕' => Some(Some(Player::Yellow)),
        _ => None,
    }
}

/// The first two kinds of symbol that stand for an empty cell.
///
/// A board has one kind. A second is a stone that would be lost, such as a `0` among dots, or white among black.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Empties([Option<char>; 2]);

impl Empties {
    pub(super) fn see(&mut self, symbol: char) {
        let kind = match symbol {
            '.' | '_' | '·' => '.',
            _ if cell(symbol) == Some(None) => symbol,
            _ => return,
        };
        if *self.0[0].get_or_insert(kind) != kind {
            self.0[1].get_or_insert(kind);
        }
    }

    pub(super) fn symbols(self) -> impl Iterator<Item = char> {
        self.0.into_iter().flatten()
    }

    pub(super) fn check(symbols: impl Iterator<Item = char>) -> Result<(), ParseError> {
        let mut empties = Self::default();
        symbols.for_each(|symbol| empties.see(symbol));
        let [Some(one), Some(other)] = empties.0 else { return Ok(()) };
        Err(ParseError::syntax(format!(
            "the grid has two symbols for an empty cell, {} and {}; if one is a stone, write the stones as x and o",
            quote(one),
            quote(other)
        )))
    }
}

/// The digits of cells that are written as decimals, as a data frame or `numpy.savetxt` saves them.
pub(super) fn without_decimals(text: &str) -> Option<String> {
    if !(text.starts_with(['0', '1', '2']) && text.contains(['.', 'e', 'E']) && text.contains(is_gap)) {
        return None;
    }
    let digit = |field: &str| match (field.as_bytes(), field.parse()) {
        (&[digit @ b'0'..=b'2'] | &[digit @ b'0'..=b'2', b'.' | b'e' | b'E', ..], Ok::<f64, _>(number)) => {
            (number == f64::from(digit - b'0')).then_some(char::from(digit))
        }
        _ => None,
    };
    fields::split(text).map(digit).collect()
}

fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '¦')
}

/// A variation selector, a keycap or the brackets round a last move, which only adorn a character.
fn is_modifier(symbol: char) -> bool {
    matches!(symbol, '\u{fe0e}' | '\u{fe0f}' | '\u{20e3}' | '(' | ')')
}

/// The characters that stand for something.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_gap(symbol) && !is_modifier(symbol))
}

/// Whether the line is only a rule, such as `+---+---+`. An underscore for each column is a row, not a rule.
pub(super) fn is_border(text: &str, size: Size) -> bool {
    let is_rule = |symbol| {
        matches!(symbol, '-' | '=' | '+' | '_' | '~' | '*' | '‾' | '¯' | '—' | '\u{2500}'..='\u{259f}')
    };
    if !symbols(text).all(|symbol| is_rule(symbol) || is_bar(symbol) || matches!(symbol, '/' | '\\' | ':')) {
        return false;
    }
    let rules = symbols(text).filter(|&symbol| is_rule(symbol) && !is_bar(symbol)).count();
    rules >= 3 && !(rules == size.columns() && symbols(text).all(|symbol| symbol == '_' || is_bar(symbol)))
}

/// Whether the line numbers columns from 0, 1 or a, with something between them.
pub(super) fn is_ruler(text: &str, size: Size) -> bool {
    let mut labels = text
        .split(|symbol| is_gap(symbol) || is_bar(symbol) || is_modifier(symbol) || "-+[]".contains(symbol))
        .filter(|label| !label.is_empty());
    let Some(&[first @ (b'0' | b'1' | b'a' | b'A')]) = labels.next().map(str::as_bytes) else { return false };
    let is_next = |label: &str, next: u8| match first {
        b'0' | b'1' => label.parse() == Ok(next - b'0') && !label.starts_with('0'),
        _ => label.as_bytes() == [next],
    };
    let next =
        labels.try_fold(first + 1, |next, label| (is_next(label, next) && next < b'z').then_some(next + 1));
    next.is_some_and(|next| usize::from(next - first) >= size.columns().min(Size::STANDARD.columns()))
}

/// The digits of the longest row number.
fn label_digits(size: Size) -> usize {
    size.rows().ilog10() as usize + 1
}

fn is_label(field: &str, size: Size) -> bool {
    (1..=label_digits(size)).contains(&field.len()) && field.bytes().all(|byte| byte.is_ascii_digit())
}

/// A line that is mostly cells, of a board of any width.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Row {
    /// The first cells.
    pub cells: [Option<Player>; Size::MAX_SIDE],
    pub width: usize,
    /// The width that it should have.
    columns: usize,
    /// The first symbol that is no cell, with its place from 1.
    pub stray: Option<(usize, char)>,
    strays: usize,
    /// Whether it has only digits and no border, as moves have.
    pub digits: bool,
    pub empties: Empties,
}

impl Row {
    pub(super) fn parse(text: &str, size: Size) -> Option<Self> {
        let mut row = Self { digits: true, columns: size.columns(), ..Self::default() };
        if let Some(digits) = without_decimals(text) {
            digits.chars().for_each(|digit| row.push(digit));
        } else if text.starts_with('[') {
            row.push_boxes(text)?;
        } else if text.contains(is_bar) {
            row.push_bordered(text, size);
        } else {
            let labelled = text.split_once(' ').filter(|&(label, rest)| {
                is_label(label, size)
                    && symbols(rest).count() == size.columns()
                    && !rest.contains(|c: char| c.is_ascii_digit())
            });
            symbols(labelled.map_or(text, |(_, rest)| rest)).for_each(|symbol| row.push(symbol));
        }
        (WIDTHS.contains(&row.width) && 3 * row.strays < row.width).then_some(row)
    }

    fn push(&mut self, symbol: char) {
        let cell = cell(symbol);
        if cell.is_none() {
            self.stray.get_or_insert((self.width + 1, symbol));
            self.strays += 1;
        }
        if let Some(slot) = self.cells.get_mut(self.width) {
            *slot = cell.flatten();
        }
        self.width += 1;
        self.digits &= symbol.is_ascii_digit();
        self.empties.see(symbol);
    }

    /// What stands between two borders: one cell, which is empty if it is blank, or several.
    fn push_between(&mut self, text: &str) {
        let before = self.width;
        symbols(text).for_each(|symbol| self.push(symbol));
        if self.width == before {
            self.push('.');
        }
        self.digits = false;
    }

    /// `[ ][x][o]`
    fn push_boxes(&mut self, text: &str) -> Option<()> {
        for part in text.strip_suffix(']')?.split(']') {
            let inside = part.trim_start().strip_prefix('[').filter(|inside| symbols(inside).count() <= 1)?;
            self.push_between(inside);
        }
        Some(())
    }

    fn push_bordered(&mut self, text: &str, size: Size) {
        let mut parts: Vec<&str> = text.split(is_bar).collect();
        // Outside the outer borders there is nothing, or the number of the row.
        let is_outside = |part: &str| {
            symbols(part).all(|symbol| symbol.is_ascii_digit()) && symbols(part).count() <= label_digits(size)
        };
        let all_are_cells =
            parts.len() == self.columns && !(parts[0].is_empty() && parts[self.columns - 1].is_empty());
        if !all_are_cells {
            if parts.len() > 2 && parts.last().is_some_and(|last| is_outside(last))
                || parts.last() == Some(&"")
            {
                parts.pop();
            }
            if is_outside(parts[0]) {
                parts.remove(0);
            }
        }
        match parts[..] {
            [inside] => self.push_framed(inside),
            _ => parts
                .iter()
                .filter(|part| !part.is_empty() || all_are_cells)
                .for_each(|part| self.push_between(part)),
        }
    }

    /// A row with outer borders alone. Its blank cells are known only by where the others stand.
    fn push_framed(&mut self, inside: &str) {
        let drawn: Vec<char> = inside.chars().filter(|&symbol| !is_modifier(symbol)).collect();
        let uses_blanks = symbols(inside).count() < self.columns
            && symbols(inside).all(|symbol| cell(symbol) != Some(None));
        let layouts: &[(usize, usize)] = match drawn.len() {
            length if length == self.columns => &[(0, 1)],
            length if length == 2 * self.columns - 1 => &[(0, 2)],
            length if length == 2 * self.columns => &[(0, 2), (1, 2)],
            length if length == 2 * self.columns + 1 => &[(1, 2)],
            length if length == 3 * self.columns => &[(1, 3)],
            _ => &[],
        };
        let cells = |(start, step): (usize, usize)| drawn.iter().copied().skip(start).step_by(step);
        let holds_all = |layout: &(usize, usize)| cells(*layout).filter(|&c| !is_gap(c)).eq(symbols(inside));
        match layouts.iter().copied().find(holds_all) {
            Some(layout) if uses_blanks => {
                cells(layout).for_each(|c| self.push(if is_gap(c) { '.' } else { c }))
            }
            _ => symbols(inside).for_each(|symbol| self.push(symbol)),
        }
        self.digits = false;
    }

    pub(super) fn is_full(&self) -> bool {
        self.empties.symbols().next().is_none()
    }

    /// Whether it could be a row of a board of the right size.
    pub(super) fn is_sound(&self) -> bool {
        self.width == self.columns && self.stray.is_none()
    }

    /// The row before a last field, and that field, if the line is a sound row only without it.
    pub(super) fn parse_scored(text: &str, size: Size) -> Option<(Self, &str)> {
        let (rest, last) = fields::split_last(text)?;
        Self::parse(rest, size).filter(Self::is_sound).map(|row| (row, last))
    }
}
