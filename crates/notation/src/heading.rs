//! What the lines above the positions say about them: a title, a header, or the head of an ARFF file.

use super::error::quote;
use super::json::shape;
use super::record::Reading;
use super::row::{self, Sheet};
use super::table::{Fields, Table};
use super::window::Window;
use super::{ErrorKind, Hint, Hinted, ParseError, Parsed, Syntax, Warning, arff, detect, title};
use std::io::Read;

/// What has been learnt so far.
#[derive(Default)]
pub(super) struct Heading {
    /// The name of the column that holds the positions, if it is given.
    pub column: Option<String>,
    table: Option<Table>,
    /// A title that has this many fields, and so may be a header whose names are not known.
    caption: Option<(Fields, usize)>,
    arff: Option<arff::Head>,
    /// Whether a title was the name of the column, and nothing else.
    has_one_column: bool,
}

/// A part of a table.
pub(super) enum Part {
    Header,
    /// A rule, a remark or an attribute, which deserves no notice.
    Aside,
    /// A row of this many lines.
    Row(usize, Result<Parsed, ParseError>),
}

impl Heading {
    pub(super) fn has_table(&self) -> bool {
        self.table.is_some()
    }

    /// Whether a good line may yet be in doubt.
    pub(super) fn has_caption(&self) -> bool {
        self.caption.is_some()
    }

    /// Whether a line only looks like a comment, and is a row of the table.
    pub(super) fn claims(&mut self, line: &str) -> bool {
        self.table.as_mut().is_some_and(|table| table.claims(line))
    }

    /// Sees a comment before the first position. NumPy writes a header as one.
    pub(super) fn see_comment(&mut self, line: &str, syntax: &Syntax) {
        if self.table.is_none() {
            self.table = Table::under(line, Reading::new(syntax, self.column.as_deref()));
        }
    }

    /// Whether a line before the first position, which is none itself, is a title. `text` is its content.
    pub(super) fn see_title(&mut self, line: &str, text: &str, syntax: &Syntax) -> bool {
        let is_name = self.column.as_ref().is_some_and(|name| name.eq_ignore_ascii_case(text));
        let is_title = is_name || title::is_title(text, syntax.size);
        if is_title {
            self.has_one_column |= is_name;
            self.caption = Fields::of_caption(line);
        }
        is_title
    }

    /// The part of a table that starts on the next line, if one does. No line is consumed.
    pub(super) fn part(
        &mut self,
        lines: &mut Window<impl Read>,
        syntax: &Syntax,
        has_started: bool,
    ) -> Option<Part> {
        let (reading, text) = (Reading::new(syntax, self.column.as_deref()), lines.content(0)?);
        let is_aside = match text.as_bytes() {
            [b'%', rest @ ..] => {
                self.arff.is_some() || !has_started && matches!(rest, [] | [b' ' | b'\t' | b'%', ..])
            }
            [b'|' | b'+' | b'-' | b':', ..] => self.table.is_some() && is_rule(text, syntax),
            _ => false,
        };
        if is_aside {
            return Some(Part::Aside);
        }
        if text.starts_with('@') && !has_started {
            return Some(match self.arff.get_or_insert_default().read(text, reading)? {
                arff::Line::Relation => Part::Header,
                arff::Line::Attribute => Part::Aside,
                arff::Line::Data(table) => {
                    self.table = table.map(|table| *table);
                    Part::Aside
                }
            });
        }
        let row = self.table.as_mut().and_then(|table| table.row(lines, reading));
        // A header may also come again, where files have been joined.
        if !matches!(row, Some((_, Ok(_))))
            && let Some(line) = lines.peek(0).filter(|line| Table::may_be_header(&line.text, reading))
            && !shape::opens(line.content(), syntax)
            && detect::one_line(line.content(), syntax).is_err()
            && let Some(table) = Table::under(&line.text, reading)
        {
            (self.table, self.caption) = (Some(table), None);
            return Some(Part::Header);
        }
        row.map(|(lines, parsed)| Part::Row(lines, parsed))
    }

    /// What a line has given by itself, with a doubt if it has as many fields as the title above it.
    pub(super) fn doubt(
        &mut self,
        line: &str,
        parsed: Result<Parsed, ParseError>,
        syntax: &Syntax,
    ) -> Result<Parsed, ParseError> {
        let fits = |(fields, count): &mut (Fields, usize)| {
            *count > 1 + usize::from(syntax.scored) && fields.count(line) == *count
        };
        let is_doubtful = match &parsed {
            Ok(parsed) => parsed.moves.is_some(),
            Err(error) => error.hint().is_none() && error.kind() == ErrorKind::Syntax,
        };
        if is_doubtful && self.caption.as_mut().is_some_and(fits) {
            return parsed
                .map(|parsed| parsed.doubting(Warning::MayBeRow))
                .map_err(|error| error.hinting(Some(Hint::Column)));
        }
        parsed
    }

    /// The complaint about a line of positions, if the column that was asked for has not been seen above it.
    #[inline]
    pub(super) fn missing_column(&self, line: u64) -> Option<String> {
        let name = self.column.as_ref().filter(|_| self.table.is_none() && !self.has_one_column)?;
        Some(format!("no header above line {line} has a column {}", quote(name)))
    }
}

/// Whether a line is a rule, as under the header of a table in Markdown, and no row that holds the empty board.
fn is_rule(text: &str, syntax: &Syntax) -> bool {
    text.contains("--") && !text.contains('/') && row::is_border(text, Sheet::of(syntax))
}
