//! `bestmove c4 analyze`: every column's outcome, the best moves and the best line.

use super::engine::Engine;
use super::input::{Input, Record};
use super::output::each_position;
use super::status;
use super::view::{self, View};
use crate::failure::Failure;
use bestmove::connect4::notation::Parsed;
use bestmove::connect4::{Analysis, Bounds, Column, GameOver, Line, Position, Solver};
use std::fmt::{self, Write};
use std::time::Instant;

const EXAMPLES: &str = "\
Under each column stands what that move leads to for the side to move, and its
score. \"In 7\" counts the winner's moves from now on.

Examples:
  bestmove c4 analyze 445
  bestmove c4 analyze < pasted-board.txt
  bestmove c4 analyze --json --time-limit 0.5 0305146a032501";

/// Show the outcome of all seven columns, the best moves and the best line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    engine: Engine,
}

type Study = Result<(Analysis, Line), GameOver>;

pub fn run(Args { input, json, engine }: Args) -> Result<(), Failure> {
    let mut solver = engine.solver()?;
    let (records, output) = input.open(false)?;
    let (view, mut is_first) = (View::for_stdout(), true);
    let work = |solver: &mut Solver, record: &Record| match &record.parsed {
        Ok(parsed) => Ok((*parsed, study(solver, &parsed.position))),
        Err(error) => Err(error.clone()),
    };
    each_position(&mut solver, records, false, work, |record, result| {
        output.answer(record, |out| {
            if !json && !std::mem::take(&mut is_first) {
                out.push('\n');
            }
            match (result, json) {
                (Ok((parsed, study)), false) => return print_text(out, view, &parsed, &study),
                (Err(_), false) => return writeln!(out, "? error"),
                (Ok((parsed, study)), true) => open_json(out, record, &parsed.position, &study)?,
                (Err(error), true) => status::open_error(out, record, &error)?,
            }
            writeln!(out, "}}")
        });
    });
    output.finish()
}

/// The columns and the line share one time limit.
fn study(solver: &mut Solver, position: &Position) -> Study {
    let (limit, start) = (solver.options().time_limit, Instant::now());
    let analysis = solver.analyze(position)?;
    solver.set_time_limit(limit.map(|limit| limit.saturating_sub(start.elapsed())));
    let line = solver.best_line(position);
    solver.set_time_limit(limit);
    Ok((analysis, line?))
}

fn print_text(out: &mut String, view: View, parsed: &Parsed, study: &Study) -> fmt::Result {
    let position = &parsed.position;
    writeln!(out, "Position {parsed}")?;
    if parsed.swapped {
        writeln!(out, "The input's o, Y or 2 moved first, so it is red (X) here.")?;
    }
    view.board(out, position, parsed.moves.and_then(|moves| moves.last().copied()))?;
    let (analysis, line) = match study {
        Ok(study) => study,
        Err(GameOver(ending)) => return writeln!(out, "The game is over: {}.", view.ending(*ending)),
    };
    view.outcomes(out, position, analysis)?;
    let bounds = analysis.bounds();
    writeln!(out, "To move: {}, who {}", view.side(position.to_move()), view::prospect(position, bounds))?;
    let best_moves = analysis.best_moves();
    let heading = match (bounds.score(), best_moves.len()) {
        (None, _) => "Best so far",
        (_, 1) => "Best move",
        _ => "Best moves",
    };
    writeln!(out, "{heading}: {}", status::list(best_moves.iter(), ", "))?;
    if !line.moves.is_empty() {
        let rest = if line.complete { "" } else { " ..." };
        writeln!(out, "Best line: {}{rest}", status::list(line.moves.iter().copied(), ""))?;
    }
    if !(analysis.is_exact() && line.complete) {
        writeln!(out, "The time limit stopped the search, so this is not complete.")?;
    }
    Ok(())
}

fn open_json(out: &mut String, record: &Record, position: &Position, study: &Study) -> fmt::Result {
    let (analysis, line) = match study {
        Ok(study) => study,
        Err(GameOver(ending)) => return status::open_finished(out, record, *ending),
    };
    status::open(out, record, if analysis.is_exact() && line.complete { "exact" } else { "bounded" })?;
    write!(out, r#","to_move":"{}""#, position.to_move())?;
    meaning(out, position, analysis.bounds())?;
    for (column, bounds) in Column::ALL.into_iter().zip(analysis.columns) {
        out.push_str(if column.index() == 0 { r#","columns":["# } else { "," });
        let Some(bounds) = bounds else {
            out.push_str("null");
            continue;
        };
        write!(out, r#"{{"column":{column}"#)?;
        meaning(out, position, bounds)?;
        out.push('}');
    }
    write!(out, r#"],"best_moves":[{}]"#, status::list(analysis.best_moves().iter(), ","))?;
    write!(out, r#","best_line":[{}]"#, status::list(line.moves.iter().copied(), ","))
}

/// The bounds, and as much of `outcome` and `stones_to_go` as they settle.
fn meaning(out: &mut String, position: &Position, bounds: Bounds) -> fmt::Result {
    status::bounds(out, bounds)?;
    if let Some(outcome) = bounds.outcome() {
        write!(out, r#","outcome":"{outcome}""#)?;
    }
    bounds.score().map_or(Ok(()), |score| write!(out, r#","stones_to_go":{}"#, score.stones_to_go(position)))
}
