//! Streams: conversations, closed pipes, and input without end.

use super::session::Session;
use super::{DRAWN, EXAMPLE, HARD, bestmove};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn each_answer_comes_before_the_next_question() {
    for flags in ["", "--threads 2", "--threads 2 --fresh --table-mb 1"] {
        let mut session = Session::over_pipes(bestmove(&format!("c4 solve {flags}")));
        for (question, answer) in [
            ("445566\n", "445566 18\n"),
            ("1212121\r\n", "1212121 red-won\n"),
            ("8\n", "? error\n"),
            (&format!("{EXAMPLE}\n44556\n# and\n44"), &format!("{EXAMPLE} -1\n44556 -18\n")),
            ("5566\n", "445566 18\n"),
        ] {
            session.send(question);
            assert_eq!(session.expect(answer), answer);
        }
        session.close_input();
        assert_eq!(session.finish(), (String::new(), 1));
    }
}

#[test]
fn a_grid_is_answered_at_its_sixth_row_if_the_format_is_given() {
    let mut session = Session::over_pipes(bestmove("c4 solve --format grid"));
    for below in ["", "1 2 3 4 5 6 7\n", "-------\n\n"] {
        session.send(".......\n.......\n.......\n.......\n...ooo.\n...xxx.\n");
        assert_eq!(session.expect("\n"), "01010106060601 18\n");
        session.send(below);
    }
    session.close_input();
    assert_eq!(session.finish(), (String::new(), 0));
}

#[test]
fn an_answer_does_not_wait_for_a_long_search_behind_it() {
    let mut session = Session::over_pipes(bestmove("c4 solve --no-book --fresh --table-mb 1"));
    session.send(format!("445566\n{}", format!("{HARD}\n").repeat(100)));
    assert_eq!(session.expect("\n"), "445566 18\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    for words in ["c4 solve", "c4 solve --threads 2", "c4 convert --to grid", "c4 analyze", "c4 play"] {
        let mut child = bestmove(words)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let endless = std::thread::spawn(move || while writeln!(stdin, "{DRAWN}").is_ok() {});
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut String::new()).unwrap();
        let output = child.wait_with_output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{words}: {output:?}");
        endless.join().unwrap();
    }
}

#[test]
fn a_huge_line_is_refused_before_its_end() {
    for byte in ["4", "["] {
        let mut session = Session::over_pipes(bestmove("c4 solve"));
        session.send(byte.repeat(1 << 20));
        session.expect("? error\n");
        session.send("\n445566\n");
        session.close_input();
        assert_eq!(session.finish(), ("445566 18\n".to_owned(), 1));
    }
}
