//! The book of a file: as many of the survey's moves as fit, those above the slowest searches first, and the openings.

use crate::Result;
use crate::survey::{Cost, Survey, walk};
use bestmove::connect4::{Column, Player, Position, Solver};
use bestmove_engine::ribbon;
use bestmove_submission::book;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The positions for which the survey has all replies. Each comes after those that lead to it.
pub fn ranking(survey: &Survey) -> Result<Vec<Position>> {
    let mut tree = survey.walk();
    if tree.iter().any(|position| survey.get(position).is_none()) {
        return Err("the survey is not finished: run make submission-survey".into());
    }
    tree.retain(|position| survey.followed(position).is_some());
    // A position is worth as much as the costliest at or below it, which the book reaches only through it.
    let mut worth = HashMap::<u64, Cost>::new();
    for position in tree.iter().rev() {
        let entry = survey.get(position).expect("it is measured");
        let below = book::replies(position, entry.best_move).filter_map(|next| worth.get(&book::key(&next)));
        worth.insert(book::key(position), below.fold(entry.cost, |most, &cost| most.max(cost)));
    }
    // The contest has only red's games.
    tree.sort_by_key(|position| (Reverse(worth[&book::key(position)]), position.to_move() != Player::Red));
    Ok(tree)
}

/// The library's move in every unfinished game with fewer than some number of stones.
#[derive(Default)]
pub struct Openings {
    layers: u8,
    moves: Vec<(Position, Column)>,
}

impl Openings {
    pub fn new(solver: &mut Solver, layers: u8) -> Self {
        let (mut layer, mut moves) = (vec![Position::EMPTY], Vec::new());
        for _ in 0..layers {
            moves.extend(
                layer.iter().map(|at| (*at, solver.best_move(at).expect("the game goes on").best_move)),
            );
            let (children, mut seen) = (layer.iter().flat_map(Position::children), HashSet::new());
            layer = children
                .map(|(_, at)| at)
                .filter(|at| at.ending().is_none() && seen.insert(book::key(at)))
                .collect();
        }
        Self { layers, moves }
    }
}

/// A book with the survey's moves in these positions and with the openings, and its number of moves.
pub fn pack(survey: &Survey, positions: &[Position], openings: &Openings) -> (Vec<u8>, usize) {
    let chosen: HashSet<_> = positions.iter().map(book::key).collect();
    let is_chosen = |position: &Position| chosen.contains(&book::key(position));
    let column = |position: &Position| survey.followed(position).filter(|_| is_chosen(position));
    let mut moves: Vec<_> = positions.iter().filter_map(|at| Some((*at, survey.followed(at)?))).collect();
    moves.extend(openings.moves.iter().filter(|(position, _)| !is_chosen(position)));
    let mut bits: Vec<_> = walk(column).iter().map(|at| book::tree_bit(at, is_chosen(at))).collect();
    bits.extend(moves.iter().flat_map(|(position, column)| book::move_bits(position, *column)));
    ([vec![openings.layers], ribbon::store(bits.iter().copied())].concat(), moves.len())
}
