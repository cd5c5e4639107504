//! Seeded puzzles: positions in which exactly one move wins.

use crate::connect4::notation::Moves;
use crate::connect4::{Column, Position, Score, Size, Solver, words};
use bestmove_engine::Random;
use bestmove_engine::search::{self, Goal};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// With this many empty cells or fewer, any question is answered in about a millisecond.
const FEW_EMPTY_CELLS: usize = 26;
/// On the standard board, the book has every move of a position with this many stones or fewer.
const BOOK_STONES: usize = 11;
/// Any other position is taken only if each move wins or loses within this many moves, which is quick to prove.
const SHARP_MOVES: usize = 5;
/// One move in this many is played blindly, so that there are fours to miss.
const MOVES_FOR_A_SLIP: u64 = 16;
/// After so many games without a new puzzle, there are taken to be no more.
const MOST_GAMES: usize = 50_000;

/// A position in which exactly one move wins: every other draws or loses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The position.
    pub position: Position,
    /// A game that reaches it.
    pub moves: Moves,
    /// The move that wins.
    pub solution: Column,
    /// The winner's moves in best play, with that one.
    pub wins_in: usize,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The range is empty, or holds no number from 1 to this one.
    #[error("a win on this board takes 1 to {0} moves, and a range starts with its smaller end")]
    Range(usize),
    /// It has made this many, and finds no other.
    #[error("{0} such puzzles were found, and {MOST_GAMES} further games gave no other")]
    Exhausted(usize),
    /// The time limit passed, or the search was cancelled.
    #[error("{}", crate::connect4::Unsolved::Stopped)]
    Stopped,
}

/// A source of puzzles, no two of which are equal or mirror images. They follow from its board, depths and seed.
///
/// ```
/// use bestmove::connect4::{Options, Puzzles, Size, Solver};
///
/// let mut solver = Solver::new(&Options::default())?;
/// let puzzle = Puzzles::new(Size::STANDARD, 3..=3, 1)?.next(&mut solver)?;
/// assert_eq!(solver.best_move(&puzzle.position)?.best_move, puzzle.solution);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Puzzles {
    size: Size,
    wins_in: RangeInclusive<usize>,
    random: Random,
    /// The smaller of each puzzle's key and its mirror image's.
    made: HashSet<u128>,
    /// The games since the last puzzle.
    misses: usize,
}

impl Puzzles {
    /// The depths that suit most players.
    pub const USUAL_DEPTHS: RangeInclusive<usize> = 2..=5;
    /// The most puzzles that the command and the bindings make at once.
    pub const MOST: usize = 1_000_000;

    /// A source of puzzles that the side to move wins in so many of its own moves.
    pub fn new(size: Size, wins_in: RangeInclusive<usize>, seed: u64) -> Result<Self, PuzzleError> {
        let longest = size.cells().div_ceil(2);
        let wins_in = *wins_in.start()..=longest.min(*wins_in.end());
        if wins_in.is_empty() || wins_in.contains(&0) {
            return Err(PuzzleError::Range(longest));
        }
        Ok(Self { size, wins_in, random: Random::new(seed), made: HashSet::new(), misses: 0 })
    }

    /// The next puzzle. After a call that is stopped, the next goes on from there, to the same puzzle.
    pub fn next(&mut self, solver: &mut Solver) -> Result<Puzzle, PuzzleError> {
        let mut solver = solver.as_one_call();
        while self.misses < MOST_GAMES {
            let before = self.random.clone();
            if let Some(puzzle) = self.try_game(&mut solver).inspect_err(|_| self.random = before)? {
                self.misses = 0;
                return Ok(puzzle);
            }
            self.misses += 1;
            if solver.is_stopped() {
                return Err(PuzzleError::Stopped);
            }
        }
        self.misses = 0;
        Err(PuzzleError::Exhausted(self.made.len()))
    }

    /// The new puzzle of one more game, if it has one.
    fn try_game(&mut self, solver: &mut Solver) -> Result<Option<Puzzle>, PuzzleError> {
        let Some((position, moves)) = self.candidate() else { return Ok(None) };
        let key = position.key().min(position.mirrored().key());
        let found = if self.made.contains(&key) { None } else { self.solution(solver, &position)? };
        self.made.extend(found.map(|_| key));
        Ok(found.map(|(solution, wins_in)| Puzzle { position, moves, solution, wins_in }))
    }

    /// Plays a game in which both sides mostly see a four coming, and picks one of its positions.
    fn candidate(&mut self) -> Option<(Position, Moves)> {
        let (mut position, mut moves, mut candidates) = (Position::empty(self.size), Vec::new(), Vec::new());
        while position.ending().is_none() && self.win_in(&position, *self.wins_in.start()).is_some() {
            let (safe, is_won) = (search::safe_moves(&position), position.wins_at_once());
            // A move that is the only one not to lose at once is no puzzle.
            let has_choice = if is_won { position.legal_moves().len() > 1 } else { safe.len() > 1 };
            if has_choice
                && self.depths(&position).contains(if is_won { &1 } else { self.wins_in.start().max(&2) })
            {
                candidates.push(position);
            }
            if is_won {
                break;
            }
            let slips = safe.is_empty() || self.random.draw().is_multiple_of(MOVES_FOR_A_SLIP);
            let column = self.random.choose(if slips { position.legal_moves() } else { safe })?;
            position = position.play(column).ok()?;
            moves.push(column);
        }
        let position = *candidates.get((self.random.draw() % candidates.len().max(1) as u64) as usize)?;
        Some((position, Moves::new(self.size, moves[..position.stones()].iter().copied())))
    }

    /// The one winning move and its depth, if the position is a puzzle.
    fn solution(
        &self,
        solver: &mut Solver,
        position: &Position,
    ) -> Result<Option<(Column, usize)>, PuzzleError> {
        let depths = self.depths(position);
        let Some(slowest) = depths.clone().rev().find_map(|moves| self.win_in(position, moves)) else {
            return Ok(None);
        };
        if solver.narrow_bounds(position, Goal::at_least(slowest)).upper < slowest {
            return Ok(None);
        }
        let found = solver.narrow(position, Goal::EXACT);
        let score = found.bounds.score().ok_or(PuzzleError::Stopped)?;
        let Some(wins_in) = words::moves_to_win(position, score).filter(|moves| depths.contains(moves))
        else {
            return Ok(None);
        };
        // Every other move must fall short of a win or, where that is slow to prove, of escaping a quick loss.
        let quick_loss = self.size.win_with_stone(position.stones() + 2 * SHARP_MOVES);
        let short_of = quick_loss.filter(|_| !is_quick_to_solve(position)).map_or(1, |loss| 1 - loss.get());
        let short_of = self.size.score(short_of).expect("the board has a win");
        for other in position.legal_moves().iter().filter(|&other| other != found.best_move) {
            if solver.achieves(position, other, short_of).ok_or(PuzzleError::Stopped)? {
                return Ok(None);
            }
        }
        Ok(Some((found.best_move, wins_in)))
    }

    /// The wanted depths that are worth a search in a position.
    fn depths(&self, position: &Position) -> RangeInclusive<usize> {
        let most = if is_quick_to_solve(position) { usize::MAX } else { SHARP_MOVES };
        *self.wins_in.start()..=most.min(*self.wins_in.end())
    }

    /// The score if the side to move wins with this many moves, or sooner if no game has so few stones.
    fn win_in(&self, position: &Position, moves: usize) -> Option<Score> {
        self.size.win_with_stone((position.stones() + 2 * moves - 1).max(2 * self.size.connect() - 1))
    }
}

fn is_quick_to_solve(position: &Position) -> bool {
    let (size, stones) = (position.size(), position.stones());
    size.cells() - stones <= FEW_EMPTY_CELLS || size.is_standard() && stones <= BOOK_STONES
}
