//! No exit status hides a failure, and each message names the true cause.

use super::{Ran, bestmove, bestmove_after, run_command};
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Command, Stdio};

/// Each way to get output, with an input that it takes.
const PRINTERS: [(&str, &str); 22] = [
    ("--help", ""),
    ("--version", ""),
    ("help c4", ""),
    ("c4 solve -h", ""),
    ("completions bash", ""),
    ("man", ""),
    ("c4 solve 445566", ""),
    ("c4 solve --json --threads 2", "445566\n445566\n"),
    ("c4 analyze 445566", ""),
    ("c4 review 4455667", ""),
    ("c4 convert --to grid 445", ""),
    ("c4 play", ""),
    ("c4 judge --book data/contest.book", ""),
    ("c4 book dump --kind contest --stones 0", ""),
    ("c4 book verify --kind contest --sample 0 --table-mb 1", ""),
    ("hanoi solve 3", ""),
    ("hanoi count 3", ""),
    ("hanoi check 2", "ABD"),
    ("hanoi prove 3", ""),
    ("hanoi show 3", ""),
    ("nim", "1 2 6 0"),
    ("nim --plan", "1 2 6 0"),
];

/// The status and the messages of a command that prints to `output`.
fn printing_to(output: impl Into<Stdio>, command: &mut Command, input: &str) -> (i32, String) {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_bytes()).and_then(|()| file.rewind()).unwrap();
    let ran = command.stdin(file).stdout(output).output().unwrap();
    (ran.status.code().expect("no signal"), String::from_utf8(ran.stderr).unwrap())
}

fn closed_pipe() -> io::PipeWriter {
    let (reader, mut writer) = io::pipe().unwrap();
    drop(reader);
    // A child that another test is starting holds the other end for a moment.
    while writer.write_all(b"\n").is_ok() {}
    writer
}

#[test]
fn a_full_disk_is_a_failure_of_every_command() {
    for (words, input) in PRINTERS {
        let full = File::options().write(true).open("/dev/full").unwrap();
        let (status, messages) = printing_to(full, &mut bestmove(words), input);
        assert!(status == 1 && messages.contains("cannot write the output"), "{words}: {status}, {messages}");
    }
}

#[test]
fn a_closed_pipe_alone_is_a_failure_of_none() {
    for (words, input) in PRINTERS {
        assert_eq!(printing_to(closed_pipe(), &mut bestmove(words), input), (0, String::new()), "{words}");
    }
}

#[test]
fn a_closed_pipe_hides_no_earlier_failure() {
    for (words, input, cause) in [
        ("c4 solve", format!("8\n{}", "445566\n".repeat(100_000)), "no column 8"),
        ("c4 solve --threads 2 --json", format!("8\n{}", "445566\n".repeat(100_000)), "no column 8"),
        ("c4 analyze 8 445566", String::new(), "no column 8"),
        ("c4 review 8 4455667", String::new(), "no column 8"),
        ("c4 convert --to grid 8 445", String::new(), "no column 8"),
        ("nim", "2 2 6 0 2 x".to_owned(), "\"x\""),
    ] {
        let (status, messages) = printing_to(closed_pipe(), &mut bestmove(words), &input);
        assert!(status == 1 && messages.contains(cause), "{words}: {status}, {messages}");
    }
    assert_eq!(printing_to(closed_pipe(), bestmove("c4 judge --player").arg("echo 0"), "").0, 1);
}

#[test]
fn a_reader_that_leaves_hides_no_failed_check() {
    let script =
        r#"(echo '445566 7'; yes '445566 18') | { "$0" c4 solve --check; echo "status $?" >&2; } | head -2"#;
    let ran = run_command(Command::new("sh").args(["-c", script, env!("CARGO_BIN_EXE_bestmove")]), b"");
    assert!(ran.err.contains("check failed") && ran.err.ends_with("status 1\n"), "{ran:?}");
}

#[test]
fn a_closed_pipe_hides_no_failed_save_of_a_proof() {
    let folder = tempfile::tempdir().unwrap();
    // The first checkpoint fits in one block, and the last does not.
    let mut command = bestmove_after("trap '' XFSZ; ulimit -f 1", "hanoi prove 14 --checkpoint saved");
    let (status, messages) = printing_to(closed_pipe(), command.current_dir(&folder), "");
    assert!(status == 1 && messages.contains("cannot write saved"), "{status}, {messages}");
    assert!(folder.path().join("saved").exists());
}

/// What a command does under a limit on its memory, unless it is killed.
fn within(kib: u32, words: &str) -> Option<Ran> {
    let ran = bestmove_after(&format!("ulimit -c 0; ulimit -v {kib}"), words).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Some(Ran { status: ran.status.code()?, out: text(ran.stdout), err: text(ran.stderr) })
}

#[test]
fn a_refused_thread_is_not_blamed_on_the_output() {
    let words = "c4 convert --to state 445";
    let limits: Vec<u32> = (0..1 << 20).step_by(32).collect();
    let enough = limits.partition_point(|&kib| within(kib, words).is_none_or(|ran| ran.status != 0));
    let mut failures = limits[enough - 16..enough].iter().filter_map(|&kib| within(kib, words));
    let refused = failures.find(|ran| ran.status == 1).expect("one of the limits leaves no room for a stack");
    assert!(refused.err.starts_with("bestmove: cannot start a thread: "), "{refused:?}");
}

#[test]
fn a_judge_that_cannot_set_up_gives_no_total() {
    let no_shell = run_command(bestmove("c4 judge --player true").env("PATH", "/nowhere"), b"");
    // The judge's own table fits, and the player's does not.
    let no_table = ["c4 judge", "c4 judge --exhaustive"].map(|words| within(128 << 10, words).unwrap());
    for ran in no_table.into_iter().chain([no_shell]) {
        assert!(ran.status == 1 && ran.out.is_empty() && ran.err.lines().count() == 1, "{ran:?}");
        assert!(ran.err.contains("cannot run the player"), "{ran:?}");
    }
}
