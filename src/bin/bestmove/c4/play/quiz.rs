//! Puzzles, posed one after another.

use super::console::{self, Console};
use crate::c4::puzzles::ADVICE;
use crate::failure::Failure;
use crate::progress;
use bestmove::connect4::explain::Threats;
use bestmove::connect4::{Puzzle, Puzzles, Solver};
use indicatif::ProgressBar;
use std::cell::LazyCell;
use std::fmt::Write as _;

const COMMANDS: &str =
    "Type the one column that wins, h to see the threats, s for the solution or q to quit, and then Enter.";

/// How a puzzle went.
#[derive(PartialEq)]
enum Attempt {
    Solved,
    Missed,
    Untried,
}

pub fn run(mut console: Console, mut solver: Solver, mut puzzles: Puzzles) -> Result<(), Failure> {
    console.say(COMMANDS)?;
    let (mut solved, mut tried) = (0, 0);
    for number in 1.. {
        let no_bar = ProgressBar::hidden();
        let reminder = progress::remind(&no_bar, ADVICE.to_owned());
        let puzzle = puzzles.next(&mut solver)?;
        drop(reminder);
        let (attempt, goes_on) = pose(&mut console, &mut solver, number, &puzzle)?;
        solved += usize::from(attempt == Attempt::Solved);
        tried += usize::from(attempt != Attempt::Untried);
        if !goes_on {
            break;
        }
    }
    Ok(console.say(format_args!("You solved {solved} of {tried} at the first try."))?)
}

/// Asks until the puzzle is solved or given up. False if the player leaves.
fn pose(
    console: &mut Console,
    solver: &mut Solver,
    number: usize,
    puzzle: &Puzzle,
) -> Result<(Attempt, bool), Failure> {
    let Puzzle { position, moves, solution, wins_in, .. } = puzzle;
    let (view, side, last_move) =
        (console.view, console.view.side(position.to_move()), moves.last().copied());
    let explanation =
        LazyCell::new(|| console::for_help(solver).explain(position).expect("the game goes on"));
    console.show(|out| {
        writeln!(out, "\nPuzzle {number}: {side} is to move, and wins in {wins_in}.")?;
        view.board(out, position, last_move)
    })?;
    let mut attempt = Attempt::Untried;
    loop {
        let command = console.ask(format_args!("Your move, {side}"))?;
        match (command.as_str(), console::column(&command, position)) {
            (_, Some(Ok(column))) if column == *solution => {
                console.say(format_args!("Right. {}", explanation.account))?;
                return Ok((if attempt == Attempt::Untried { Attempt::Solved } else { attempt }, true));
            }
            (_, Some(Ok(column))) => {
                attempt = Attempt::Missed;
                let refutation =
                    explanation.refutations.iter().find(|refutation| refutation.column == column);
                let why =
                    refutation.map_or(format!("Column {column} does not win."), |found| found.to_string());
                console.say(format_args!("Missed. {why}\nTry again, or type s for the solution."))
            }
            (_, Some(Err(complaint))) => console.say(complaint),
            ("h" | "hint", _) => console.show(|out| {
                view.with_threats().board(out, position, last_move)?;
                view.prose(out, Threats(*position))
            }),
            ("s" | "solution" | "skip" | "w" | "why", _) => {
                console.say(format_args!("The solution is column {solution}. {}", explanation.account))?;
                return Ok((Attempt::Missed, true));
            }
            ("q" | "quit" | "exit", _) => return Ok((attempt, false)),
            ("" | "?" | "help", _) => console.say(COMMANDS),
            _ => console.say(format_args!("{command:?} is no column and no command.\n{COMMANDS}")),
        }?;
    }
}
