//! Training in C: samples, grades and matches.

mod arrays;
mod grade;
mod matches;
mod sample;
