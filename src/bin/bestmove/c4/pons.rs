//! `bestmove c4 pons`: the protocol of Pascal Pons's solver, for programs that drive it over pipes.

use super::engine::Engine;
use crate::failure::{Failure, report};
use bestmove::connect4::notation::MAX_BYTES;
use bestmove::connect4::{Column, Position, Precision, Size, Solver};
use bestmove_text::{Lines, escape};
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Each line of standard input is a game in digits from 1; a blank line is the
empty board. It is printed back at once, with a space and its score. A bad line
or a finished game gets a message on standard error instead, and the status is 0.

As in his program, only the first letter of -a, -w and -b counts, and any other
word that is not a flag of ours is ignored. With -w, his program also prints some
slower wins as numbers above 1, which depend on its search; here those are 1.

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

    /// Print only 1, 0 or -1 for a win, a draw or a loss, but the score of a win on the spot
    #[arg(short = 'w')]
    weak: bool,

    /// Ignored: the book is embedded
    #[arg(short = 'b', value_name = "FILE", num_args = 0..=1)]
    _book: Option<Option<PathBuf>>,

    #[command(flatten)]
    engine: Engine,
}

/// The program's arguments, with those of this command read as Pons's program reads them.
pub fn in_our_words(mut words: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut ours: Vec<_> = words.by_ref().take(3).collect();
    if !matches!(&ours[..], [_, game, command] if game == "c4" && command == "pons") {
        ours.extend(words);
    } else {
        while let Some(word) = words.next() {
            let may_be_value = ours.last().is_some_and(|flag| flag.as_encoded_bytes().starts_with(b"--"));
            match word.as_encoded_bytes() {
                [b'-', b'a', ..] => ours.push("-a".into()),
                [b'-', b'w', ..] => ours.push("-w".into()),
                [b'-', b'b', ..] => drop(words.next()),
                [b'-', b'-', ..] | b"-h" => ours.push(word),
                _ if may_be_value => ours.push(word),
                _ => {}
            }
        }
    }
    ours
}

pub fn run(args: Args) -> Result<(), Failure> {
    crate::overlap::reads(None)?;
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
        let shown = |score: i8, is_at_once: bool| {
            i32::from(if self.weak && !is_at_once { score.signum() } else { score })
        };
        let ends_at_once = |column| {
            position.play(column).is_ok_and(|after| after.ending().is_some() || after.wins_at_once())
        };
        if self.analyze {
            let analysis = solver.analyze(position).expect(UNFINISHED);
            return Column::ALL
                .map(|column| {
                    analysis
                        .column(column)
                        .map_or(FULL, |bounds| shown(bounds.lower.get(), ends_at_once(column)))
                })
                .into();
        }
        let precision = if self.weak { Precision::Outcome } else { Precision::Exact };
        vec![shown(
            solver.evaluate(position, precision).expect(UNFINISHED).bounds.lower.get(),
            position.wins_at_once(),
        )]
    }
}
