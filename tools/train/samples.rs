//! What the ordering networks learn from: nodes that real searches visit, with what each of their moves costs.

use crate::searches::{Tables, Teacher, between, opening};
use bestmove_engine::search::safe_moves;
use bestmove_engine::{Column, Position, Random, Size};

/// A node at which some move succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub position: Position,
    pub beta: i8,
    /// By column: the nodes below a move that succeeds, minus those below one that fails, or 0 for no move.
    pub costs: [i32; Column::MAX],
}

impl Sample {
    pub fn mirrored(mut self) -> Self {
        self.costs[..self.position.size().columns()].reverse();
        Self { position: self.position.mirrored(), ..self }
    }
}

/// A board, and the stones of an opening on it.
fn start(teacher: Teacher, random: &mut Random) -> Option<(Size, usize)> {
    let mut between = |least, most| between(random, least, most);
    let Teacher::AnyBoard(_) = teacher else { return Some((Size::STANDARD, between(7, 20))) };
    let size = Size::new(between(6, 10), between(4, 9), if between(1, 10) == 1 { 5 } else { 4 }).ok()?;
    let is_wanted = !size.is_standard() && size.cells() <= 70;
    Some((size, size.cells().checked_sub(between(28, 40)).filter(|_| is_wanted)?))
}

/// Solves seeded openings and labels some of their nodes, until about `nodes` have been searched.
pub fn gather(seed: u64, nodes: u64, teacher: Teacher) -> Vec<Sample> {
    const OPENING_NODES: u64 = 600_000;
    let (mut tables, mut random, mut samples, mut spent) = (Tables::new(), Random::new(seed), Vec::new(), 0);
    while spent < nodes {
        let Some((size, stones)) = start(teacher, &mut random) else { continue };
        let Some(position) = opening(size, stones, &mut random) else { continue };
        let search = tables.solve(&position, OPENING_NODES, teacher, Random::new(random.draw()));
        spent += search.nodes;
        for node in search.picked {
            let mut sample = Sample { position: node.position, beta: node.beta, costs: [0; _] };
            for column in safe_moves(&node.position).iter() {
                let (succeeds, search) = tables.try_move(&node, column, teacher, None);
                let cost = 1 + search.nodes as i32;
                sample.costs[column.index()] = if succeeds == Some(true) { cost } else { -cost };
                spent += search.nodes;
            }
            if sample.costs.iter().any(|&cost| cost > 0) {
                samples.push(sample);
            }
        }
    }
    samples
}
