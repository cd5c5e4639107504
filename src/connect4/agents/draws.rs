//! Distinct positions from random play, a game for each, spread evenly over a range of stones.

use super::Game;
use super::census::{Census, Walk};
use super::seen::Seen;
use crate::connect4::{Column, Size};
use bestmove_engine::Random;
use std::ops::RangeInclusive;

/// After so many games in a row with nothing new, the rest of a small layer is listed.
const MISSES_BEFORE_LISTING: u64 = 32;
/// A layer is small if it has no more fillings than this, or than so many for each position that was drawn.
const FEW_FILLINGS: u64 = 1 << 22;
const FILLINGS_FOR_A_DRAW: u64 = 64;
/// After so many games in a row with nothing new, a larger layer is given up.
const MOST_MISSES: u64 = 20_000;

pub(super) struct Draws {
    size: Size,
    random: Random,
    seen: Seen,
    census: Census,
    /// Those that may have more. Each round takes one from each, in a new order.
    layers: Vec<Layer>,
    turn: usize,
    /// Whether a layer was given up, so that there may be more positions than it found.
    pub(super) has_given_up: bool,
}

/// The positions with one number of stones.
struct Layer {
    stones: usize,
    drawn: u64,
    rest: Option<Walk>,
}

impl Draws {
    /// No more may be drawn than `seen` has room for.
    pub(super) fn new(size: Size, stones: RangeInclusive<usize>, seed: u64, seen: Seen) -> Self {
        let layers = stones.map(|stones| Layer { stones, drawn: 0, rest: None }).collect();
        let (random, census) = (Random::new(seed), Census::new(size));
        Self { size, random, seen, census, layers, turn: 0, has_given_up: false }
    }

    fn draw(&mut self) -> Option<Game> {
        let Self { size, random, seen, census, .. } = self;
        let layer = &mut self.layers[self.turn];
        if layer.rest.is_none() {
            let is_small =
                census.fillings(layer.stones) <= FEW_FILLINGS.max(FILLINGS_FOR_A_DRAW * layer.drawn);
            let tries = 0..seen.split.rarity() * if is_small { MISSES_BEFORE_LISTING } else { MOST_MISSES };
            let mut games = tries.filter_map(|_| random_game(*size, layer.stones, random));
            if let Some(game) = games.find(|game| seen.insert(&game.position)) {
                layer.drawn += 1;
                return Some(game);
            }
            layer.rest = is_small.then(|| census.walk(layer.stones, random.draw()));
            self.has_given_up |= !is_small;
        }
        let walk = layer.rest.as_mut()?;
        let position = std::iter::from_fn(|| census.advance(walk)).find(|position| seen.insert(position))?;
        Some(Game::reaching(position, None).expect("the census has found its moves"))
    }
}

impl Iterator for Draws {
    type Item = Game;

    fn next(&mut self) -> Option<Game> {
        while !self.layers.is_empty() {
            self.turn %= self.layers.len();
            let other = self.turn + below(&mut self.random, self.layers.len() - self.turn);
            self.layers.swap(self.turn, other);
            if let Some(game) = self.draw() {
                self.turn += 1;
                return Some(game);
            }
            self.layers.remove(self.turn);
        }
        None
    }
}

/// A game of this many moves, each drawn from those that do not end it. `None` if there comes to be no such move.
pub(super) fn random_game(size: Size, stones: usize, random: &mut Random) -> Option<Game> {
    size.specialised(
        #[inline(always)]
        |size| {
            let (mut game, mut columns) = (Game::new(size), [Column::ALL[0]; Column::MAX]);
            columns.iter_mut().zip(size.each_column()).for_each(|(slot, column)| *slot = column);
            let (mut position, mut open) = (game.position, size.columns());
            for _ in 0..stones {
                // Full columns stand behind the open ones, and before them those that were tried for this move.
                let mut untried = open;
                position = loop {
                    untried = untried.checked_sub(1)?;
                    columns.swap(below(random, untried + 1), untried);
                    match position.play(columns[untried]) {
                        Ok(after) if after.ending().is_none() => break after,
                        Ok(_) => {}
                        Err(_) => {
                            open -= 1;
                            columns.swap(untried, open);
                        }
                    }
                };
                game.moves.push(columns[untried]);
            }
            Some(Game { position, ..game })
        },
    )
}

#[inline]
fn below(random: &mut Random, end: usize) -> usize {
    (((random.draw() >> 32) * end as u64) >> 32) as usize
}
