//! One line of a drawn board: a row of cells, a border or a ruler.

use super::Syntax;
use super::fields::{self, is_gap};
use super::symbols::{self, Empties, MINUS_ONE, Symbols, is_selector};
use bestmove_engine::Size;

/// The narrowest and widest lines that are taken for a row of some board.
const WIDTHS: std::ops::RangeInclusive<usize> = 3..=20;

/// What a drawing of the board looks like.
#[derive(Clone, Copy)]
pub(super) struct Sheet {
    pub height: usize,
    pub width: usize,
    pub symbols: Option<Symbols>,
    /// Whether `-` is an empty cell, and not only a piece of a border.
    has_dashes: bool,
    state_digits: usize,
}

impl Sheet {
    pub(super) fn of(syntax: &Syntax) -> Self {
        let (height, width) = syntax.lists();
        Self {
            height,
            width,
            symbols: syntax.symbols,
            has_dashes: false,
            state_digits: syntax.size.state_digits(),
        }
    }

    /// With `-` as an empty cell, or without.
    pub(super) fn with_dashes(self, has_dashes: bool) -> Self {
        Self { has_dashes, ..self }
    }

    pub(super) fn number(self, symbol: char) -> Option<i8> {
        symbols::number(symbol, self.symbols).or((self.has_dashes && symbol == '-').then_some(0))
    }
}

/// A symbol for each cell, if they are written as decimals, as a data frame saves them, or with -1 among them.
pub(super) fn from_numbers(text: &str) -> Option<String> {
    let is_number = text.starts_with(['0', '1', '2', '-', MINUS_ONE]);
    (is_number && text.contains(['.', 'e', 'E', '-', MINUS_ONE]) && text.contains(is_gap)).then_some(())?;
    fields::split(text)
        .map(|field| symbols::of_number(field).filter(|&symbol| !matches!(symbol, '3'..='9')))
        .collect()
}

pub(super) fn is_bar(symbol: char) -> bool {
    matches!(symbol, '|' | '│' | '┃' | '║' | '¦')
}

/// A variation selector, a keycap or the brackets round a last move, which only adorn a character.
fn is_modifier(symbol: char) -> bool {
    is_selector(symbol) || matches!(symbol, '\u{20e3}' | '(' | ')')
}

/// The characters that stand for something.
pub(super) fn symbols(text: &str) -> impl Iterator<Item = char> {
    text.chars().filter(|&symbol| !is_gap(symbol) && !is_modifier(symbol))
}

/// Whether the line is only a rule, such as `+---+---+`. An empty cell for each column is a row, not a rule.
pub(super) fn is_border(text: &str, sheet: Sheet) -> bool {
    let is_rule = |symbol| {
        matches!(symbol, '-' | '=' | '+' | '_' | '~' | '*' | '‾' | '¯' | '—' | '\u{2500}'..='\u{259f}')
    };
    if !symbols(text).all(|symbol| is_rule(symbol) || is_bar(symbol) || matches!(symbol, '/' | '\\' | ':')) {
        return false;
    }
    let rules = symbols(text).filter(|&symbol| is_rule(symbol) && !is_bar(symbol)).count();
    let is_cell = |symbol| sheet.number(symbol).is_some() || is_bar(symbol);
    rules >= 3 && !(rules == sheet.width && symbols(text).all(is_cell))
}

/// Whether the line numbers columns from 0, 1 or a, with something between them.
pub(super) fn is_ruler(text: &str, sheet: Sheet) -> bool {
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
    next.is_some_and(|next| usize::from(next - first) >= sheet.width.min(Size::STANDARD.columns()))
}

/// The digits of the longest row number.
fn label_digits(sheet: Sheet) -> usize {
    sheet.height.ilog10() as usize + 1
}

fn is_label(field: &str, sheet: Sheet) -> bool {
    (1..=label_digits(sheet)).contains(&field.len()) && field.bytes().all(|byte| byte.is_ascii_digit())
}

/// A line that is mostly cells, of a board of any width.
#[derive(Clone, Copy)]
pub(super) struct Row {
    /// The numbers of the first cells.
    pub cells: [i8; Size::MAX_SIDE],
    pub width: usize,
    sheet: Sheet,
    /// The first symbol that is no cell, with its place from 1.
    pub stray: Option<(usize, char)>,
    strays: usize,
    /// Whether it has only digits and no border, as moves have.
    pub digits: bool,
    /// Whether it has a stone that is no digit.
    pub has_letters: bool,
    pub empties: Empties,
}

impl Row {
    pub(super) fn parse(text: &str, sheet: Sheet) -> Option<Self> {
        Self::scan(text, sheet).filter(|row| WIDTHS.contains(&row.width) && 3 * row.strays < row.width)
    }

    /// As [`parse`](Self::parse), but it may be cut short anywhere.
    pub(super) fn parse_cut(text: &str, sheet: Sheet) -> Option<Self> {
        Self::scan(text, sheet).filter(|row| row.width <= *WIDTHS.end() && 3 * row.strays < row.width)
    }

    fn scan(text: &str, sheet: Sheet) -> Option<Self> {
        let (cells, empties) = ([0; _], Empties::default());
        let mut row = Self {
            cells,
            width: 0,
            sheet,
            stray: None,
            strays: 0,
            digits: true,
            has_letters: false,
            empties,
        };
        // A state and its score may have only the symbols of cells.
        let first = text.bytes().take_while(u8::is_ascii_hexdigit).count();
        (first != sheet.state_digits || first <= sheet.width).then_some(())?;
        if let Some(digits) = from_numbers(text).filter(|_| sheet.symbols.is_none()) {
            digits.chars().for_each(|digit| row.push(digit));
        } else if text.starts_with('[') {
            row.push_boxes(text)?;
        } else if let Some(explained) =
            text.strip_suffix(" odd").or_else(|| text.strip_suffix(" even")).filter(|_| text.starts_with('|'))
        {
            // Only on a board of `--explain` do brackets mark an empty cell, as a threat.
            row.push_bordered(&explained.replace("[x o]", ".").replace("[x]", ".").replace("[o]", "."));
        } else if text.contains(is_bar) {
            row.push_bordered(text);
        } else {
            let labelled = text.split_once(' ').filter(|&(label, rest)| {
                is_label(label, sheet)
                    && symbols(rest).count() == sheet.width
                    && !rest.contains(|c: char| c.is_ascii_digit())
            });
            symbols(labelled.map_or(text, |(_, rest)| rest)).for_each(|symbol| row.push(symbol));
        }
        Some(row)
    }

    fn push(&mut self, symbol: char) {
        let is_digit = symbol.is_ascii_digit() || symbol == MINUS_ONE;
        match self.sheet.number(symbol) {
            Some(0) => self.empties.see(symbol),
            Some(stone) => {
                self.cells.get_mut(self.width).into_iter().for_each(|slot| *slot = stone);
                self.has_letters |= !is_digit;
            }
            None => {
                self.stray.get_or_insert((self.width + 1, symbol));
                self.strays += 1;
            }
        }
        self.width += 1;
        self.digits &= is_digit;
    }

    fn push_blank(&mut self) {
        self.empties.see(self.sheet.symbols.map_or('.', |own| own.0[0]));
        self.width += 1;
    }

    /// What stands between two borders: one cell, which is empty if it is blank, or several.
    fn push_between(&mut self, text: &str) {
        let before = self.width;
        match text.trim() {
            "-1" if self.sheet.symbols.is_none() && !self.sheet.has_dashes => self.push(MINUS_ONE),
            _ => symbols(text).for_each(|symbol| self.push(symbol)),
        }
        if self.width == before {
            self.push_blank();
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

    fn push_bordered(&mut self, text: &str) {
        let sheet = self.sheet;
        let mut parts: Vec<&str> = text.split(is_bar).collect();
        // Outside the outer borders there is nothing, or the number of the row.
        let is_outside = |part: &str| {
            symbols(part).all(|symbol| symbol.is_ascii_digit())
                && symbols(part).count() <= label_digits(sheet)
        };
        let all_are_cells = parts.len() == self.sheet.width
            && !(parts[0].is_empty() && parts[self.sheet.width - 1].is_empty());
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
            [inside] => match from_numbers(inside.trim()).filter(|digits| digits.contains(MINUS_ONE)) {
                Some(digits) => self.push_between(&digits),
                None => self.push_framed(inside),
            },
            _ => parts
                .iter()
                .filter(|part| !part.is_empty() || all_are_cells)
                .for_each(|part| self.push_between(part)),
        }
    }

    /// A row with outer borders alone. Its blank cells are known only by where the others stand.
    fn push_framed(&mut self, inside: &str) {
        let drawn: Vec<char> = inside.chars().filter(|&symbol| !is_modifier(symbol)).collect();
        let uses_blanks = symbols(inside).count() < self.sheet.width
            && symbols(inside).all(|symbol| self.sheet.number(symbol) != Some(0));
        let layouts: &[(usize, usize)] = match drawn.len() {
            length if length == self.sheet.width => &[(0, 1)],
            length if length == 2 * self.sheet.width - 1 => &[(0, 2)],
            length if length == 2 * self.sheet.width => &[(0, 2), (1, 2)],
            length if length == 2 * self.sheet.width + 1 => &[(1, 2)],
            length if length == 3 * self.sheet.width => &[(1, 3)],
            _ => &[],
        };
        let cells = |(start, step): (usize, usize)| drawn.iter().copied().skip(start).step_by(step);
        let holds_all = |layout: &(usize, usize)| cells(*layout).filter(|&c| !is_gap(c)).eq(symbols(inside));
        match layouts.iter().copied().find(holds_all) {
            Some(layout) if uses_blanks => {
                cells(layout).for_each(|c| if is_gap(c) { self.push_blank() } else { self.push(c) })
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
        self.width == self.sheet.width && self.stray.is_none()
    }

    /// The row before a last field, and that field, if the line is a sound row only without it.
    pub(super) fn parse_scored(text: &str, sheet: Sheet) -> Option<(Self, &str)> {
        let (rest, last) = fields::split_last(text)?;
        Self::parse(rest, sheet).filter(Self::is_sound).map(|row| (row, last))
    }
}
