//! `c4 play`, in a real terminal and from a script.

use crate::session::Session;
use crate::{DRAWN, EXAMPLE, bestmove, quiet, run};

const PROMPT: &str = "Your move, ";

/// The last board in some output.
fn board(screen: &str) -> String {
    let rows: Vec<_> = screen.lines().filter(|line| line.starts_with('|')).collect();
    rows[rows.len() - 6..].join("\n")
}

fn plain_terminal(words: &str) -> Session {
    let mut command = bestmove(words);
    command.env("NO_COLOR", "1");
    Session::on_terminal(command)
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
    let moves = rest.trim().rsplit_once("bestmove c4 review ").unwrap().1;
    assert_eq!(quiet("c4 solve", moves), format!("{moves} red-won\n"));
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
    game.send("\x04");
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
            .contains("when the time ran out")
    );
    assert_eq!([run("c4 play --from 8", "").status, run("c4 play --level 6", "").status], [1, 2]);
}
