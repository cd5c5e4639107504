//! A user's text reaches the terminal escaped, by whatever way it came.

use super::session::Session;
use super::{bestmove, run_command};
use std::os::unix::process::CommandExt;

/// It would set the window's title, clear the screen, start a line and write backwards.
const CODES: &str = "\x1b]0;x\x07\u{9b}2J\nforged\u{202e}";

fn is_harmless(screen: &str) -> bool {
    !screen.contains(['\x07', '\u{9b}', '\u{202e}'])
        && !screen.contains("\x1b]")
        && !screen.contains("\nforged")
}

#[test]
fn arguments_and_file_names_are_shown_escaped() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join(format!("{CODES}.txt")), "My title\n8\n").unwrap();
    for words in [
        "@",
        "c4 solve --@",
        "c4 solve --format @",
        "c4 solve --threads @",
        "c4 solve --json=@",
        "c4 solve --input @",
        "c4 solve --input @.txt",
        "c4 book dump @",
        "c4 book verify @.txt",
        "c4 book merge --output book @",
        "c4 book build --output book --deep @.txt",
        "c4 book build --output book --root @",
        "hanoi count @",
        "hanoi check 2 @.txt",
        "hanoi prove 2 --checkpoint @.txt",
        "nim @",
        "man @.txt",
    ] {
        let mut command = bestmove("");
        command.arg0(CODES).args(words.split(' ').map(|word| word.replace('@', CODES))).current_dir(&folder);
        let (screen, status) = Session::on_terminal(command).finish();
        assert!(status != 0 && screen.contains(r"\u{1b}]0;x") && is_harmless(&screen), "{words}: {screen:?}");
    }
}

#[test]
fn input_and_a_players_answers_are_shown_escaped() {
    let line = CODES.replace('\n', "");
    let as_json = serde_json::json!({ "board": [line], "mark": line }).to_string();
    for words in ["c4 solve", "c4 solve --json", "c4 solve --check --json", "c4 play", "hanoi check 2", "nim"]
    {
        for input in [line.clone(), format!("445 {line}"), format!("1\n{line}"), as_json.clone()] {
            let ran = run_command(&mut bestmove(words), input.as_bytes());
            assert!(is_harmless(&ran.out) && is_harmless(&ran.err), "{words}: {ran:?}");
        }
    }
    let ran = run_command(bestmove("c4 judge --player").arg(format!("echo '{line}'")), b"");
    assert!(ran.out.contains(r"\u{1b}]0;x") && is_harmless(&ran.out), "{ran:?}");
}

#[test]
fn a_name_that_is_safe_is_shown_as_it_is() {
    let name = "Zoe\u{308}'s \"돌\" 🔴 a\\b.txt";
    let ran = run_command(bestmove("c4 solve --input").arg(name), b"");
    assert!(ran.err.contains(name), "{ran:?}");
}
