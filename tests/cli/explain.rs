//! `--explain`, `review --from`, and puzzles.

use super::{objects, quiet, run};
use serde_json::json;

/// Red has a threat on e4, and yellow on b4.
const THREATS: &str = "0305146a032501";

#[test]
fn explain_marks_the_threats_and_only_adds() {
    let (plain, explained) = (quiet("c4 analyze", THREATS), quiet("c4 analyze --explain", THREATS));
    assert!(explained.contains("|  .  | [o] |  X  |  O  | [x] |  X  |  .  |  4 even\n"), "{explained}");
    assert!(
        explained.contains("\nThreats: red has e4 (even); yellow has b4 (even).\nThere is no short reason")
    );
    assert!(plain.lines().filter(|line| !line.starts_with('|')).all(|line| explained.contains(line)));
    assert!(
        quiet("c4 analyze --explain --size 3x3 --connect 3 1133", "").contains("|  X  | [x] |  X  |  1 odd")
    );
    assert!(
        quiet("c4 analyze --explain 171717", "")
            .contains("Column 2, 3, 4, 5 or 6 loses in 1. Yellow completes four on g4.")
    );
}

#[test]
fn a_board_with_threats_reads_back() {
    for game in [THREATS, "17171", "171717", "15263777"] {
        let out = quiet("c4 analyze --explain --no-book --time-limit 0.01", game);
        let drawn = out.lines().skip(1).take(9).collect::<Vec<_>>().join("\n");
        assert_eq!(quiet("c4 convert --to state", drawn), quiet("c4 convert --to state", game));
    }
}

#[test]
fn json_always_has_the_threats_and_with_explain_the_reasons() {
    let plain = objects(&quiet(&format!("c4 analyze --json {THREATS} 1212121"), ""));
    assert_eq!(plain[0]["threats"], json!({"red": ["e4"], "yellow": ["b4"]}));
    assert_eq!(plain[1]["threats"], json!({"red": ["a5"], "yellow": ["b4"]}));
    let mut explained = objects(&quiet("c4 analyze --json --explain", THREATS)).remove(0);
    let explanation = explained.as_object_mut().unwrap().remove("explanation").unwrap();
    assert_eq!((&explained, &explanation["line"]), (&plain[0], &plain[0]["best_line"]));
    assert_eq!(explanation["reasons"][0]["kind"], "deep");
}

#[test]
fn a_review_starts_anywhere_and_shows_each_turning_point() {
    let state = quiet("c4 convert --to state 171717", "");
    let out = quiet(&format!("c4 review --explain --no-book --time-limit 1 --from {state} 27"), "");
    assert!(out.contains("   7  red          2  blunder  loses in 1   1 wins in 1\n"), "{out}");
    assert!(out.matches("Turning point").count() == 1 && out.contains("| [x] |"), "{out}");
    assert!(
        out.ends_with("on g4.\nBetter is column 1, which wins in 1. Red completes four on a4.\n"),
        "{out}"
    );
    for (from, second) in [("171717", "1717172"), (&state, "0802010101010f")] {
        let moves = objects(&quiet(&format!("c4 review --json --explain --from {from} b1g4"), ""));
        assert_eq!((&moves[0]["refutation"]["line"], &moves[1]["position"]), (&json!([7]), &json!(second)));
    }
    for (words, status, cause) in
        [("171717 12", 1, "move 2: the game is over"), ("8 1", 1, "--from"), ("4", 2, "MOVES")]
    {
        let ran = run(&format!("c4 review --from {words}"), "");
        assert!(ran.status == status && ran.err.contains(cause), "{ran:?}");
    }
}

#[test]
fn the_moves_that_set_up_the_board_of_a_link_get_no_verdict() {
    let whole = objects(&quiet("c4 review --json 4455667", ""));
    assert_eq!(objects(&quiet("c4 review --json", "?pos=4455667&from=3")), whole[3..]);
    assert_eq!(objects(&quiet("c4 review --json", "?pos=4455667&from=3&at=5")), whole[3..5]);
    assert!(quiet("c4 review", "?pos=4455667&from=3").starts_with("Game 4455667 from move 4\n"));
    let ran = run("c4 review", "?pos=44&from=3");
    assert!(ran.status == 1 && ran.err.contains("starts from move 3, which its game lacks"), "{ran:?}");
}

const PUZZLES: &str = "--size 5x4 --seed 4 --wins-in 2..3";

#[test]
fn puzzles_are_lines_or_objects() {
    let lines = quiet(&format!("c4 puzzles --count 12 {PUZZLES}"), "");
    let json = objects(&quiet(&format!("c4 puzzles --count 12 --json {PUZZLES}"), ""));
    assert_eq!((lines.lines().count(), json.len()), (12, 12));
    for (line, object) in lines.lines().zip(json) {
        let position = object["position"].as_str().unwrap();
        assert_eq!(line, format!("{position} {}", object["move"]));
        assert_eq!(
            objects(&quiet("c4 analyze --json --size 5x4", position))[0]["best_moves"],
            json!([object["move"]])
        );
    }
    for (flags, status) in [
        ("--wins-in 0", 2),
        ("--wins-in 5..2", 2),
        ("--wins-in x", 2),
        ("--count 0", 2),
        ("--size 3x3 --connect 3 --count 999", 1),
    ] {
        assert_eq!(run(&format!("c4 puzzles {flags}"), "").status, status, "{flags}");
    }
}

#[test]
fn play_poses_the_same_puzzles_and_says_when_one_is_missed() {
    let puzzles = objects(&quiet(&format!("c4 puzzles --count 2 --json {PUZZLES}"), ""));
    let columns = &objects(&quiet("c4 analyze --json --size 5x4", puzzles[1]["position"].as_str().unwrap()))
        [0]["columns"];
    let wrong = columns
        .as_array()
        .unwrap()
        .iter()
        .find(|column| column["score"].as_i64().is_some_and(|score| score <= 0));
    let script =
        format!("h\n{}\n{}\n{}\ns\nq\n", puzzles[0]["move"], wrong.unwrap()["column"], puzzles[1]["move"]);
    let out = quiet(&format!("c4 play --puzzles {PUZZLES}"), script);
    let [_, first, second, third, _] = out.split("\nPuzzle ").collect::<Vec<_>>()[..] else {
        panic!("{out}")
    };
    let posed = first.split("Right.").next().unwrap();
    assert!(posed.contains("Threats") && !posed.contains("best") && !posed.contains("plays"), "{out}");
    assert!(
        first.contains("Right.") && !first.contains("Missed") && third.contains("The solution is column"),
        "{out}"
    );
    assert!(second.contains("Missed. Column") && second.contains("Right."), "{out}");
    assert!(out.ends_with("You solved 1 of 3 at the first try.\n"), "{out}");
    assert_eq!(
        [run("c4 play --puzzles --level 2", "").status, run("c4 play --wins-in 2", "").status],
        [2, 2]
    );
}
