//! Files as people bring them. They are no part of the project: `BESTMOVE_INPUTS` names their folder, whose README has
//! a row for each, with its flags and its scores, under a heading that says how it is to be read.

use super::{Ran, bestmove, run_command};
use std::path::{Path, PathBuf};
use std::{env, fs};

fn scores(ran: &Ran) -> String {
    ran.out.lines().filter_map(|line| line.split(' ').nth(1)).collect::<Vec<_>>().join(", ")
}

#[test]
fn each_file_is_read_as_its_readme_says() {
    let shared = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared");
    let named = env::var_os("BESTMOVE_INPUTS").map(PathBuf::from);
    let is_promised = named.is_some() || shared.exists();
    let folder = named.unwrap_or_else(|| shared.join("data/inputs"));
    if !folder.is_dir() {
        eprintln!("SKIPPED: there is no folder {}; BESTMOVE_INPUTS names it", folder.display());
        assert!(!is_promised || env::var_os("CI").is_none_or(|value| value != "true"));
        return;
    }
    let readme = fs::read_to_string(folder.join("README.md")).unwrap();
    let (mut heading, mut count) = ("", 0);
    for line in readme.lines() {
        heading = line.strip_prefix("## ").unwrap_or(heading);
        let cells: Vec<_> = line.split('|').map(|cell| cell.trim_matches([' ', '`'])).collect();
        let ["", name, about, flags, right, ""] = cells[..] else { continue };
        if ["File", "---"].contains(&name) {
            continue;
        }
        let run = |words: &str| {
            run_command(bestmove(&format!("c4 {words} {flags} --input")).arg(folder.join(name)), b"")
        };
        let mut ran = run("solve");
        count += 1;
        if !heading.contains("as they are") && ran.status != 0 {
            assert!(ran.status == 1 && ran.out.lines().all(|line| line == "? error"), "{name}: {ran:?}");
            if heading.contains("may be refused") {
                continue;
            }
            let (_, advice) = ran.err.split_once(", pass ").expect(name);
            let flag = advice.split([';', '(', '\n']).next().unwrap();
            ran = run(&format!("solve {flag}"));
        }
        assert!(ran.status == 0 && scores(&ran) == right, "{name}: {ran:?}");
        assert!(!about.contains("`review`") || run("review --time-limit 1e-9").status == 0, "{name}");
    }
    assert_eq!(count + 1, fs::read_dir(folder).unwrap().count(), "each file has a row");
}
