//! Checking a complete book against itself, by minimax.

use super::walk::Walk;
use super::{CompleteBook, derive};
use crate::connect4::Position;
use crate::connect4::book::error::BookError;

impl CompleteBook {
    /// Checks that the book holds every position up to its last layer, and that each layer follows from the next by
    /// minimax, and returns the number of its positions. It does not search, so it takes the last layer on trust.
    pub fn check_consistency(&self) -> Result<usize, BookError> {
        BookError::unless_room(self.walk_mib() + self.scope.layers_mib() / 2)?;
        let (root, mut count, mut beaten) = (self.root(), 0, None);
        for position in
            Walk::new(root, self.scope.stones).chain(self.rim_positions()).chain(self.deep_positions())
        {
            self.score(&position).ok_or_else(|| BookError::Missing(position.state()))?;
            beaten = beaten.or_else(|| self.has_better_move(&position).then_some(position));
            count += 1;
        }
        for derived in derive(root, &self.layer(self.scope.stones)).iter().rev() {
            for position in Walk::new(root, derived.form.stones) {
                if self.scope.stores(derived.form.stones) && self.score(&position) != derived.get(&position) {
                    return Err(BookError::Inconsistent(position.state()));
                }
                count += 1;
            }
        }
        beaten.map_or(Ok(count), |position| Err(BookError::Inconsistent(position.state())))
    }

    /// Whether a move whose score the book knows is better than the position's own score.
    fn has_better_move(&self, position: &Position) -> bool {
        let moves = position.children().filter_map(|(_, child)| Some(-self.score(&child)?));
        moves.max() > self.score(position)
    }
}
