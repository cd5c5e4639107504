//! The command under a cap on its address space: it answers or says why not, and never dies of a signal.

use std::collections::BTreeSet;
use std::process::{Command, Output};

fn capped(kib: usize, folder: &std::path::Path, words: &str) -> Output {
    let script = format!("ulimit -v {kib}; exec \"$0\" {words}");
    let arguments = ["-c", &script, env!("CARGO_BIN_EXE_bestmove")];
    Command::new("sh").args(arguments).current_dir(folder).output().unwrap()
}

/// The least cap, to within a MiB, under which the program starts at all.
fn floor() -> usize {
    let starts = |&kib: &usize| capped(kib, "/".as_ref(), "hanoi count 3").status.success();
    (4000..).step_by(1000).find(starts).unwrap() + 1000
}

#[test]
fn every_cap_gives_an_answer_or_a_reason() {
    let (folder, floor) = (tempfile::tempdir().unwrap(), floor());
    std::fs::write(folder.path().join("many"), "121212\n".repeat(5000)).unwrap();
    let build = "c4 book build --root 4444333355 --table-mb 1 --threads 3 -o book";
    for (words, span) in [
        ("c4 solve --table-mb 8 --threads 8 --input many", 420_000),
        (build, 100_000),
        ("c4 book verify book --table-mb 1 --threads 3", 100_000),
        ("c4 book merge -o merged book", 60_000),
        ("c4 book dump book", 15_000),
    ] {
        let mut statuses = BTreeSet::new();
        for kib in (floor..floor + span).step_by(span / 30) {
            let output = capped(kib, folder.path(), words);
            let message = String::from_utf8_lossy(&output.stderr);
            let is_refused = output.status.code() == Some(1) && message.contains("cannot allocate");
            assert!(
                output.status.success() || is_refused,
                "{words} in {kib} KiB: {:?}, {message}",
                output.status
            );
            statuses.insert(is_refused);
        }
        assert_eq!(statuses.len(), 2, "{words} must meet caps on both sides of its need");
    }
}

#[test]
fn a_refusal_names_what_was_too_large() {
    for (flags, cause) in [
        ("--table-mb 1000", "cannot allocate a table of 1000 MiB; pass a smaller --table-mb"),
        ("--table-mb 1 --threads 64", "for 64 threads, which take 4 MiB each; pass fewer --threads"),
    ] {
        for command in ["solve 44", "book verify --kind contest"] {
            let output = capped(131_072, "/".as_ref(), &format!("c4 {command} {flags}"));
            assert_eq!(output.status.code(), Some(1), "{output:?}");
            assert!(String::from_utf8_lossy(&output.stderr).contains(cause), "{output:?}");
        }
    }
}
