//! The files of a search in jobs. Each is written in one step, and all but a proof and the list have a checksum.

use super::job::Job;
use super::{MAX_JOBS, Plan};
use crate::connect4::proof::{Game, Proof, ProofError};
use crate::connect4::{Checkpoint, CheckpointError, Column, Precision, Size};
use crate::stored::{Frame, Refusal, checksum, replace_file};
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

const PLAN: Frame = Frame { magic: b"BMC4PLAN", version: &1u32.to_le_bytes(), max_mib: 1 };
const ANSWER: Frame = Frame { magic: b"BMC4DONE", version: &1u32.to_le_bytes(), max_mib: 1 };

/// Why a search could not be split, or a job not be done.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum JobsError {
    /// A file or the folder could not be read or written.
    #[error("{}: {}", .0.display(), .1)]
    File(PathBuf, io::Error),
    /// The folder's plan is missing, damaged or of a later version.
    #[error("{}: this is no plan of a search in jobs: {}", .0.display(), .1)]
    NoPlan(PathBuf, String),
    /// The folder has the search of this other game.
    #[error("{}: the folder has the jobs of another position, {}; name another folder", .0.display(), .1)]
    OtherGame(PathBuf, String),
    /// The number of jobs is out of range.
    #[error("the number of jobs runs from 1 to {MAX_JOBS}, not {0}")]
    Count(usize),
    /// The text is not the name of any job.
    #[error("{0:?} is no job's name; those are in the folder's file todo")]
    NoJob(String),
    /// The job's checkpoint is in use, or cannot be saved.
    #[error(transparent)]
    Checkpoint(#[from] CheckpointError),
    /// The job's proof could not be made.
    #[error(transparent)]
    Proof(#[from] ProofError),
}

pub fn at(path: &Path) -> impl FnOnce(io::Error) -> JobsError {
    move |error| JobsError::File(path.into(), error)
}

#[derive(Clone, Copy)]
struct Answer {
    /// It may be the mirror image of the job that is asked about.
    job: Job,
    reached: bool,
    nodes: u64,
    /// The checksum of its proof, if it has one.
    proof: Option<[u8; 8]>,
}

#[derive(Clone)]
pub struct Folder {
    path: PathBuf,
    pub plan: Plan,
    answers: HashMap<String, Answer>,
    pub damaged: Vec<String>,
}

impl Folder {
    /// Only the game must stay the same. Answers hold whatever the rest of the plan was.
    pub fn start(path: &Path, plan: &Plan) -> Result<Self, JobsError> {
        if !(1..=MAX_JOBS).contains(&plan.jobs) {
            return Err(JobsError::Count(plan.jobs));
        }
        fs::create_dir_all(path).map_err(at(path))?;
        let file = path.join("plan");
        match read_plan(&file) {
            Ok(old) if old.game.position() != plan.game.position() => {
                return Err(JobsError::OtherGame(path.into(), old.game.to_string()));
            }
            Ok(_) | Err(Refusal::Damaged) => {}
            Err(Refusal::Io(error)) if error.kind() == io::ErrorKind::NotFound => {}
            Err(refusal) => return Err(JobsError::NoPlan(file, refusal.to_string())),
        }
        let flags = [plan.precision == Precision::Outcome, plan.proves].map(u8::from);
        PLAN.write(&file, &[&flags, &(plan.jobs as u32).to_le_bytes(), &encode(&plan.game)])
            .map_err(at(&file))?;
        Self::open(path)
    }

    pub fn open(path: &Path) -> Result<Self, JobsError> {
        let file = path.join("plan");
        let plan = read_plan(&file).map_err(|refusal| JobsError::NoPlan(file, refusal.to_string()))?;
        let mut folder = Self { path: path.into(), plan, answers: HashMap::new(), damaged: Vec::new() };
        folder.refresh().map(|()| folder)
    }

    /// Reads the answers that are new.
    pub fn refresh(&mut self) -> Result<(), JobsError> {
        self.damaged.clear();
        for entry in fs::read_dir(&self.path).map_err(at(&self.path))? {
            let file = entry.map_err(at(&self.path))?.path();
            let name = file.file_name().and_then(|name| name.to_str()?.strip_suffix(".answer"));
            let Some(name) = name.filter(|name| !self.answers.contains_key(*name)) else { continue };
            let size = self.plan.game.position().size();
            match read_answer(&file) {
                Ok(answer) if answer.job.name() != name || answer.job.game.position().size() != size => {
                    self.damaged.push(format!("{}: it is the answer of another job", file.display()));
                }
                Ok(answer) if answer.proof.is_none() && self.plan.proves => {}
                Ok(answer) => drop(self.answers.insert(name.into(), answer)),
                Err(refusal) => self.damaged.push(format!("{}: {refusal}", file.display())),
            }
        }
        Ok(())
    }

    pub fn count(&self) -> usize {
        self.answers.len()
    }

    pub fn nodes(&self) -> u64 {
        self.answers.values().fold(0, |sum, answer| sum.saturating_add(answer.nodes))
    }

    pub fn reached(&self, job: &Job) -> Option<bool> {
        self.answers.get(&job.name()).map(|answer| answer.reached)
    }

    fn file(&self, job: &Job, kind: &str) -> PathBuf {
        self.path.join(format!("{}.{kind}", job.name()))
    }

    /// The answer comes last, so that none is there without its proof.
    pub fn record(
        &mut self,
        job: &Job,
        reached: bool,
        nodes: u64,
        proof: Option<&Proof>,
    ) -> Result<(), JobsError> {
        let (file, proof_file) = (self.file(job, "answer"), self.file(job, "proof"));
        proof.iter().try_for_each(|proof| proof.write(&proof_file)).map_err(at(&proof_file))?;
        let proof = proof.map(|proof| checksum(&[proof.as_bytes()]));
        let small = [job.beta.cast_unsigned(), reached.into(), proof.is_some().into()];
        let body = [&small[..], &nodes.to_le_bytes(), &proof.unwrap_or_default(), &encode(&job.game)];
        ANSWER.write(&file, &body).map_err(at(&file))?;
        self.answers.insert(job.name(), Answer { job: *job, reached, nodes, proof });
        Ok(())
    }

    /// The strategy of a job that has an answer, and whether it is for the mirror image. If the proof is lost or
    /// damaged, the answer goes too.
    pub fn strategy(&mut self, job: &Job) -> Result<Option<(Vec<u8>, bool)>, JobsError> {
        let (answer, file) = (self.answers[&job.name()], self.file(job, "proof"));
        let reason = match fs::read(&file) {
            Ok(mut bytes) if Some(checksum(&[&bytes])) == answer.proof => {
                let heading: usize =
                    bytes.split_inclusive(|&byte| byte == b'\n').take(2).map(<[u8]>::len).sum();
                bytes.drain(..heading);
                return Ok(Some((bytes, answer.job.game.position() != job.game.position())));
            }
            Ok(_) => Refusal::Damaged,
            Err(error) if error.kind() == io::ErrorKind::NotFound => error.into(),
            Err(error) => return Err(JobsError::File(file, error)),
        };
        self.damaged.push(format!("{}: {reason}", file.display()));
        self.answers.remove(&job.name());
        let file = self.file(job, "answer");
        fs::remove_file(&file).map(|()| None).map_err(at(&file))
    }

    pub fn write_todo(&self, names: &[String]) -> Result<(), JobsError> {
        let (file, text) =
            (self.path.join("todo"), names.iter().flat_map(|name| [name, "\n"]).collect::<String>());
        replace_file(&file, &[text.as_bytes()]).map_err(at(&file))
    }

    /// One that is damaged is begun again.
    pub fn checkpoint(&self, job: &Job) -> Result<Checkpoint, JobsError> {
        let (file, size) = (self.file(job, "checkpoint"), job.game.position().size());
        Ok(Checkpoint::open(&file, size).or_else(|error| match error {
            CheckpointError::Unusable(..) | CheckpointError::OtherBoard(..) => {
                self.forget_checkpoint(job);
                Checkpoint::open(&file, size)
            }
            _ => Err(error),
        })?)
    }

    pub fn forget_checkpoint(&self, job: &Job) {
        // One that stays is in nobody's way.
        let _ = fs::remove_file(self.file(job, "checkpoint"));
    }
}

fn encode(game: &Game) -> Vec<u8> {
    game.position()
        .size()
        .to_bytes()
        .into_iter()
        .chain(game.moves.iter().map(|column| column.number()))
        .collect()
}

fn decode(bytes: &[u8]) -> Option<Game> {
    let (&size, moves) = bytes.split_first_chunk()?;
    let size = Size::from_bytes(size)?;
    let moves: Option<Vec<Column>> = moves.iter().map(|&number| size.column(number.into())).collect();
    Game::new(size, &moves?).ok()
}

fn read_plan(file: &Path) -> Result<Plan, Refusal> {
    let parse = |body: &[u8]| {
        let (&[is_weak, proves], rest) = body.split_first_chunk()?;
        let (jobs, game) = rest.split_first_chunk()?;
        let precision = if is_weak == 1 { Precision::Outcome } else { Precision::Exact };
        let jobs = Some(u32::from_le_bytes(*jobs) as usize).filter(|&jobs| jobs <= MAX_JOBS)?;
        Some(Plan { game: decode(game)?, precision, proves: proves == 1, jobs })
    };
    parse(&PLAN.read(file)?).ok_or(Refusal::Damaged)
}

fn read_answer(file: &Path) -> Result<Answer, Refusal> {
    let parse = |body: &[u8]| {
        let (&[beta, reached, has_proof], rest) = body.split_first_chunk()?;
        let (nodes, rest) = rest.split_first_chunk()?;
        let (proof, game) = rest.split_first_chunk()?;
        let job = Job { game: decode(game)?, beta: beta.cast_signed() };
        Some(Answer {
            job,
            reached: reached == 1,
            nodes: u64::from_le_bytes(*nodes),
            proof: (has_proof == 1).then_some(*proof),
        })
    };
    parse(&ANSWER.read(file)?).ok_or(Refusal::Damaged)
}
