//! An agent's moves, set against exact labels.

use super::reply::legal_move;
use super::{FaultCount, Labelled, Reply, Share};
use crate::connect4::{Column, Score};
use serde::Serialize;
use serde::ser::{SerializeMap, Serializer};
use std::cmp::Reverse;

/// Each phase is a third of the board's cells.
const PHASES: [&str; 3] = ["opening", "middle", "end"];
const MOST_MISTAKES: usize = 10;

/// Gathers an agent's answers on one board, in constant memory.
#[derive(Clone, Debug, Default)]
pub struct Grader {
    cells: usize,
    phases: [Counts; PHASES.len()],
    /// What a move drawn from the legal ones would get on average.
    chance: Counts,
    mistakes: Vec<Mistake>,
    faults: Vec<FaultCount>,
}

#[derive(Clone, Copy, Debug, Default)]
struct Counts {
    positions: usize,
    best: f64,
    good: f64,
    critical: usize,
    good_where_critical: f64,
}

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
        let (game, index) = (labelled.game(), self.chance.positions);
        let column = legal_move(game, answer, &mut self.faults).ok();
        let sets = [labelled.best(), labelled.good()];
        self.cells = game.position.size().cells();
        let own = sets.map(|set| f64::from(column.is_some_and(|column| set.contains(column))));
        self.phases[game.moves.len() * PHASES.len() / self.cells].add(labelled, own);
        self.chance.add(labelled, sets.map(|set| set.len() as f64 / labelled.legal().len() as f64));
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
        let phases = (0..).zip(PHASES).zip(self.phases).filter(|(_, counts)| counts.positions > 0);
        let phases = phases.map(|((phase, name), counts)| Phase {
            name,
            stones: [first(phase), first(phase + 1) - 1],
            grades: counts.grades(),
        });
        Report {
            all: self.phases.into_iter().fold(Counts::default(), Counts::plus).grades(),
            chance: self.chance.grades(),
            phases: phases.collect(),
            mistakes: self.mistakes.clone(),
            faults: self.faults.clone(),
        }
    }
}

impl Counts {
    fn add(&mut self, labelled: &Labelled, [best, good]: [f64; 2]) {
        let critical = usize::from(labelled.is_critical());
        *self = self.plus(Self {
            positions: 1,
            best,
            good,
            critical,
            good_where_critical: good * critical as f64,
        });
    }

    fn plus(self, other: Self) -> Self {
        Self {
            positions: self.positions + other.positions,
            best: self.best + other.best,
            good: self.good + other.good,
            critical: self.critical + other.critical,
            good_where_critical: self.good_where_critical + other.good_where_critical,
        }
    }

    fn grades(self) -> Grades {
        let Self { positions, best, good, critical, good_where_critical } = self;
        let [best, good] = [best, good].map(|count| Share::new(count, positions));
        Grades { positions, best, good, critical: Share::new(good_where_critical, critical) }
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
