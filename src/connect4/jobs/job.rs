//! A question about a position near the root, and its name.

use crate::connect4::Column;
use crate::connect4::proof::Game;

/// Does the mover score at least `beta`?
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Job {
    pub game: Game,
    pub beta: i8,
}

/// The same for a position and its mirror image.
pub type Key = (u128, i8);

impl Job {
    pub fn key(&self) -> Key {
        let position = self.game.position();
        (position.code().min(position.mirrored().code()), self.beta)
    }

    pub fn name(&self) -> String {
        format!("{:x}_{}", self.key().0, self.beta)
    }

    pub fn is_name(text: &str) -> bool {
        text.split_once('_')
            .is_some_and(|(code, beta)| u128::from_str_radix(code, 16).is_ok() && beta.parse::<i8>().is_ok())
    }

    /// The opponent's question after a safe move.
    pub fn after(&self, column: Column) -> Self {
        Self { game: self.game.after(column), beta: 1 - self.beta }
    }
}
