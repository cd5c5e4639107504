//! `bestmove c4`.

mod agent;
mod analyze;
mod board;
mod book;
mod convert;
mod engine;
mod exploit;
mod flags;
mod grade;
mod input;
mod jobs;
mod judge;
mod matches;
mod output;
mod play;
pub mod pons;
mod program;
mod prove;
mod puzzles;
mod record;
mod review;
mod sample;
mod solve;

use crate::failure::Failure;

const EXAMPLES: &str = "\
A position may be in any of these forms, which are told apart by their looks:
  moves   columns 1 to 7 or a to g: 445, \"4, 4, 5\", dde; - is the empty board
          also 4-4-5, cells such as \"1. d1 d2 2. e1\", or a link with ?pos=
  moves0  columns 0 to 6, only with --format moves0: 334
  state   the contest's 14 hex digits: 01010106020101
  grid    six rows in .xo, _XO, .RY, 012, 0 1 -1 or emoji
  json    a board, planes, an observation or a Kaggle replay; also a list of them
  uci     a row of the UCI connect-4 data set

A file may also be a table with a header, such as moves,score or a1,...,g6,class.
Other boards take --size and --connect. Beyond 9 columns, moves are letters or
separated numbers.

Examples:
  bestmove c4 analyze 445
  bestmove c4 solve --input positions.txt
  bestmove c4 solve --size 6x5 --connect 4 -
  bestmove c4 play --strength 40";

/// Connect Four, solved exactly
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    Solve(solve::Args),
    Analyze(analyze::Args),
    Prove(prove::Args),
    Split(jobs::Split),
    Work(jobs::Work),
    Review(review::Args),
    Convert(convert::Args),
    Play(play::Args),
    Puzzles(puzzles::Args),
    Sample(sample::Args),
    Grade(grade::Args),
    Match(matches::Args),
    Exploit(exploit::Args),
    Judge(judge::Args),
    Book(book::Args),
    Pons(pons::Args),
}

pub fn run(args: Args) -> Result<(), Failure> {
    match args.command {
        Command::Solve(args) => solve::run(args),
        Command::Analyze(args) => analyze::run(args),
        Command::Prove(args) => prove::run(args),
        Command::Split(args) => jobs::split(args),
        Command::Work(args) => jobs::work(args),
        Command::Review(args) => review::run(args),
        Command::Convert(args) => convert::run(args),
        Command::Play(args) => play::run(args),
        Command::Puzzles(args) => puzzles::run(args),
        Command::Sample(args) => sample::run(args),
        Command::Grade(args) => grade::run(args),
        Command::Match(args) => matches::run(args),
        Command::Exploit(args) => exploit::run(args),
        Command::Judge(args) => judge::run(args),
        Command::Book(args) => book::run(args),
        Command::Pons(args) => pons::run(args),
    }
}
