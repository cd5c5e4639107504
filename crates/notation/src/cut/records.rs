//! Settles what an input is from its head, and cuts the rest into records.

use super::json::Json;
use super::line;
use super::table::{self, Header, Table};
use crate::decode::record::Reading;
use crate::decode::turn::{self, Claim};
use crate::decode::word::{self, Form};
use crate::decode::{drawing, game, grid, kaggle, python, title};
use crate::error::{self, ParseError, quote};
use crate::fields::{self, is_gap};
use crate::input::{AnyInput, Line};
use crate::parsed::{Decoded, Parsed};
use crate::{Format, Hint, Hinted, Syntax};
use bestmove_engine::{Player, Size};
use std::cell::Cell;

/// After this many binary lines and not one position, the rest is not worth a message each.
const BINARY_LINES: u32 = 8;
/// The most columns of an ARFF file.
const MOST_NAMES: usize = 4096;

/// What a [`Reader`](crate::Reader) finds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Entry {
    /// A position, or what stands in the place of one.
    Position {
        /// The line on which it starts, from 1.
        line: u64,
        /// The position, or why it is none.
        parsed: Result<Parsed, ParseError>,
    },
    /// A line of words before the first position that says nothing about the positions.
    Title {
        /// Its number, from 1.
        line: u64,
        /// Its text.
        text: String,
    },
}

/// What the head of an input has settled, and the records after it.
#[derive(Default)]
pub struct Records {
    syntax: Syntax,
    pub column: Option<String>,
    pub may_be_many: bool,
    /// Whether the head has been read.
    pub started: bool,
    header: Option<Header>,
    /// The names so far in the head of an ARFF file, as Weka and OpenML save tables.
    arff: Option<Vec<String>>,
    /// The separator and the fields of a title that may be a header whose names we do not know.
    unknown_header: Option<(u8, usize)>,
    /// What a caption says about the next drawn board.
    claim: Option<Claim>,
    json: Json,
    players_from_zero: Cell<bool>,
    /// Whether the last record was a board, whose frame may follow.
    is_after_board: bool,
    /// Whether there has been a drawn board since the last blank line.
    is_near_board: bool,
    /// Whether a line after that board was no position.
    has_words_under_board: bool,
    /// Binary lines so far, or `None` once there has been a good position.
    binary_lines: Option<u32>,
}

macro_rules! reading {
    ($records:expr) => {
        Reading::new(&$records.syntax, $records.column.as_deref(), &$records.players_from_zero)
    };
}

impl Records {
    pub fn new(syntax: Syntax) -> Self {
        Self { syntax, may_be_many: true, binary_lines: Some(0), ..Self::default() }
    }

    /// Reads what comes before the first position, as far as the next title.
    pub fn head(&mut self, input: &mut AnyInput) -> Option<Entry> {
        while let Some(line) =
            input.line(0).filter(|&line| !line.is_too_long() && !is_binary(input.text(line)))
        {
            let (number, text) = (input.number, fields::content(input.text(line)).to_owned());
            if python::opens(&text) || word::quick(&text, &self.syntax, Form::Any).is_some() {
                break;
            } else if self.in_arff(&text) {
                input.pass(line);
            } else if let Some(header) = table::header(input, line, reading!(self)) {
                self.header = Some(header);
                input.pass(line);
            } else if self.is_nothing(input.text(line), line)
                || self.header.is_some() && !text.contains(char::is_alphanumeric) && text.contains("--")
            {
                input.pass(line);
            } else if self.header.is_none() && self.is_title(input, &text) {
                input.pass(line);
                self.unknown_header = table::count_fields(&text).or(self.unknown_header);
                match turn::in_caption(&text, self.syntax.symbols.as_ref())
                    .filter(|_| self.unknown_header.is_none())
                {
                    Some(claim) => self.claim = Some(claim),
                    None => return Some(Entry::Title { line: number, text }),
                }
            } else {
                break;
            }
        }
        self.started = true;
        None
    }

    fn is_title(&self, input: &mut AnyInput, text: &str) -> bool {
        title::is_title(text, self.syntax.size)
            && line::read(text, false, &self.syntax, Form::Any).is_err()
            && grid::find(input, &self.syntax, None).is_none()
    }

    /// Whether a line is a comment of an ARFF file or a part of its head.
    fn in_arff(&mut self, text: &str) -> bool {
        let mut words = fields::split(text);
        match words.next().filter(|word| word.starts_with('@')).map(str::to_ascii_lowercase).as_deref() {
            Some("@relation") => self.arff = Some(Vec::new()),
            Some("@attribute") => {
                self.arff.iter_mut().filter(|names| names.len() < MOST_NAMES).for_each(|names| {
                    names.extend(words.next().map(|name| name.chars().take(64).collect()));
                })
            }
            Some("@data") => {
                self.header = self
                    .arff
                    .clone()
                    .and_then(|names| Table::with_names(names, reading!(self)))
                    .map(Header::Table)
            }
            _ => {
                return text.starts_with('%')
                    && (self.arff.is_some() || text.starts_with("% ") || text == "%");
            }
        }
        true
    }

    pub fn is_ready(&mut self, input: &mut AnyInput) -> bool {
        if self.json.is_open() {
            return self.json.has_ready() || !input.live;
        }
        while let Some(line) = input.line_at_hand(0) {
            if !self.started || !self.is_nothing(input.text(line), line) {
                return true;
            }
            input.pass(line);
        }
        false
    }

    /// Whether a line is blank or a comment, which may be of any length.
    fn is_nothing(&mut self, text: &str, line: Line) -> bool {
        let is_row = match &mut self.header {
            Some(Header::Table(table)) => !line.is_too_long() && table.claims(text),
            _ => false,
        };
        !is_row && fields::content(text).is_empty() && (!line.is_too_long() || text.contains('#'))
            || self.arff.is_some() && text.starts_with('%')
    }

    /// The next position, with its line.
    #[inline]
    pub fn next(&mut self, input: &mut AnyInput) -> Option<(u64, Decoded)> {
        loop {
            if self.json.is_open() {
                match self.json.more(input, reading!(self)) {
                    Some((line, parsed)) => {
                        return Some((line, parsed.and_then(|parsed| parsed.require_score(&self.syntax))));
                    }
                    None => continue,
                }
            }
            let (line, number) = (input.line(0)?, input.number);
            if line.end == 0 {
                (self.is_after_board, self.is_near_board, self.has_words_under_board) = (false, false, false);
                input.pass(line);
                continue;
            }
            if let Some(parsed) = self.quick(input.text(line)) {
                input.pass(line);
                return Some((number, Ok(parsed)));
            }
            if let Some((lines_before, parsed)) = self.record(input, line) {
                self.binary_lines = self.binary_lines.filter(|_| parsed.is_err());
                return Some((
                    number + lines_before,
                    parsed.and_then(|parsed| parsed.require_score(&self.syntax)),
                ));
            }
        }
    }

    /// Most lines are one good position, about which nothing above them has said anything.
    #[inline(always)]
    fn quick(&mut self, text: &str) -> Option<Parsed> {
        let is_bare = self.header.is_none() && self.unknown_header.is_none() && self.claim.is_none();
        (is_bare && self.binary_lines.is_none() && !self.syntax.scored && self.column.is_none())
            .then_some(())?;
        if text.starts_with(['{', '[']) {
            return kaggle::quick(text, &self.syntax);
        }
        // A word of only 1 and 2 may be a row of a grid.
        let may_be_row = text.len() == self.syntax.lists().1
            && self.syntax.moves_format().is_none()
            && !text.bytes().any(|byte| matches!(byte, b'3'..=b'9'));
        if may_be_row { None } else { word::quick(text, &self.syntax, Form::Any) }
    }

    /// Reads what starts on this line, and tells how many lines of a frame came first. `None` if it is no position.
    #[inline(never)]
    fn record(&mut self, input: &mut AnyInput, line: Line) -> Option<(u64, Decoded)> {
        let (raw, is_table) = (input.text(line), matches!(self.header, Some(Header::Table(_))));
        let start = raw.trim_start_matches(|symbol| is_gap(symbol) && symbol != '"');
        if !is_table
            && python::opens(start)
            && !self.syntax.format.is_some_and(|format| matches!(format, Format::State | Format::Uci))
        {
            input.advance(raw.len() - start.len());
            self.is_after_board = true;
            return self.json.start(input, reading!(self), self.may_be_many).map(|parsed| (0, parsed));
        }
        let may_be_grid =
            matches!(self.syntax.format, None | Some(Format::Grid)) && !is_table && self.column.is_none();
        if may_be_grid
            && start.starts_with(['.', 'x', 'o'])
            && let Some(found) = self.grid(input)
        {
            return Some(found);
        }
        if self.is_nothing(input.text(line), line) {
            input.pass(line);
            return None;
        }
        if let Some(error) = unreadable(input.text(line), line, is_table) {
            return Some((0, Err(self.refuse(input, line, error))));
        }
        if let Some(Header::Table(table)) = &mut self.header {
            let (end, parsed) = table.row(input, line, reading!(self));
            // Tables may follow each other.
            let header = parsed.is_err().then(|| table::header(input, line, reading!(self))).flatten();
            input.advance(end);
            return header.map(|header| self.header = Some(header)).map_or(Some((0, parsed)), |()| None);
        }
        if let Some(name) = self.column.as_ref().filter(|_| self.header.is_none()) {
            input.abandon(format!("no header above line {} has a column {}", input.number, quote(name)));
            return None;
        }
        may_be_grid
            .then(|| self.grid(input))
            .flatten()
            .or_else(|| self.line(input, line).map(|parsed| (0, parsed)))
    }

    fn grid(&mut self, input: &mut AnyInput) -> Option<(u64, Decoded)> {
        let found = grid::find(input, &self.syntax, self.claim)?;
        let before = input.rest()[..found.start].matches('\n').count() as u64;
        input.advance(found.end);
        // A caption may be meant for all the boards under it, or for the first alone.
        let is_usual = matches!(self.claim, Some(Claim::ToMove(Player::Red) | Claim::Began(Player::Red)));
        (self.claim, self.is_after_board) = (self.claim.filter(|_| !is_usual).map(|_| Claim::Unclear), true);
        self.is_near_board = true;
        Some((before, found.parsed))
    }

    /// Reads a line that is in no table and no grid. `None` if it is a caption, a frame or a header.
    fn line(&mut self, input: &mut AnyInput, line: Line) -> Option<Decoded> {
        let (syntax, raw) = (&self.syntax, input.text(line).to_owned());
        let (mut text, mut end) = (fields::content(&raw).to_owned(), line.next());
        let is_frame = drawing::is_border(&text, syntax, false)
            || drawing::is_ruler(&text, syntax) && syntax.moves_format().is_none();
        let opens_array = |input: &mut AnyInput| {
            input.line_at_hand(line.next()).is_some_and(|next| input.text(next).starts_with("[["))
        };
        if is_frame && (syntax.format == Some(Format::Grid) || self.is_after_board || opens_array(input)) {
            input.pass(line);
            return None;
        }
        // A game may have a line for each turn.
        while end < 64 * Size::MAX_CELLS
            && game::turn(&text).is_some_and(|(number, _)| number == 1)
            && let Some(last) = { fields::split(&text).rev().find_map(game::turn).map(|(number, _)| number) }
            && let Some(next) = input.line_at_hand(end).filter(|next| !next.is_too_long())
            && game::turn(fields::content(input.text(next))).is_some_and(|(number, _)| number == last + 1)
        {
            (text, end) = (format!("{text} {}", fields::content(input.text(next))), next.next());
        }
        let form = if let Some(Header::Column(form)) = self.header { form } else { Form::Any };
        let read = |syntax: &Syntax| match text.starts_with('{') {
            // An object that was saved as a quoted field.
            true => Reading { syntax, ..reading!(self) }.text(&text.replace("\"\"", "\""), form),
            false => line::read(&text, raw.starts_with(' ') && !raw.starts_with("  "), syntax, form),
        };
        let mut parsed = self
            .claim
            .map_or_else(|| read(syntax), |claim| turn::obey(claim, &|| "the caption".into(), syntax, &read));
        if parsed.is_err() && title::position_in(&text, syntax.size).is_none() {
            // One that ends a board's paragraph may be about that board.
            let is_last = self.is_near_board
                && input.line_at_hand(end).is_none_or(|next| input.text(next).trim().is_empty());
            let claim = turn::in_caption(&text, syntax.symbols.as_ref())
                .map(|claim| if is_last { Claim::Unclear } else { claim });
            let header = self.header.as_ref().and_then(|_| table::header(input, line, reading!(self)));
            if claim.is_some() || header.is_some() {
                (self.claim, self.header) = (claim, header.or(self.header.take()));
                input.advance(end);
                return None;
            }
        }
        let is_row = self.unknown_header.is_some() && table::count_fields(&text) == self.unknown_header;
        if is_row
            && parsed.as_ref().map_or_else(
                |error| error.hint() != Some(Hint::Scored),
                |parsed| !syntax.scored && parsed.moves.is_some(),
            )
        {
            parsed = Err(ParseError::doubt(
                "the line has as many fields as the header above it, which names no column of positions",
                Hint::Column,
            ));
        }
        // On a wide board, words such as "in" are games.
        if self.has_words_under_board && raw.starts_with(' ') && parsed.is_ok() {
            parsed = Err(ParseError::syntax(format!(
                "{} may belong to the words under the board; put a blank line before a position",
                quote(&text)
            )));
        }
        self.has_words_under_board |= self.is_near_board && parsed.is_err();
        // With other lines between them, a caption need not be about the next board.
        (self.claim, self.is_after_board) = (self.claim.map(|_| Claim::Unclear), false);
        input.advance(end);
        Some(parsed)
    }

    fn refuse(&mut self, input: &mut AnyInput, line: Line, error: ParseError) -> ParseError {
        let count = self.binary_lines.as_mut().filter(|_| is_binary(input.text(line)));
        let gives_up = count.is_some_and(|count| {
            *count += 1;
            line.is_too_long() || *count == BINARY_LINES
        });
        if gives_up {
            input.abandon("this is a binary file, not text".into())
        } else {
            input.pass(line)
        }
        error
    }
}

fn is_binary(text: &str) -> bool {
    text.bytes().any(|byte| byte < b' ' && !matches!(byte, b'\t' | 0x0b | 0x0c | 0x1a | 0x1b))
}

/// The error for a line that is not worth a look. In a table, colour codes may be in a column that is ignored.
fn unreadable(text: &str, line: Line, is_in_table: bool) -> Option<ParseError> {
    let content = fields::content(text);
    if is_binary(content) {
        let advice = match text.as_bytes() {
            [b'P', b'K', 3, 4, ..] => "; if it is a spreadsheet, save it as CSV",
            [0x1f, ..] => "; if it is compressed, unpack it first",
            _ => "",
        };
        Some(ParseError::syntax(format!("this is binary data, not text{advice}")))
    } else if line.is_too_long() {
        Some(error::too_long("line"))
    } else if !is_in_table && content.contains('\u{1b}') {
        Some(ParseError::syntax(format!(
            "{} holds a terminal's colour codes; paste it as plain text",
            quote(content)
        )))
    } else {
        None
    }
}
