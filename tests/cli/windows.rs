//! Players that are commands for `cmd`.

use super::{Ran, bestmove, objects, run_command};
use std::io::Read;
use std::process::Stdio;

/// A player that never answers or ends, from a path in quotes.
fn endless() -> String {
    format!(r#""{}" c4 solve --size 12x9 --table-mb 1 - >NUL"#, env!("CARGO_BIN_EXE_bestmove"))
}

/// It returns only once every process that holds its standard error has gone.
fn with_player(words: &str, player: &str) -> Ran {
    run_command(bestmove(words).args(["--player", player]), b"")
}

#[test]
fn the_judge_reads_answers_that_end_in_crlf() {
    let ran = with_player("c4 judge --exhaustive", "echo 4& echo 0");
    assert!(
        ran.out.contains("44 resigned, best moves 1") && ran.out.ends_with("total 10 of 27900\n"),
        "{ran:?}"
    );
}

#[test]
fn each_fault_is_named_and_no_player_stays() {
    for (player, time, kind) in
        [("exit 3", 60, "crash"), ("echo four", 60, "illegal"), (&endless(), 1, "silence")]
    {
        let ran = with_player(&format!("c4 grade --json --size 4x4 --count 2 --move-time {time}"), player);
        let fault = &objects(&ran.out)[0]["faults"][0];
        assert!(fault["kind"] == kind && fault["count"] == 2, "{ran:?}");
    }
}

#[test]
fn no_player_outlives_a_grader_that_is_killed() {
    let mut command = bestmove("c4 grade --size 4x4 --count 1 --move-time 600 --player");
    // Its complaint about the first position says that it runs.
    command.arg(endless().replace(" - >NUL", " x - >NUL")).stdin(Stdio::null()).stderr(Stdio::piped());
    let mut grader = command.spawn().unwrap();
    let mut messages = grader.stderr.take().unwrap();
    messages.read_exact(&mut [0]).unwrap();
    grader.kill().and_then(|()| grader.wait()).unwrap();
    messages.read_to_end(&mut Vec::new()).expect("the pipe closes with its last writer");
}
