//! The nodes that a fixed suite takes, so that a change to the search or its weights is always deliberate.

use super::support::{from_moves, solver};

/// Positions that are in no benchmark set. BitBully 0.0.79 gives the same scores.
const SUITE: &[(&str, i8)] = &[
    ("6661621", 3),
    ("45566211", 7),
    ("624671676", -4),
    ("3412632611", -3),
    ("42722166237", -3),
    ("745646212747", 5),
    ("4545647741437", -3),
    ("26111111676662", 0),
    ("646142331424447", 4),
    ("5575247662451343", -2),
    ("435113361155752264", -2),
    ("13316772544562475713", 2),
];

/// A refactoring must leave this alone. A change that means to move it says why in its commit.
const NODES: u64 = 358_119;

#[test]
fn the_suite_takes_the_recorded_number_of_nodes() {
    let mut solver = solver(|_| ());
    for &(moves, score) in SUITE {
        solver.clear();
        assert_eq!(solver.solve(&from_moves(moves)).unwrap().bounds.score().unwrap().get(), score, "{moves}");
    }
    assert_eq!(solver.nodes(), NODES);
}
