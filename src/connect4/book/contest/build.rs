//! Building a book in rounds, with a checkpoint from which a stopped build resumes.
//!
//! A round searches the positions that have a move out of the book, and derives the others by minimax.
//! Red's new best moves then reveal the positions of the next round.

use super::ContestBook;
use super::entry::{self, Entry, Key, Record};
use super::plan::Plan;
use crate::connect4::book::file::{self, Kind};
use crate::connect4::book::work::{self, SAVE_EVERY};
use crate::connect4::book::{BookError, Progress};
use crate::connect4::{Options, Position, Solver};
use std::collections::{BTreeMap, HashSet};
use std::ops::ControlFlow;
use std::path::Path;
use std::time::{Duration, Instant};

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
    let mut solver = work::solver_without_book(options)?;
    let checkpoint = &file::checkpoint_of(output)?;
    let mut known = Known::resume(checkpoint)?;
    let positions = loop {
        // Saving first also shows at once if the folder cannot be written.
        known.save(checkpoint)?;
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
        let (mut done, mut saved_at, mut saved) = (0, Instant::now(), Ok(()));
        let work = |solver: &mut Solver, position| (position, search(solver, position));
        solver.batch(searched.iter(), work, |(position, entry)| {
            known.insert(position, entry.expect("nothing stops a search whose result is still wanted"));
            if saved_at.elapsed() >= save_every {
                (saved, saved_at) = (known.save(checkpoint), Instant::now());
            }
            done += 1;
            progress(Progress { stones: position.stones(), done, total: searched.len() });
            if saved.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        saved?;
        for position in &derived {
            let entry = Entry::by_minimax(position, |child| known.get(child));
            known.insert(position, entry.expect("fuller positions come first"));
        }
    };
    let mut records: Vec<Record> = positions.iter().map(|position| known.0[&Key::of(position).0]).collect();
    records.sort_unstable();
    file::write(output, Kind::Contest, records.as_flattened())?;
    std::fs::remove_file(checkpoint).map_err(|error| BookError::Write(checkpoint.into(), error))?;
    Ok(ContestBook { records: records.into() })
}

/// The entry of an unfinished game, or `None` if the search was stopped.
pub(super) fn search(solver: &mut Solver, position: &Position) -> Option<Entry> {
    let solution = solver.best_move(position).ok()?;
    let (score, first) = (solution.bounds.score()?, solution.best_move);
    // Left comes before right, so the mirror of a first best move on the right has been ruled out.
    let open = first < first.mirrored() && position.legal_moves().contains(first.mirrored());
    Some(Entry::new(score, first, open && solver.achieves(position, first.mirrored(), score)?))
}

/// The entries found so far.
struct Known(BTreeMap<Key, Record>);

impl Known {
    /// A file that holds anything else than a checkpoint is refused, and so never overwritten.
    fn resume(checkpoint: &Path) -> Result<Self, BookError> {
        let found = match file::read_if_present(checkpoint)? {
            None => return Ok(Self(BTreeMap::new())),
            Some((Kind::ContestDraft, body)) => ContestBook::from_body(&body),
            Some(_) => return Err(BookError::InTheWay(checkpoint.into())),
        };
        let records = found.ok_or_else(|| BookError::Damaged(checkpoint.into()))?.records;
        Ok(Self(records.iter().map(|record| (Key::in_record(record), *record)).collect()))
    }

    fn save(&self, checkpoint: &Path) -> Result<(), BookError> {
        file::write(checkpoint, Kind::ContestDraft, &self.0.values().flatten().copied().collect::<Vec<_>>())
    }

    fn get(&self, position: &Position) -> Option<Entry> {
        entry::look_up(position, |key| self.0.get(&key))
    }

    fn insert(&mut self, position: &Position, entry: Entry) {
        self.0.insert(Key::of(position).0, entry.record(position));
    }
}
