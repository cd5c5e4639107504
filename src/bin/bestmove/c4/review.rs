//! `bestmove c4 review`: a verdict on each move of a game.

use super::engine::Engine;
use super::input::{Input, Record};
use super::output::Output;
use super::output::json::{self, Object, Status, Text};
use super::status;
use super::view::{self, View};
use crate::failure::Failure;
use bestmove::connect4::notation::{Moves, Parsed};
use bestmove::connect4::{Column, Player, Position, Review, Size, Solver, Verdict};
use serde::Serialize;
use std::fmt::{self, Write};

const EXAMPLES: &str = "\
A slower move keeps the outcome, but wins later or loses sooner than the best.
A blunder turns a win into a draw or a loss, or a draw into a loss.

Examples:
  bestmove c4 review 4455667
  bestmove c4 review --format moves0 --json --input games.txt";

/// Mark each move of a game as best, slower or a blunder, with what was better
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[command(mut_arg("positions", |games| {
    games.value_name("MOVES").help("A game, such as 4455667 or \"4 4 5\" [default: standard input]")
}))]
#[command(mut_arg("input", |file| file.help("Read the games from a file: lines, a table, JSON or a Kaggle replay")))]
#[command(mut_arg("first", |first| first.hide(true)))]
#[command(mut_arg("transpose", |transpose| transpose.hide(true)))]
#[command(mut_arg("symbols", |symbols| symbols.hide(true)))]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print one JSON object for each move
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: Engine,
}

/// A move, with no review if the time limit stopped it.
struct Reviewed {
    before: Position,
    column: Column,
    review: Option<Review>,
}

pub fn run(Args { input, json, engine }: Args) -> Result<(), Failure> {
    let mut solver = engine.solver(input.size()?)?;
    let (records, output) = input.open(false)?;
    output.watch(solver.monitor(), false);
    for (index, Record { line, parsed }) in records.enumerate() {
        let parsed = parsed.and_then(|parsed| match parsed.moves {
            Some(_) => Ok(parsed),
            None => Err(format!(
                "a review needs the moves of a game, which the form {} does not give",
                parsed.format
            )),
        });
        let record = Record { line, parsed };
        output.answer(&record, |out| match (&record.parsed, json) {
            (Ok(_), true) => Ok(()),
            (Err(error), true) => json::line(out, &json::error(&record, error)),
            (Ok(parsed), false) => writeln!(out, "{}Game {parsed}", if index > 0 { "\n" } else { "" }),
            (Err(_), false) => writeln!(out, "{}? error", if index > 0 { "\n" } else { "" }),
        });
        if let Ok(Parsed { position, moves: Some(moves), .. }) = record.parsed {
            review_game(&mut solver, &output, position.size(), &moves, json);
        }
    }
    output.finish()
}

fn review_game(solver: &mut Solver, output: &Output, size: Size, moves: &[Column], json: bool) {
    let (view, mut position, mut game) = (View::for_stdout(), Position::empty(size), Vec::new());
    if !json {
        output.print(|out| writeln!(out, "move  side    column  verdict  result       better"));
    }
    for &column in moves {
        let reviewed = Reviewed { before: position, column, review: solver.review(&position, column).ok() };
        output
            .print(|out| if json { reviewed.print_json(out, moves) } else { reviewed.print_text(out, view) });
        position = position.play(column).expect("the moves were played when they were read");
        game.push(reviewed);
    }
    if !json {
        output.print(|out| summary(out, view, &game, &position));
    }
}

impl Reviewed {
    fn print_text(&self, out: &mut String, view: View) -> fmt::Result {
        let Self { before, column, review } = self;
        write!(out, "{:>4}  {:<6}  {column:>6}  ", before.stones() + 1, before.to_move())?;
        let Some(review) = review else { return writeln!(out, "unknown  (time limit)") };
        let (verdict, result) = (format!("{:<7}", review.verdict), view::result(before, review.score));
        if review.verdict == Verdict::Best {
            return writeln!(out, "{verdict}  {result}");
        }
        let verdict = if review.verdict == Verdict::Blunder { view.bold(verdict) } else { verdict };
        let better = status::choice(review.best_moves);
        writeln!(out, "{verdict}  {result:<11}  {better} {}", view::result(before, review.best_score))
    }

    fn print_json(&self, out: &mut String, game: &[Column]) -> fmt::Result {
        let Self { before, column, review } = self;
        let position = Moves::new(before.size(), game[..before.stones()].iter().copied());
        let judgement = review.map(|review| Judgement {
            verdict: Text(review.verdict),
            score: review.score.get(),
            best_score: review.best_score.get(),
            best_moves: json::numbers(review.best_moves.iter()),
        });
        let (number, player) = (before.stones() + 1, Text(before.to_move()));
        let played = Move { number, player, column: column.number(), judgement };
        json::line(out, &Object::new(&position, Status::of_search(review.is_some()), played))
    }
}

#[derive(Serialize)]
struct Move {
    #[serde(rename = "move")]
    number: usize,
    player: Text<Player>,
    column: u8,
    #[serde(flatten)]
    judgement: Option<Judgement>,
}

#[derive(Serialize)]
struct Judgement {
    verdict: Text<Verdict>,
    score: i8,
    best_score: i8,
    best_moves: Vec<u8>,
}

fn summary(out: &mut String, view: View, game: &[Reviewed], end: &Position) -> fmt::Result {
    for player in [Player::Red, Player::Yellow] {
        let own = || game.iter().filter(|reviewed| reviewed.before.to_move() == player);
        let verdicts = [Some(Verdict::Best), Some(Verdict::Slower), Some(Verdict::Blunder), None];
        let counts = verdicts.into_iter().filter_map(|verdict| {
            let count =
                own().filter(|reviewed| reviewed.review.map(|review| review.verdict) == verdict).count();
            match (count, verdict) {
                (0, _) => None,
                (2.., Some(Verdict::Blunder)) => Some(format!("{count} blunders")),
                (_, Some(verdict)) => Some(format!("{count} {verdict}")),
                (_, None) => Some(format!("{count} unknown")),
            }
        });
        if own().next().is_some() {
            writeln!(out, "Moves of {player}: {}", counts.collect::<Vec<_>>().join(", "))?;
        }
    }
    end.ending().map_or(Ok(()), |ending| writeln!(out, "The game is over: {}.", view.ending(ending)))
}
