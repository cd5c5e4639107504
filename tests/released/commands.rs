//! Replays commands.txt: each `$` line is run by a shell, and must print the lines below it.

use std::path::Path;
use std::process::{Command, Stdio};
use std::{env, fs};

const TRANSCRIPT: &str = include_str!("commands.txt");

#[test]
fn each_command_prints_what_it_did() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["rooted.book", "shard-1", "shard-2", "deep.txt", "hanoi.checkpoint", "contest.book.partial"]
    {
        fs::copy(super::file(name), folder.path().join(name)).unwrap();
    }
    let programs = Path::new(env!("CARGO_BIN_EXE_bestmove")).parent().unwrap();
    let path = format!("{}:{}", programs.display(), env::var("PATH").unwrap());
    let (_heading, entries) = TRANSCRIPT.split_once("\n$ ").unwrap();
    for entry in entries.split("\n$ ") {
        let line = entry.lines().next().unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-c", line]).env_clear().env("PATH", &path).current_dir(&folder).stdin(Stdio::null());
        let ran = shell.output().unwrap();
        let status = if ran.status.success() { String::new() } else { format!("[{}]\n", ran.status) };
        let found = format!("{line}\n{}{status}", String::from_utf8(ran.stdout).unwrap());
        assert!(
            found == entry,
            "expected\n{entry}\nbut found\n{found}{}",
            String::from_utf8_lossy(&ran.stderr)
        );
    }
}
