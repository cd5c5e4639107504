//! The median Tower of Hanoi in C.
