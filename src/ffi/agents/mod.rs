//! Training in C: samples, rewards, grades, matches, and the game that beats an agent.

mod arrays;
mod exploit;
mod files;
mod grade;
mod matches;
mod rewards;
mod sample;
