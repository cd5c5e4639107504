//! A search whose answers follow from its questions alone, even where it gives up.
//!
//! It has one thread, no book and tables of its own, which are emptied for each move. It runs in rounds of a fixed
//! number of nodes, and heeds a signal only between two. So a move that is asked for again goes on exactly as if it
//! had never been interrupted.

use super::budget::Meter;
use super::host::Context;
use crate::connect4::{Position, Simd};
use crate::memory::Table;
use bestmove_engine::search::{Answer, HUNCH_BYTES, LOCAL_TABLE_BYTES, Search};
use std::cell::Cell;

const SHARED_BYTES: usize = 2 << 20;
/// About 20 ms.
const ROUND_NODES: u64 = 1 << 17;

/// All that the questions of a move follow from: the position, the player's sight, and its nodes.
pub(super) type Topic = (Position, usize, u64);

pub(super) struct Lone {
    shared: Table,
    local: Table,
    /// The move that the tables and the answers belong to.
    topic: Option<Topic>,
    answers: Vec<Answer>,
    /// How many of the answers this call has had.
    told: usize,
    /// Those of this move.
    pub(super) nodes: u64,
}

impl Lone {
    pub(super) fn new() -> Option<Self> {
        let (shared, local) = (Table::zeroed(SHARED_BYTES)?, Table::zeroed(LOCAL_TABLE_BYTES + HUNCH_BYTES)?);
        Some(Self { shared, local, topic: None, answers: Vec::new(), told: 0, nodes: 0 })
    }

    /// Starts a move, or takes it up again.
    pub(super) fn begin(&mut self, topic: Topic) {
        self.told = 0;
        if self.topic.replace(topic) != Some(topic) {
            self.answers.clear();
            if std::mem::take(&mut self.nodes) > 0 {
                self.shared.exclusive().fill(0);
                self.local.exclusive().fill(0);
            }
        }
    }

    /// The answer to the move's next question, which is unknown once the move has taken `most_nodes`.
    /// `None` if the meter came first.
    pub(super) fn ask(
        &mut self,
        (position, beta): (&Position, i8),
        most_nodes: u64,
        simd: Simd,
        meter: &Meter,
    ) -> Option<Answer> {
        while self.told == self.answers.len() {
            if self.nodes >= most_nodes {
                self.answers.push(Answer::Unknown);
                break;
            }
            let left = (self.nodes + 1).next_multiple_of(ROUND_NODES).min(most_nodes) - self.nodes;
            let is_late = Cell::new(false);
            let stop = &|nodes| {
                is_late.set(meter.is_late());
                is_late.get() || nodes >= left
            };
            let host =
                Context { simd, book: None, busy: None, checkpoint: None, stop, settled: &Cell::default() };
            let (local, hunches) = self.local.exclusive_with_bytes();
            let mut search = Search::new(self.shared.shared(), local).with_host(&host).with_hunches(hunches);
            let answer = search.ask(position, beta);
            // At least one, so that the tables are known to be used.
            self.nodes += search.nodes().max(1);
            if is_late.get() {
                // Half a round cannot be taken up again.
                self.topic = None;
                return None;
            } else if answer != Answer::Unknown {
                self.answers.push(answer);
            } else if meter.is_signalled() {
                return None;
            }
        }
        self.told += 1;
        Some(self.answers[self.told - 1])
    }
}
