//! The Connect Four commands, run as a user runs them.

mod agents;
mod analyze;
mod boards;
mod convert;
mod explain;
#[cfg(target_os = "linux")]
mod failures;
mod inputs;
mod manual;
#[cfg(unix)]
mod messages;
mod paths;
mod pipes;
mod play;
#[cfg(unix)]
mod players;
mod pons;
mod read_back;
mod reading;
mod review;
mod session;
mod solve;
#[cfg(unix)]
mod stored;
#[cfg(unix)]
mod terminal;
#[cfg(windows)]
mod windows;
#[path = "../platforms/wine.rs"]
mod wine;

use serde_json::Value;
use std::io::Write;
use std::process::{Command, Stdio};

/// Yellow is to move and loses in 11, as the contest's statement has it.
const EXAMPLE: &str = "0305146a032501";
/// A game that fills the board with no four.
const DRAWN: &str = "547125662261271266215743771576315353334444";
/// Seconds of search without the book. Red wins, with a score of 1.
const HARD: &str = "-";

/// The program with these words as its arguments, in a plain environment.
fn bestmove(words: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_bestmove"));
    command.args(words.split_whitespace()).env("TERM", "xterm");
    for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command
}

/// The same, started by a shell that has first run `setting`, such as a `ulimit`.
#[cfg(unix)]
fn bestmove_after(setting: &str, words: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"{setting}; exec "$0" "$@""#), env!("CARGO_BIN_EXE_bestmove")]);
    command.args(words.split_whitespace());
    command
}

#[derive(Debug)]
struct Ran {
    status: i32,
    out: String,
    err: String,
}

fn run(words: &str, input: impl AsRef<[u8]>) -> Ran {
    run_command(&mut bestmove(words), input.as_ref())
}

fn run_command(command: &mut Command, input: &[u8]) -> Ran {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // A command that needs no more input may have gone before it is all written.
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().expect("no signal"),
        out: text(output.stdout),
        // On a busy machine, any run may be slow enough to get these.
        err: (wine::without_noise(output.stderr).split_inclusive('\n'))
            .filter(|line| {
                !line.starts_with("bestmove: still at work") && !line.starts_with("bestmove: so far, ")
            })
            .collect(),
    }
}

/// The output of a run that succeeds and has nothing to say.
#[track_caller]
fn quiet(words: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(words, input);
    assert!(ran.status == 0 && ran.err.is_empty(), "{ran:?}");
    ran.out
}

fn objects(lines: &str) -> Vec<Value> {
    lines.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
}
