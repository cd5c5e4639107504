//! `bestmove c4 solve`: a line with the score of each position.

use super::engine::Engine;
use super::input::{Input, each_position};
use super::output::Output;
use super::output::json::{self, Object, Status};
use super::record::Record;
use crate::failure::{Failure, report};
use bestmove::connect4::answers::{self, ScoreRange};
use bestmove::connect4::notation::{Expected, Parsed};
use bestmove::connect4::{
    Bounds, Checkpoint, Column, Ending, Evaluation, GameOver, Outcome, Player, Position, Precision, Solver,
};
use serde::Serialize;
use std::fmt::{self, Write};
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::time::Instant;

const EXAMPLES: &str = "\
A score is for the side to move: 0 is a draw, +s is a win with that side's
stone number 22-s, and -s is the same win for the opponent. On any board,
a win with stone n, counting both sides, scores 1 + (columns * rows - n) / 2.

Examples:
  bestmove c4 solve 445 0305146a032501 -
  bestmove c4 solve --format moves0 334
  bestmove c4 solve --threads 4 --json --input positions.txt
  bestmove c4 solve --size 7x7 --checkpoint 7x7.checkpoint -
  bestmove c4 solve --check --stats --no-book < moves-and-scores.txt";

/// Print each position with its score, one line each
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    input: Input,
    #[command(flatten)]
    mode: Mode,
    /// Save what a long search has proven to this file, and resume from it
    #[arg(long, value_name = "FILE")]
    checkpoint: Option<PathBuf>,
    #[command(flatten)]
    engine: Engine,
}

#[derive(clap::Args)]
struct Mode {
    /// Find only win, draw or loss, which is faster
    #[arg(long)]
    weak: bool,

    /// Fail if a result differs from the expected one: the last field, or that named score or label
    #[arg(long)]
    check: bool,

    /// Add the nodes searched and the microseconds taken to each line
    #[arg(long)]
    stats: bool,

    /// Empty the tables before each position, untimed
    #[arg(long)]
    fresh: bool,

    /// Print one JSON object for each position
    #[arg(long)]
    json: bool,
}

pub fn run(Args { input, mode, checkpoint, engine }: Args) -> Result<(), Failure> {
    let mut solver = engine.solver(input.size()?)?;
    checkpoint.as_deref().into_iter().try_for_each(crate::overlap::resumes)?;
    let checkpoint =
        checkpoint.map(|path| Ok::<_, Failure>(Checkpoint::open(&path, input.size()?)?)).transpose()?;
    checkpoint.iter().for_each(|checkpoint| solver.set_checkpoint(checkpoint));
    let (records, output) = input.open(mode.check)?;
    output.watch(solver.monitor(), checkpoint.is_some());
    output.advise(engine.advice());
    if mode.stats && !mode.fresh {
        // Otherwise the first searches would be charged for the table's page faults.
        solver.clear();
    }
    let (mut tally, mut lines) = (Tally::default(), ExactLines::new(mode.json));
    let emit = |record: &Record, (answer, cost): (Found, Cost)| {
        output.answer(record, |out| match (&record.parsed, answer) {
            (Ok(parsed), Found::Scored(bounds, _)) if bounds.lower == bounds.upper && !mode.stats => {
                lines.print(out, parsed, bounds)
            }
            _ => mode.print(out, record, answer, mode.stats.then_some(cost)),
        });
        checkpoint.iter().filter_map(|it| it.check().err()).for_each(|error| output.fail_input(error));
        if let Some(expected) = record.parsed.as_ref().ok().and_then(|parsed| parsed.expected) {
            tally.add(&output, record.line, answer, expected);
        }
    };
    each_position(&mut solver, records, mode.fresh, |solver, record| mode.solve(solver, record), emit);
    checkpoint
        .iter()
        .filter_map(|checkpoint| checkpoint.save().err())
        .for_each(|error| output.fail_input(error));
    let result = output.finish();
    if mode.check && (tally.wrong + tally.open > 0 || io::stderr().is_terminal()) {
        report(tally);
    }
    result
}

#[derive(Clone, Copy)]
enum Found {
    /// An exact score, or the bounds of a search that was stopped, and the move that a search found.
    Scored(Bounds, Option<Column>),
    Weak(Outcome),
    Finished(Ending),
    Error,
}

#[derive(Clone, Copy, Default, Serialize)]
struct Cost {
    nodes: u64,
    microseconds: f64,
}

impl Mode {
    fn solve(&self, solver: &mut Solver, record: &Record) -> (Found, Cost) {
        let Ok(parsed) = &record.parsed else { return (Found::Error, Cost::default()) };
        if self.fresh {
            solver.clear();
        }
        let start = self.stats.then(|| (solver.nodes(), Instant::now()));
        let answer = self.answer(solver, &parsed.position);
        let cost = start.map(|(nodes, start)| Cost {
            microseconds: start.elapsed().as_secs_f64() * 1e6,
            nodes: solver.nodes() - nodes,
        });
        (answer, cost.unwrap_or_default())
    }

    fn answer(&self, solver: &mut Solver, position: &Position) -> Found {
        let precision = if self.weak { Precision::Outcome } else { Precision::Exact };
        let Evaluation { bounds, best_move, .. } = match solver.evaluate(position, precision) {
            Ok(evaluation) => evaluation,
            Err(GameOver(ending)) => return Found::Finished(ending),
        };
        bounds.outcome().filter(|_| self.weak).map_or(Found::Scored(bounds, best_move), Found::Weak)
    }

    fn print(&self, out: &mut String, record: &Record, answer: Found, cost: Option<Cost>) -> fmt::Result {
        if self.json {
            return print_json(out, record, answer, cost);
        }
        match &record.parsed {
            Ok(parsed) => write!(out, "{parsed} {answer}")?,
            Err(_) => write!(out, "? {answer}")?,
        }
        if let Some(Cost { nodes, microseconds }) = cost {
            write!(out, " {nodes} {microseconds:.3}")?;
        }
        out.write_char('\n')
    }
}

/// Prints exact answers. What follows the position depends on the score alone, so it is worded once for each.
struct ExactLines {
    is_json: bool,
    tails: Vec<String>,
}

impl ExactLines {
    fn new(is_json: bool) -> Self {
        Self { is_json, tails: vec![String::new(); 256] }
    }

    fn print(&mut self, out: &mut String, parsed: &Parsed, bounds: Bounds) -> fmt::Result {
        let head = if self.is_json { r#"{"position":""# } else { "" };
        let tail = &mut self.tails[usize::from(bounds.lower.get().cast_unsigned())];
        if tail.is_empty() && self.is_json {
            json::line(tail, &Object::new(&"", Status::Exact, ScoreRange::from(bounds)))?;
            tail.drain(..head.len());
        } else if tail.is_empty() {
            writeln!(tail, " {bounds}")?;
        }
        if self.is_json {
            out.push_str(head);
        }
        parsed.push_to(out);
        out.push_str(tail);
        Ok(())
    }
}

fn print_json(out: &mut String, record: &Record, answer: Found, cost: Option<Cost>) -> fmt::Result {
    match (&record.parsed, answer) {
        (Err(error), _) => json::line(out, &WithCost { object: json::error(record, error), cost }),
        (Ok(parsed), Found::Scored(bounds, _)) if bounds.score().is_some() => json::line(
            out,
            &WithCost { object: Object::new(parsed, Status::Exact, ScoreRange::from(bounds)), cost },
        ),
        (Ok(parsed), Found::Scored(bounds, best_move)) => {
            let bounded = Bounded { range: bounds.into(), best_move: best_move.map(Column::number) };
            let object = Object::new(parsed, Status::Bounded, json::shaped(bounded, &[], &[]));
            json::line(out, &WithCost { object, cost })
        }
        (Ok(parsed), Found::Weak(outcome)) => {
            let object = Object::new(parsed, Status::Weak, Weak { outcome: outcome.into() });
            json::line(out, &WithCost { object, cost })
        }
        (Ok(parsed), Found::Finished(ending)) => {
            json::line(out, &WithCost { object: json::finished(parsed, ending), cost })
        }
        (Ok(_), Found::Error) => unreachable!("a position has an answer"),
    }
}

#[derive(Serialize)]
struct Bounded {
    #[serde(flatten)]
    range: ScoreRange,
    best_move: Option<u8>,
}

#[derive(Serialize)]
struct Weak {
    outcome: answers::Outcome,
}

#[derive(Serialize)]
struct WithCost<T> {
    #[serde(flatten)]
    object: T,
    #[serde(flatten)]
    cost: Option<Cost>,
}

impl Found {
    /// Whether 1 or -1 was expected, and it is a score with that sign.
    fn has_sign(self, expected: Expected) -> bool {
        let (Self::Scored(bounds, _), Expected::Score(score)) = (self, expected) else { return false };
        score.get().abs() == 1 && bounds.outcome() == Some(score.outcome())
    }

    /// Whether it is what was expected, or `None` if the search was stopped too early to say.
    fn agrees_with(self, expected: Expected) -> Option<bool> {
        fn within<T: Ord>(lower: T, upper: T, expected: T) -> Option<bool> {
            let is_possible = lower <= expected && expected <= upper;
            (lower == upper || !is_possible).then_some(is_possible)
        }
        match (self, expected) {
            (Self::Scored(bounds, _), Expected::Score(score)) => within(bounds.lower, bounds.upper, score),
            (Self::Scored(bounds, _), Expected::Outcome(outcome)) => {
                within(bounds.lower.outcome(), bounds.upper.outcome(), outcome)
            }
            (Self::Weak(found), Expected::Score(score)) => Some(found == score.outcome()),
            (Self::Weak(found), Expected::Outcome(outcome)) => Some(found == outcome),
            (Self::Finished(found), Expected::Ending(ending)) => Some(found == ending),
            _ => Some(false),
        }
    }
}

impl fmt::Display for Found {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Scored(bounds, _) => bounds.fmt(f),
            Self::Weak(outcome) => outcome.fmt(f),
            Self::Finished(ending) => f.write_str(match ending {
                Ending::Won(Player::Red) => "red-won",
                Ending::Won(Player::Yellow) => "yellow-won",
                Ending::Drawn => "drawn",
            }),
            Self::Error => f.write_str("error"),
        }
    }
}

/// How the checks came out.
#[derive(Default)]
struct Tally {
    right: u64,
    wrong: u64,
    open: u64,
    /// Whether a failed check was more than a 1 or a -1 in the place of a score with that sign.
    is_beyond_signs: bool,
}

impl Tally {
    fn add(&mut self, output: &Output, line: u64, answer: Found, expected: Expected) {
        match answer.agrees_with(expected) {
            Some(true) => self.right += 1,
            Some(false) => {
                self.wrong += 1;
                self.is_beyond_signs |= !answer.has_sign(expected);
                let advice = if self.is_beyond_signs {
                    ""
                } else {
                    "; if 1, 0 and -1 mean win, draw and loss, pass --weak"
                };
                output.fail(
                    line,
                    format_args!("check failed: expected {expected}, but found {answer}{advice}"),
                );
            }
            None => {
                self.open += 1;
                output.fail(
                    line,
                    format_args!("not settled in time: expected {expected}, and proved {answer}"),
                );
            }
        }
    }
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "check: {} as expected, {} not", self.right, self.wrong)?;
        if self.open > 0 { write!(f, ", {} not settled in time", self.open) } else { Ok(()) }
    }
}
