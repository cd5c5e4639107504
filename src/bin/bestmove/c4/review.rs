//! `bestmove c4 review`: a verdict on each move of a game.

use super::engine::Engine;
use super::input::Input;
use super::output::json::{self, Object, Status};
use super::output::{self, Output};
use super::record::Record;
use crate::failure::Failure;
use bestmove::connect4::notation::{self, Moves, Parsed};
use bestmove::connect4::{Column, Position, ReviewedMove, Solver, answers, words};
use std::fmt::{self, Write};

const EXAMPLES: &str = "\
A slower move keeps the outcome, but wins later or loses sooner than the best.
A blunder turns a win into a draw or a loss, or a draw into a loss.

Examples:
  bestmove c4 review --explain 4455667
  bestmove c4 review --from 01010106020101 5667
  bestmove c4 review --format moves0 --json --input games.txt";

/// Mark each move of a game as best, slower or a blunder, with what was better
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("positions", |games| {
    games.value_name("MOVES").help("A game, such as 4455667 or \"4 4 5\" [default: standard input]")
}))]
#[command(mut_arg("input", |file| file.help("Read the games from a file: lines, a table, JSON or a Kaggle replay")))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// The moves, which are then arguments, follow this position, in any form
    #[arg(long, value_name = "POSITION", requires = "positions")]
    from: Option<String>,

    /// Show the board at each blunder, with its refutation and the better move
    #[arg(long)]
    explain: bool,

    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: Engine,
}

pub fn run(Args { input, from, explain, json, engine }: Args) -> Result<(), Failure> {
    let start = from.map(|text| input.notation.start(&text)).transpose()?;
    let mut solver = engine.solver(start.map_or(input.size()?, |start| start.position.size()))?;
    let (records, output) = input.open_after(start.map(|start| start.position), false)?;
    output.watch(solver.monitor(), false);
    output.advise(engine.advice());
    for (index, Record { line, parsed }) in records.enumerate() {
        let parsed = parsed.and_then(|parsed| match parsed.moves {
            Some(_) => Ok(parsed),
            None => Err(format!(
                "a review needs the moves of a game, which the form {} does not give; to review the moves that follow a board, pass it as --from",
                parsed.format
            )),
        });
        let (record, gap) = (Record { line, parsed }, if index > 0 { "\n" } else { "" });
        let played = |parsed| Parsed::game(parsed, start.map(|start| start.position)).zip(Some(parsed));
        let Some(((first, moves), parsed)) = record.parsed.as_ref().ok().and_then(played) else {
            output.answer(&record, |out| match &record.parsed {
                Err(error) if json => json::line(out, &json::error(&record, error)),
                _ => writeln!(out, "{gap}? error"),
            });
            continue;
        };
        let set_up = &parsed.moves.as_deref().unwrap_or_default()[..parsed.set_up.into()];
        let game = review(&mut solver, first, moves, explain, &output, line);
        output.answer(&record, |out| {
            if json {
                let earlier =
                    start.map_or(Some(set_up.to_vec()), |start| start.moves.as_deref().map(<[_]>::to_vec));
                let before = |index| earlier.as_ref().map(|earlier| [earlier, &moves[..index]].concat());
                return (0..game.len())
                    .try_for_each(|index| print_json(out, &game[index], before(index).as_deref()));
            }
            let later = (!set_up.is_empty()).then(|| format!(" from move {}", set_up.len() + 1));
            let (view, from) = (output::view(), start.map(|start| format!(" from {start}")).or(later));
            writeln!(out, "{gap}Game {parsed}{}", from.unwrap_or_default())?;
            view.review(out, &game, &parsed.position)?;
            game.iter().try_for_each(|reviewed| view.turning_point(out, reviewed))
        });
    }
    output.finish()
}

/// Works from the end, where the verdicts come soonest, and offers each as an early result for this line.
fn review(
    solver: &mut Solver,
    first: Position,
    moves: &[Column],
    explain: bool,
    output: &Output,
    line: u64,
) -> Vec<ReviewedMove> {
    let one = |index: usize| {
        let position = first.play_all(&moves[..index]).expect("the moves were played when they were read");
        let reviewed = solver.review_played(&position, moves[index], explain);
        if let Some(review) = reviewed.review {
            let (number, side, result) =
                (position.stones() + 1, position.to_move(), words::result(&position, review.score));
            output.add_early(
                line,
                format!("move {number}, {side} in column {}: {}, {result}", moves[index], review.verdict),
            );
        }
        reviewed
    };
    let mut game: Vec<_> = (0..moves.len()).rev().map(one).collect();
    game.reverse();
    game
}

fn print_json(out: &mut String, reviewed: &ReviewedMove, earlier: Option<&[Column]>) -> fmt::Result {
    let position = match earlier {
        Some(moves) => Moves::new(reviewed.position.size(), moves.iter().copied()).to_string(),
        None => notation::word(&reviewed.position).to_string(),
    };
    let played = json::shaped(answers::PlayedMove::from(reviewed), &[], &["result", "best"]);
    json::line(out, &Object::new(&position, Status::of_search(reviewed.review.is_some()), played))
}
