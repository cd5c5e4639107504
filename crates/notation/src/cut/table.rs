//! Tables: a header that names the columns, and the rows under it, as csv_core cuts them.

use crate::decode::names::{self, Names, Order, Place};
use crate::decode::record::Reading;
use crate::decode::title;
use crate::decode::word::{self, Form};
use crate::error::ParseError;
use crate::fields::{self, is_gap};
use crate::input::{AnyInput, Line};
use crate::node::Node;
use crate::parsed::Decoded;
use crate::{Format, MAX_BYTES};
use csv_core::{ReadRecordResult, ReaderBuilder, Terminator};
use std::borrow::Cow;

/// The likeliest first.
const SEPARATORS: [u8; 5] = *b"\t;,| ";
/// How many lines a quoted field may take.
const MOST_LINES: usize = 256;

/// The fields of one record.
struct Fields {
    csv: csv_core::Reader,
    separator: u8,
    bytes: Vec<u8>,
    ends: Vec<usize>,
    count: usize,
}

impl Fields {
    fn new(separator: u8) -> Self {
        let csv = ReaderBuilder::new().delimiter(separator).terminator(Terminator::Any(b'\n')).build();
        Self { csv, separator, bytes: Vec::new(), ends: Vec::new(), count: 0 }
    }

    /// Cuts some whole lines, and tells whether they are a whole record.
    fn cut(&mut self, lines: &str) -> bool {
        if self.bytes.len() <= lines.len() {
            self.bytes.resize(lines.len() + 1, 0);
            self.ends.resize(lines.len() + 1, 0);
        }
        self.csv.reset();
        let (result, _, _, count) = self.csv.read_record(lines.as_bytes(), &mut self.bytes, &mut self.ends);
        self.count = count;
        result == ReadRecordResult::Record
    }

    /// Between spaces there are no empty fields, and a comment ends them.
    fn all(&self) -> Vec<&str> {
        // Only ASCII has been taken out of the text.
        let (ends, mut start) = (&self.ends[..self.count], 0);
        let text = str::from_utf8(&self.bytes[..*ends.last().unwrap_or(&0)]).unwrap_or_default();
        let fields =
            ends.iter().map(|&end| text.get(std::mem::replace(&mut start, end)..end).unwrap_or_default());
        if self.separator != b' ' {
            return fields.collect();
        }
        let fields = fields.filter(|field| !field.is_empty()).enumerate();
        fields.map_while(|(at, field)| (at == 0 || !field.starts_with('#')).then_some(field)).collect()
    }

    fn of_line(&mut self, line: &str) -> Vec<String> {
        self.cut(&format!("{line}\n"));
        self.all().into_iter().map(|name| name.trim_matches(is_gap).to_owned()).collect()
    }
}

/// The separator that gives a line two fields or more, and how many of them are not empty.
pub fn count_fields(line: &str) -> Option<(u8, usize)> {
    let &separator = SEPARATORS[..4].iter().find(|&&separator| line.contains(char::from(separator)))?;
    let count = Fields::new(separator).of_line(line).iter().filter(|field| !field.is_empty()).count();
    (count >= 2).then_some((separator, count))
}

/// What a header is.
pub enum Header {
    Table(Box<Table>),
    /// One name, under which each line is a position.
    Column(Form),
}

pub struct Table {
    fields: Fields,
    names: Names,
    /// Whether each row starts with a number that has no name, as pandas and R print them.
    has_index: bool,
}

/// What the first line is, if it is a header. That may take a look at the line under it.
pub fn header(input: &mut AnyInput, line: Line, reading: Reading) -> Option<Header> {
    let whole = input.text(line).trim_start_matches('\u{feff}');
    let (is_comment, text) =
        whole.strip_prefix("# ").map_or((false, whole), |rest| (true, rest.trim_start()));
    let (text, size) = (text.to_owned(), reading.syntax.size);
    for separator in
        SEPARATORS.into_iter().filter(|&separator| separator == b' ' || text.contains(char::from(separator)))
    {
        let mut fields = Fields::new(separator);
        let names = Names::new(fields.of_line(&text), reading.column, reading.syntax);
        let named = || (0..names.all.len()).filter(|&at| !names.all[at].is_empty());
        let others = || named().filter(|&at| !names.holds_position(at)).map(|at| names.all[at].as_str());
        let is_data =
            |name: &str| name.starts_with(char::is_numeric) && title::position_in(name, size).is_some();
        let is_numbered = matches!(names.places[..], [Place::Cells(..) | Place::Moves(_), ..]);
        match names.places[..] {
            [] => continue,
            [Place::Field(0, form)] if named().count() == 1 => {
                return (!is_comment && !names.are_vague).then_some(Header::Column(form));
            }
            _ if !is_numbered && others().any(is_data) => continue,
            _ => {}
        }
        let mut has_index = false;
        if separator == b' ' || is_comment {
            // Words between spaces, or in a comment, are more often a title. So the next line must fit them.
            (is_numbered || reading.column.is_some() || others().any(names::is_known)).then_some(())?;
            let next = input.line(line.next()).filter(|next| !next.is_too_long())?;
            let (row, wanted) = (fields.of_line(input.text(next)), names.all.len());
            let is_from_zero = row.first().is_some_and(|first| first == "0")
                && reading.syntax.format != Some(Format::Moves0);
            has_index = separator == b' '
                && row.len() == wanted + 1
                && (is_from_zero || input.text(next).starts_with("\"1\""));
            let is_sure = is_numbered || others().all(names::is_known);
            let is_game = row.iter().all(|field| field.len() == 1);
            (has_index || is_sure || row.len() == wanted && !is_game).then_some(())?;
        }
        return Some(Header::Table(Table::new(fields, names, has_index, reading)));
    }
    None
}

impl Table {
    /// The table under the head of an ARFF file, if a column holds positions.
    pub fn with_names(names: Vec<String>, reading: Reading) -> Option<Box<Self>> {
        let names = Names::new(names, reading.column, reading.syntax);
        (!names.places.is_empty()).then(|| Self::new(Fields::new(b','), names, false, reading))
    }

    fn new(fields: Fields, mut names: Names, has_index: bool, reading: Reading) -> Box<Self> {
        let mut others =
            (0..names.all.len()).filter(|&at| !names.holds_position(at) && !names.all[at].is_empty());
        if let (true, Some(only), None) = (reading.syntax.scored, others.next(), others.next()) {
            let is_free = !names::is_known(&names.all[only])
                && ![names.turn, names.began, names.mark].contains(&Some(only));
            names.score = names.score.or(is_free.then_some(only));
        }
        // In a table, one side alone is more likely a measure of something else.
        if names.sizes[1].is_some() != names.sizes[2].is_some() {
            (names.sizes[1], names.sizes[2]) = (None, None);
        }
        Box::new(Self { fields, names, has_index })
    }

    /// Whether a line that starts with `#` is a row and no comment, as one that starts with `#12` is.
    pub fn claims(&mut self, line: &str) -> bool {
        line.starts_with('#')
            && !line.starts_with("# ")
            && !self.names.holds_position(0)
            && self.fields.of_line(line).len() == self.names.all.len()
    }

    /// Reads the row that starts with this line, and tells where it ends.
    pub fn row(&mut self, input: &mut AnyInput, line: Line, reading: Reading) -> (usize, Decoded) {
        // The UCI data set has a faster reader without its header.
        if let [Place::Cells(cells, Order::Chess)] = &self.names.places[..]
            && !reading.syntax.scored
            && (self.names.turn, self.names.began, self.names.sizes) == (None, None, [None; 4])
            && cells.iter().copied().eq(0..cells.len())
            && let Some(parsed) = word::quick(input.text(line), reading.syntax, Form::Any)
                .filter(|parsed| parsed.format == Format::Uci)
        {
            return (line.next(), Ok(parsed));
        }
        match self.cut(input, line) {
            Some(end) => (end, self.read(reading)),
            None => (line.next(), Err(ParseError::syntax("a quote is not closed"))),
        }
    }

    fn read(&self, reading: Reading) -> Decoded {
        let (mut fields, names) = (self.fields.all(), &self.names);
        fields.drain(..usize::from(self.has_index).min(fields.len()));
        while fields.len() > names.all.len()
            && fields.pop_if(|last| fields::content(last).is_empty()).is_some()
        {}
        let (found, wanted) = (fields.len(), names.all.len());
        // The last field of a short row may itself be cut.
        let matters = |at| {
            names.holds_position(at)
                || [names.turn, names.began].contains(&Some(at))
                || names.sizes.contains(&Some(at))
        };
        if found > wanted || found < wanted && (found.saturating_sub(1)..wanted).any(matters) {
            return Err(ParseError::syntax(format!(
                "the header has {wanted} fields, but the row has {found}"
            )));
        }
        // A row of units, or of missing values, must not pass for the empty board.
        let is_dash = |at: usize| fields[at].trim() == "-";
        if (0..found).all(|at| is_dash(at) || fields[at].trim().is_empty())
            && (0..found).any(|at| is_dash(at) && !names.holds_position(at))
        {
            return Err(ParseError::syntax("the row has nothing but dashes"));
        }
        let parsed = reading
            .row(names, &|at| Cow::Owned(Node::Text(fields.get(at).copied().unwrap_or_default().into())))?;
        parsed.require_score(reading.syntax)
    }

    /// Cuts the record that starts with this line, and tells where it ends. `None` if it has no end.
    fn cut(&mut self, input: &mut AnyInput, mut last: Line) -> Option<usize> {
        for count in 1..=MOST_LINES {
            if self.fields.cut(&input.rest()[..last.next()]) {
                return (count == 1 || self.fields.all().len() == self.names.all.len())
                    .then_some(last.next());
            }
            last = input.line(last.next()).filter(|line| line.end <= MAX_BYTES)?;
            // A quote that closes a field ends it. Any other shows that the line before was cut short.
            let text = input.text(last).replace("\"\"", "");
            let after_quote = text.split_once('"').and_then(|(_, after)| after.bytes().next());
            after_quote.is_none_or(|next| next == self.fields.separator).then_some(())?;
        }
        None
    }
}
