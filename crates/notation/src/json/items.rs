//! The records in a list or an object, one after another. A list may be of any length.

use super::super::record::Reading;
use super::super::window::Window;
use super::super::{MAX_BYTES, ParseError, Parsed, Syntax, fields};
use super::extent::{self, End, Extent};
use super::{MAX_BATCH_BYTES, python, shape, usual};
use serde_json::Value;
use std::collections::VecDeque;
use std::io::Read;

/// Records that are yet to be read.
pub(in super::super) struct Items {
    /// With the size that an object around them has stated.
    syntax: Syntax,
    /// Those that have been parsed, and their line.
    queue: VecDeque<Value>,
    line: u64,
    /// The list from which more come.
    list: Option<Extent>,
    /// The names of a row's fields, if the first item was a header.
    header: Option<Vec<String>>,
    /// Whether the rest of an item that was too long is yet to be passed.
    is_skipping: bool,
    count: u64,
}

impl Items {
    pub(super) fn new(syntax: &Syntax, line: u64, records: Vec<Value>, list: Option<Extent>) -> Self {
        Self {
            syntax: *syntax,
            queue: records.into(),
            line,
            list,
            header: None,
            is_skipping: false,
            count: 0,
        }
    }

    /// Whether a record has come whole.
    pub(in super::super) fn is_ready(&self) -> bool {
        !self.queue.is_empty() || self.list.as_ref().is_some_and(|list| list.items().next().is_some())
    }

    /// The next position with its line. An error names the item, since many may share a line.
    pub(in super::super) fn next(
        &mut self,
        lines: &mut Window<impl Read>,
        column: Option<&str>,
    ) -> Option<(u64, Result<Parsed, ParseError>)> {
        let result = loop {
            let result = match self.queue.pop_front() {
                Some(value) => self.read(value, column),
                None => self.next_in_list(lines, column)?.transpose(),
            };
            if let Some(result) = result {
                break result;
            }
        };
        self.count += 1;
        let result = result.and_then(|parsed| fields::with_score(parsed, self.syntax.scored));
        Some((self.line, result.map_err(|error| error.at(format_args!("item {}", self.count)))))
    }

    /// `None` if the value was a header, or if its own records have taken its place.
    fn read(&mut self, value: Value, column: Option<&str>) -> Option<Result<Parsed, ParseError>> {
        if self.count == 0 && self.header.is_none() {
            self.header = shape::header(&value, column, &self.syntax);
            if self.header.is_some() {
                return None;
            }
        }
        let value = if let Some(names) = &self.header { shape::named(names, value) } else { value };
        match shape::records(&value, column, &self.syntax).filter(|records| !records.is_empty()) {
            Some(records) => records.into_iter().rev().for_each(|record| self.queue.push_front(record)),
            None => return Some(Reading::new(&self.syntax, column).value(&value)),
        }
        None
    }

    /// Reads an item of the list, which is `Ok(None)` if it has gone into the queue. `None` at the end.
    fn next_in_list(
        &mut self,
        lines: &mut Window<impl Read>,
        column: Option<&str>,
    ) -> Option<Result<Option<Parsed>, ParseError>> {
        let list = self.list.as_mut()?;
        if let Some((line, text)) = list.take_item() {
            self.line = line;
            if std::mem::take(&mut self.is_skipping) {
                return Some(Ok(None));
            }
            if let Some(parsed) =
                usual::parse(text, &self.syntax).filter(|_| self.header.is_none() && column.is_none())
            {
                return Some(Ok(Some(parsed)));
            }
            let value = extent::check_depth(text).and_then(|()| python::parse(text));
            let value = value.and_then(|value| {
                super::check_length(text.len(), &value, column, &self.syntax).map(|()| value)
            });
            return Some(value.map(|value| self.queue.push_back(value)).map(|()| None));
        }
        let (line, length) = list.open_item();
        let Some(end) = &list.end else {
            let limit = if self.is_skipping { MAX_BYTES } else { MAX_BATCH_BYTES };
            let is_too_long = length > limit;
            list.forget(is_too_long);
            if is_too_long && !std::mem::replace(&mut self.is_skipping, true) {
                self.line = line;
                return Some(Err(super::too_long()));
            }
            list.fill_item(lines, limit);
            return Some(Ok(None));
        };
        let last = match end {
            End::Closed(after) if after.is_empty() => None,
            End::Closed(after) => Some(Err(super::followed_by(after))),
            End::Cut => Some(Err(super::cut_short())),
        };
        (self.list, self.line) = (None, line);
        last
    }
}
