//! The construction unrolled into moves, in memory that grows only with the number of discs.

use super::construction::{Part, Task};
use super::{Move, TooManyDiscs};
use std::collections::HashMap;
use std::iter::FusedIterator;
use std::ops::Range;

/// A task this small is spelled out once and then copied. All of them together take under 100 KB.
const SPELLED_DISCS: u8 = 12;

/// The moves that bring a tower to peg 2, made as they are asked for. There are [`count`](super::count) of them.
///
/// ```
/// use bestmove::hanoi::{Move, solve};
///
/// assert_eq!(solve(2)?.collect::<Vec<_>>(), [Move::A, Move::B, Move::D]);
/// # Ok::<(), bestmove::hanoi::TooManyDiscs>(())
/// ```
pub fn solve(discs: u32) -> Result<Moves, TooManyDiscs> {
    Ok(Moves {
        agenda: vec![Part::Task(Task::tower(discs)?)],
        letters: Move::ALL.map(|step| step.letter() as u8).to_vec(),
        spelled: HashMap::new(),
        ready: 0..0,
    })
}

/// The answer of [`solve`]: an iterator over moves that can also write them as letters.
#[derive(Clone, Debug)]
pub struct Moves {
    /// What is still to be played after `ready`, the next part last.
    agenda: Vec<Part>,
    /// The six single moves, then each small task that has come up.
    letters: Vec<u8>,
    spelled: HashMap<Task, Range<usize>>,
    /// The letters that come next.
    ready: Range<usize>,
}

impl Moves {
    /// Writes the next moves as ASCII letters, many times faster than the iterator gives them.
    /// Returns their number, which is less than the length of `buffer` only when the moves have run out.
    pub fn fill(&mut self, buffer: &mut [u8]) -> usize {
        let mut filled = 0;
        while filled < buffer.len() && self.refill() {
            let count = self.ready.len().min(buffer.len() - filled);
            buffer[filled..][..count].copy_from_slice(&self.letters[self.ready.start..][..count]);
            self.ready.start += count;
            filled += count;
        }
        filled
    }

    /// Makes some letters ready, unless none are left.
    fn refill(&mut self) -> bool {
        while self.ready.is_empty() {
            match self.agenda.pop() {
                None => return false,
                Some(Part::Task(task)) if task.discs > SPELLED_DISCS => {
                    self.agenda.extend(task.parts().into_iter().rev());
                }
                Some(part) => self.ready = self.spell(part),
            }
        }
        true
    }

    /// Where the letters of a small part are.
    fn spell(&mut self, part: Part) -> Range<usize> {
        let task = match part {
            Part::Move(step) => return step as usize..step as usize + 1,
            Part::Task(task) => task,
        };
        if let Some(known) = self.spelled.get(&task) {
            return known.clone();
        }
        let pieces: Vec<_> = task.parts().into_iter().map(|part| self.spell(part)).collect();
        let start = self.letters.len();
        for piece in pieces {
            self.letters.extend_from_within(piece);
        }
        self.spelled.insert(task, start..self.letters.len());
        start..self.letters.len()
    }
}

impl Iterator for Moves {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        self.refill();
        self.ready.next().and_then(|index| Move::from_letter(self.letters[index].into()))
    }
}

impl FusedIterator for Moves {}
