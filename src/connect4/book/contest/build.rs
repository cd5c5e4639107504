//! Building the contest book, in rounds.
//!
//! A round searches the positions that have a move out of the book, and derives the others by minimax.
//! Red's new best moves then reveal the positions of the next round.

use crate::connect4::book::contest::entry::{self, Entry, Key, Record};
use crate::connect4::book::contest::plan::{Plan, SURVEY_MIB};
use crate::connect4::book::file::{self, Kind};
use crate::connect4::book::job::{Job, Progress, SAVE_EVERY, Work};
use crate::connect4::book::{BookError, ContestBook};
use crate::connect4::{Options, Position, Size, Solver};
use std::collections::{BTreeMap, HashSet};
use std::path::Path;
use std::time::Duration;

impl ContestBook {
    /// Searches the contest book afresh and writes it to `output`. The options change only the speed.
    ///
    /// Until it is done, its progress is kept in `output` + `.partial`, from where another call resumes.
    pub fn build(
        output: &Path,
        options: &Options,
        progress: impl FnMut(Progress) + Send,
    ) -> Result<Self, BookError> {
        build(&Plan::CONTEST, output, options, SAVE_EVERY, progress)
    }
}

pub(super) fn build(
    plan: &Plan,
    output: &Path,
    options: &Options,
    save_every: Duration,
    mut progress: impl FnMut(Progress) + Send,
) -> Result<ContestBook, BookError> {
    let mut job = Job::start(output, options, save_every)?;
    BookError::unless_room(SURVEY_MIB)?;
    let earlier = job.resume(&[Kind::ContestDraft], |_, body| ContestBook::from_body(&body))?;
    let records = earlier.iter().flat_map(|earlier| earlier.records.iter());
    let mut known = Known(records.map(|record| (Key::in_record(record), *record)).collect());
    let positions = loop {
        let positions = plan.survey(|position| known.get(position));
        let missing: Vec<Position> =
            positions.iter().copied().filter(|position| known.get(position).is_none()).collect();
        if missing.is_empty() {
            break positions;
        }
        let planned: HashSet<Key> = positions.iter().map(|position| Key::of(position).0).collect();
        let (derived, searched): (Vec<_>, Vec<_>) = missing.into_iter().partition(|position| {
            position
                .children()
                .all(|(_, child)| child.ending().is_some() || planned.contains(&Key::of(&child).0))
        });
        job.search(&mut known, searched.iter().copied(), searched.len(), &mut progress)?;
        for position in &derived {
            let entry = Entry::by_minimax(position, |child| known.get(child));
            known.keep(position, entry.expect("fuller positions come first"));
        }
    };
    let mut records: Vec<Record> = positions.iter().map(|position| known.0[&Key::of(position).0]).collect();
    records.sort_unstable();
    job.finish(Kind::Contest, records.as_flattened())?;
    Ok(ContestBook { records: records.into() })
}

/// The entries found so far.
pub(in crate::connect4::book) struct Known(BTreeMap<Key, Record>);

impl Known {
    fn get(&self, position: &Position) -> Option<Entry> {
        entry::look_up(position, |key| self.0.get(&key))
    }
}

impl Work for Known {
    type Entry = Entry;

    fn search(solver: &mut Solver, position: &Position) -> Option<Entry> {
        let solution = solver.best_move(position).ok()?;
        let (score, first) = (solution.bounds.score()?, solution.best_move);
        // Left comes before right, so the mirror of a first best move on the right has been ruled out.
        let open = first < Size::STANDARD.mirror(first)
            && position.legal_moves().contains(Size::STANDARD.mirror(first));
        Some(Entry::new(
            score,
            first,
            open && solver.achieves(position, Size::STANDARD.mirror(first), score)?,
        ))
    }

    fn keep(&mut self, position: &Position, entry: Entry) {
        self.0.insert(Key::of(position).0, entry.record(position));
    }

    fn save(&self, checkpoint: &Path) -> Result<(), BookError> {
        file::write(checkpoint, Kind::ContestDraft, &self.0.values().flatten().copied().collect::<Vec<_>>())
    }
}
