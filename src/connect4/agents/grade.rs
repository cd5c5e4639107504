//! An agent's moves, set against exact labels.

use super::reply::legal_move;
use super::{FaultCount, Labelled, Origins, Reply, Share, Split};
use crate::connect4::{Column, Score};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

/// Each phase is a third of the board's cells.
const PHASES: [&str; 3] = ["opening", "middle", "end"];
const MOST_MISTAKES: usize = 10;

/// Gathers an agent's answers on one board. It keeps about 100 bytes for each game.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    cells: usize,
    /// By the number of the game.
    games: BTreeMap<u64, [Counts; PHASES.len()]>,
    origins: Origins,
    positions: usize,
    in_training_split: usize,
    /// The successes that a move drawn from the legal ones would have on average, as in [`Counts`].
    chance: [f64; 3],
    mistakes: Vec<Mistake>,
    faults: Vec<FaultCount>,
}

/// The successes and the trials for best moves, for good ones, and for good ones where the position is critical.
type Counts = [(u32, u32); 3];

/// The shares of an agent's moves in some positions. A fault counts as a move that is not good.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Grades {
    /// How many positions.
    pub positions: usize,
    /// The moves with the highest score, which Kaggle's players call perfect.
    pub best: Share,
    /// The moves that keep the win, the draw or the loss.
    pub good: Share,
    /// The good moves in the positions where some legal move is not good.
    pub critical: Share,
}

/// The grades in a part of the game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Phase {
    /// "opening", "middle" or "end".
    pub name: &'static str,
    /// The fewest and the most stones.
    pub stones: [usize; 2],
    /// The grades.
    #[serde(flatten)]
    pub grades: Grades,
}

/// A legal move that is not a best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// The place of the position among those that were graded, from 0.
    pub index: usize,
    /// The position.
    pub labelled: Labelled,
    /// The move.
    pub column: Column,
    /// Its score.
    pub score: Score,
}

/// An agent's grades. It prints as the command's tables, and serialises as its JSON.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Over all positions.
    #[serde(flatten)]
    pub all: Grades,
    /// How many games the positions are from. The intervals take each as one trial.
    pub games: usize,
    /// How many of the positions are in the training split, and so may have been learnt by heart.
    pub in_training_split: usize,
    /// What random moves would get there on average.
    pub chance: Grades,
    /// The phases that had a position.
    pub phases: Vec<Phase>,
    /// The ten worst: first by the change of the outcome, and then by that of the score.
    pub mistakes: Vec<Mistake>,
    /// The answers that were no legal move.
    pub faults: Vec<FaultCount>,
}

impl Grader {
    /// Counts the answer to a position.
    pub fn add(&mut self, labelled: &Labelled, answer: Reply) {
        let (game, index) = (labelled.game(), self.positions);
        let column = legal_move(game, answer, &mut self.faults).ok();
        self.cells = game.position.size().cells();
        self.positions += 1;
        self.in_training_split += usize::from(Split::Train.holds(&game.position));
        let phases = self.games.entry(self.origins.number(labelled)).or_default();
        let counts = phases[game.moves.len() * PHASES.len() / self.cells].iter_mut().zip(&mut self.chance);
        let sets = [labelled.best(), labelled.good()]
            .into_iter()
            .chain(labelled.is_critical().then(|| labelled.good()));
        for (((successes, trials), chance), set) in counts.zip(sets) {
            *successes += u32::from(column.is_some_and(|column| set.contains(column)));
            *trials += 1;
            *chance += set.len() as f64 / labelled.legal().len() as f64;
        }
        if let Some(column) = column.filter(|&column| !labelled.best().contains(column)) {
            let score = labelled.score_of(column).expect("the move is legal");
            let mistake = Mistake { index, labelled: *labelled, column, score };
            let place = self.mistakes.partition_point(|known| known.rank() <= mistake.rank());
            self.mistakes.insert(place, mistake);
            self.mistakes.truncate(MOST_MISTAKES);
        }
    }

    /// The grades so far.
    pub fn report(&self) -> Report {
        let first = |phase: usize| (phase * self.cells).div_ceil(PHASES.len());
        let phase = |(phase, name)| Phase {
            name,
            stones: [first(phase), first(phase + 1).saturating_sub(1)],
            grades: self.grades(phase..phase + 1),
        };
        let all = self.grades(0..PHASES.len());
        let totals = [all.best.total, all.good.total, all.critical.total];
        Report {
            all,
            games: self.games.len(),
            in_training_split: self.in_training_split,
            chance: Grades::new(|test| Share::new(self.chance[test], totals[test])),
            phases: (0..).zip(PHASES).map(phase).filter(|phase| phase.grades.positions > 0).collect(),
            mistakes: self.mistakes.clone(),
            faults: self.faults.clone(),
        }
    }

    fn grades(&self, phases: Range<usize>) -> Grades {
        Grades::new(|test| {
            Share::by_games(self.games.values().map(|game| {
                let counts = game[phases.clone()].iter().map(|counts| counts[test]);
                counts.fold((0, 0), |sums, (successes, trials)| {
                    (sums.0 + successes as usize, sums.1 + trials as usize)
                })
            }))
        })
    }
}

impl Grades {
    /// From the share for each place in [`Counts`].
    fn new(share: impl FnMut(usize) -> Share) -> Self {
        let [best, good, critical] = std::array::from_fn(share);
        Self { positions: best.total, best, good, critical }
    }
}

impl Mistake {
    fn rank(&self) -> Reverse<(i8, i16)> {
        let (best, own) = (self.labelled.score().get(), self.score.get());
        Reverse((best.signum() - own.signum(), i16::from(best) - i16::from(own)))
    }
}

impl Serialize for Mistake {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_map(None)?;
        fields.serialize_entry("index", &self.index)?;
        fields.serialize_entry("position", &self.labelled.game().moves)?;
        fields.serialize_entry("move", &self.column.number())?;
        fields.serialize_entry("score", &self.score.get())?;
        fields.serialize_entry("best_score", &self.labelled.score().get())?;
        let best_moves: Vec<_> = self.labelled.best().iter().map(Column::number).collect();
        fields.serialize_entry("best_moves", &best_moves)?;
        fields.end()
    }
}
