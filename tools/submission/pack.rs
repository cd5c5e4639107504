//! The book of a file: as many of the survey's moves as fit, those above the slowest searches first.

use crate::Result;
use crate::survey::{Cost, Survey, walk};
use bestmove::connect4::{Player, Position};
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

/// The ribbon with the moves of these positions.
pub fn pack(survey: &Survey, positions: &[Position]) -> Vec<u8> {
    let chosen: HashSet<_> = positions.iter().map(book::key).collect();
    let column =
        |position: &Position| survey.followed(position).filter(|_| chosen.contains(&book::key(position)));
    let bits: Vec<_> =
        walk(column).iter().flat_map(|position| book::bits(position, column(position))).collect();
    ribbon::store(bits.iter().copied())
}
