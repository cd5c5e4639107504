//! `grade` and `match`, with players that are scripts for `sh`.

use super::agents::SMALL;
use super::{Ran, bestmove, objects, run_command};
use serde_json::{Value, json};

fn with_player(words: &str, player: &str, input: &str) -> Ran {
    run_command(bestmove(words).args(["--player", player]), input.as_bytes())
}

fn perfect() -> String {
    let command = env!("CARGO_BIN_EXE_bestmove");
    format!(r#"'{command}' c4 analyze --json --size 5x4 | sed -u 's/.*"best_moves":.\([0-9]\).*/\1/'"#)
}

fn faults(report: &Value, field: &str) -> Value {
    report[field]
        .as_array()
        .unwrap()
        .iter()
        .map(|fault| json!([fault["kind"], fault["count"], fault["position"]]))
        .collect()
}

#[test]
fn a_perfect_program_gets_full_marks() {
    let ran = with_player(&format!("c4 grade --count 40 {SMALL}"), &perfect(), "");
    let all = ran.out.lines().find(|line| line.starts_with("all")).unwrap();
    assert!(
        ran.status == 0 && all.contains(" 40  100.0% (91.2-100.0)  100.0%") && !ran.out.contains("mistakes"),
        "{ran:?}"
    );
}

#[test]
fn each_fault_is_named_and_loses_no_other_result() {
    let player = "while read game; do case $game in 1) exit 3;; 2) sleep 60;; 3) echo hello; echo 9;; 4) echo 0;; \
                  111111) echo 1;; 5) exit 0;; *) echo 4;; esac; done";
    let positions = "-\n1\n44455\n2\n3\n343434\n4\n111111\n1212121\n5\nnonsense9\n-\n";
    let ran = with_player(
        "c4 grade --json --move-time 2 --input - --size 5x6",
        player,
        &positions.replace("-\n", "454545\n"),
    );
    let report = &objects(&ran.out)[0];
    let expected = json!([
        ["crash", 1, "1"],
        ["silence", 1, "2"],
        ["illegal", 1, "3"],
        ["illegal", 1, "4"],
        ["illegal", 1, "111111"],
        ["crash", 1, "5"]
    ]);
    assert_eq!(
        (faults(report, "faults"), &report["positions"], ran.status),
        (expected, &json!(10), 1),
        "{ran:?}"
    );
    assert!(
        report["best"]["count"].as_f64() >= Some(2.0)
            && ran.err.contains("line 9: skipped")
            && ran.err.contains("line 11")
    );
}

#[test]
fn a_program_may_answer_once_and_one_that_never_does_fails() {
    let grade = |flags, player| with_player(&format!("c4 grade --json {SMALL} {flags}"), player, "");
    let once = grade("--count 5", "read game; printf '\\357\\273\\2773\\r\\n'");
    assert_eq!(once.out, grade("--count 5", "while read game; do echo 3; done").out);
    let mute = grade("--count 1000 --move-time 0.01", "sleep 60");
    assert!(mute.status == 1 && mute.err.contains("flush") && mute.out.contains("\"count\":980"), "{mute:?}");
    let missing = grade("", "./no-such-agent");
    assert!(
        missing.status == 1
            && missing.err.contains("cannot run \"./no-such-agent\"")
            && missing.out.is_empty()
    );
    assert_eq!(grade("44", "true").status, 2);
}

#[test]
fn a_match_is_against_the_dial_or_another_program() {
    let words = "c4 match --json --size 5x4 --games 6";
    let report = &objects(&with_player(&format!("{words} --strength 100"), &perfect(), "").out)[0];
    assert_eq!((&report["draws"], &report["rating"]), (&json!(6), &json!(null)));
    let ran = run_command(bestmove(words).args(["--player", &perfect(), "--opponent", "exit 1"]), b"");
    let report = &objects(&ran.out)[0];
    assert_eq!(
        (&report["wins"], &report["faults"], &report["opponent_faults"][0]["count"]),
        (&json!(6), &json!([]), &json!(6))
    );
    assert_eq!(with_player("c4 match --games 3", "true", "").status, 2);
}
