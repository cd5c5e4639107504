//! `c4 analyze`, for people and for programs.

use super::{DRAWN, EXAMPLE, HARD, objects, quiet, run};
use serde_json::{Value, json};

#[test]
fn the_board_with_words_under_it() {
    let expected = "\
Position 0305146a032501
   1     2     3     4     5     6     7
|  .  |  .  |  .  |  O  |  .  |  .  |  .  |
|  .  |  .  |  .  |  X  |  .  |  X  |  .  |
|  .  |  .  |  X  |  O  |  .  |  X  |  .  |
|  .  |  .  |  O  |  X  |  .  |  O  |  .  |
|  .  |  X  |  X  |  O  |  .  |  X  |  .  |
|  O  |  O  |  X  |  X  |  O  |  O  |  .  |
+-----+-----+-----+-----+-----+-----+-----+
 loses loses loses full  loses loses loses
 in 6  in 10 in 11       in 4  in 6  in 6
  -6    -2    -1          -8    -6    -6
             best
To move: yellow (O), who loses in 11 (score -1)
Best move: 3
Best line: 3355555622221111177777
";
    assert_eq!(quiet(&format!("c4 analyze {EXAMPLE}"), ""), expected);
}

#[test]
fn a_finished_game_shows_its_four_and_the_board_reads_back() {
    let out = quiet("c4 analyze 1122334", "");
    assert!(out.contains("| (X) | (X) | (X) | (X) |  .  |") && out.ends_with("red (X) has won.\n"), "{out}");
    let board: Vec<_> = out.lines().skip(1).take(8).collect();
    assert_eq!(quiet("c4 convert --to state", board.join("\n")), quiet("c4 convert --to state 1122334", ""));
}

#[test]
fn json_agrees_with_solve_on_every_move_and_along_the_line() {
    for moves in [&DRAWN[..20], &DRAWN[..27], &DRAWN[..36]] {
        let analysis = &objects(&quiet("c4 analyze --json", moves))[0];
        let solve = |more: String| objects(&run(&format!("c4 solve --json {moves}{more}"), "").out).remove(0);
        assert_eq!(
            (&analysis["status"], &analysis["score"]),
            (&json!("exact"), &solve(String::new())["score"])
        );
        let mut best = Vec::new();
        for (number, column) in (1..=7).zip(analysis["columns"].as_array().unwrap()) {
            let child = solve(number.to_string());
            match child["status"].as_str().unwrap() {
                "error" => assert!(column.is_null()),
                "finished" => assert_eq!(column["stones_to_go"], 1),
                _ => assert_eq!(column["score"], -child["score"].as_i64().unwrap()),
            }
            if column["score"] == analysis["score"] {
                best.push(column["column"].clone());
            }
        }
        assert_eq!(analysis["best_moves"], Value::from(best));
        let line = analysis["best_line"].as_array().unwrap();
        assert_eq!(analysis["stones_to_go"], line.len());
        let end = solve(line.iter().map(Value::to_string).collect());
        assert_eq!(end["status"], "finished");
        assert_eq!(end["winner"] == analysis["to_move"], analysis["outcome"] == "win");
    }
}

#[test]
fn bad_and_finished_positions_keep_their_places() {
    let ran = run(&format!("c4 analyze --json --threads 2 8 1212121 {EXAMPLE}"), "");
    let statuses: Vec<_> = objects(&ran.out).iter().map(|object| object["status"].clone()).collect();
    assert_eq!((ran.status, Value::from(statuses)), (1, json!(["error", "finished", "exact"])));
    assert!(run("c4 analyze 8 1212121", "").out.starts_with("? error\n\nPosition 1212121\n"));
}

#[test]
fn a_stopped_search_claims_nothing_unproven() {
    let words = format!("c4 analyze --no-book --time-limit 0.01 {HARD}");
    let text = quiet(&words, "");
    assert!(text.contains("Best so far") && text.contains("time limit") && !text.contains("best"), "{text}");
    let object = &objects(&quiet(&format!("{words} --json"), ""))[0];
    assert!(
        object["status"] == "bounded" && object.get("score").is_none() && object["best_line"] == json!([])
    );
}
