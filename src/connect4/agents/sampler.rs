//! Seeded, labelled positions, from random or from strong play.

use super::census::Census;
use super::draws::{Draws, random_game};
use super::seen::Seen;
use super::{Game, Labelled, Split};
use crate::connect4::{Opponent, Size, Solver, Strength, Unsolved};
use bestmove_engine::Random;
use std::collections::VecDeque;
use std::ops::{ControlFlow, RangeInclusive};

/// By default, a board without a book is sampled where it has at most this many empty cells.
const EMPTY_CELLS: usize = 32;
/// A strong game opens with this many random stones, since good play from the empty board is narrow.
const RANDOM_STONES: usize = 4;
/// After so many strong games in a row with nothing new, there are taken to be no more.
const MOST_GAMES: usize = 10_000;
/// The positions are counted first if there are at most this many fillings for each one that is wanted.
const FILLINGS_FOR_A_COUNT: u64 = 8;
/// To count this many fillings takes about a second.
const QUICK_COUNT: u64 = 1 << 22;

/// What to sample. The positions follow from it alone, whatever the solver's threads and tables.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The board.
    pub size: Size,
    /// How many positions, up to [`Plan::MOST`].
    pub count: usize,
    /// The seed.
    pub seed: u64,
    /// The stones in a position. The default is any number on the standard board, and the last 32 on another.
    pub stones: RangeInclusive<usize>,
    /// The play that leads to the positions. At 0, the default, each is from a game of its own, whose moves are
    /// drawn from those that do not end it. Above 0, they are all the new positions of one game after another.
    pub strength: Strength,
    /// The positions that it may have: by default, those for training.
    pub split: Split,
}

impl Plan {
    /// The most positions in a sample.
    pub const MOST: usize = 1_000_000_000;

    /// A plan with the defaults.
    pub fn new(size: Size, count: usize, seed: u64) -> Self {
        let least = if size.is_standard() { 0 } else { size.cells().saturating_sub(EMPTY_CELLS) };
        let stones = least..=size.cells() - 1;
        Self { size, count, seed, stones, strength: Strength::RANDOM, split: Split::Train }
    }

    /// Refuses at once what can be seen to be too many.
    fn check_count(&self, stones: RangeInclusive<usize>) -> Result<(), SampleError> {
        let (census, wanted, split) = (Census::new(self.size), self.count, self.split);
        let fillings = stones.clone().map(|stones| census.fillings(stones)).fold(0, u64::saturating_add);
        if fillings > FILLINGS_FOR_A_COUNT * split.rarity() * wanted as u64 {
            return Ok(());
        }
        if (QUICK_COUNT..wanted as u64).contains(&fillings) {
            return Err(SampleError::FewerThan { wanted, bound: fillings });
        }
        let all = stones.flat_map(|stones| census.distinct(stones));
        let exist = all.filter(|position| split.holds(position)).take(wanted).count();
        if exist < wanted { Err(SampleError::TooFew { wanted, exist, split }) } else { Ok(()) }
    }
}

/// Why there is no sample, or no more of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SampleError {
    /// The range of stones is empty, or goes past a board with this many cells.
    #[error("an unfinished game on this board has 0 to {} stones, and a range starts with its smaller end", .0 - 1)]
    Stones(usize),
    /// This count is past the limit.
    #[error("a sample has at most {most} positions, not {0}", most = Plan::MOST)]
    Count(usize),
    /// The positions have been counted.
    #[error(
        "{wanted} positions are wanted, but only {exist} exist with these stones in the split \"{split}\", up to mirror images"
    )]
    TooFew {
        /// The plan's count.
        wanted: usize,
        /// How many there are.
        exist: usize,
        /// The plan's split.
        split: Split,
    },
    /// There are too few, and too many to count quickly.
    #[error("{wanted} positions are wanted, but fewer than {bound} exist with these stones")]
    FewerThan {
        /// The plan's count.
        wanted: usize,
        /// There are fewer than this.
        bound: u64,
    },
    /// More may exist, but games of this kind do not come to them.
    #[error("{wanted} positions are wanted, but only {found} were found: further games gave no other")]
    Exhausted {
        /// The plan's count.
        wanted: usize,
        /// How many were found.
        found: usize,
    },
    /// The system refused the memory for the keys of this many positions.
    #[error("cannot allocate the keys of {0} positions")]
    OutOfMemory(usize),
    /// The time limit passed, or the search was cancelled.
    #[error("the search was stopped before a position had its exact scores")]
    Stopped,
}

/// A source of unfinished, labelled positions, no two of which are equal or mirror images.
pub struct Sampler {
    plan: Plan,
    made: usize,
    source: Source,
    /// A failure loses positions, so it lasts.
    failure: Option<SampleError>,
}

enum Source {
    Random(Draws),
    Strong(StrongGames),
}

struct StrongGames {
    /// It draws the seed of each game.
    seeds: Random,
    seen: Seen,
    /// What is left of the last game.
    pending: VecDeque<Labelled>,
    games: u64,
    games_in_vain: usize,
}

impl Sampler {
    /// Checks a plan, and takes the memory for it: 7.5 bytes a position.
    pub fn new(plan: &Plan) -> Result<Self, SampleError> {
        let (cells, least, most) = (plan.size.cells(), *plan.stones.start(), *plan.stones.end());
        if least > most || least >= cells || most > cells {
            return Err(SampleError::Stones(cells));
        }
        if plan.count > Plan::MOST {
            return Err(SampleError::Count(plan.count));
        }
        let stones = least..=most.min(cells - 1);
        plan.check_count(stones.clone())?;
        let seen = Seen::new(plan.count, plan.split).map_err(|_| SampleError::OutOfMemory(plan.count))?;
        // With one seed, the test would be the very gaps in the games that were trained on.
        let seed = if plan.split == Split::Test { Random::new(!plan.seed).draw() } else { plan.seed };
        let source = match plan.strength {
            Strength::RANDOM => Source::Random(Draws::new(plan.size, stones, seed, seen)),
            _ => {
                let (seeds, pending) = (Random::new(seed), VecDeque::new());
                Source::Strong(StrongGames { seeds, seen, pending, games: 0, games_in_vain: 0 })
            }
        };
        Ok(Self { plan: plan.clone(), made: 0, source, failure: None })
    }

    /// Its plan.
    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    /// How many of the plan's positions are still to come.
    pub fn left(&self) -> usize {
        self.plan.count - self.made
    }

    /// Hands the next `count` positions to `emit`, or all that are left, using all the solver's threads.
    ///
    /// If `emit` returns false it ends early, as it does on a failure, and every later call fails.
    pub fn run(
        &mut self,
        solver: &mut Solver,
        count: usize,
        mut emit: impl FnMut(Labelled) -> bool + Send,
    ) -> Result<(), SampleError> {
        self.failure.map_or(Ok(()), Err)?;
        let (count, mut given, mut is_wanted) = (count.min(self.left()), 0, true);
        let mut give = |labelled| {
            (given, is_wanted) = (given + 1, emit(labelled));
            if is_wanted && given < count { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let outcome = match &mut self.source {
            _ if count == 0 => Ok(()),
            Source::Random(draws) => {
                let label = |solver: &mut Solver, (game, number)| Ok(solver.label(game)?.with_origin(number));
                until_stopped(solver, draws.take(count).zip(self.made as u64..), label, give)
            }
            Source::Strong(games) => games.run(solver, &self.plan, &mut give),
        };
        self.made += given;
        if given < count {
            let (wanted, found, split) = (self.plan.count, self.made, self.plan.split);
            self.failure = Some(match &self.source {
                _ if outcome.is_err() || !is_wanted => SampleError::Stopped,
                Source::Random(draws) if !draws.has_given_up => {
                    SampleError::TooFew { wanted, exist: found, split }
                }
                _ => SampleError::Exhausted { wanted, found },
            });
        }
        self.failure.filter(|_| is_wanted).map_or(Ok(()), Err)
    }
}

/// A batch that ends at the first search that is stopped.
fn until_stopped<T, R: Send>(
    solver: &mut Solver,
    inputs: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut Solver, T) -> Result<R, Unsolved> + Sync,
    mut emit: impl FnMut(R) -> ControlFlow<()> + Send,
) -> Result<(), Unsolved> {
    let mut outcome = Ok(());
    let work = |solver: &mut Solver, input| match solver.is_stopped() {
        true => Err(Unsolved::Stopped),
        false => work(solver, input),
    };
    solver.batch(inputs, work, |result| {
        result.map_or_else(
            |error| {
                outcome = Err(error);
                ControlFlow::Break(())
            },
            &mut emit,
        )
    });
    outcome
}

impl StrongGames {
    fn run(
        &mut self,
        solver: &mut Solver,
        plan: &Plan,
        give: &mut (impl FnMut(Labelled) -> ControlFlow<()> + Send),
    ) -> Result<(), Unsolved> {
        if self.give_pending(give).is_break() {
            return Ok(());
        }
        // The threads run ahead, so only the games that are taken use up a seed.
        let mut ahead = self.seeds.clone();
        let seeds = std::iter::repeat_with(move || ahead.draw());
        let take = |game: Vec<Labelled>| {
            self.seeds.draw();
            self.games_in_vain += 1;
            self.pending = game.into_iter().map(|labelled| labelled.with_origin(self.games)).collect();
            self.games += 1;
            self.give_pending(give)?;
            if self.games_in_vain < MOST_GAMES { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        until_stopped(solver, seeds, |solver, seed| strong_game(solver, plan, seed), take)
    }

    fn give_pending(&mut self, give: &mut impl FnMut(Labelled) -> ControlFlow<()>) -> ControlFlow<()> {
        while let Some(labelled) = self.pending.pop_front() {
            if self.seen.insert(&labelled.game().position) {
                self.games_in_vain = 0;
                give(labelled)?;
            }
        }
        ControlFlow::Continue(())
    }
}

/// The positions of one game that the plan wants. Their labels also choose its moves, which so cost nothing.
fn strong_game(solver: &mut Solver, plan: &Plan, seed: u64) -> Result<Vec<Labelled>, Unsolved> {
    let mut random = Random::new(seed);
    let opening = random_game(plan.size, RANDOM_STONES, &mut random).expect("no game ends so soon");
    let mut player = Opponent::with_strength(plan.strength, random.draw());
    let (mut game, mut positions) = (Game::new(plan.size), Vec::new());
    while game.position.ending().is_none() && game.moves.len() <= *plan.stones.end() {
        let is_wanted = plan.stones.contains(&game.moves.len()) && plan.split.holds(&game.position);
        let labelled = is_wanted.then(|| solver.afresh().label(game)).transpose()?;
        let column = match (opening.moves.get(game.moves.len()), &labelled) {
            (Some(&column), _) => column,
            (None, Some(labelled)) => player.choose_from(&game.position, labelled.analysis()),
            (None, None) if solver.masters(plan.size) => {
                player.choose_unless_stopped(&mut solver.afresh(), &game.position)?
            }
            // Its nodes bound the move, and a clock must not choose it.
            (None, None) => player.choose_unless_stopped(&mut solver.untimed(), &game.position)?,
        };
        positions.extend(labelled);
        game.play(column).expect("the move is legal");
    }
    Ok(positions)
}
