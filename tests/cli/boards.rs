//! `--size` and `--connect` on each command, with books and checkpoints.

use super::{bestmove, objects, quiet, run};
use std::path::Path;

#[track_caller]
fn refused(words: &str, input: &str, status: i32, cause: &str) {
    let ran = run(words, input);
    assert!(ran.status == status && ran.err.contains(cause), "{ran:?}");
}

#[test]
fn each_command_takes_a_board() {
    assert_eq!(quiet("c4 solve --size 6x4 -", ""), "- -1\n");
    assert_eq!(quiet("c4 solve --size 4X4 --connect 3 --check", "- 4\n"), "- 4\n");
    assert_eq!(
        quiet("c4 convert --size 12x3 --to grid", "12 12 10\n"),
        "............\n...........o\n.........x.x\n"
    );
    let analysis = &objects(&quiet("c4 analyze --size 4x4 --connect 3 --json 22", ""))[0];
    assert_eq!((analysis["columns"].as_array().unwrap().len(), &analysis["outcome"]), (4, &"win".into()));
    let review = objects(&quiet("c4 review --size 10x3 --connect 3 --json jaib", ""));
    assert_eq!((review.len(), &review[3]["position"]), (4, &"jai".into()));
}

#[test]
fn a_drawn_board_reads_back() {
    for (size, moves) in [("12x4", "llkaab"), ("5x10", "1112"), ("3x3", "12")] {
        let shown = quiet(&format!("c4 analyze --size {size} --time-limit 0.001 {moves}"), "");
        let board: String = shown
            .lines()
            .filter(|line| line.starts_with(['|', '+']) || line.starts_with("   1"))
            .map(|line| format!("{line}\n"))
            .collect();
        let convert = format!("c4 convert --size {size} --to state");
        assert_eq!(quiet(&convert, board), quiet(&convert, moves));
    }
}

#[test]
fn play_answers_in_time_and_says_what_is_proven() {
    let out = quiet("c4 play --size 12x6 --connect 5 --level 5 --time-limit 0.01", "12\nh\nq\n");
    assert!(out.contains("from 1 to 12") && out.contains("when its search ran out: it scores from"), "{out}");
    assert!(
        out.contains("Hint: column") && out.contains("bestmove c4 play --size 12x6 --connect 5 --from l"),
        "{out}"
    );
}

#[test]
fn a_wrong_size_is_refused_with_the_fix() {
    refused("c4 solve --size 17x4 -", "", 2, "--size: a board has 3 to 16 columns, not 17");
    refused("c4 solve --size 12x12 -", "", 2, "12 columns take at most 9 rows");
    refused("c4 play --connect 7", "", 2, "--connect: a winning line has 3 to 6 stones");
    refused("c4 solve --size 8 -", "", 2, "such as 8x7");
    refused("c4 solve", &".........\n".repeat(7), 1, "pass --size 9x7");
    refused("c4 book build --size 5x4 -o unused", "", 2, "needs --stones");
    refused("c4 book build --size 9x7 --stones 20 -o unused", "", 1, "at most 12 stones");
}

#[test]
fn a_book_for_another_board_is_built_in_shards_verified_and_used() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name).display().to_string();
    for (board, stones, root) in
        [("--size 5x4", 7, "-"), ("--size 10x6 --connect 3", 5, "ef"), ("--size 4x3", 11, "-")]
    {
        let build = format!("c4 book build {board} --stones {stones} --root {root} --table-mb 4 -o");
        quiet(&format!("{build} {}", at("whole")), "");
        (1..=2).for_each(|shard| _ = quiet(&format!("{build} {}{shard} --shard {shard}/2", at("shard")), ""));
        quiet(&format!("c4 book merge {board} -o {} {1}2 {1}1", at("merged"), at("shard")), "");
        assert_eq!(std::fs::read(at("whole")).unwrap(), std::fs::read(at("merged")).unwrap());
        assert!(quiet(&format!("c4 book verify --table-mb 4 {}", at("whole")), "").contains("agree"));

        let dump = quiet(&format!("c4 book dump {}", at("whole")), "");
        quiet(&format!("c4 solve {board} --check --format moves"), &dump);
        let looked_up = quiet(
            &format!("c4 solve {board} --check --format moves --stats --table-mb 1 --book {}", at("whole")),
            &dump,
        );
        assert!(
            dump.lines().count() > 100 && looked_up.lines().all(|line| line.split(' ').nth(2) == Some("0"))
        );
        refused(&format!("c4 solve --book {} -", at("whole")), "", 1, &format!("not 7x6; pass {board}"));
        refused(
            &format!("c4 book verify --size 8x7 {}", at("whole")),
            "",
            1,
            &format!("not 8x7; pass {board}"),
        );
        refused(&format!("c4 solve {board} --book {}1 -", at("shard")), "", 1, "incomplete");
    }
}

#[test]
fn a_killed_search_leaves_a_checkpoint_that_opens() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("saved").display().to_string();
    let words = format!("c4 solve --size 8x8 --checkpoint {path} -");
    let mut child = bestmove(&words).spawn().unwrap();
    // An empty one has 23 bytes.
    while Path::new(&path).metadata().map_or(0, |file| file.len()) <= 23 {
        assert!(child.try_wait().unwrap().is_none());
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    child.kill().unwrap();
    child.wait().unwrap();
    let length = Path::new(&path).metadata().unwrap().len();
    assert!(quiet(&format!("{words} --time-limit 0.01"), "").contains(".."));
    assert!(Path::new(&path).metadata().unwrap().len() >= length);
    refused(&format!("c4 solve --checkpoint {path} -"), "", 1, "is for 8x8, not 7x6");
}

#[test]
fn scored_games_in_the_first_two_columns_are_no_grid() {
    for board in ["", "--size 5x4"] {
        let scored = quiet(&format!("c4 solve {board} 211 221 111 112 121 122 1121 1122 1211 1221"), "");
        assert_eq!(quiet(&format!("c4 solve {board} --check"), &scored), scored);
    }
}
