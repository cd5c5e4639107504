//! A seeded opponent, at one of five levels or at any strength.

use super::dial::{Choice, Strength, best_in_sight};
use crate::connect4::{Analysis, Bounds, Column, Columns, GameOver, Position, Score, Solver, Unsolved};
use bestmove_engine::Random;
use std::fmt;

/// How well an [`Opponent`] plays. It prints as its number.
///
/// | Level | Play |
/// |---|---|
/// | 1 | Any legal move |
/// | 2 | Takes a win, and blocks one |
/// | 3 | Sees every forced win and loss within six stones, and leans to the centre |
/// | 4 | As level 3 for the first twelve stones, then perfect |
/// | 5 | Perfect: any best move |
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Level(u8);

impl Level {
    /// Level 1.
    pub const RANDOM: Self = Self(1);
    /// Level 5.
    pub const PERFECT: Self = Self(5);

    /// The level with this number, 1 to 5.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::RANDOM.0 <= number && number <= Self::PERFECT.0 { Some(Self(number)) } else { None }
    }

    /// Its number, 1 to 5.
    pub const fn get(self) -> u8 {
        self.0
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A player whose moves follow from its level or strength, its seed and the positions it has been asked about.
///
/// The solver's tables, threads and book change only its speed.
///
/// ```
/// use bestmove::connect4::{Level, Opponent, Options, Solver, notation};
///
/// let mut solver = Solver::new(&Options::default())?;
/// let threat = notation::parse("17171", None)?.position;
/// let mut opponent = Opponent::new(Level::new(2).unwrap(), 7);
/// assert_eq!(opponent.choose(&mut solver, &threat)?.number(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Opponent {
    skill: Skill,
    random: Random,
}

#[derive(Clone, Copy, Debug)]
enum Skill {
    Level(Level),
    Strength(Strength),
}

impl Opponent {
    /// An opponent that has not moved yet.
    pub const fn new(level: Level, seed: u64) -> Self {
        Self { skill: Skill::Level(level), random: Random::new(seed) }
    }

    /// An opponent of this strength that has not moved yet. It has a move under any time limit.
    ///
    /// ```
    /// use bestmove::connect4::{Opponent, Options, Solver, Strength};
    ///
    /// let mut opponent = Opponent::with_strength(Strength::new(60).unwrap(), 7);
    /// let column = opponent.choose(&mut Solver::new(&Options::default())?, &"17171".parse()?)?;
    /// assert_eq!(column.number(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn with_strength(strength: Strength, seed: u64) -> Self {
        Self { skill: Skill::Strength(strength), random: Random::new(seed) }
    }

    /// Its level, if it was made with one.
    pub const fn level(&self) -> Option<Level> {
        if let Skill::Level(level) = self.skill { Some(level) } else { None }
    }

    /// Its strength, if it was made with one.
    pub const fn strength(&self) -> Option<Strength> {
        if let Skill::Strength(strength) = self.skill { Some(strength) } else { None }
    }

    /// The seed of a new opponent that goes on as this one will.
    pub const fn seed(&self) -> u64 {
        self.random.seed()
    }

    /// Its move. Only levels 4 and 5 fail if their search is stopped.
    /// A call that fails leaves the opponent as it was.
    pub fn choose(&mut self, solver: &mut Solver, position: &Position) -> Result<Column, Unsolved> {
        if self.strength().is_some() {
            return Ok(self.choose_in_time(solver, position)?.column);
        }
        match self.with_short_sight(solver, position)? {
            Some(choice) => Ok(choice.column),
            None => Ok(self.any(solver.best_moves(position)?)),
        }
    }

    /// As [`choose`](Self::choose), but if the search is stopped it still has a move: one
    /// that wins if a win is proven, and else the likeliest of those that hold as far as it has seen.
    pub fn choose_in_time(&mut self, solver: &mut Solver, position: &Position) -> Result<Choice, GameOver> {
        if let Some(choice) = self.with_short_sight(solver, position)? {
            return Ok(choice);
        }
        let mut solver = solver.as_one_call();
        if let Some(strength) = self.imperfect_strength() {
            let achieving = |among, score| solver.moves_achieving(position, among, score);
            return Ok(strength.choose(&mut self.random, position, achieving));
        }
        let found = solver.solve(position)?;
        let best_moves = found.bounds.score().and_then(|_| solver.best_moves(position).ok());
        let column = best_moves.map_or(found.best_move, |columns| self.any(columns));
        Ok(Choice { column, bounds: found.bounds, was_stopped: found.bounds.score().is_none() })
    }

    /// The move that its strength would choose, where that of a stopped search is of no use.
    pub(in crate::connect4) fn choose_unless_stopped(
        &mut self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<Column, Unsolved> {
        let Some(strength) = self.imperfect_strength() else {
            return Ok(self.any(solver.best_moves(position)?));
        };
        let mut solver = solver.as_one_call();
        let achieving = |among, score| solver.moves_achieving(position, among, score);
        strength.choose_unless_stopped(&mut self.random, position, achieving).ok_or(Unsolved::Stopped)
    }

    /// The move that its strength would choose, where the exact scores are at hand.
    pub(in crate::connect4) fn choose_from(&mut self, position: &Position, analysis: &Analysis) -> Column {
        let achieving = |among: Columns, score| {
            let passing =
                analysis.moves().filter(|&(column, bounds)| among.contains(column) && bounds.lower >= score);
            Some(passing.map(|(column, _)| column).collect())
        };
        match self.imperfect_strength() {
            Some(strength) => strength.choose(&mut self.random, position, achieving).column,
            None => self.any(analysis.best_moves()),
        }
    }

    fn imperfect_strength(&self) -> Option<Strength> {
        self.strength().filter(|&strength| strength < Strength::PERFECT)
    }

    /// The move of a level that sees only a few stones ahead here. So short a search is never stopped.
    fn with_short_sight(
        &mut self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<Option<Choice>, GameOver> {
        if let Some(ending) = position.ending() {
            return Err(GameOver(ending));
        }
        let (sight, draws) = match (self.level().map(Level::get), position.stones()) {
            (Some(1), _) => (0, 1),
            (Some(2), _) => (2, 1),
            (Some(3), _) | (Some(4), ..12) => (6, 3),
            _ => return Ok(None),
        };
        let mut solver = solver.unstoppable();
        let (columns, bounds, _) =
            best_in_sight(position, sight, |among, score| solver.moves_achieving(position, among, score));
        let off_centre = |column: &Column| column.index().abs_diff(position.size().mirror(*column).index());
        let column = (0..draws).map(|_| self.any(columns)).min_by_key(off_centre).expect("it draws a move");
        let after = position.play(column).expect("the move is legal");
        let bounds = Score::of_last_move(&after).map_or(bounds, Bounds::from);
        Ok(Some(Choice { column, bounds, was_stopped: false }))
    }

    fn any(&mut self, columns: Columns) -> Column {
        self.random.choose(columns).expect("an unfinished game has a move")
    }
}
