//! The stone-adding Nim game.
