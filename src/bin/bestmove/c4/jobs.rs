//! `bestmove c4 split` and `c4 work`: one long search as jobs for many machines.

use super::engine::Engine;
use super::flags::from_one_to;
use super::input::Input;
use super::output::Output;
use crate::failure::{Failure, cannot_write, report};
use crate::overlap;
use crate::progress::Total;
use bestmove::connect4::jobs::{self, JobsError, MAX_JOBS, Plan, Worked};
use bestmove::connect4::{Options, Precision, Size, Solver};
use bestmove::stored::check_writable;
use indicatif::HumanCount;
use std::fmt::Write;
use std::path::PathBuf;

const EXAMPLES: &str = "\
It writes the names of the jobs that are needed next into FOLDER/todo, and prints
what is proven so far. Run each job with `c4 work`, and then run this again. Once
that file is empty, the printed line is the result.

Example, with GNU parallel:
  while bestmove c4 split --size 8x6 --weak --folder 8x6 - && test -s 8x6/todo; do
      parallel bestmove c4 work --folder 8x6 :::: 8x6/todo || break
  done";

/// Split one long search into jobs, and merge their results or proofs
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Split {
    #[command(flatten)]
    input: Input,

    /// The folder of the jobs, which every machine must see
    #[arg(long)]
    folder: PathBuf,

    /// Split each question into at least so many jobs, of which it does the shortest itself
    #[arg(long, value_name = "N", default_value_t = 32, value_parser = from_one_to(MAX_JOBS))]
    jobs: usize,

    /// Find only win, draw or loss, which is faster
    #[arg(long)]
    weak: bool,

    /// Have each job write a proof, and in the end merge them into this file
    #[arg(long, value_name = "FILE")]
    proof: Option<PathBuf>,
}

/// Do one job that `c4 split` has listed
#[derive(clap::Args)]
#[command(mut_args(Engine::without_books))]
pub struct Work {
    /// A line of FOLDER/todo
    job: String,

    /// The folder that `c4 split` was given
    #[arg(long)]
    folder: PathBuf,

    #[command(flatten)]
    engine: Engine,
}

pub fn split(Split { input, folder, jobs, weak, proof }: Split) -> Result<(), Failure> {
    if let Some(path) = &proof {
        overlap::writes(path)?;
        // It may lie in the folder that is about to be made.
        if path.parent() != Some(&folder) {
            check_writable(path).map_err(|error| cannot_write(path, &error))?;
        }
    }
    let (parsed, game, output) = input.one_game()?;
    let precision = if weak { Precision::Outcome } else { Precision::Exact };
    let plan = Plan { game, precision, proves: proof.is_some(), jobs };
    let status = jobs::split(&mut Solver::new(&Options::default())?, &folder, &plan, proof.as_deref())?;
    status.damaged.iter().for_each(|message| output.say(format_args!("left out {message}")));
    output.say(format_args!(
        "{} jobs to do; {} answers so far, from {} nodes",
        status.todo.len(),
        status.answers,
        HumanCount(status.nodes)
    ));
    output.print(|out| match status.claim {
        Some(claim) => writeln!(out, "{parsed} {claim}"),
        None => writeln!(out, "{parsed} {}", status.bounds),
    });
    output.finish()
}

pub fn work(Work { job, folder, engine }: Work) -> Result<(), Failure> {
    // Without a book, a solver serves any board.
    let (solver, output) = (engine.solver(Size::STANDARD)?, Output::new(String::new(), Total::Known(1))?);
    output.watch(solver.monitor(), true);
    let worked = jobs::work(solver, &folder, job.trim());
    output.finish()?;
    match worked? {
        Worked::Answered => {}
        Worked::Needless => report(format_args!("the job {job} is not needed any more")),
        Worked::Stopped => {
            report(format_args!("the job {job} is out of time; it will resume from its checkpoint"))
        }
    }
    Ok(())
}

impl From<JobsError> for Failure {
    fn from(error: JobsError) -> Self {
        Self::Input(error.to_string())
    }
}
