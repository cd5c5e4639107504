//! The rules word for word, on sorted lists, and a search that uses no trick.

use std::collections::{HashSet, VecDeque};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Towers(pub [Vec<u32>; 3]);

impl Towers {
    pub fn new(discs: u32) -> Self {
        Self([(1..=discs).collect(), vec![], vec![]])
    }

    /// Makes the move if it is legal, and gives the disc.
    pub fn play(&mut self, letter: char) -> Option<u32> {
        let (from, to) = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)]["ABCDEF".find(letter).unwrap()];
        let index = self.0[from].len() / 2;
        let disc = *self.0[from].get(index)?;
        let smaller = self.0[to].iter().filter(|&&other| other < disc).count();
        if smaller != self.0[to].len().div_ceil(2) {
            return None;
        }
        self.0[from].remove(index);
        self.0[to].insert(smaller, disc);
        Some(disc)
    }

    pub fn arrived(&self) -> bool {
        self.0[0].is_empty() && self.0[1].is_empty()
    }

    pub fn neighbours(&self) -> impl Iterator<Item = Self> {
        ('A'..='F').filter_map(|letter| {
            let mut next = self.clone();
            next.play(letter).map(|_| next)
        })
    }
}

pub fn fewest_moves(discs: u32) -> u64 {
    let mut seen = HashSet::from([Towers::new(discs)]);
    let mut queue = VecDeque::from([(Towers::new(discs), 0)]);
    loop {
        let (towers, moves) = queue.pop_front().unwrap();
        if towers.arrived() {
            return moves;
        }
        queue.extend(
            towers.neighbours().filter(|next| seen.insert(next.clone())).map(|next| (next, moves + 1)),
        );
    }
}

/// The sizes of the levels around the start and the goal, with disc 1 at rest and mirror images merged.
pub fn level_sizes(discs: u32, depth: u64) -> Vec<u64> {
    let mut level = vec![Towers::new(discs), Towers([vec![1], (2..=discs).collect(), vec![]])];
    let class = |Towers([_, one, two]): &Towers| (one.max(two).clone(), one.min(two).clone());
    let mut seen: HashSet<_> = level.iter().map(class).collect();
    let mut sizes = vec![2];
    for _ in 0..depth {
        let next = level.iter().flat_map(Towers::neighbours);
        level = next.filter(|next| next.0[0].contains(&1) && seen.insert(class(next))).collect();
        sizes.push(level.len() as u64);
    }
    sizes
}
