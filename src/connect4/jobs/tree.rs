//! The top of the search's tree, whose leaves are the jobs. It follows from the plan and the answers alone.
//!
//! The mover of a node succeeds just if the mover of some child fails. Where it is expected to fail, all children are
//! needed. Where it is expected to succeed, only the move that the search would try first is. A wrong guess
//! costs another round of jobs, never a wrong answer.

use super::folder::Folder;
use super::job::{Job, Key};
use crate::connect4::solver::move_order;
use crate::connect4::{Column, Position};
use bestmove_engine::Random;
use bestmove_engine::search::{plies_to_go, safe_moves};
use std::collections::HashMap;

/// With fewer plies to go, a search is too short to be split.
const SPLIT_PLIES: usize = 12;
/// The steps in which the tree grows by two plies.
const STEPS: u64 = 32;

/// What an open question needs.
#[derive(Default)]
pub struct Open {
    /// The leaves, in the order in which one search would come to them.
    pub jobs: Vec<Job>,
    /// The nodes above them, each before its children.
    pub guesses: Vec<Job>,
}

pub struct Tree {
    pub folder: Folder,
    /// By `beta`, how far down the tree is split.
    depths: HashMap<i8, u64>,
    orders: HashMap<(Position, i8), Vec<Column>>,
}

/// One look at the tree of one question.
pub struct Look<'a> {
    tree: &'a mut Tree,
    depth: u64,
    uses_answers: bool,
    /// For each node that it has met, whether the mover succeeds, and the children that are still open.
    seen: HashMap<Key, (Option<bool>, Vec<Job>)>,
}

impl Tree {
    pub fn new(folder: Folder) -> Self {
        Self { folder, depths: HashMap::new(), orders: HashMap::new() }
    }

    /// Whether the root's mover scores at least `beta`, or else what that needs.
    pub fn ask(&mut self, beta: i8) -> (Option<bool>, Open) {
        let root = Job { game: self.folder.plan.game, beta };
        match self.folder.reached(&root) {
            Some(reached) => (Some(reached), Open::default()),
            None => self.look(beta).survey(&root),
        }
    }

    /// The tree is the least that has enough jobs while there is no answer.
    pub fn look(&mut self, beta: i8) -> Look<'_> {
        let (root, wanted) = (Job { game: self.folder.plan.game, beta }, self.folder.plan.jobs);
        let depth = self.depths.get(&beta).copied().unwrap_or_else(|| {
            let most = STEPS * plies_to_go(&root.game.position(), beta) as u64 / 2;
            let jobs = |depth| {
                Look { tree: self, depth, uses_answers: false, seen: HashMap::new() }
                    .survey(&root)
                    .1
                    .jobs
                    .len()
            };
            (0..most).map(jobs).take_while(|&count| count < wanted).count() as u64
        });
        self.depths.insert(beta, depth);
        Look { tree: self, depth, uses_answers: true, seen: HashMap::new() }
    }
}

impl Look<'_> {
    pub fn folder(&mut self) -> &mut Folder {
        &mut self.tree.folder
    }

    fn survey(&mut self, root: &Job) -> (Option<bool>, Open) {
        let (answer, mut open) = (self.succeeds(root), Open::default());
        let mut pending = Vec::from_iter(answer.is_none().then_some(*root));
        while let Some(job) = pending.pop() {
            match self.seen.remove(&job.key()) {
                Some((_, children)) if children.is_empty() => open.jobs.push(job),
                Some((_, children)) => {
                    open.guesses.push(job);
                    pending.extend(children.into_iter().rev());
                }
                None => {}
            }
        }
        (answer, open)
    }

    /// Whether the mover succeeds, if the answers so far show it.
    pub fn succeeds(&mut self, job: &Job) -> Option<bool> {
        if let Some(&(answer, _)) = self.seen.get(&job.key()) {
            return answer;
        }
        let (mut answer, mut open) =
            (self.tree.folder.reached(job).filter(|_| self.uses_answers), Vec::<Job>::new());
        let moves = if answer.is_none() && self.is_split(job) { self.order(job) } else { Vec::new() };
        let mut failed = 0;
        for &column in &moves {
            // After each round of wrong guesses, the next has twice as many.
            if self.expects_success(job) && open.len() >= failed.max(1) {
                break;
            }
            match self.succeeds(&job.after(column)) {
                Some(false) => {
                    answer = Some(true);
                    break;
                }
                Some(true) => failed += 1,
                None => open.push(job.after(column)),
            }
        }
        answer = answer.or((failed > 0 && failed == moves.len()).then_some(false));
        self.seen.insert(job.key(), (answer, open));
        answer
    }

    /// A move whose child is known to fail, at a node that succeeds with no answer of its own.
    pub fn winning_move(&self, job: &Job) -> Column {
        let fails =
            |&column: &Column| matches!(self.seen.get(&job.after(column).key()), Some((Some(false), _)));
        safe_moves(&job.game.position()).iter().find(fails).expect("some child fails")
    }

    fn order(&mut self, job: &Job) -> Vec<Column> {
        let position = job.game.position();
        self.tree
            .orders
            .entry((position, job.beta))
            .or_insert_with(|| move_order(&position, job.beta))
            .clone()
    }

    /// The side that the parity of the rows favours is expected to win, but only with its last stone.
    fn expects_success(&self, job: &Job) -> bool {
        let position = job.game.position();
        let is_favoured = (position.stones() + position.size().rows()) % 2 == 1;
        if job.beta > 0 { job.beta == 1 && is_favoured } else { job.beta < 0 || is_favoured }
    }

    /// A node that is expected to succeed is better left to a job, which finds the move by itself.
    fn is_split(&self, job: &Job) -> bool {
        let (position, root) = (job.game.position(), self.tree.folder.plan.game.position());
        let (code, plies) = (job.key().0, (position.stones() - root.stones()) as u64);
        let turn = Random::new(code as u64 ^ (code >> 64) as u64).draw() % STEPS;
        let is_due = STEPS * plies.div_ceil(2) + turn < self.depth || plies > 0 && !self.expects_success(job);
        is_due && plies_to_go(&position, job.beta) >= SPLIT_PLIES
    }
}
