//! The rules, the lemmas and the tables against plain search.

mod lemmas;
mod rules;
mod tables;

use super::question::safe_moves;
use crate::{Position, Random, Score, Size};
use std::collections::HashMap;
use std::sync::atomic::AtomicU64;

fn size(columns: usize, rows: usize, connect: usize) -> Size {
    Size::new(columns, rows, connect).unwrap()
}

/// Whether the mover scores at least `beta`, by the rules of the game and nothing else.
fn reaches(position: Position, beta: i8, known: &mut HashMap<(Position, i8), bool>) -> bool {
    if let Some(score) = Score::of_last_move(&position) {
        return -score.0 >= beta;
    }
    if beta > Score::winning_now(position.size().cells(), position.stones()).0 {
        return false;
    }
    if position.wins_at_once() {
        return true;
    }
    if let Some(&answer) = known.get(&(position, beta)) {
        return answer;
    }
    let answer = position.children().any(|(_, child)| !reaches(child, 1 - beta, known));
    known.insert((position, beta), answer);
    answer
}

/// The positions with at most `empty` cells left of seeded games of safe moves: what the search meets.
fn positions(size: Size, games: usize, empty: usize) -> Vec<Position> {
    let (mut random, mut found) = (Random::new(1), Vec::new());
    for _ in 0..games {
        let mut position = Position::empty(size);
        while let Some(column) = random.choose(safe_moves(&position)) {
            position = position.play(column).unwrap();
            if size.cells() - position.stones() <= empty && position.ending().is_none() {
                found.push(position);
            }
        }
    }
    found
}

fn zeros(words: usize) -> Vec<AtomicU64> {
    (0..words).map(|_| AtomicU64::new(0)).collect()
}
