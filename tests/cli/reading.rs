//! The flags that say how to read a file, and the messages that name them.

use super::run;

#[test]
fn each_message_names_the_flag_that_then_reads_the_input() {
    let columns =
        "[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[1,2,0,0,0,0],[1,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]";
    let drawn = "eeeeeee\n".repeat(4) + "eeeBeee\neeeAAee\n";
    let captioned = "Red plays:\n".to_owned() + &".......\n".repeat(5) + "...ox..\n";
    for (input, flag, value, moves) in [
        (columns, "--transpose", "", "445"),
        (&drawn, "--symbols", "eAB", "445"),
        ("moves,position\n3,445\n", "--column", "position", "445"),
        (&captioned, "--first yellow", "", "45"),
    ] {
        let without = run("c4 convert --to moves", input);
        assert!(without.err.contains(flag) && without.out.lines().count() == 1, "{without:?}");
        let with = run(&format!("c4 convert --to state {flag} {value}"), input);
        let state = run(&format!("c4 convert --to state {moves}"), "").out;
        assert!(with.status == 0 && with.out == state && !with.err.contains(flag), "{with:?}");
    }
    assert_eq!(run("c4 solve --symbols xx.", "").status, 2);
    assert_eq!(run("c4 solve --column other", "moves,score\n445,2\n").status, 1);
}

#[test]
fn a_doubt_about_the_whole_file_is_told_once() {
    let ran = run("c4 convert --to moves", "Wert;Stellung\n2;4\n2;5\n");
    assert_eq!((ran.out.as_str(), ran.err.matches("--column").count()), ("24\n25\n", 1), "{ran:?}");
}

#[test]
fn a_check_takes_the_score_by_its_name() {
    for (input, status) in [("score,moves\n18,121212\n", 0), ("[{\"moves\": \"121212\", \"score\": 17}]", 1)]
    {
        assert_eq!(run("c4 solve --check", input).status, status, "{input}");
    }
    let answers = run("c4 solve --json 121212", "").out + &run("c4 analyze --json 121212", "").out;
    let ran = run("c4 solve --check", answers);
    assert_eq!((ran.status, ran.out.as_str(), ran.err.as_str()), (0, "121212 18\n121212 18\n", ""));
}

#[test]
fn a_game_is_reviewed_however_it_is_written() {
    let plain = run("c4 review --time-limit 1e-9", "443\n").out;
    assert!(plain.starts_with("Game 443\n"));
    for game in ["1. d1 d2 2. c1", "1.4 2.4 3.3", "4-4-3", "https://example.org/?pos=443", "id,moves\n7,443"]
    {
        assert_eq!(run("c4 review --time-limit 1e-9", game).out, plain, "{game}");
    }
}
