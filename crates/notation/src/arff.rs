//! The head of an ARFF file, as Weka and OpenML save tables: it has a line for each column.

use super::fields;
use super::record::Reading;
use super::table::{Fields, Table};

/// A table has far fewer.
const MAX_NAMES: usize = 4096;

/// The names of the columns so far.
#[derive(Default)]
pub(super) struct Head(Vec<String>);

/// What a line of the head is.
pub(super) enum Line {
    Relation,
    Attribute,
    /// Its last line, and the table if a column holds positions.
    Data(Option<Box<Table>>),
}

impl Head {
    pub(super) fn read(&mut self, text: &str, reading: Reading) -> Option<Line> {
        let (word, rest) =
            text.strip_prefix('@').map(|text| text.split_once([' ', '\t']).unwrap_or((text, "")))?;
        match word.to_ascii_lowercase().as_str() {
            "relation" => Some(Line::Relation),
            "attribute" if self.0.len() < MAX_NAMES => {
                self.0.push(fields::split(rest).next()?.chars().take(64).collect());
                Some(Line::Attribute)
            }
            "data" => Some(Line::Data(
                Table::of(Fields::new(b','), std::mem::take(&mut self.0), reading).map(Box::new),
            )),
            _ => None,
        }
    }
}
