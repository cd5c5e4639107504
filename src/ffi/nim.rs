//! The stone-adding game in C.
