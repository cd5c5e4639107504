//! `c4 pons`: the protocol of Pascal Pons's solver.

use super::{DRAWN, bestmove, run};
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

#[test]
fn each_line_comes_back_with_its_scores() {
    let input = "\n4\r\n444444\n";
    for (flags, out) in [
        ("", " 1\n4 -1\n444444 1\n"),
        ("-b 7x6.book", " 1\n4 -1\n444444 1\n"),
        ("-a", " -2 -1 0 1 0 -1 -2\n4 -4 -2 -2 -1 -2 -2 -4\n444444 -1 0 1 -1000 1 0 -1\n"),
        ("-w -a -w", " -1 -1 0 1 0 -1 -1\n4 -1 -1 -1 -1 -1 -1 -1\n444444 -1 0 1 -1000 1 0 -1\n"),
    ]
    .into_iter()
    .filter(|_| cfg!(feature = "book"))
    {
        let ran = run(&format!("c4 pons {flags}"), input);
        assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, out, ""), "{flags}");
    }
    assert_eq!(
        run("c4 pons -w", "121212\n2252576253462244111563365343671351441\n").out,
        "121212 18\n2252576253462244111563365343671351441 -1\n"
    );
}

#[test]
fn a_bad_line_or_a_finished_game_gets_only_a_message() {
    let ran = run("c4 pons", format!("448\n1212121\n4444444\n4 4\n\x1b[1m\n{DRAWN}\n121212"));
    let expected = [(3, "448"), (7, "1212121"), (7, "4444444"), (2, "4 4"), (1, "\\u{1b}[1m"), (42, DRAWN)];
    let messages =
        (1..).zip(expected).map(|(line, (at, text))| format!("Line {line}: Invalid move {at} \"{text}\"\n"));
    assert_eq!((ran.status, ran.out.as_str(), ran.err), (0, "121212 18\n", messages.collect()));
}

#[test]
fn an_answer_comes_before_the_next_line_is_sent() {
    let mut child = bestmove("c4 pons").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (mut stdin, mut answers) =
        (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
    for _ in 0..2 {
        stdin.write_all(b"121212\n").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), "121212 18");
    }
    drop(stdin);
    assert!(child.wait().unwrap().success());
}

#[test]
fn flags_are_read_as_his_program_reads_them() {
    for flags in ["-w", "-weak", "-wa", "-x word -book -a -w", "--threads 1 -weak"] {
        let ran = run(&format!("c4 pons {flags}"), "112233\n4455\n");
        assert_eq!((ran.status, ran.out.as_str()), (0, "112233 18\n4455 1\n"), "{flags}");
    }
    // Column 1 wins on the spot, and each of 3 to 7 lets yellow do so.
    assert_eq!(run("c4 pons -analyze -weak", "121212\n").out, "121212 18 -1 -18 -18 -18 -18 -18\n");
}
