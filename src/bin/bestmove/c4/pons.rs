//! `bestmove c4 pons`: the protocol of Pascal Pons's solver, for programs that drive it over pipes.

use super::engine::Engine;
use crate::failure::{Failure, report};
use bestmove::connect4::notation::MAX_BYTES;
use bestmove::connect4::{Column, Position, Precision, Size, Solver};
use bestmove_text::{Lines, escape};
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Each line of standard input is a game in digits from 1; a blank line is the
empty board. It is printed back at once, with a space and its score. A bad line
or a finished game gets a message on standard error instead, and the status is 0.

Examples:
  echo 445 | bestmove c4 pons
  bestmove c4 pons -a < games.txt";

/// The score that stands for a full column.
const FULL: i32 = -1000;

/// Answer as the solver of PascalPons/connect4 does, line by line
#[derive(clap::Args)]
#[command(after_help = EXAMPLES, args_override_self = true)]
#[command(mut_arg("time_limit", |limit| limit.hide(true)))]
pub struct Args {
    /// Print the score of each column, and -1000 for a full one
    #[arg(short = 'a')]
    analyze: bool,

    /// Print only 1, 0 or -1 for a win, a draw or a loss
    #[arg(short = 'w')]
    weak: bool,

    /// Ignored: the book is embedded
    #[arg(short = 'b', value_name = "FILE", num_args = 0..=1)]
    _book: Option<Option<PathBuf>>,

    #[command(flatten)]
    engine: Engine,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut solver = args.engine.solver(Size::STANDARD)?;
    if solver.options().time_limit.is_some() {
        return Err(Failure::Usage("--time-limit: this protocol has only exact scores".to_owned()));
    }
    let (mut lines, mut line) = (Lines::new(io::stdin(), MAX_BYTES), String::new());
    while lines
        .read_line(&mut line)
        .map_err(|error| report(format_args!("cannot read standard input: {error}")))
        == Ok(true)
    {
        match position(&line) {
            Ok(position) => {
                let scores: String =
                    args.scores(&mut solver, &position).iter().map(|score| format!(" {score}")).collect();
                io::stdout().write_all(format!("{line}{scores}\n").as_bytes())?;
            }
            Err(number) => {
                let message =
                    format!("Line {}: Invalid move {number} \"{}\"\n", lines.number(), escape(&line));
                let _ = io::stderr().write_all(message.as_bytes());
            }
        }
    }
    Ok(())
}

/// The position after a line's moves, or the number of the first that is none, is illegal or ends the game.
fn position(line: &str) -> Result<Position, usize> {
    line.bytes().try_fold(Position::EMPTY, |position, digit| {
        let after = Column::new(digit.wrapping_sub(b'0')).and_then(|column| position.play(column).ok());
        after.filter(|after| after.ending().is_none()).ok_or(position.stones() + 1)
    })
}

impl Args {
    fn scores(&self, solver: &mut Solver, position: &Position) -> Vec<i32> {
        const UNFINISHED: &str = "the game is not over";
        let shown = |score: i8| i32::from(if self.weak { score.signum() } else { score });
        if self.analyze {
            let analysis = solver.analyze(position).expect(UNFINISHED);
            return Column::ALL
                .map(|column| analysis.column(column).map_or(FULL, |bounds| shown(bounds.lower.get())))
                .into();
        }
        let precision = if self.weak { Precision::Outcome } else { Precision::Exact };
        vec![shown(solver.evaluate(position, precision).expect(UNFINISHED).bounds.lower.get())]
    }
}
