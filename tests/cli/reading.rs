//! The flags that say how to read a file, and the messages that name them.

use super::{objects, quiet, run};

#[test]
fn each_message_names_the_flag_that_then_reads_the_input() {
    let columns =
        "[[0,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0],[1,2,0,0,0,0],[1,0,0,0,0,0],[0,0,0,0,0,0],[0,0,0,0,0,0]]";
    let drawn = "eeeeeee\n".repeat(4) + "eeeBeee\neeeAAee\n";
    let in_words = drawn.replace('e', ":none:").replace('A', ":ann:").replace('B', ":bob:");
    let either_way = format!("[{}]", ["[1,-1,0,0,0,0,0],[-1,1,0,0,0,0,0]"; 3].join(","));
    for (input, flag, value, moves) in [
        (columns, "--transpose", "", "445"),
        (&drawn, "--symbols", "eAB", "445"),
        ("moves,position\n3,445\n", "--column", "position", "445"),
        (&in_words, "--symbols", ":none:,:ann:,:bob:", "445"),
        (&either_way, "--first-row", "bottom", "122112211221"),
    ] {
        let without = run("c4 convert --to moves", input);
        assert!(without.err.contains(flag) && without.status == 1 && without.out == "?\n", "{without:?}");
        let with = run(&format!("c4 convert --to state {flag} {value}"), input);
        let state = run(&format!("c4 convert --to state {moves}"), "").out;
        assert!(with.status == 0 && with.out == state && !with.err.contains(flag), "{with:?}");
    }
    assert_eq!(run("c4 solve --symbols xx.", "").status, 2);
    assert_eq!(run("c4 solve --column other", "moves,score\n445,2\n").status, 1);
}

#[test]
fn a_line_with_the_fields_of_an_unknown_header_is_refused() {
    let ran = run("c4 convert --to moves", "Wert;Stellung\n2;4\n2;5\n");
    assert!(ran.status == 1 && ran.out == "?\n?\n" && ran.err.contains("--column"), "{ran:?}");
    assert_eq!(quiet("c4 convert --to moves --column Stellung", "Wert;Stellung\n2;4\n2;5\n"), "4\n5\n");
}

#[test]
fn a_caption_or_a_column_that_names_the_side_to_move_brings_no_message() {
    let captioned = "Red plays:\n".to_owned() + &".......\n".repeat(5) + "...ox..\n";
    assert_eq!(quiet("c4 convert --to moves", captioned), "54\n");
    assert_eq!(quiet("c4 convert --to moves", "player,moves\n1,44\n2,445\n"), "44\n445\n");
    assert_eq!(quiet("c4 convert --to moves", "player,moves\nann,44\nbob,445\n"), "44\n445\n");
}

#[test]
fn a_mark_that_is_not_to_move_is_an_error_in_json_too() {
    let observation = quiet("c4 convert --to json 4455", "").replace(r#""mark":1"#, r#""mark":2"#);
    for command in ["solve", "analyze"] {
        let ran = run(&format!("c4 {command} --json"), &observation);
        let [answer] = &objects(&ran.out)[..] else { panic!("{ran:?}") };
        assert!(ran.status == 1 && answer["status"] == "error" && ran.out.contains("mark"), "{ran:?}");
    }
}

#[test]
fn digits_then_letters_need_their_format() {
    let ran = run("c4 convert --size 11x4 --to moves 19ab", "");
    assert!(ran.status == 1 && ran.err.contains("--format moves36"), "{ran:?}");
    assert_eq!(quiet("c4 convert --size 11x4 --format moves36 --to moves 19ab", ""), "aijk\n");
}

#[test]
fn one_game_from_0_puts_the_others_in_doubt() {
    let ran = run("c4 solve 121212 010101", "");
    assert_eq!((ran.status, ran.out.as_str()), (1, "? error\n? error\n"));
    assert_eq!(ran.err.matches("--format moves0").count(), 2, "{ran:?}");
    assert_eq!(quiet("c4 convert --to moves --format moves0 121212 010101", ""), "232323\n121212\n");
}

#[test]
fn a_check_of_signs_names_weak() {
    let table = "moves,value\n121212,1\n33445,-1\n";
    let ran = run("c4 solve --check", table);
    assert!(ran.status == 1 && ran.err.contains("--weak"), "{ran:?}");
    assert_eq!(quiet("c4 solve --check --weak", table), "121212 win\n33445 loss\n");
    let ran = run("c4 solve --check", "moves,value\n121212,-1\n");
    assert!(ran.status == 1 && !ran.err.contains("--weak"), "{ran:?}");
}

#[test]
fn a_link_has_its_own_board_and_moment() {
    let link = "https://example.org/?pos=554764&size=9x7&connect=5&at=4";
    assert_eq!(
        quiet("c4 convert --to json", link),
        quiet("c4 convert --to json --size 9x7 --connect 5 5547", "")
    );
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
