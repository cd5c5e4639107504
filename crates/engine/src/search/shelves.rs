//! The lemmas of the steps of a proof so far, on one shelf for each set of heights.

use super::lemma::Lemma;
use super::table::hash;
use crate::geometry::Geometry;
use crate::lanes::{Four, Word};
use crate::lines;
use alloc::collections::TryReserveError;
use alloc::vec::Vec;

/// A shelf forgets all but so many of its latest lemmas. More would cost more time than they save bytes.
const MOST_LEMMAS: usize = 256;

#[derive(Clone, Default)]
struct Shelf<W> {
    /// The cells that hold a stone.
    occupied: W,
    /// These two have an element for each lemma, the latest last.
    kept: Vec<W>,
    dead: Vec<[W; 4]>,
}

/// An open-addressed table, in which an empty shelf is a free place.
pub(super) struct Shelves<W> {
    places: Vec<Shelf<W>>,
    used: usize,
}

impl<W: Word> Shelves<W> {
    pub(super) fn new() -> Self {
        Self { places: alloc::vec![Shelf::default(); 64], used: 0 }
    }

    #[cfg_attr(optimised, inline(always))]
    fn place(&self, occupied: W) -> usize {
        let mut place = (hash(occupied) >> (u64::BITS - self.places.len().ilog2())) as usize;
        while !self.places[place].kept.is_empty() && !(self.places[place].occupied ^ occupied).is_empty() {
            place = (place + 1) & (self.places.len() - 1);
        }
        place
    }

    /// The latest lemma that fits a winner with these stones, and how many came after it on its shelf.
    #[cfg_attr(optimised, inline(always))]
    pub(super) fn find<G: Geometry<Word = W>, F: Four<Word = W>>(
        &self,
        geometry: &G,
        occupied: W,
        winner: W,
    ) -> Option<(usize, Lemma<W>)> {
        let shelf = &self.places[self.place(occupied)];
        let open: F = lines::avoiding(geometry, winner);
        for (later, (&kept, dead)) in shelf.kept.iter().zip(&shelf.dead).rev().enumerate() {
            if kept.without(winner).is_empty() && !F::load(dead).meets(open) {
                return Some((later, Lemma { dead: *dead, kept, score: 0 }));
            }
        }
        None
    }

    pub(super) fn add(&mut self, occupied: W, lemma: &Lemma<W>) -> Result<(), TryReserveError> {
        if 2 * self.used >= self.places.len() {
            let mut larger = Vec::new();
            larger.try_reserve_exact(2 * self.places.len())?;
            larger.resize(2 * self.places.len(), Shelf::default());
            for shelf in core::mem::replace(&mut self.places, larger)
                .into_iter()
                .filter(|shelf| !shelf.kept.is_empty())
            {
                let place = self.place(shelf.occupied);
                self.places[place] = shelf;
            }
        }
        let place = self.place(occupied);
        let shelf = &mut self.places[place];
        if shelf.kept.len() == MOST_LEMMAS {
            shelf.kept.drain(..MOST_LEMMAS / 4);
            shelf.dead.drain(..MOST_LEMMAS / 4);
        }
        shelf.kept.try_reserve(1)?;
        shelf.dead.try_reserve(1)?;
        self.used += usize::from(shelf.kept.is_empty());
        shelf.occupied = occupied;
        shelf.kept.push(lemma.kept);
        shelf.dead.push(lemma.dead);
        Ok(())
    }
}
