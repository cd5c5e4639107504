//! Training in C: samples, grades and matches.

// The header follows this order. Blank lines keep rustfmt from sorting it.
mod arrays;
mod sample;

mod grade;
mod matches;
