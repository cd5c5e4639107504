//! The searches that networks learn from: their openings, their tables, and a host that picks nodes out of them.

use bestmove_engine::search::network::Network;
use bestmove_engine::search::outlook::Outlook;
use bestmove_engine::search::{
    Fact, HUNCH_BYTES, Host, MIN_SHARED_WORDS, POLL_NODES, Search, Simd, achieves, plies_to_go, safe_moves,
};
use bestmove_engine::{Column, Position, Random, Size};
use std::cell::Cell;
use std::sync::atomic::AtomicU64;

/// What is to be learnt, with the network of the round before.
#[derive(Clone, Copy)]
pub enum Teacher<'a> {
    Standard(Option<&'a Network>),
    AnyBoard(Option<&'a Outlook>),
    /// The guide learns in one round, from searches with this network.
    Guide(&'a Network),
}

/// Stops a search after about so many nodes, and may pick nodes out of it.
pub struct Sampler<'a> {
    teacher: Teacher<'a>,
    polls_left: Cell<u64>,
    /// `None` if nothing is to be picked.
    random: Option<Random>,
    pub picked: Vec<Fact>,
}

impl<'a> Sampler<'a> {
    pub fn new(teacher: Teacher<'a>, nodes: u64, random: Option<Random>) -> Self {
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
        match self.teacher {
            Teacher::Standard(network) => network,
            Teacher::AnyBoard(_) => None,
            Teacher::Guide(network) => Some(network),
        }
    }

    fn outlook(&self) -> Option<&Outlook> {
        if let Teacher::AnyBoard(outlook) = self.teacher { outlook } else { None }
    }

    fn observes(&self, nodes: u64) -> bool {
        let too_few = if matches!(self.teacher, Teacher::Guide(..)) { 100 } else { 1 };
        nodes > too_few && self.random.is_some()
    }

    /// Large subtrees are rare, so more of them are kept. Only the guide learns from a node that fails.
    fn observe(&mut self, fact: Fact) {
        let one_in = match (self.teacher, plies_to_go(&fact.position, fact.beta)) {
            (Teacher::Guide(..), ..15) => return,
            (Teacher::Guide(..), _) => 1,
            _ if !fact.reached => return,
            (Teacher::Standard(_), ..16) => 10,
            (Teacher::Standard(_), 16..20) => 7,
            (Teacher::Standard(_), _) => 5,
            (Teacher::AnyBoard(_), ..18) => return,
            (Teacher::AnyBoard(_), 18..20) => 12,
            (Teacher::AnyBoard(_), _) => 10,
        };
        if self.random.as_mut().is_some_and(|random| random.draw().is_multiple_of(one_in)) {
            self.picked.push(fact);
        }
    }
}

/// Tables for searches whose size is known roughly, and that must not learn from one another.
pub struct Tables {
    shared: Vec<AtomicU64>,
    local: Vec<u64>,
    hunches: Box<[u8; HUNCH_BYTES]>,
}

impl Tables {
    pub fn new() -> Self {
        let shared = (0..1 << 20).map(|_| AtomicU64::new(0)).collect();
        Self { shared, local: vec![0; 1 << 15], hunches: Box::new([0; _]) }
    }

    pub fn fresh<'a>(&mut self, size: Size, nodes: u64, host: Sampler<'a>) -> Search<'_, Sampler<'a>> {
        let least_local = if size.is_standard() { 256 } else { 1024 };
        let words = (nodes as usize).next_power_of_two();
        let (shared, local) = (
            (words / 2).clamp(MIN_SHARED_WORDS, self.shared.len()),
            words.clamp(least_local, self.local.len()),
        );
        self.shared[..shared].iter_mut().for_each(|word| *word.get_mut() = 0);
        self.local[..local].fill(0);
        let search = Search::new(&self.shared[..shared], &mut self.local[..local], host);
        // Most of the ordering network's subtrees are too small to learn any hunches.
        if let Teacher::Standard(_) = search.host.teacher {
            return search;
        }
        self.hunches.fill(0);
        search.with_hunches(&mut self.hunches)
    }

    /// Searches one move of a picked node afresh. It gives whether that succeeds, unless it costs far more
    /// than the whole node did, which is bad either way.
    pub fn try_move<'a>(
        &mut self,
        node: &Fact,
        column: Column,
        teacher: Teacher<'a>,
        random: Option<Random>,
    ) -> (Option<bool>, Search<'_, Sampler<'a>>) {
        let (size, limit) = (node.position.size(), 4 * node.nodes + 1000);
        let wanted = size.score(node.beta).expect("a question is about a score");
        let mut search = self.fresh(size, limit, Sampler::new(teacher, limit, random));
        let narrow = |child: &Position, goal| search.narrow(child, goal).bounds;
        (achieves(&node.position, column, wanted, narrow), search)
    }
}

pub fn between(random: &mut Random, least: usize, most: usize) -> usize {
    least + (random.draw() % (most + 1 - least) as u64) as usize
}

/// An opening of random safe moves. Half of them favour the centre, as good play does.
pub fn opening(size: Size, stones: usize, random: &mut Random) -> Option<Position> {
    let draws = between(random, 1, 2);
    (0..stones).try_fold(Position::empty(size), |position, _| {
        let (safe, off_centre) =
            (safe_moves(&position), |column: &Column| column.index().abs_diff(size.mirror(*column).index()));
        let column = (0..draws).filter_map(|_| random.choose(safe)).min_by_key(off_centre)?;
        position.play(column).ok().filter(|next| next.ending().is_none())
    })
}
