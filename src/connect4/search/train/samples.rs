//! Training samples: nodes that real searches visit, with what each of their moves costs.

use super::super::network::Network;
use super::super::question::{Node, Question};
use super::super::table::MIN_SHARED_WORDS;
use super::super::{Goal, Search, Simd};
use crate::connect4::random::Random;
use crate::connect4::{Column, Position, Score, WIDTH, board};
use std::cell::Cell;
use std::sync::atomic::AtomicU64;

/// A node at which some move succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Sample {
    pub(super) position: Position,
    pub(super) beta: i8,
    /// By column: the nodes below a move that succeeds, minus those below one that fails, or 0 for no move.
    pub(super) costs: [i32; WIDTH],
}

impl Sample {
    pub(super) fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { position: self.position.mirrored(), ..self }
    }

    pub(super) fn node(&self) -> (Node, Question) {
        let question = Question::new(self.position.stones(), self.beta);
        (Node::new(self.position, question.deadline - self.position.stones()), question)
    }
}

/// Picks nodes out of a running search.
pub(in super::super) struct Sampler {
    random: Random,
    picked: Vec<(Position, i8, u64)>,
}

impl Sampler {
    /// Offers a node that succeeded after `work` nodes. Large subtrees are rare, so more of them are kept.
    pub(in super::super) fn offer(&mut self, node: &Node, beta: i8, work: u64) {
        let one_in = match node.plies {
            ..16 => 10,
            16..20 => 7,
            _ => 5,
        };
        if work > 1 && self.random.next().is_multiple_of(one_in) {
            self.picked.push((node.position, beta, work));
        }
    }
}

/// Tables for searches whose size is known roughly, and that must not learn from one another.
struct Tables {
    shared: Vec<AtomicU64>,
    local: Vec<u64>,
}

impl Tables {
    fn fresh<'a>(
        &'a mut self,
        nodes: u64,
        network: Option<&'a Network>,
        stop: &'a dyn Fn() -> bool,
    ) -> Search<'a> {
        let words = (nodes as usize).next_power_of_two();
        let (shared, local) =
            ((words / 2).clamp(MIN_SHARED_WORDS, self.shared.len()), words.clamp(256, self.local.len()));
        self.shared[..shared].iter_mut().for_each(|word| *word.get_mut() = 0);
        self.local[..local].fill(0);
        let mut search = Search::new(&self.shared[..shared], &mut self.local[..local], Simd::best(), stop);
        search.network = network;
        search
    }
}

/// Says to stop at the first poll after about this many nodes.
fn budget(nodes: u64) -> impl Fn() -> bool {
    let polls = Cell::new(nodes / super::super::POLL_NODES + 1);
    move || polls.replace(polls.get().saturating_sub(1)) == 0
}

/// An opening of random safe moves. Half of them favour the centre, as good play does.
fn opening(random: &mut Random) -> Option<Position> {
    let stones = 7 + random.next() % 14;
    let draws = 1 + random.next() % 2;
    (0..stones).try_fold(Position::EMPTY, |position, _| {
        let safe = board::each(Node::new(position, 0).moves).map(Column::of).collect();
        let column =
            (0..draws).filter_map(|_| random.choose(safe)).min_by_key(|column| column.index().abs_diff(3))?;
        position.play(column).ok().filter(|next| next.ending().is_none())
    })
}

/// Solves seeded openings and labels some of their nodes, until about `nodes` have been searched.
pub(super) fn gather(seed: u64, nodes: u64, network: Option<&Network>) -> Vec<Sample> {
    const OPENING_NODES: u64 = 600_000;
    let mut tables =
        Tables { shared: (0..1 << 20).map(|_| AtomicU64::new(0)).collect(), local: vec![0; 1 << 15] };
    let (mut random, mut samples, mut spent) = (Random::new(seed), Vec::new(), 0);
    while spent < nodes {
        let Some(position) = opening(&mut random) else { continue };
        let stop = budget(OPENING_NODES);
        let mut search = tables.fresh(OPENING_NODES / 4, network, &stop);
        search.sampler = Some(Sampler { random: Random::new(random.next()), picked: Vec::new() });
        search.narrow(&position, Goal::EXACT);
        spent += search.nodes();
        for (position, beta, work) in search.sampler.take().map_or(Vec::new(), |sampler| sampler.picked) {
            let mut sample = Sample { position, beta, costs: [0; WIDTH] };
            let (node, _) = sample.node();
            // A move that costs far more than the whole node did is bad, whether or not it succeeds.
            let limit = 4 * work + 1000;
            for cell in board::each(node.moves) {
                let stop = budget(limit);
                let mut search = tables.fresh(limit, network, &stop);
                let child = -search.narrow(&position.after(cell), -Goal::at_least(Score(beta))).bounds;
                let cost = 1 + search.nodes() as i32;
                sample.costs[Column::of(cell).index()] = if child.lower.0 >= beta { cost } else { -cost };
                spent += search.nodes();
            }
            if sample.costs.iter().any(|&cost| cost > 0) {
                samples.push(sample);
            }
        }
    }
    samples
}
