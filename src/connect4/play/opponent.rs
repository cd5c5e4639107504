//! A seeded opponent, at one of five levels or at any strength.

use super::dial::{Choice, Strength, by_eye};
use super::sight::{WHOLE_GAME, best_of, look};
use crate::connect4::{Analysis, Bounds, Column, Columns, GameOver, Position, Score, Solver, Unsolved};
use bestmove_engine::{Random, search};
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
///
/// On a large board, levels 4 and 5 are perfect only as far as their [effort](Opponent#effort) reaches.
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
/// The solver's tables and threads change only its speed.
///
/// # Effort
///
/// On the standard board, and on one for which the solver has a book, it searches for as long as its move takes.
/// On any other, a move takes at most a fixed number of nodes, which grows with its strength. Where those prove
/// no move best, it plays one that holds as far as it has seen, and its [`Choice`] says so.
/// A perfect player that is given a time limit spends that in their place.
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

/// How it chooses among moves that look alike.
#[derive(Clone, Copy)]
enum Taste {
    /// The perfect player's.
    Any,
    /// That of a level with a short sight: the most central of some draws.
    Central { draws: usize },
    /// A strength's: the most appealing of some draws.
    ByEye { looks: usize },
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

    /// One of the same skill that has not moved yet.
    pub(in crate::connect4) const fn with_seed(&self, seed: u64) -> Self {
        Self { skill: self.skill, random: Random::new(seed) }
    }

    /// Its move. Only levels 4 and 5 fail if their search is stopped.
    /// A call that fails leaves the opponent as it was.
    pub fn choose(&mut self, solver: &mut Solver, position: &Position) -> Result<Column, Unsolved> {
        if self.strength().is_some() {
            return Ok(self.choose_in_time(solver, position)?.column);
        }
        self.choose_unless_stopped(solver, position)
    }

    /// As [`choose`](Self::choose), but if the search is stopped it still has a move: one
    /// that wins if a win is proven, and else the likeliest of those that hold as far as it has seen.
    pub fn choose_in_time(&mut self, solver: &mut Solver, position: &Position) -> Result<Choice, GameOver> {
        Ok(self.decide(solver, position)?.0)
    }

    /// Its move, where one that does not follow from its seed is of no use.
    pub(in crate::connect4) fn choose_unless_stopped(
        &mut self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<Column, Unsolved> {
        let mut after = self.clone();
        let (choice, true) = after.decide(solver, position)? else { return Err(Unsolved::Stopped) };
        *self = after;
        Ok(choice.column)
    }

    /// The move that it would choose, where the exact scores are at hand.
    pub(in crate::connect4) fn choose_from(&mut self, position: &Position, analysis: &Analysis) -> Column {
        let (sight, taste) = self.draw_manner(position);
        self.pick(position, best_of(position, sight, analysis), taste)
    }

    /// Its move, and whether that follows from its seed.
    fn decide(&mut self, solver: &mut Solver, position: &Position) -> Result<(Choice, bool), GameOver> {
        if let Some(ending) = position.ending() {
            return Err(GameOver(ending));
        }
        let (sight, taste) = self.draw_manner(position);
        let is_free = solver.masters(position.size());
        let (mut solver, most_nodes) = match taste {
            // So short a search is never stopped.
            Taste::Central { .. } => (solver.unstoppable(), None),
            Taste::Any if solver.is_timed() => (solver.as_one_call(), None),
            _ => (
                solver.as_one_call(),
                (!is_free).then(|| self.strength().unwrap_or(Strength::PERFECT).most_nodes()),
            ),
        };
        let mut thinking = solver.think(position, sight, most_nodes);
        let seen = look(&mut thinking, position, sight);
        let column = self.pick(position, seen.columns, taste);
        let after = position.play(column).expect("the move is legal");
        let bounds = Score::of_last_move(&after).map_or(seen.bounds, Bounds::from);
        Ok((
            Choice { column, bounds, was_stopped: seen.is_guess },
            !seen.is_partial || thinking.is_reproducible(),
        ))
    }

    /// How many stones ahead it sees for this move, and how it chooses among the moves that then look alike.
    fn draw_manner(&mut self, position: &Position) -> (usize, Taste) {
        match (self.skill, position.stones()) {
            (Skill::Level(Level(1)), _) => (0, Taste::Central { draws: 1 }),
            (Skill::Level(Level(2)), _) => (2, Taste::Central { draws: 1 }),
            (Skill::Level(Level(3)), _) | (Skill::Level(Level(4)), ..12) => (6, Taste::Central { draws: 3 }),
            (Skill::Level(_) | Skill::Strength(Strength::PERFECT), _) => (WHOLE_GAME, Taste::Any),
            (Skill::Strength(strength), _) => {
                let (sight, looks) = strength.draw_sight_and_looks(&mut self.random);
                // To see further would not change a forced move.
                let is_forced = search::safe_moves(position).len() <= 1;
                (if is_forced { sight.min(2) } else { sight }, Taste::ByEye { looks })
            }
        }
    }

    fn pick(&mut self, position: &Position, columns: Columns, taste: Taste) -> Column {
        let off_centre = |column: &Column| column.index().abs_diff(position.size().mirror(*column).index());
        match taste {
            Taste::Any => self.any(columns),
            Taste::Central { draws } => {
                (0..draws).map(|_| self.any(columns)).min_by_key(off_centre).expect("it draws a move")
            }
            Taste::ByEye { looks } => by_eye(&mut self.random, position, columns, looks),
        }
    }

    fn any(&mut self, columns: Columns) -> Column {
        self.random.choose(columns).expect("an unfinished game has a move")
    }
}
