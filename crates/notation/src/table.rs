//! Tables: a header that names the columns, and the rows under it.

use super::columns::{self, Columns, Order, Source};
use super::json::shape;
use super::record::{Field, Reading};
use super::window::Window;
use super::{Format, MAX_BYTES, ParseError, Parsed, Syntax, detect, fields, moves, title};
use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use std::cmp::Ordering;
use std::io::Read;

/// The likeliest first.
const SEPARATORS: [u8; 5] = *b"\t;,| ";
/// How many lines a quoted field may take.
const MAX_LINES: usize = 256;

/// The fields of one record.
pub(super) struct Fields {
    csv: csv_core::Reader,
    separator: u8,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    /// How many bytes and fields are in use.
    used: (usize, usize),
}

impl Fields {
    pub(super) fn new(separator: u8) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build();
        Self { csv, separator, bytes: Vec::new(), ends: Vec::new(), used: (0, 0) }
    }

    /// Starts a record, and tells whether it ends with this line.
    fn start(&mut self, line: &str) -> bool {
        self.csv.reset();
        self.used = (0, 0);
        self.add(line)
    }

    fn add(&mut self, line: &str) -> bool {
        let room = self.used.0 + self.used.1 + line.len() + 2;
        if self.bytes.len() < room {
            self.bytes.resize(room, 0);
            self.ends.resize(room, 0);
        }
        [line, "\n"].iter().filter(|part| !part.is_empty()).any(|part| {
            let (result, _, bytes, ends) = self.csv.read_record(
                part.as_bytes(),
                &mut self.bytes[self.used.0..],
                &mut self.ends[self.used.1..],
            );
            self.used = (self.used.0 + bytes, self.used.1 + ends);
            result == ReadRecordResult::Record
        })
    }

    /// The fields. Between spaces there are no empty ones, and a comment ends them.
    fn all(&self) -> Vec<&str> {
        // Only ASCII has been taken out of the text.
        let (text, mut start) = (str::from_utf8(&self.bytes[..self.used.0]).unwrap_or_default(), 0);
        let fields = self.ends[..self.used.1]
            .iter()
            .map(|&end| text.get(std::mem::replace(&mut start, end)..end).unwrap_or_default());
        let mut all = Vec::with_capacity(self.used.1);
        match self.separator {
            b' ' => all.extend(
                fields
                    .filter(|field| !field.is_empty())
                    .enumerate()
                    .map_while(|(at, field)| (at == 0 || !field.starts_with('#')).then_some(field)),
            ),
            _ => all.extend(fields),
        }
        all
    }

    /// The fields of a line that may be a header.
    fn names(&mut self, line: &str) -> Vec<String> {
        self.start(line);
        self.all().into_iter().map(|name| name.trim_matches(fields::is_gap).to_owned()).collect()
    }

    /// How many fields of a line are not empty.
    pub(super) fn count(&mut self, line: &str) -> usize {
        self.start(line);
        self.all().iter().filter(|field| !field.trim_matches(fields::is_gap).is_empty()).count()
    }

    /// Those of the first separator that gives a line two fields or more.
    pub(super) fn of_caption(line: &str) -> Option<(Self, usize)> {
        let mut found = SEPARATORS[..4].iter().filter(|&&separator| line.contains(char::from(separator)));
        let mut fields = Self::new(*found.next()?);
        let count = fields.count(line);
        (count >= 2).then_some((fields, count))
    }
}

/// A header, and what it says about the rows.
pub(super) struct Table {
    fields: Fields,
    names: Vec<String>,
    columns: Columns,
    /// Whether it could hardly be a title: it has a name of another known column, or a row has fitted it.
    is_sure: bool,
    has_rows: bool,
    /// Whether each row starts with a number that has no name, as pandas and R print them.
    has_index: bool,
    /// Whether its cells come first, in the order of a line without a header, which has a faster reader.
    is_in_order: bool,
}

impl Table {
    /// Whether a line has a word, or a field for each cell. Most lines have neither, and need no closer look.
    pub(super) fn may_be_header(line: &str, reading: Reading) -> bool {
        let has_word = line.as_bytes().windows(3).any(|letters| letters.iter().all(u8::is_ascii_alphabetic));
        has_word || line.len() > 2 * reading.syntax.size.cells() || reading.column.is_some()
    }

    /// The table of which this line is the header, if it is one.
    pub(super) fn under(line: &str, reading: Reading) -> Option<Self> {
        let (syntax, text) = (&reading.syntax, line.trim_start_matches(['\u{feff}', '#']));
        let is_comment = line.trim_start_matches('\u{feff}').starts_with('#') && text.starts_with(' ');
        let text = if is_comment { text.trim_start() } else { text };
        SEPARATORS.into_iter().filter(|&separator| text.contains(char::from(separator))).find_map(
            |separator| {
                let mut fields = Fields::new(separator);
                let names = fields.names(text);
                let table = Self::of(fields, names, reading)?;
                let is_prose = |name: &String| {
                    ["a", "an", "and", "by", "for", "from", "in", "of", "the", "their", "to", "with"]
                        .contains(&name.to_lowercase().as_str())
                };
                let is_game = |at: usize| {
                    table.names[at].len() >= 2
                        && table.names[at].starts_with(|first: char| first.is_ascii_digit())
                        && moves::is_run(&table.names[at], syntax.size)
                };
                let has_cells = matches!(table.columns.sources[0], Source::Cells(..));
                let holds_position = table
                    .columns
                    .unknown(&table.names)
                    .any(|at| is_game(at) || title::position_among(&table.names[at], syntax.size).is_some());
                // Words between spaces, or in a comment, are more often a title.
                let is_loose =
                    separator == b' ' || is_comment || !table.columns.is_sure && text.contains(", ");
                let is_title = is_loose && (!table.is_sure || table.names.iter().any(is_prose));
                (table.names.len() >= 2 && (has_cells || !holds_position && !is_title)).then_some(table)
            },
        )
    }

    /// The table with columns of these names, if any of them holds positions.
    pub(super) fn of(fields: Fields, names: Vec<String>, reading: Reading) -> Option<Self> {
        let borrowed: Vec<&str> = names.iter().map(String::as_str).collect();
        let mut columns = Columns::find(&borrowed, reading.column, &reading.syntax)?;
        let mut others = (0..names.len()).filter(|&at| !columns.holds(at) && !names[at].is_empty());
        if let (true, Some(only), None) = (reading.syntax.scored, others.next(), others.next()) {
            columns.score = columns.score.or((!columns::is_known(&names[only])).then_some(only));
        }
        let is_sure = reading.column.is_some()
            || matches!(columns.sources[0], Source::Cells(..))
            || names.iter().any(|name| !name.is_empty() && columns::is_known(name));
        let is_in_order = matches!(&columns.sources[..], [Source::Cells(cells, Order::Flat | Order::Chess)]
            if names.len() <= cells.len() + 1 && cells.iter().copied().eq(0..cells.len()));
        Some(Self { fields, names, columns, is_sure, has_rows: false, has_index: false, is_in_order })
    }

    /// Whether a line that starts with `#` is a row and no comment, as one that starts with `#12` is.
    pub(super) fn claims(&mut self, line: &str) -> bool {
        line.starts_with('#')
            && !line.starts_with("# ")
            && !self.columns.holds(0)
            && self.fields.start(line)
            && self.fields.all().len() == self.names.len()
    }

    /// Reads the row that starts on the next line, and tells how many lines it has.
    ///
    /// `None` if the line does not fit the header and reads safely by itself.
    pub(super) fn row(
        &mut self,
        lines: &mut Window<impl Read>,
        reading: Reading,
    ) -> Option<(usize, Result<Parsed, ParseError>)> {
        let (syntax, wanted) = (&reading.syntax, self.names.len());
        if self.is_in_order
            && let Some(parsed) = detect::usual_row(lines.content(0)?, syntax)
            && (parsed.format == Format::Uci
                || matches!(self.columns.sources[0], Source::Cells(_, Order::Flat))
                    && wanted == syntax.size.cells())
        {
            return Some((1, Ok(parsed)));
        }
        let Some(count) = self.split(lines) else {
            return self.is_sure.then(|| (1, Err(ParseError::syntax("a quote is not closed"))));
        };
        let (mut fields, columns) = (self.fields.all(), &self.columns);
        while fields.len() > wanted && fields.last().is_some_and(|last| fields::content(last).is_empty()) {
            fields.pop();
        }
        if !self.has_rows && self.fields.separator == b' ' && fields.len() == wanted + 1 {
            let is_from_zero = fields[0] == "0" && syntax.format != Some(Format::Moves0);
            self.has_index = is_from_zero || lines.raw(0)?.starts_with("\"1\"");
        }
        if self.has_index && !fields.is_empty() {
            fields.remove(0);
        }
        let found = fields.len();
        let fits = match found.cmp(&wanted) {
            Ordering::Equal => self.is_sure || !syntax.scored || columns.score.is_some(),
            // The last field of a short row may itself be cut.
            Ordering::Less => self.is_sure && found > 1 && (found - 1..wanted).all(|at| !columns.holds(at)),
            Ordering::Greater => false,
        };
        if !fits {
            let message = || format!("the header has {wanted} fields, but the row has {found}");
            return (!self.is_line(lines, found, syntax)).then(|| (1, Err(ParseError::syntax(message()))));
        }
        (self.is_sure, self.has_rows) = (true, true);
        // A row of units, or of missing values, must not pass for the empty board.
        let is_dash = |at: usize| fields[at].trim() == "-";
        if (0..found).all(|at| is_dash(at) || fields[at].trim().is_empty())
            && (0..found).any(|at| is_dash(at) && !columns.holds(at))
        {
            return Some((count, Err(ParseError::syntax("the row has nothing but dashes"))));
        }
        let field = |at: usize| Field::Text(plain(fields.get(at).copied().unwrap_or_default()));
        Some((
            count,
            reading
                .row(columns, &self.names, field)
                .and_then(|parsed| fields::with_score(parsed, syntax.scored)),
        ))
    }

    /// Whether the next line, whose `found` fields do not fit, is best read as if there were no header.
    fn is_line(&self, lines: &mut Window<impl Read>, found: usize, syntax: &Syntax) -> bool {
        let stands_first = match &self.columns.sources[0] {
            Source::Field(at) => *at == 0,
            Source::Cells(_, order) => *order == Order::Flat && self.is_in_order,
        };
        if !self.is_sure || stands_first && (found == 1 || syntax.scored && self.names.len() == 2) {
            return true;
        }
        if found == 1 {
            // The other columns may have been cut off all the rows.
            let separator = char::from(self.fields.separator);
            let is_next_a_row =
                lines.is_at_hand(1) && lines.content(1).is_some_and(|next| next.contains(separator));
            return !self.has_rows && !is_next_a_row;
        }
        // A board may have separators of its own. Single moves would take the other fields with them.
        let text = lines.content(0).unwrap_or_default();
        stands_first
            && detect::one_line(text, syntax).map_or_else(
                |_| !self.has_rows || shape::opens(text, syntax),
                |parsed| parsed.moves.is_none(),
            )
    }

    /// Splits the record that starts on the next line, and tells how many lines it has. `None` if it has no end.
    fn split(&mut self, lines: &mut Window<impl Read>) -> Option<usize> {
        let (mut is_whole, mut count) = (self.fields.start(lines.raw(0)?), 1);
        while !is_whole {
            // A line that is a quoted row by itself shows that the one before it was cut short.
            let separator = char::from(self.fields.separator);
            let is_row = |line: &&str| {
                line.strip_prefix('"')
                    .is_some_and(|rest| !rest.starts_with(separator) && rest.matches('"').count() % 2 == 1)
            };
            (count < MAX_LINES && self.fields.used.0 <= MAX_BYTES).then_some(())?;
            (is_whole, count) = (self.fields.add(lines.raw(count).filter(|line| !is_row(line))?), count + 1);
        }
        (count == 1 || self.fields.all().len() == self.names.len()).then_some(count)
    }
}

/// A field without a comment after it, and without the `="` that keeps a spreadsheet from taking it for a number.
fn plain(field: &str) -> &str {
    let field = field.strip_prefix("=\"").unwrap_or(field);
    if field.len() == 1 || field.contains('\n') { field } else { fields::content(field) }
}
