//! What only a terminal gets: colour, a progress bar and a word about waiting.

use super::session::Session;
use super::{EXAMPLE, bestmove, bestmove_after, quiet};
use std::process::Stdio;

fn without_colour(text: &str) -> String {
    text.split('\x1b')
        .enumerate()
        .map(|(index, part)| if index == 0 { part } else { part.split_once('m').unwrap().1 })
        .collect()
}

#[test]
fn colour_adds_nothing_that_plain_text_lacks() {
    for words in [&format!("c4 analyze {EXAMPLE}"), "c4 play --from 171717 --side yellow --seed 1"] {
        let plain = quiet(words, "");
        let coloured = Session::on_terminal(bestmove(words)).finish().0;
        assert!(coloured.contains("\x1b[31mX") && coloured.contains("\x1b[33mO"), "{coloured}");
        assert_eq!(without_colour(&coloured), plain);
        let mut command = bestmove(words);
        command.env("NO_COLOR", "1");
        assert_eq!(Session::on_terminal(command).finish().0, plain);
    }
}

#[test]
fn it_says_what_it_waits_for() {
    let mut session = Session::on_terminal(bestmove("c4 solve"));
    session.expect("waiting for positions");
    session.send("445566\n");
    session.expect("445566 18");
    session.send("\x04");
    assert_eq!(session.finish().1, 0);
    for (words, wanted, input, answer) in [
        ("nim", "the number of cases", "1 2 6 0\n", "#1 6"),
        ("hanoi check 2", "the moves", "ABD\n", "optimal"),
    ] {
        let mut session = Session::on_terminal(bestmove(words));
        session.expect(&format!("waiting for {wanted}"));
        session.send(format!("{input}\x04"));
        session.expect(answer);
        assert_eq!(session.finish().1, 0);
    }
}

#[test]
fn a_long_batch_gets_a_bar_on_a_terminal_and_nowhere_else() {
    // No machine solves this board, so each position takes all its time.
    const ENDLESS: &str = "c4 solve --size 9x7 --time-limit";
    let directory = tempfile::tempdir().unwrap();
    let (input, output) = (directory.path().join("in"), directory.path().join("out"));
    std::fs::write(&input, "-\n".repeat(2000)).unwrap();
    let mut session = Session::redirected(bestmove(&format!("{ENDLESS} 0.05")), |command| {
        command.stdin(std::fs::File::open(&input).unwrap()).stdout(std::fs::File::create(&output).unwrap());
    });
    // The search under way may stand between the two.
    session.expect(" done");
    assert!(session.expect("/2,000").contains(" ["));
    drop(session);
    assert!(std::fs::read_to_string(output).unwrap().lines().all(|line| line.starts_with("- ")));

    let two_seconds = format!("{ENDLESS} 1 - -");
    let (screen, status) =
        Session::redirected(bestmove(&two_seconds), |command| _ = command.stdout(Stdio::null())).finish();
    assert!(
        status == 0 && screen.contains("/2") && screen.ends_with("\x1b[2K"),
        "the bar is erased: {screen:?}"
    );
    assert_eq!(quiet(&format!("{ENDLESS} 0.4 - -"), "").lines().count(), 2);
}

#[test]
fn a_long_wait_gets_advice_and_early_results_in_a_log_too() {
    let cases = [
        (
            "c4 analyze --size 8x8 4455",
            &["--time-limit", "in 4455: column 3 wins in 2", "column 6 wins in 2"][..],
        ),
        (
            "c4 review --size 9x7 5566778",
            &["--time-limit", "move 7, red in column 8: best", "move 6, yellow"],
        ),
        ("c4 solve --size 9x7 -", &["--time-limit"]),
        ("hanoi prove 30", &["--checkpoint"]),
    ];
    let sessions = cases.map(|(words, _)| Session::over_pipes(bestmove_after("exec 2>&1", words)));
    for (mut session, (_, texts)) in sessions.into_iter().zip(cases) {
        texts.iter().for_each(|text| drop(session.expect(text)));
    }
}
