//! `sample`, its files in `grade`, and `exploit`.

use super::{bestmove, quiet, run, run_command};

pub const SMALL: &str = "--size 5x4 --seed 2 --stones 6..14";

#[test]
fn both_text_forms_read_back_on_any_board() {
    for (board, stones) in [
        ("", "22..41"),
        ("--size 3x3 --connect 3", "0..8"),
        ("--size 4x4", "0..5"),
        ("--size 12x3", "24..30"),
        ("--size 8x7", "44..50"),
    ] {
        for form in ["", "--json"] {
            let sample =
                quiet(&format!("c4 sample --count 120 --split all --stones {stones} {board} {form}"), "");
            let ran = run(&format!("c4 solve --check {board}"), sample);
            assert_eq!((ran.status, ran.out.lines().count()), (0, 120), "{board} {form}");
            assert!(ran.err.lines().all(|line| line.contains("line 1: skipped as a title")), "{ran:?}");
        }
    }
}

#[test]
fn a_file_has_what_is_printed_and_a_failure_leaves_the_old_one() {
    let folder = tempfile::tempdir().unwrap();
    let sample =
        |flags: &str| run_command(bestmove(&format!("c4 sample {SMALL} {flags}")).current_dir(&folder), b"");
    let read = |name| std::fs::read_to_string(folder.path().join(name)).unwrap();
    assert_eq!(
        [sample("--count 30 --output a.CSV").status, sample("--count 30 --threads 3 -o a.jsonl").status],
        [0, 0]
    );
    let before = [sample("--count 30").out, sample("--count 30 --json").out];
    assert_eq!([read("a.CSV"), read("a.jsonl")], before);
    for (flags, status, cause) in [
        ("--count 999999999 -o a.jsonl", 1, "exist"),
        ("-o a.txt", 2, ".csv, .jsonl or .npz"),
        ("-o missing/a.npz", 1, "cannot write missing/a.npz"),
        ("--strength 101", 2, "0 to 100"),
    ] {
        let ran = sample(flags);
        assert!(ran.status == status && ran.err.contains(cause) && ran.out.is_empty(), "{ran:?}");
    }
    assert_eq!((read("a.jsonl"), std::fs::read_dir(&folder).unwrap().count()), (before[1].clone(), 2));
    assert!(run("c4 sample --count 152 --split all --stones 0..3", "").err.contains("only 151 exist"));
    assert_eq!(run("c4 sample --stones 50", "").status, 2);
}

#[test]
fn strong_play_on_a_large_board_needs_no_time() {
    let words = "c4 sample --size 9x7 --strength 60 --count 2 --stones 44..62 --threads";
    let rows = quiet(&format!("{words} 1 --time-limit 5 --table-mb 1"), "");
    assert_eq!((rows.lines().count(), quiet(&format!("{words} 2"), "")), (3, rows));
}

#[cfg(unix)]
#[test]
fn a_number_too_large_to_hold_is_shown_as_the_player_wrote_it() {
    let mut grade = bestmove("c4 grade --player cat 2252576253462244111563365343671351441");
    let ran = run_command(&mut grade, b"");
    assert!(ran.out.contains("\"2252576253462244111563365343671351441\" is not a column"), "{ran:?}");
}

#[cfg(unix)]
#[test]
fn grade_reads_each_form_of_a_sample_with_its_board_and_games_and_draws_its_own_from_the_test_split() {
    let folder = tempfile::tempdir().unwrap();
    let c4 = |words: &str, input: &str| {
        let mut command = bestmove(&format!("c4 {words}"));
        command.args(
            ["--player", "while read line; do echo 3; done", "--json"]
                .iter()
                .filter(|_| words.starts_with("grade")),
        );
        run_command(command.current_dir(&folder), input.as_bytes())
    };
    let report =
        |words: &str, input: &str| serde_json::from_str::<serde_json::Value>(&c4(words, input).out).unwrap();
    let wanted = format!("{SMALL} --connect 3 --count 40 --strength 20");
    let (own, trained) =
        (report(&format!("grade {wanted}"), ""), report(&format!("grade {wanted} --split train"), ""));
    assert_eq!([&own["in_training_split"], &trained["in_training_split"]], [0, 40]);
    assert!(trained["games"].as_u64().unwrap() < 35);
    for name in ["a.npz", "a.csv", "a.jsonl"] {
        assert_eq!(c4(&format!("sample {wanted} -o {name}"), "").status, 0);
        assert_eq!(report(&format!("grade --input {name}"), ""), trained, "{name}");
        assert!(c4(&format!("grade --input {name} --size 7x6"), "").err.contains("the sample is on 5x4"));
    }
    let printed = c4(&format!("sample {wanted}"), "").out;
    assert_eq!(report("grade --size 5x4 --connect 3 --input -", &printed), trained);
}

#[cfg(unix)]
#[test]
fn exploit_gives_the_game_or_says_why_not() {
    let exploit = |flags: &str, player| {
        run_command(bestmove(&format!("c4 exploit {flags}")).args(["--player", player]), b"")
    };
    let ran = exploit("--side yellow", "while read line; do echo 3; done");
    assert!(
        ran.status == 0 && ran.out.contains("loses as yellow after 7 stones") && ran.out.contains("(X)"),
        "{ran:?}"
    );
    let ran = exploit("--budget 1", "echo 4");
    assert!(
        ran.status == 1 && ran.out.contains("The budget ran out") && ran.err.contains("--budget"),
        "{ran:?}"
    );
    let ran = exploit("--size 5x4", "n=0; while read line; do n=$((n + 1)); echo $((n % 5 + 1)); done");
    assert!(ran.status == 1 && ran.err.contains("not deterministic") && ran.out.is_empty(), "{ran:?}");
}
