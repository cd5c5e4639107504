//! One long search as many jobs, which share nothing but a folder. `docs/jobs.md` shows how to run them.
//!
//! [`split`] reads the answers so far, and lists the jobs that are still needed or else gives the result.
//! [`work`] does one job. Whatever runs the jobs may lose, repeat or kill any of them.

mod folder;
mod job;
mod merge;
mod tree;

pub use folder::JobsError;

use super::proof::{Claim, Game};
use super::{Bounds, Budget, Column, Precision, Solver};
use bestmove_engine::search::{self, Answer};
use folder::Folder;
use job::Job;
use std::collections::HashSet;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};
use tree::Tree;

/// The most jobs that a question can be split into.
pub const MAX_JOBS: usize = 10_000;
/// What ends within so many polls of the search, about 30,000 nodes, is no job: it is answered on the spot.
const POLLS_ON_THE_SPOT: usize = 30;
/// How often a job looks whether the answers of others have made it needless.
const LOOK_EVERY: Duration = Duration::from_secs(20);

/// What the jobs are to find out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The position.
    pub game: Game,
    /// Its score, or only its outcome.
    pub precision: Precision,
    /// Whether each job writes a proof, even while [`split`] is given no file to merge them into.
    pub proves: bool,
    /// A question is split into at least so many, from 1 to [`MAX_JOBS`], if it is large enough.
    pub jobs: usize,
}

/// How far the jobs have come.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Status {
    /// What is proven about the score so far.
    pub bounds: Bounds,
    /// The result, once no job is needed.
    pub claim: Option<Claim>,
    /// The names of the jobs that are needed next, the most urgent first. The folder's file `todo` has them too.
    pub todo: Vec<String>,
    /// The questions that are answered, by jobs or on the spot.
    pub answers: usize,
    /// The nodes that those took.
    pub nodes: u64,
    /// For each file that was damaged, a message. Its job is listed again if it is needed.
    pub damaged: Vec<String>,
}

/// Starts the folder or goes on with it. If no job is needed any more, it merges their proofs into the file `proof`.
pub fn split(
    solver: &mut Solver,
    folder: &Path,
    plan: &Plan,
    proof: Option<&Path>,
) -> Result<Status, JobsError> {
    let mut tree =
        Tree::new(Folder::start(folder, &Plan { proves: plan.proves || proof.is_some(), ..*plan })?);
    let mut tried = HashSet::new();
    loop {
        let (bounds, claim, open) = survey(&mut tree);
        let (answered, mut todo) = (tree.folder.count(), Vec::new());
        for job in open
            .guesses
            .iter()
            .chain(&open.jobs)
            .filter(|job| !tried.contains(&job.key()))
            .collect::<Vec<_>>()
        {
            let polls = AtomicUsize::new(0);
            let budget = Budget::default()
                .with_stop(move || polls.fetch_add(1, Ordering::Relaxed) >= POLLS_ON_THE_SPOT);
            // One answer can make all the rest needless.
            if answer(solver, &mut tree.folder, job, &budget)? && open.guesses.contains(job) {
                break;
            }
            tried.insert(job.key());
        }
        if tree.folder.count() > answered {
            continue;
        }
        if let Some((claim, path)) = claim.zip(proof)
            && !merge::merge(&mut tree, claim, path)?
        {
            continue;
        }
        todo.extend(open.jobs.iter().map(Job::name));
        tree.folder.write_todo(&todo)?;
        let (answers, nodes, damaged) = (answered, tree.folder.nodes(), tree.folder.damaged);
        return Ok(Status { bounds, claim, todo, answers, nodes, damaged });
    }
}

/// What became of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Worked {
    /// Its answer is now in the folder.
    Answered,
    /// It has an answer already, or those of others have made it needless.
    Needless,
    /// The solver's time ran out, or it was cancelled. The job resumes from its checkpoint.
    Stopped,
}

/// Does the job with this name, which [`split`] has listed.
pub fn work(mut solver: Solver, folder: &Path, name: &str) -> Result<Worked, JobsError> {
    let mut tree = Tree::new(Folder::open(folder)?);
    let Some(job) = survey(&mut tree).2.jobs.into_iter().find(|job| job.name() == name) else {
        return if Job::is_name(name) { Ok(Worked::Needless) } else { Err(JobsError::NoJob(name.into())) };
    };
    let (mut folder, checkpoint) = (tree.folder.clone(), tree.folder.checkpoint(&job)?);
    solver.set_checkpoint(&checkpoint);
    let watch = Arc::new(Mutex::new((tree, Instant::now(), false)));
    let watcher = watch.clone();
    let is_needless = move || {
        let (tree, looked_at, is_needless) = &mut *watcher.lock().unwrap_or_else(PoisonError::into_inner);
        // A folder that cannot be read just now is no reason to give up.
        if !*is_needless && looked_at.elapsed() >= LOOK_EVERY {
            *is_needless = tree.folder.refresh().is_ok()
                && !survey(tree).2.jobs.iter().any(|it| it.name() == job.name());
            *looked_at = Instant::now();
        }
        *is_needless
    };
    let budget = Budget::default().with_time(solver.options().time_limit).with_stop(is_needless);
    let is_answered = answer(&mut solver, &mut folder, &job, &budget)?;
    checkpoint.check()?;
    drop((solver, checkpoint));
    if is_answered {
        folder.forget_checkpoint(&job);
        return Ok(Worked::Answered);
    }
    Ok(if watch.lock().unwrap_or_else(PoisonError::into_inner).2 {
        Worked::Needless
    } else {
        Worked::Stopped
    })
}

/// The bounds that the answers give, the result if they give it, and what the first open question needs.
fn survey(tree: &mut Tree) -> (Bounds, Option<Claim>, tree::Open) {
    let (Plan { game, precision, .. }, mut open) = (tree.folder.plan, tree::Open::default());
    let mut ask = |beta| {
        let answer;
        (answer, open) = tree.ask(beta);
        answer
    };
    let found = search::narrow(&game.position(), precision.goal(), |beta, _| {
        ask(beta)
            .map_or(Answer::Unknown, |reached| if reached { Answer::Yes(Column::ALL[0]) } else { Answer::No })
    });
    // A bound that holds at a glance was never asked about, but a proof needs it too.
    let claim = Claim::of(found.bounds, precision)
        .filter(|claim| claim.answers().into_iter().all(|(beta, _)| ask(beta).is_some()));
    (found.bounds, claim, open)
}

/// Whether the budget was enough to put the job's answer into the folder.
fn answer(solver: &mut Solver, folder: &mut Folder, job: &Job, budget: &Budget) -> Result<bool, JobsError> {
    let start = solver.nodes();
    let Some((bounds, reached)) = solver.within(budget).decide(&job.game.position(), job.beta) else {
        return Ok(false);
    };
    let claim = if reached { Claim::AtLeast(job.beta) } else { Claim::AtMost(job.beta - 1) };
    // It takes about as long again, and nothing of it could be resumed.
    let proof =
        folder.plan.proves.then(|| solver.untimed().transcribe(&job.game, bounds, claim)).transpose()?;
    folder.record(job, reached, solver.nodes() - start, proof.as_ref())?;
    Ok(true)
}
