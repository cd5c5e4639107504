//! `c4 solve`: its lines, its flags and its exit status.

use super::{DRAWN, EXAMPLE, HARD, bestmove, objects, quiet, run, run_command};
use bestmove::connect4::Simd;
use serde_json::json;

#[test]
fn a_line_for_each_argument_or_line() {
    let expected =
        format!("{EXAMPLE} -1\n445566 18\n44556 -18\n1212121 red-won\n31212121 yellow-won\n{DRAWN} drawn\n");
    let positions = format!("{} ddeeff 4,4,5,5,6 1212121 31212121 {DRAWN}", EXAMPLE.to_uppercase());
    assert_eq!(quiet(&format!("c4 solve {positions}"), "ignored"), expected);
    assert_eq!(quiet("c4 solve", positions.replace(' ', "\n")), expected);
    assert_eq!(quiet("c4 solve --format moves0 334455", ""), "445566 18\n");
    assert_eq!(quiet("c4 solve", ""), "");
}

#[test]
fn a_bad_position_keeps_its_place_and_stops_nothing() {
    let codingame = ".........\n".repeat(7);
    let floating = ".......\n.......\n.......\n...o...\n.......\n...x...\n";
    let ran = run(
        "c4 solve",
        format!("moves\n448\n4444444\n12121212\n330\n445 2\n{floating}{codingame}\0\nddeeff\n"),
    );
    assert_eq!((ran.status, ran.out), (1, "? error\n".repeat(8) + "445566 18\n"));
    let causes = [
        "line 2: move 3: there is no column 8",
        "line 3: move 7: column 4 is full",
        "line 4: move 8: the game is over",
        "line 5: move 3: there is no column 0; for columns counted from 0, pass --format moves0",
        "line 6: the position is followed by '2'; if that is its expected score, pass --check",
        "line 7: floating stone",
        "line 13: the board has 9 columns by 7 rows",
        "line 20: this is binary data",
    ];
    assert_eq!(ran.err.lines().count(), causes.len(), "{}", ran.err);
    for (message, cause) in ran.err.lines().zip(causes) {
        assert!(message.starts_with(&format!("bestmove: {cause}")), "{message}");
    }
}

#[test]
fn titles_alone_and_a_check_of_nothing_fail() {
    for (words, input) in [("c4 solve", "Openings\nmoves\n"), ("c4 solve --check", "# nothing\n")] {
        let ran = run(words, input);
        assert!(ran.status == 1 && ran.err.contains("standard input holds no position"), "{ran:?}");
    }
    assert_eq!(run("c4 solve", "moves\n445566\n").status, 0);
}

#[test]
fn json_has_the_fields_of_each_status() {
    let ran = run("c4 solve --json", format!("{EXAMPLE}\n1212121\n{DRAWN}\n\n4\\\n"));
    let error = "move 2: '\\\\' is not a column: columns are 1 to 7, or a to g";
    let expected = [
        json!({"position": EXAMPLE, "status": "exact", "score": -1, "lower": -1, "upper": -1}),
        json!({"position": "1212121", "status": "finished", "winner": "red"}),
        json!({"position": DRAWN, "status": "finished", "winner": null}),
        json!({"position": "?", "status": "error", "error": error, "line": 5}),
    ];
    assert_eq!((ran.status, objects(&ran.out)), (1, expected.to_vec()));
    let weak = quiet("c4 solve --json --weak 44556", "");
    assert_eq!(objects(&weak), [json!({"position": "44556", "status": "weak", "outcome": "loss"})]);
}

#[test]
fn weak_gives_words() {
    let last = &DRAWN[..41];
    assert_eq!(
        quiet(&format!("c4 solve --weak 445566 {EXAMPLE} {last}"), ""),
        format!("445566 win\n{EXAMPLE} loss\n{last} draw\n")
    );
}

#[test]
fn a_time_limit_gives_true_bounds_for_each_position() {
    let words = format!("c4 solve --no-book --time-limit 0.01 {HARD} {HARD} 445566");
    for flags in ["", "--weak", "--threads 2"] {
        let answers = objects(&quiet(&format!("{words} --json {flags}"), ""));
        for answer in &answers[..2] {
            let number = |key: &str| answer[key].as_i64().unwrap();
            assert!(answer["status"] == "bounded" && answer.get("score").is_none(), "{answer}");
            assert!(
                (number("lower")..=number("upper")).contains(&1) && (1..=7).contains(&number("best_move"))
            );
        }
        assert_ne!(answers[2]["status"], "bounded");
    }
    let text = quiet(&words, "");
    let (lower, upper) = text.lines().next().unwrap().strip_prefix("- ").unwrap().split_once("..").unwrap();
    assert!(lower.parse::<i8>().unwrap() < upper.parse().unwrap());
}

#[test]
fn check_compares_the_last_field() {
    let right = format!("{EXAMPLE} -1\n445566,18\n44556 loss\n1212121 red-won\n");
    assert_eq!(
        quiet("c4 solve --check", &right),
        format!("{EXAMPLE} -1\n445566 18\n44556 -18\n1212121 red-won\n")
    );
    quiet("c4 solve --check --weak", &right);
    for (flags, wrong) in
        [("", "445566 17"), ("", "445566 draw"), ("--weak", "445566 -1"), ("", "1212121 18"), ("", "445566")]
    {
        let ran = run(&format!("c4 solve --check {flags}"), format!("{right}{wrong}\n{right}"));
        assert!(
            ran.status == 1 && ran.out.lines().count() == 9 && ran.err.starts_with("bestmove: line 5: "),
            "{ran:?}"
        );
    }
    let ran = run("c4 solve --check", "445566 17\n");
    assert_eq!(
        ran.err,
        "bestmove: line 1: check failed: expected 17, but found 18\nbestmove: check: 0 as expected, 1 not\n"
    );
}

#[test]
fn a_check_that_was_cut_short_does_not_pass() {
    let ran = run("c4 solve --check --no-book --time-limit 0.01", format!("{HARD} 1\n"));
    assert!(ran.status == 1 && ran.err.contains("line 1: not settled in time"), "{ran:?}");
}

#[test]
fn stats_count_each_position_and_fresh_forgets_the_last() {
    let nodes = |flags: &str| -> Vec<u64> {
        let out = quiet(&format!("c4 solve --no-book --stats --table-mb 4 {flags} {EXAMPLE} {EXAMPLE}"), "");
        let count = |line: &str| {
            let [EXAMPLE, "-1", nodes, microseconds] = line.split(' ').collect::<Vec<_>>()[..] else {
                panic!("{line}")
            };
            assert!(microseconds.contains('.') && microseconds.parse::<f64>().unwrap() > 0.0);
            nodes.parse().unwrap()
        };
        out.lines().map(count).collect()
    };
    let (kept, fresh) = (nodes(""), nodes("--fresh"));
    assert!(kept[1] < kept[0] && fresh == [kept[0]; 2], "{kept:?} {fresh:?}");
    for simd in Simd::ALL {
        if simd.is_supported() {
            assert_eq!(nodes(&format!("--simd {simd}")), kept);
        } else {
            let ran = run(&format!("c4 solve --simd {simd} 4"), "");
            assert!(ran.status == 2 && ran.err.contains("this CPU does not have"), "{ran:?}");
        }
    }
    assert_eq!(run("c4 solve --stats 8", "").out, "? error 0 0.000\n");
    let object =
        &objects(&quiet(&format!("c4 solve --no-book --stats --json --table-mb 4 {EXAMPLE}"), ""))[0];
    assert!(object["nodes"] == kept[0] && object["microseconds"].is_f64(), "{object}");
}

#[test]
fn threads_change_no_line() {
    let file: String = (0..6000)
        .map(|index| format!("{}{}\n", &DRAWN[..42 - index % 23], ["", "", "8"][index % 3]))
        .collect();
    let one = run("c4 solve", &file);
    assert_eq!(one.out.lines().count(), 6000);
    let three = run("c4 solve --threads 3", &file);
    assert!((one.status, one.out, one.err) == (three.status, three.out, three.err));
    let expected = format!("{EXAMPLE} -1\n");
    assert_eq!(quiet(&format!("c4 solve --threads 3 {EXAMPLE}"), ""), expected);
    assert_eq!(
        quiet(&format!("c4 solve --threads 3 --fresh --table-mb 1 {EXAMPLE} {EXAMPLE}"), ""),
        expected.repeat(2)
    );
}

#[test]
fn files_are_named_in_messages() {
    let directory = tempfile::tempdir().unwrap();
    let saved: Vec<u8> = "\u{feff}\"445566\"\r\n9\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    std::fs::write(directory.path().join("games.txt"), saved).unwrap();
    let there = |words| run_command(bestmove(words).current_dir(&directory), b"44556\n");
    let ran = there("c4 solve --input games.txt");
    assert!(
        ran.out == "445566 18\n? error\n" && ran.err.starts_with("bestmove: games.txt: line 2: "),
        "{ran:?}"
    );
    assert_eq!(there("c4 solve --input -").out, "44556 -18\n");
    for (words, message) in [
        ("c4 solve --input missing.txt", "cannot read missing.txt"),
        ("c4 solve --input .", "cannot read ."),
        ("c4 solve games.txt", "pass --input"),
        (concat!("c4 solve --input ", env!("CARGO_BIN_EXE_bestmove")), "binary file"),
    ] {
        let ran = there(words);
        assert!(ran.status == 1 && ran.err.contains(message) && ran.err.lines().count() < 100, "{ran:?}");
    }
}

#[test]
fn bad_usage_is_status_2() {
    for flags in [
        "--threads 0",
        "--threads 257",
        "--table-mb 0",
        "--time-limit 0",
        "--time-limit -1",
        "--time-limit nan",
        "--time-limit 1e30",
        "--format fen",
        "--first blue",
        "--simd mmx",
        "--input file",
        "--nothing",
    ] {
        let ran = run(&format!("c4 solve 445566 {flags}"), "");
        assert!(
            ran.status == 2 && ran.out.is_empty() && ran.err.contains(flags.split(' ').next().unwrap()),
            "{ran:?}"
        );
    }
}
