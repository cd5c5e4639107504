//! The searches that networks learn from: their openings, their tables, and a host that picks nodes out of them.

use bestmove_engine::search::network::Network;
use bestmove_engine::search::outlook::Outlook;
use bestmove_engine::search::{
    Fact, Goal, HUNCH_BYTES, Host, LOCAL_TABLE_BYTES, MIN_SHARED_WORDS, POLL_NODES, Search, Simd, achieves,
    safe_moves,
};
use bestmove_engine::{Column, Position, Random, Size};
use std::cell::{Cell, RefCell};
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
struct Picker<'a> {
    teacher: Teacher<'a>,
    polls_left: Cell<u64>,
    /// `None` if nothing is to be picked.
    random: Option<RefCell<Random>>,
    picked: RefCell<Vec<Fact>>,
}

impl<'a> Picker<'a> {
    fn new(teacher: Teacher<'a>, nodes: u64, random: Option<Random>) -> Self {
        Self {
            teacher,
            polls_left: Cell::new(nodes / POLL_NODES + 1),
            random: random.map(RefCell::new),
            picked: RefCell::default(),
        }
    }
}

impl Host for Picker<'_> {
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

    fn observed_nodes(&self) -> u64 {
        match self.teacher {
            _ if self.random.is_none() => u64::MAX,
            Teacher::Guide(..) => 101,
            _ => 2,
        }
    }

    /// Only the guide learns from a node that fails.
    fn observe(&self, fact: Fact) {
        let one_in = match self.teacher {
            Teacher::Guide(..) => 1,
            _ if !fact.reached => return,
            _ => 3,
        };
        if self.random.as_ref().is_some_and(|random| random.borrow_mut().draw().is_multiple_of(one_in)) {
            self.picked.borrow_mut().push(fact);
        }
    }
}

/// What a search has cost, and the nodes that were picked out of it.
pub struct Harvest {
    pub nodes: u64,
    pub picked: Vec<Fact>,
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
        Self { shared, local: vec![0; LOCAL_TABLE_BYTES / 8], hunches: Box::new([0; _]) }
    }

    fn fresh<'a>(&'a mut self, nodes: u64, host: &'a Picker) -> Search<'a> {
        let shared = (nodes as usize).clamp(MIN_SHARED_WORDS, self.shared.len());
        let local = (5 * nodes as usize).clamp(1024, self.local.len());
        self.shared[..shared].iter_mut().for_each(|word| *word.get_mut() = 0);
        self.local[..local].fill(0);
        let search = Search::new(&self.shared[..shared], &mut self.local[..local]).with_host(host);
        // Most of the ordering network's subtrees are too small to learn any hunches.
        if let Teacher::Standard(_) = host.teacher {
            return search;
        }
        self.hunches.fill(0);
        search.with_hunches(&mut self.hunches)
    }

    /// Searches an opening afresh, for about so many nodes at most.
    pub fn solve(&mut self, position: &Position, nodes: u64, teacher: Teacher, random: Random) -> Harvest {
        let picker = Picker::new(teacher, nodes, Some(random));
        let mut search = self.fresh(nodes / 4, &picker);
        search.narrow(position, Goal::EXACT);
        Harvest { nodes: search.nodes(), picked: picker.picked.take() }
    }

    /// Searches one move of a picked node afresh. It gives whether that succeeds, unless it costs far more
    /// than the whole node did, which is bad either way.
    pub fn try_move(
        &mut self,
        node: &Fact,
        column: Column,
        teacher: Teacher,
        random: Option<Random>,
    ) -> (Option<bool>, Harvest) {
        let (size, limit) = (node.position.size(), 4 * node.nodes + 1000);
        let wanted = size.score(node.beta).expect("a question is about a score");
        let picker = Picker::new(teacher, limit, random);
        let mut search = self.fresh(limit, &picker);
        let narrow = |child: &Position, goal| search.narrow(child, goal).bounds;
        let succeeds = achieves(&node.position, column, wanted, narrow);
        (succeeds, Harvest { nodes: search.nodes(), picked: picker.picked.take() })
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
