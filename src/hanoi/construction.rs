//! The three recursions that move a tower, and their lengths. docs/hanoi.md draws each step.
//!
//! A task moves the innermost discs while the outer ones lie still. On one peg, a smaller and a larger still
//! disc cancel out, and one smaller disc left over is a *floor*. Exchanging small and large turns every peg
//! with a floor into one without and the reverse, so the same moves serve for both.

use super::{MAX_DISCS, Move, TooManyDiscs};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Kind {
    /// The whole puzzle: no floors.
    Tower,
    /// The floor is under the source.
    Lift,
    /// The floor is on the spare peg.
    Cross,
    /// As `Lift`, but one more disc, larger than the rest, ends on the target with them.
    /// It starts there too if [`extra_disc_starts_on_target`], and otherwise on the spare peg.
    Join,
}

/// The recursion of `Join` drops two discs and exchanges the target with the spare peg, hence a period of 4.
fn extra_disc_starts_on_target(discs: u8) -> bool {
    matches!(discs % 4, 0 | 3)
}

/// Some discs to be moved from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Task {
    kind: Kind,
    pub discs: u8,
    from: u8,
    to: u8,
    /// Undo the task: its moves inverted, last first.
    backwards: bool,
}

/// One step of a task.
#[derive(Clone, Copy, Debug)]
pub enum Part {
    Move(Move),
    Task(Task),
}

/// A part whose direction is still open, since a task may run backwards.
#[derive(Clone, Copy)]
enum Step {
    Disc(u8, u8),
    Do(Kind, u8, u8, u8),
    Undo(Kind, u8, u8, u8),
}

impl Task {
    /// The whole puzzle.
    pub fn tower(discs: u32) -> Result<Self, TooManyDiscs> {
        TooManyDiscs::check(discs, MAX_DISCS)?;
        Ok(Self { kind: Kind::Tower, discs: discs as u8, from: 0, to: 2, backwards: false })
    }

    /// The parts of the task, in the order of play.
    pub fn parts(self) -> Vec<Part> {
        let task = |kind, discs, from, to, backwards| Part::Task(Self { kind, discs, from, to, backwards });
        let mut steps = self.steps();
        if self.backwards {
            steps.reverse();
        }
        let part = |step| match step {
            Step::Disc(from, to) if self.backwards => Part::Move(between(to, from)),
            Step::Disc(from, to) => Part::Move(between(from, to)),
            Step::Do(kind, discs, from, to) => task(kind, discs, from, to, self.backwards),
            Step::Undo(kind, discs, from, to) => task(kind, discs, from, to, !self.backwards),
        };
        steps.into_iter().map(part).collect()
    }

    fn steps(self) -> Vec<Step> {
        use {Kind::*, Step::*};
        let Self { from, to, .. } = self;
        let spare = 3 - from - to;
        match (self.kind, self.discs) {
            (_, 0) => vec![],
            (Tower, n) => vec![Do(Lift, n - 1, from, spare), Disc(from, to), Undo(Lift, n - 1, to, spare)],

            (Lift, 1) => vec![Disc(from, to)],
            (Lift, n) => {
                vec![
                    Do(Lift, n - 2, from, spare),
                    Disc(from, to),
                    Disc(from, to),
                    Do(Cross, n - 2, spare, to),
                ]
            }

            (Cross, 2) => vec![Disc(from, spare), Disc(from, to), Disc(spare, to)],
            (Cross, n) => {
                let largest =
                    if extra_disc_starts_on_target(n - 1) { Disc(from, to) } else { Disc(to, from) };
                vec![Undo(Join, n - 1, spare, from), largest, Do(Join, n - 1, spare, to)]
            }

            (Join, 1) => vec![Disc(from, to), Disc(spare, to)],
            (Join, 2) => vec![Disc(from, to), Disc(spare, to), Disc(from, to)],
            (Join, n) => vec![
                Do(Join, n - 2, from, spare),
                Disc(from, to),
                Do(Cross, n - 3, spare, from),
                Disc(spare, to),
                Disc(spare, to),
                Do(Cross, n - 2, from, to),
            ],
        }
    }
}

fn between(from: u8, to: u8) -> Move {
    Move::ALL[usize::from(2 * from + to - u8::from(to > from))]
}

/// The number of moves that [`solve`](super::solve) makes, without making them.
///
/// It is the optimum up to [`PROVED_DISCS`](super::PROVED_DISCS), and the best known beyond.
pub fn count(discs: u32) -> Result<u128, TooManyDiscs> {
    TooManyDiscs::check(discs, MAX_DISCS)?;
    let Some(lifted) = (discs as usize).checked_sub(1) else { return Ok(0) };
    let (mut lift, mut cross, mut join) = (vec![0, 1, 2], vec![0, 1, 3], vec![0, 2, 3]);
    for n in 3..=lifted {
        lift.push(lift[n - 2] + 2 + cross[n - 2]);
        cross.push(2 * join[n - 1] + 1);
        join.push(join[n - 2] + 3 + cross[n - 3] + cross[n - 2]);
    }
    Ok(2 * lift[lifted] + 1)
}
