//! `bestmove c4 analyze`: every column's outcome, the best moves and the best line.

use super::engine::Engine;
use super::input::{Input, each_position};
use super::output;
use super::output::json::{self, Object, Status};
use super::record::Record;
use crate::failure::Failure;
use bestmove::connect4::explain::Explanation;
use bestmove::connect4::notation::{Moves, Parsed};
use bestmove::connect4::view::{self, View};
use bestmove::connect4::{Analysis, Budget, GameOver, Line, Position, Precision, Solver, answers};
use serde::Serialize;
use serde_json::Value;
use std::fmt::{self, Write};
use std::time::{Duration, Instant};

const EXAMPLES: &str = "\
Under each column stands what that move leads to for the side to move, and its
score. \"In 7\" counts the winner's moves from now on. With --explain, [x] and
[o] mark the threats: the empty cells that would complete a line of that side.

Examples:
  bestmove c4 analyze 445
  bestmove c4 analyze --explain 44455
  bestmove c4 analyze < pasted-board.txt
  bestmove c4 analyze --json --time-limit 0.5 0305146a032501";

/// Show the outcome of every column, the best moves and the best line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Mark the threats, say what decides the game, and refute each move that spoils it
    #[arg(long)]
    explain: bool,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: Engine,
}

/// It ends before anything is said about a long wait.
const FIRST_SPELL: Duration = Duration::from_secs(3);

type Study = Result<(Analysis, Line, Option<Explanation>), GameOver>;

pub fn run(Args { input, explain, json, engine }: Args) -> Result<(), Failure> {
    let mut solver = engine.solver(input.size()?)?;
    let (records, output) = input.open(false)?;
    output.watch(solver.monitor(), false);
    output.advise(engine.advice());
    let (view, mut is_first) = (if explain { output::view().with_threats() } else { output::view() }, true);
    let work = |solver: &mut Solver, record: &Record| match &record.parsed {
        Ok(parsed) => Ok((
            *parsed,
            study_aloud(solver, parsed, explain, |result| output.add_early(record.line, result)),
        )),
        Err(error) => Err(error.clone()),
    };
    each_position(&mut solver, records, false, work, |record, result| {
        output.answer(record, |out| {
            if !json && !std::mem::take(&mut is_first) {
                out.push('\n');
            }
            match (result, json) {
                (Ok((parsed, study)), false) => print_text(out, view, &parsed, &study),
                (Err(_), false) => writeln!(out, "? error"),
                (Ok((parsed, study)), true) => print_json(out, &parsed, &study),
                (Err(error), true) => json::line(out, &json::error(record, &error)),
            }
        });
    });
    output.finish()
}

/// Without a time limit, it studies in ever longer spells, and after each tells of the columns that are newly proven.
/// What a spell has finished is in the tables, and a hard column does not hide the easy ones behind it.
fn study_aloud(solver: &mut Solver, parsed: &Parsed, explain: bool, tell: impl Fn(String)) -> Study {
    let (position, mut spell, mut told) = (&parsed.position, FIRST_SPELL, Vec::new());
    if solver.options().time_limit.is_some() {
        return study(solver, position, explain);
    }
    loop {
        let start = Instant::now();
        let found = study(&mut solver.within(&Budget::default().with_time(Some(spell))), position, explain)?;
        if start.elapsed() < spell {
            return Ok(found);
        }
        for (column, bounds) in found.0.moves() {
            if bounds.score().is_some() && !told.contains(&column) {
                told.push(column);
                tell(format!("in {parsed}: column {column} {}", view::prospect(position, bounds)));
            }
        }
        spell *= 2;
    }
}

/// The columns and the line share one time limit.
fn study(solver: &mut Solver, position: &Position, explain: bool) -> Study {
    if explain {
        let explanation = solver.explain(position)?;
        return Ok((explanation.analysis, explanation.account.line.clone(), Some(explanation)));
    }
    let mut solver = solver.as_one_call();
    Ok((solver.analyze(position)?, solver.best_line(position)?, None))
}

fn print_text(out: &mut String, view: View, parsed: &Parsed, study: &Study) -> fmt::Result {
    let position = &parsed.position;
    writeln!(out, "Position {parsed}")?;
    if parsed.swapped {
        writeln!(out, "The input's o, Y or 2 moved first, so it is red (X) here.")?;
    }
    view.board(out, position, parsed.moves.and_then(|moves| moves.last().copied()))?;
    let (analysis, line, explanation) = match study {
        Ok(study) => study,
        Err(GameOver(ending)) => return writeln!(out, "The game is over: {}.", view.ending(*ending)),
    };
    view.analysis(out, position, analysis)?;
    if !line.moves.is_empty() {
        let rest = if line.complete { "" } else { " ..." };
        writeln!(out, "Best line: {}{rest}", Moves::new(position.size(), line.moves.iter().copied()))?;
    }
    if !(analysis.is_exact() && line.complete) {
        writeln!(out, "The time limit stopped the search, so this is not complete.")?;
    }
    explanation.iter().try_for_each(|explanation| view.prose(out, format_args!("\n{explanation}")))
}

fn print_json(out: &mut String, parsed: &Parsed, study: &Study) -> fmt::Result {
    /// The status says whether it was stopped, and there `winner` is that of a finished game.
    const LEFT_OUT: [&str; 7] =
        ["stopped", "winner", "moves_to_win", "scores", "is_best", "threats", "summary"];
    let (position, threats) = (&parsed.position, answers::Threats::from(&parsed.position));
    let (analysis, line, explanation) = match study {
        Ok(study) => study,
        Err(GameOver(ending)) => {
            let object = json::finished(parsed, *ending);
            return json::line(out, &Explained { object, threats, explanation: None });
        }
    };
    let status = Status::of_search(analysis.is_exact() && line.complete);
    let analysis = answers::Analysis::new(position, analysis, Precision::Exact);
    let analyzed = Analyzed {
        to_move: position.to_move().into(),
        analysis: json::shaped(analysis, &[("moves", "columns"), ("move", "column")], &LEFT_OUT),
        best_line: answers::Line::from(line).moves,
    };
    let explanation =
        explanation.as_ref().map(|it| json::shaped(answers::Explanation::from(it), &[], &LEFT_OUT));
    json::line(out, &Explained { object: Object::new(parsed, status, analyzed), threats, explanation })
}

#[derive(Serialize)]
struct Explained<T> {
    #[serde(flatten)]
    object: T,
    threats: answers::Threats,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Value>,
}

#[derive(Serialize)]
struct Analyzed {
    to_move: answers::Side,
    #[serde(flatten)]
    analysis: Value,
    best_line: Vec<u8>,
}
