//! Training samples: nodes that real searches visit, with what each of their moves costs.

use bestmove_engine::search::network::Network;
use bestmove_engine::search::outlook::Outlook;
use bestmove_engine::search::{
    Fact, Goal, Host, MIN_SHARED_WORDS, POLL_NODES, Search, Simd, achieves, plies_to_go, safe_moves,
};
use bestmove_engine::{Column, Position, Random, Size};
use std::cell::Cell;
use std::sync::atomic::AtomicU64;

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

/// The boards to learn about, with the network of the round before.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    Standard(Option<&'a Network>),
    AnyBoard(Option<&'a Outlook>),
}

/// Stops a search after about so many nodes, and may pick nodes out of it.
struct Sampler<'a> {
    teacher: Teacher<'a>,
    polls_left: Cell<u64>,
    /// `None` if nothing is to be picked.
    random: Option<Random>,
    /// Each with the score that it reached, and the nodes that this took.
    picked: Vec<(Position, i8, u64)>,
}

impl<'a> Sampler<'a> {
    fn new(teacher: Teacher<'a>, nodes: u64, random: Option<Random>) -> Self {
        Self { teacher, polls_left: Cell::new(nodes / POLL_NODES + 1), random, picked: Vec::new() }
    }
}

impl Host for Sampler<'_> {
    fn should_stop(&self, _: u64) -> bool {
        self.polls_left.replace(self.polls_left.get().saturating_sub(1)) == 0
    }

    fn simd(&self) -> Simd {
        Simd::best()
    }

    fn network(&self) -> Option<&Network> {
        if let Teacher::Standard(network) = self.teacher { network } else { None }
    }

    fn outlook(&self) -> Option<&Outlook> {
        if let Teacher::AnyBoard(outlook) = self.teacher { outlook } else { None }
    }

    fn observes(&self, nodes: u64) -> bool {
        nodes > 1 && self.random.is_some()
    }

    /// Large subtrees are rare, so more of them are kept.
    fn observe(&mut self, Fact { position, beta, reached, nodes }: Fact) {
        let one_in = match (self.teacher, plies_to_go(&position, beta)) {
            (Teacher::Standard(_), ..16) => 10,
            (Teacher::Standard(_), 16..20) => 7,
            (Teacher::Standard(_), _) => 5,
            (Teacher::AnyBoard(_), ..18) => return,
            (Teacher::AnyBoard(_), 18..20) => 12,
            (Teacher::AnyBoard(_), _) => 10,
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
    fn fresh<H: Host>(&mut self, size: Size, nodes: u64, host: H) -> Search<'_, H> {
        let least_local = if size.is_standard() { 256 } else { 1024 };
        let words = (nodes as usize).next_power_of_two();
        let (shared, local) = (
            (words / 2).clamp(MIN_SHARED_WORDS, self.shared.len()),
            words.clamp(least_local, self.local.len()),
        );
        self.shared[..shared].iter_mut().for_each(|word| *word.get_mut() = 0);
        self.local[..local].fill(0);
        Search::new(&self.shared[..shared], &mut self.local[..local], host)
    }
}

/// An opening of random safe moves. Half of them favour the centre, as good play does.
fn opening(teacher: Teacher, random: &mut Random) -> Option<Position> {
    let mut between =
        |least: usize, most: usize| least + (random.draw() % (most + 1 - least) as u64) as usize;
    let (size, stones) = match teacher {
        Teacher::Standard(_) => (Size::STANDARD, between(7, 20)),
        Teacher::AnyBoard(_) => {
            let size =
                Size::new(between(6, 10), between(4, 9), if between(1, 10) == 1 { 5 } else { 4 }).ok()?;
            let is_wanted = !size.is_standard() && size.cells() <= 70;
            (size, size.cells().checked_sub(between(28, 40)).filter(|_| is_wanted)?)
        }
    };
    let draws = between(1, 2);
    (0..stones).try_fold(Position::empty(size), |position, _| {
        let (safe, off_centre) =
            (safe_moves(&position), |column: &Column| column.index().abs_diff(size.mirror(*column).index()));
        let column = (0..draws).filter_map(|_| random.choose(safe)).min_by_key(off_centre)?;
        position.play(column).ok().filter(|next| next.ending().is_none())
    })
}

/// Solves seeded openings and labels some of their nodes, until about `nodes` have been searched.
pub fn gather(seed: u64, nodes: u64, teacher: Teacher) -> Vec<Sample> {
    const OPENING_NODES: u64 = 600_000;
    let mut tables =
        Tables { shared: (0..1 << 20).map(|_| AtomicU64::new(0)).collect(), local: vec![0; 1 << 15] };
    let (mut random, mut samples, mut spent) = (Random::new(seed), Vec::new(), 0);
    while spent < nodes {
        let Some(position) = opening(teacher, &mut random) else { continue };
        let sampler = Sampler::new(teacher, OPENING_NODES, Some(Random::new(random.draw())));
        let mut search = tables.fresh(position.size(), OPENING_NODES / 4, sampler);
        search.narrow(&position, Goal::EXACT);
        spent += search.nodes();
        for (position, beta, work) in search.host.picked {
            let mut sample = Sample { position, beta, costs: [0; _] };
            // A move that costs far more than the whole node did is bad, whether or not it succeeds.
            let limit = 4 * work + 1000;
            let wanted = position.size().score(beta).expect("a question is about a score");
            for column in safe_moves(&position).iter() {
                let mut search = tables.fresh(position.size(), limit, Sampler::new(teacher, limit, None));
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
