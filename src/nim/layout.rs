//! Finds where a number went missing or slipped in.
//!
//! Line breaks mean nothing in the format, so such a fault shifts every later case and shows only
//! at the end, if at all. But most files give each count a line and its piles the next one.
//! In those, the first line that disagrees with its count is the place to look.

/// A line of piles, and the count above it.
#[derive(Clone, Copy)]
struct Row {
    case: u64,
    count: u64,
    line: u64,
    held: u64,
}

#[derive(Clone, Copy, Default)]
enum Kind {
    #[default]
    Total,
    Count(u64),
    Piles(Row),
    /// The file has some other layout, which says nothing.
    Free,
}

/// Follows the lines after the number of cases.
#[derive(Default)]
pub(super) struct Layout {
    line: u64,
    kind: Kind,
    cases: u64,
    first_mismatch: Option<Row>,
    /// Until some line holds two numbers, the layout may be one number a line.
    has_long_line: bool,
}

impl Layout {
    /// Starts at the line of the number of cases.
    pub(super) fn new(line: u64) -> Self {
        Self { line, ..Self::default() }
    }

    #[inline]
    pub(super) fn see(&mut self, number: u64, line: u64) {
        if line != self.line {
            self.start_line(number, line);
        } else if let Kind::Piles(row) = &mut self.kind {
            row.held += 1;
            self.has_long_line = true;
        } else {
            self.kind = Kind::Free;
        }
    }

    fn start_line(&mut self, number: u64, line: u64) {
        self.line = line;
        self.end_line();
        self.kind = match self.kind {
            Kind::Free => Kind::Free,
            Kind::Count(count @ 1..) => Kind::Piles(Row { case: self.cases, count, line, held: 1 }),
            _ => {
                self.cases += 1;
                Kind::Count(number)
            }
        };
    }

    /// Says that the current line holds no more numbers.
    pub(super) fn end_line(&mut self) {
        if let Kind::Piles(row) = self.kind
            && row.held != row.count
        {
            self.first_mismatch.get_or_insert(row);
        }
    }

    /// The number of cases, going by the lines.
    pub(super) fn cases(&self) -> u64 {
        self.cases
    }

    /// Whether a line disagrees with its count, or will if the current one `has_more`, while the lines may still be
    /// `total` cases.
    pub(super) fn is_suspect(&self, total: u64, has_more: impl FnOnce() -> bool) -> bool {
        match self.kind {
            Kind::Free => false,
            _ if self.cases > total => false,
            _ if self.first_mismatch.is_some() => true,
            Kind::Piles(_) => has_more(),
            _ => false,
        }
    }

    pub(super) fn has_long_line(&self) -> bool {
        self.has_long_line
    }

    /// What to say about the first line that disagrees with its count, if it is in one of the
    /// `answered` cases, whose answers are then in doubt.
    pub(super) fn doubt(&self, answered: u64) -> Option<String> {
        let trusted = self.has_long_line && !matches!(self.kind, Kind::Free);
        let overfull = match self.kind {
            Kind::Piles(row) if row.held > row.count => Some(row),
            _ => None,
        };
        let Row { case, count, line, held } = self.first_mismatch.or(overfull)?;
        let held = if held < count { held.to_string() } else { "more".into() };
        (trusted && case <= answered).then(|| {
            format!(
                "case {case}, line {line}: the count promises {}, but this line holds {held}; \
                 if that is no slip, put the piles of each case on one line",
                plural(count, "pile")
            )
        })
    }
}

pub(super) fn plural(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
