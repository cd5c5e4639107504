use super::letters;
use bestmove::hanoi::{MAX_DISCS, MAX_PROVE_DISCS, PROVED_DISCS, Search, count, prove};
use std::fs;
use std::io::{Read, Seek, Write};
use std::process::{Command, Stdio};

fn hanoi(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestmove"));
    command.arg("hanoi").args(arguments);
    command
}

/// The exit status, the output and the messages.
fn run(arguments: &[&str], input: &str) -> (i32, String, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).unwrap();
    file.rewind().unwrap();
    let output = hanoi(arguments).stdin(file).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

fn succeeds(arguments: &[&str], input: &str) -> String {
    let (status, output, messages) = run(arguments, input);
    assert_eq!((status, &*messages), (0, ""), "{arguments:?}");
    output
}

fn fails(arguments: &[&str], input: &str) -> String {
    let (status, output, messages) = run(arguments, input);
    assert_eq!((status, &*output), (1, ""), "{arguments:?}");
    messages
}

#[test]
fn solve_prints_letters_or_the_contests_form() {
    assert_eq!(succeeds(&["solve", "0"], ""), "\n");
    assert_eq!(succeeds(&["solve", "2", "--scpc"], ""), "Case #1\n2\nABD\n");
    assert_eq!(succeeds(&["solve", "22"], ""), letters(22) + "\n");
}

#[test]
fn the_contests_answer_passes_the_check() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answer.txt");
    let answer = succeeds(&["solve", "26", "--scpc"], "");
    fs::write(&path, &answer).unwrap();
    let path = path.to_str().unwrap();
    for arguments in
        [&["check"][..], &["check", "-"], &["check", "26"], &["check", path], &["check", "26", path]]
    {
        assert_eq!(succeeds(arguments, &answer), "valid: 26 discs in 972051 moves, optimal\n");
    }
}

#[test]
fn check_says_how_far_an_answer_is_from_the_optimum() {
    assert_eq!(succeeds(&["check", "1"], "AD"), "valid: 1 disc in 2 moves, 1 more than the optimum, 1\n");
}

#[test]
fn check_names_the_input_and_the_fault() {
    assert!(fails(&["check", "2"], "AA").starts_with("bestmove: standard input: line 1, column 2: move 2 "));
    assert!(fails(&["check"], "ABD").contains("use `bestmove hanoi check N [FILE]`"));
    assert!(fails(&["check", "no-such-file"], "").starts_with("bestmove: cannot read no-such-file: "));
    assert!(fails(&["check", "2", "."], "").starts_with("bestmove: cannot read .: "));
    let (status, _, messages) = run(&["check", "2"], "My moves\nABD");
    assert!(status == 0 && messages.contains("line 1: skipped"), "{messages}");
}

#[test]
fn count_says_when_it_is_only_the_best_known() {
    assert_eq!(succeeds(&["count", "26"], ""), "972051\n");
    let (status, output, messages) = run(&["count", "27"], "");
    assert_eq!((status, &*output), (0, "1648229\n"));
    assert!(messages.contains("best known"), "{messages}");
}

#[test]
fn show_prints_the_pegs_after_each_move() {
    let table = "\
move  letter  disc | peg 0 | peg 1 | peg 2
   0               | 1 2   | -     | -
   1  A 0>1      2 | 1     | 2     | -
   2  B 0>2      1 | -     | 2     | 1
   3  D 1>2      2 | -     | -     | 1 2
";
    assert_eq!(succeeds(&["show", "2"], ""), table);
    assert_eq!(succeeds(&["show", "16"], "").lines().count(), 2 + 4953);
}

#[test]
fn a_bad_number_of_discs_is_refused_with_the_limit() {
    let limits =
        [("solve", 50), ("count", MAX_DISCS), ("check", MAX_DISCS), ("prove", MAX_PROVE_DISCS), ("show", 16)];
    for (command, limit) in limits {
        let (over, huge) = ((limit + 1).to_string(), "9".repeat(50));
        for (discs, fault) in [("-3", "negative"), ("2.5", "whole"), (&over, "too many"), (&huge, "too many")]
        {
            let message = fails(&[command, discs], "");
            assert!(message.contains(fault) && message.contains(&format!("0 to {limit} discs")), "{message}");
        }
        assert!(succeeds(&[command, "--help"], "").contains(&format!("discs, 0 to {limit}")));
    }
    assert!(fails(&["solve", "many"], "").contains("\"many\" is not a whole number"));
    assert!(fails(&["solve", "64"], "").contains("would have 503704794347897 moves"));
    assert!(fails(&["show", "26"], "").contains("would show 972051 moves"));
    assert_eq!(run(&["solve"], "").0, 2);
}

#[test]
fn a_closed_pipe_ends_solve_quietly() {
    let mut child = hanoi(&["solve", "50"]).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn prove_resumes_from_its_checkpoint_and_overwrites_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("search");
    let name = path.to_str().unwrap();
    let expected = "optimum       601\nconstruction  601\nstates        18678\nwidest level  282\n";
    assert_eq!(succeeds(&["prove", "12", "--checkpoint", name], ""), expected);
    assert_eq!(Search::load(&path).unwrap().lower_bound(), 601);

    let mut search = Search::new(12).unwrap();
    assert!((0..50).all(|_| search.advance().unwrap().is_none()));
    search.save(&path).unwrap();
    let (status, output, messages) = run(&["prove", "12", "--checkpoint", name], "");
    assert_eq!((status, &*output), (0, expected));
    assert!(messages.contains("at least 203 moves"), "{messages}");

    assert!(fails(&["prove", "13", "--checkpoint", name], "").contains("is for 12 discs, not 13"));
    fs::write(&path, "my notes").unwrap();
    assert!(fails(&["prove", "12", "--checkpoint", name], "").contains("not a checkpoint"));
    assert_eq!(fs::read_to_string(&path).unwrap(), "my notes");
    assert!(fails(&["prove", "30", "--checkpoint", &format!("{name}s/search")], "").contains("cannot write"));
}

#[test]
fn the_manual_lists_a_proof_for_each_size_that_is_called_optimal() {
    let (_, table) = include_str!("../../docs/hanoi.md").split_once("| N | Optimum |").unwrap();
    let rows: Vec<Vec<u64>> = (table.lines().skip(2).take_while(|row| !row.is_empty()))
        .map(|row| row.split('|').filter_map(|cell| cell.trim().replace(',', "").parse().ok()).collect())
        .collect();
    assert_eq!(rows.len(), PROVED_DISCS as usize);
    for (discs, row) in (1..).zip(rows) {
        assert_eq!((row[0], u128::from(row[1])), (discs.into(), count(discs).unwrap()));
        if discs <= 14 {
            let proof = prove(discs).unwrap();
            assert_eq!(row[2..4], [proof.states, proof.widest_level]);
        }
    }
}
