//! `bestmove c4 judge`: plays the contest and prints its points.

mod contestant;
mod fault;

use crate::failure::Failure;
use crate::{overlap, progress};
use bestmove::connect4::book::Book;
use bestmove::connect4::judge::{Game, Judge, MOVES_TO_WIN, POINTS_FOR_A_WIN, Ruling, TESTS};
use bestmove::connect4::{Column, Options};
use contestant::Contestant;
use fault::Fault;
use std::io::{self, Write};
use std::path::PathBuf;

/// Play the contest's 10 tests against perfect opponents, and score them.
///
/// The last line is `total N of 27900`, and the status is 1 below full marks.
#[derive(clap::Args)]
pub struct Args {
    /// Play every game that a perfect opponent can, and score each test as the worst of them.
    #[arg(long)]
    exhaustive: bool,
    /// Make the judge search afresh, so that it does not rely on the player's book. This is the default.
    #[arg(long)]
    no_book: bool,
    /// Make the judge trust this book in place of its search.
    #[arg(long, value_name = "FILE", conflicts_with = "no_book")]
    book: Option<PathBuf>,
    /// Judge this shell command, started afresh for each test. It reads a state a line and
    /// answers each with a line that holds a number [default: the built-in solver].
    #[arg(long, value_name = "COMMAND")]
    player: Option<String>,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let mut judge = Judge::new(&Options::default()).map_err(|error| Failure::Input(error.to_string()))?;
    if let Some(path) = &args.book {
        overlap::reads(Some(path))?;
        judge.set_book(Book::read(path)?);
    }
    let mut report = Report(Ok(()));
    let play = if args.exhaustive { walk } else { play_tests };
    let total = play(&mut judge, args.player.as_deref(), &mut report)?.unwrap_or(0);
    report.line(format_args!("total {total} of {}", TESTS * POINTS_FOR_A_WIN));
    if total == TESTS * POINTS_FOR_A_WIN { Ok(report.0?) } else { Err(Failure::Reported) }
}

/// Standard output. The judging goes on if it closes, because a closed pipe must not pass for full marks.
struct Report(io::Result<()>);

impl Report {
    fn line(&mut self, line: std::fmt::Arguments) {
        if self.0.is_ok() {
            self.0 = writeln!(io::stdout(), "{line}");
        }
    }

    /// Prints a fault of the player. One of the judge ends the judging, since no total would be fair.
    fn fault(&mut self, heading: std::fmt::Arguments, fault: &Fault) -> Result<(), Failure> {
        if let Fault::Setup(_) = fault {
            return Err(Failure::Input(fault.to_string()));
        }
        self.line(format_args!("{heading}{fault}"));
        Ok(())
    }
}

/// The total, or `None` if a test did not end normally and in time.
fn play_tests(judge: &mut Judge, player: Option<&str>, report: &mut Report) -> Result<Option<u32>, Failure> {
    let mut total = Some(0);
    for test in 1..=TESTS {
        let played = Contestant::start(player).and_then(|mut contestant| {
            let game = judge.play(test, |position| contestant.ask(position))?;
            Ok((game, contestant.finish()?))
        });
        match &played {
            Ok((game, time)) => {
                let milliseconds = time.as_secs_f64() * 1e3;
                report.line(format_args!("test {test:2}: {}, {milliseconds:.1} ms", describe(game)));
            }
            Err(fault) => report.fault(format_args!("test {test:2}: "), fault)?,
        }
        total = total.zip(played.ok()).map(|(total, (game, _))| total + game.points());
    }
    Ok(total)
}

/// The total if every test were the worst game, or `None` if the player failed.
fn walk(judge: &mut Judge, player: Option<&str>, report: &mut Report) -> Result<Option<u32>, Failure> {
    let walked = (|| {
        let mut contestant = Contestant::start(player)?;
        let counter = progress::bar(0).with_style(
            indicatif::ProgressStyle::with_template("{human_pos} positions")
                .expect("the template is well formed"),
        );
        let walk = judge.walk(|position| {
            counter.inc(1);
            contestant.restart_clock();
            contestant.ask(position)
        })?;
        contestant.finish()?;
        Ok::<_, Fault>(walk)
    })();
    let walk = match walked {
        Ok(walk) => walk,
        Err(fault) => return report.fault(format_args!(""), &fault).map(|()| None),
    };
    report.line(format_args!("positions {}\ngames {}", walk.positions, walk.games));
    report.line(format_args!("won in {MOVES_TO_WIN} best moves {}", walk.wins));
    if walk.worst.ruling != Ruling::Won {
        report.line(format_args!("worst game: {}", describe(&walk.worst)));
    }
    Ok(Some(TESTS * walk.worst.points()))
}

fn describe(game: &Game) -> String {
    let moves: String = game.moves.iter().map(Column::to_string).collect();
    let moves = if moves.is_empty() { "-" } else { &moves };
    format!("{moves} {}, best moves {}, points {}", game.ruling, game.best_moves(), game.points())
}
