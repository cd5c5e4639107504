//! The median Tower of Hanoi.
