//! Training samples: nodes that real searches visit, with what each of their moves costs.

use bestmove_engine::search::features::Features;
use bestmove_engine::search::network::Network;
use bestmove_engine::search::{
    Fact, Goal, Host, MIN_SHARED_WORDS, POLL_NODES, Search, Simd, achieves, safe_moves,
};
use bestmove_engine::{Position, Random, Score, WIDTH};
use std::cell::Cell;
use std::sync::atomic::AtomicU64;

/// A node at which some move succeeds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub position: Position,
    pub beta: i8,
    /// By column: the nodes below a move that succeeds, minus those below one that fails, or 0 for no move.
    pub costs: [i32; WIDTH],
}

impl Sample {
    pub fn mirrored(mut self) -> Self {
        self.costs.reverse();
        Self { position: self.position.mirrored(), ..self }
    }
}

/// Stops a search after about so many nodes, and may pick nodes out of it.
struct Sampler<'a> {
    network: Option<&'a Network>,
    polls_left: Cell<u64>,
    /// `None` if nothing is to be picked.
    random: Option<Random>,
    /// Each with the score that it reached, and the nodes that this took.
    picked: Vec<(Position, i8, u64)>,
}

impl<'a> Sampler<'a> {
    fn new(network: Option<&'a Network>, nodes: u64, random: Option<Random>) -> Self {
        Self { network, polls_left: Cell::new(nodes / POLL_NODES + 1), random, picked: Vec::new() }
    }
}

impl Host for Sampler<'_> {
    const ANY_SIZE: bool = false;

    fn should_stop(&self, _: u64) -> bool {
        self.polls_left.replace(self.polls_left.get().saturating_sub(1)) == 0
    }

    fn simd(&self) -> Simd {
        Simd::best()
    }

    fn network(&self) -> Option<&Network> {
        self.network
    }

    fn observes(&self, nodes: u64) -> bool {
        nodes > 1 && self.random.is_some()
    }

    /// Large subtrees are rare, so more of them are kept.
    fn observe(&mut self, Fact { position, beta, reached, nodes }: Fact) {
        let one_in = match Features::new(&position, beta).plies() {
            ..16 => 10,
            16..20 => 7,
            _ => 5,
        };
        if reached && self.random.as_mut().is_some_and(|random| random.draw().is_multiple_of(one_in)) {
            self.picked.push((position, beta, nodes));
        }
    }
}

/// Tables for searches whose size is known roughly, and that must not learn from one another.
struct Tables {
    shared: Vec<AtomicU64>,
    local: Vec<u64>,
}

impl Tables {
    fn fresh<H: Host>(&mut self, nodes: u64, host: H) -> Search<'_, H> {
        let words = (nodes as usize).next_power_of_two();
        let (shared, local) =
            ((words / 2).clamp(MIN_SHARED_WORDS, self.shared.len()), words.clamp(256, self.local.len()));
        self.shared[..shared].iter_mut().for_each(|word| *word.get_mut() = 0);
        self.local[..local].fill(0);
        Search::new(&self.shared[..shared], &mut self.local[..local], host)
    }
}

/// An opening of random safe moves. Half of them favour the centre, as good play does.
fn opening(random: &mut Random) -> Option<Position> {
    let stones = 7 + random.draw() % 14;
    let draws = 1 + random.draw() % 2;
    (0..stones).try_fold(Position::EMPTY, |position, _| {
        let safe = safe_moves(&position);
        let column =
            (0..draws).filter_map(|_| random.choose(safe)).min_by_key(|column| column.index().abs_diff(3))?;
        position.play(column).ok().filter(|next| next.ending().is_none())
    })
}

/// Solves seeded openings and labels some of their nodes, until about `nodes` have been searched.
pub fn gather(seed: u64, nodes: u64, network: Option<&Network>) -> Vec<Sample> {
    const OPENING_NODES: u64 = 600_000;
    let mut tables =
        Tables { shared: (0..1 << 20).map(|_| AtomicU64::new(0)).collect(), local: vec![0; 1 << 15] };
    let (mut random, mut samples, mut spent) = (Random::new(seed), Vec::new(), 0);
    while spent < nodes {
        let Some(position) = opening(&mut random) else { continue };
        let sampler = Sampler::new(network, OPENING_NODES, Some(Random::new(random.draw())));
        let mut search = tables.fresh(OPENING_NODES / 4, sampler);
        search.narrow(&position, Goal::EXACT);
        spent += search.nodes();
        for (position, beta, work) in search.host.picked {
            let mut sample = Sample { position, beta, costs: [0; WIDTH] };
            // A move that costs far more than the whole node did is bad, whether or not it succeeds.
            let limit = 4 * work + 1000;
            let wanted = Score::new(beta).expect("a question is about a score");
            for column in safe_moves(&position).iter() {
                let mut search = tables.fresh(limit, Sampler::new(network, limit, None));
                let narrow = |child: &Position, goal| search.narrow(child, goal).bounds;
                let succeeds = achieves(&position, column, wanted, narrow) == Some(true);
                let cost = 1 + search.nodes() as i32;
                sample.costs[column.index()] = if succeeds { cost } else { -cost };
                spent += search.nodes();
            }
            if sample.costs.iter().any(|&cost| cost > 0) {
                samples.push(sample);
            }
        }
    }
    samples
}
