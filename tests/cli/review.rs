//! `c4 review`.

use super::{objects, quiet, run};
use serde_json::json;

/// Its first moves are out of reach of the short time limit, and its last are settled at once.
const REVIEW: &str = "c4 review --no-book --time-limit 0.05 445566473";

#[test]
fn a_line_for_each_move_with_what_was_better() {
    let out = quiet(REVIEW, "");
    let lines: Vec<_> = out.lines().collect();
    assert_eq!(
        lines[..3],
        [
            "Game 445566473",
            "move  side    column  verdict  result       better",
            "   1  red          4  unknown  (time limit)"
        ]
    );
    assert_eq!(lines[8], "   7  red          4  slower   wins in 2    3 or 7 wins in 1");
    assert_eq!(lines[10], "   9  red          3  best     wins in 1");
    assert!(lines[11].starts_with("Moves of red: ") && lines[11].contains("1 slower"), "{out}");
    assert_eq!(lines[13..], ["The game is over: red (X) has won."]);
    let out = quiet("c4 review --no-book --time-limit 0.05 1717174", "");
    assert!(out.contains("   7  red          4  blunder  loses in 1   1 wins in 1\n"), "{out}");
}

#[test]
fn json_has_an_object_for_each_move() {
    let moves = objects(&quiet(&format!("{REVIEW} --json"), ""));
    assert_eq!(moves.len(), 9);
    assert_eq!(
        moves[0],
        json!({"position": "-", "status": "bounded", "move": 1, "player": "red", "column": 4})
    );
    let slower = json!({
        "position": "445566", "status": "exact", "move": 7, "player": "red", "column": 4,
        "verdict": "slower", "score": 17, "best_score": 18, "best_moves": [3, 7],
    });
    assert_eq!(moves[6], slower);
}

#[test]
fn it_needs_the_moves_of_a_legal_game() {
    for (game, cause) in [("01010106020101", "needs the moves"), ("12121212", "move 8")] {
        let ran = run(&format!("c4 review {game}"), "");
        assert!(ran.status == 1 && ran.out == "? error\n" && ran.err.contains(cause), "{ran:?}");
    }
}
