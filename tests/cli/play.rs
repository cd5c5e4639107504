//! `c4 play`, in a real terminal and from a script.

use super::session::Session;
use super::{DRAWN, EXAMPLE, bestmove, quiet, run};

const PROMPT: &str = "Your move, ";

/// The last board in some output.
fn board(screen: &str) -> String {
    let rows: Vec<_> = screen.lines().filter(|line| line.starts_with('|')).collect();
    rows[rows.len() - 6..].join("\n")
}

/// On Windows, pipes.
fn plain_terminal(words: &str) -> Session {
    let mut command = bestmove(words);
    command.env("NO_COLOR", "1");
    #[cfg(unix)]
    return Session::on_terminal(command);
    #[cfg(windows)]
    return Session::over_pipes(command);
}

#[test]
fn following_the_hints_beats_the_perfect_level_from_a_won_position() {
    let mut game = plain_terminal(&format!("c4 play --from {EXAMPLE} --side red --level 5 --seed 1"));
    let mut screen = game.expect(PROMPT);
    assert!(screen.contains("You are red (X)") && screen.contains("The computer plays 3."), "{screen}");
    let mut turns = 0;
    while screen.ends_with(PROMPT) {
        game.send("h\n");
        game.expect("Hint: column ");
        let hint = game.expect(PROMPT);
        assert!(hint.contains(&format!("wins in {} ", 11 - turns)), "{hint}");
        game.send(format!("{}\n", &hint[..1]));
        screen = game.expect_any(&[PROMPT, "The game is over"]);
        turns += 1;
    }
    assert!(
        turns == 11 && board(&screen).matches("(X)").count() >= 4 && !screen.contains('\x1b'),
        "{screen}"
    );
    let (rest, status) = game.finish();
    assert!(status == 0 && rest.contains("You win!"), "{rest}");
    assert!(quiet(&offered(&rest), "").ends_with("11 best\nThe game is over: red (X) has won.\n"), "{rest}");
}

#[test]
fn undo_and_slips_leave_the_game_as_it_was() {
    let mut game = plain_terminal("c4 play --from 111111 --level 1");
    let start = board(&game.expect(PROMPT));
    for (slip, complaint) in [
        ("u", "no move of yours"),
        ("1", "column 1 is full"),
        ("8", "no column"),
        ("44", "no column"),
        ("", "Type"),
    ] {
        game.send(format!("{slip}\n"));
        let answer = game.expect(PROMPT);
        assert!(answer.contains(complaint) && !answer.contains('|'), "{answer}");
    }
    let mut after = |line: &str| {
        game.send(line);
        board(&game.expect(PROMPT))
    };
    let first = after("4\n");
    assert_eq!(first.matches(['X', 'O']).count(), 8);
    after(" E \n");
    assert_eq!([after("undo\n"), after("U\n"), after("d\n")], [first.clone(), start, first]);
    game.send(if cfg!(unix) { "\x04" } else { "q\n" });
    let (rest, status) = game.finish();
    assert!(status == 0 && rest.contains("bestmove c4 play --from 1111114"), "{rest}");
}

#[test]
fn a_script_gets_the_same_plain_game_from_the_same_seed() {
    let game =
        |seed| quiet(&format!("c4 play --side yellow --level 2 --seed {seed}"), "1\r\n2\r\n3\r\nq\r\n");
    let moves = |out: String| out.trim().rsplit_once(' ').unwrap().1.to_owned();
    assert!(game(1) == game(1) && !game(1).contains('\x1b') && game(1).contains("You are yellow (O)"));
    assert!((2..6).any(|seed| moves(game(seed)) != moves(game(1))));
}

#[test]
fn each_ending_is_told() {
    assert!(quiet("c4 play --from 171717 --side yellow", "").contains("red (X) has won. The computer wins."));
    assert!(quiet(&format!("c4 play --from {}", &DRAWN[..41]), "4\n").contains("the game is a draw"));
    assert!(
        quiet("c4 play --side yellow --level 5 --no-book --time-limit 0.01", "")
            .contains("when its search ran out")
    );
    assert_eq!([run("c4 play --from 8", "").status, run("c4 play --level 6", "").status], [1, 2]);
}

/// The command that a game's last words offer.
fn offered(out: &str) -> String {
    out.lines().rev().find_map(|line| line.split_once(": bestmove ")).expect(out).1.to_owned()
}

#[test]
fn a_game_resumes_with_the_same_opponent() {
    for flags in ["--level 2 --seed 1", "--strength 35 --seed 1 --time-limit 9", "--side both"] {
        let out = quiet(&format!("c4 play {flags}"), "4\nq\n");
        assert!(offered(&out).ends_with(flags), "{out}");
        let resumed = quiet(&offered(&out), "");
        assert_eq!((resumed.lines().next(), board(&resumed)), (out.lines().next(), board(&out)));
    }
    for flags in ["--strength 101", "--strength -1", "--strength 5 --level 2"] {
        assert_eq!(run(&format!("c4 play {flags}"), "").status, 2);
    }
}

#[test]
fn a_game_from_a_board_is_reviewed_and_resumed_from_a_board() {
    let review = offered(&quiet("c4 play --from 0102021a030101", "4\nq\n"));
    assert!(review.starts_with("c4 review --from 0102021a030101 4"), "{review}");
    assert!(quiet(&review, "").lines().nth(2).unwrap().starts_with("   8  yellow       4"));
    for start in ["--from 01010106020101", "--size 7x4 --from 042108421 --format state"] {
        let out = quiet(&format!("c4 play --side both {start}"), "1\n2\nq\n");
        let rows = |out: &str| {
            out.rsplit("\n\n").next().unwrap().replace(['(', ')'], " ").lines().take(5).collect::<String>()
        };
        assert!(rows(&quiet(&offered(&out), "")) == rows(&out), "{out}");
    }
}

#[test]
fn a_lost_game_can_be_explained_and_taken_back() {
    let mut game = plain_terminal("c4 play --from 171717 --level 2 --no-book --time-limit 1");
    let start = board(&game.expect(PROMPT));
    game.send("2\n");
    assert!(game.expect("q to quit: ").contains("The computer wins."));
    game.send("w\n");
    let why = game.expect("q to quit: ");
    assert!(why.contains("before move 7") && why.contains("Better is column 1"), "{why}");
    assert!(why.contains("At the end, before move 7: Red completes four on a4."), "{why}");
    game.send("u\n");
    assert_eq!(board(&game.expect(PROMPT)), start);
    game.send("a4\n");
    let (rest, status) = game.finish();
    assert!(status == 0 && rest.contains("You win!"), "{rest}");
}

#[test]
fn two_people_play_with_hints_that_stay_on() {
    let out =
        quiet(&format!("c4 play --side both --hints --from {EXAMPLE}"), "3\n3\nu\nhints\n3\nwhy\nhints\nq\n");
    assert!(!out.contains("computer") && out.contains("The last move is taken back."), "{out}");
    let (before, after) = out.split_once("Hints are off.").unwrap();
    assert_eq!([before, after].map(|part| part.matches("Hint: column").count()), [4, 1], "{out}");
    assert!(after.contains("Threats: red has") && after.contains("Your move, yellow"), "{out}");
}

#[test]
fn a_cell_must_be_where_the_stone_lands() {
    let out = super::quiet("c4 play --side both --from 4", "d1\nd2\nq\n");
    assert!(out.contains("--from 44 ") || out.contains("--from 44\n"), "{out}");
}

#[test]
fn a_cell_that_takes_no_stone_is_told_why() {
    let out = super::quiet("c4 play --side both --from 4111111", "d1\nd3\nd7\na6\nD2\nq\n");
    for cause in
        ["d1 is taken", "falls past d3 to d2", "rows run from 1 to 6", "a6 is taken", "--from 41111114"]
    {
        assert!(out.contains(cause), "{cause}: {out}");
    }
}
