//! `bestmove c4 review`: a verdict on each move of a game.

use super::engine::Engine;
use super::input::Input;
use super::output::json::{self, Object, Status};
use super::output::{self, Output};
use super::record::Record;
use crate::failure::Failure;
use bestmove::connect4::notation::{self, Moves, Parsed};
use bestmove::connect4::{Column, Position, ReviewedMove, Solver, answers};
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
    for (index, Record { line, parsed }) in records.enumerate() {
        let parsed = parsed.and_then(|parsed| match parsed.moves {
            Some(_) => Ok(parsed),
            None => Err(format!(
                "a review needs the moves of a game, which the form {} does not give; to review the moves that follow a board, pass it as --from",
                parsed.format
            )),
        });
        let (record, gap) = (Record { line, parsed }, if index > 0 { "\n" } else { "" });
        output.answer(&record, |out| match (&record.parsed, json, start) {
            (Ok(_), true, _) => Ok(()),
            (Err(error), true, _) => json::line(out, &json::error(&record, error)),
            (Ok(parsed), false, None) => writeln!(out, "{gap}Game {parsed}"),
            (Ok(parsed), false, Some(start)) => writeln!(out, "{gap}Game {parsed} from {start}"),
            (Err(_), false, _) => writeln!(out, "{gap}? error"),
        });
        if let Ok(Parsed { position, moves: Some(moves), .. }) = record.parsed {
            let first = start.map_or(Position::empty(position.size()), |start| start.position);
            let earlier = start.map_or(Some(Vec::new()), |start| start.moves.as_deref().map(<[_]>::to_vec));
            Reviewer { output: &output, explain, json }.review(&mut solver, first, earlier, &moves);
        }
    }
    output.finish()
}

struct Reviewer<'a> {
    output: &'a Output,
    explain: bool,
    json: bool,
}

impl Reviewer<'_> {
    /// Prints each move as it gets its verdict. `earlier` are the moves that led to `position`, if they are known.
    fn review(
        &self,
        solver: &mut Solver,
        mut position: Position,
        mut earlier: Option<Vec<Column>>,
        moves: &[Column],
    ) {
        let (view, mut game) = (output::view(), Vec::new());
        if !self.json {
            self.output.print(|out| view.review_header(out));
        }
        for &column in moves {
            let reviewed = solver.review_played(&position, column, self.explain);
            self.output.print(|out| match self.json {
                true => print_json(out, &reviewed, earlier.as_deref()),
                false => view.review_line(out, &reviewed),
            });
            position = position.play(column).expect("the moves were played when they were read");
            earlier.iter_mut().for_each(|earlier| earlier.push(column));
            game.push(reviewed);
        }
        if !self.json {
            self.output.print(|out| {
                view.review_summary(out, &game, &position)?;
                game.iter().try_for_each(|reviewed| view.turning_point(out, reviewed))
            });
        }
    }
}

fn print_json(out: &mut String, reviewed: &ReviewedMove, earlier: Option<&[Column]>) -> fmt::Result {
    let position = match earlier {
        Some(moves) => Moves::new(reviewed.position.size(), moves.iter().copied()).to_string(),
        None => notation::word(&reviewed.position).to_string(),
    };
    let played = json::shaped(answers::PlayedMove::from(reviewed), &[], &["result", "best"]);
    json::line(out, &Object::new(&position, Status::of_search(reviewed.review.is_some()), played))
}
