//! Joins the proofs of jobs into one: it writes the top of the tree, and copies each job's strategy in as a part.

use super::folder::{JobsError, at};
use super::job::Job;
use super::tree::{Look, Tree};
use crate::connect4::proof::Claim;
use crate::connect4::{Column, Position};
use crate::stored::replace_with;
use bestmove_engine::search::{MIRROR_BYTE, Reason, safe_moves};
use std::collections::HashMap;
use std::io::{self, Write};
use std::path::Path;

/// Why the file was not written.
enum Halt {
    /// A job's proof is lost, and its answer is gone with it.
    Lost,
    Failed(JobsError),
    Output(io::Error),
}

struct Merger<'a> {
    look: Look<'a>,
    file: &'a mut dyn Write,
    /// The steps that have ended outside the parts, in that order, by the cells that hold a stone.
    shelves: HashMap<u128, Vec<Position>>,
}

/// Whether the file is written. If not, some job is needed again.
pub fn merge(tree: &mut Tree, claim: Claim, path: &Path) -> Result<bool, JobsError> {
    let (game, mut halt) = (tree.folder.plan.game, None);
    let written = replace_with(path, &mut |file| {
        file.write_all(game.heading(claim).as_bytes())?;
        claim.answers().into_iter().try_for_each(|(beta, reached)| {
            let mut merger = Merger { look: tree.look(beta), file, shelves: HashMap::new() };
            merger.root(&Job { game, beta }, reached).map_err(|cause| match cause {
                Halt::Output(error) => error,
                other => {
                    halt = Some(other);
                    io::ErrorKind::Interrupted.into()
                }
            })
        })
    });
    match halt {
        Some(Halt::Failed(error)) => Err(error),
        Some(_) => Ok(false),
        None => written.map(|()| true).map_err(at(path)),
    }
}

impl Merger<'_> {
    fn root(&mut self, root: &Job, reached: bool) -> Result<(), Halt> {
        self.look.succeeds(root);
        match self.strategy(root)? {
            Some((bytes, _)) => self.write(&bytes),
            None if reached => self.reply(root),
            None => self.step(root),
        }
    }

    /// That of a node with an answer of its own, and whether it is for the node's mirror image.
    fn strategy(&mut self, job: &Job) -> Result<Option<(Vec<u8>, bool)>, Halt> {
        if self.look.folder().reached(job).is_none() {
            return Ok(None);
        }
        self.look.folder().strategy(job).map_err(Halt::Failed)?.ok_or(Halt::Lost).map(Some)
    }

    fn step(&mut self, job: &Job) -> Result<(), Halt> {
        let position = job.game.position();
        let mut result = Ok(());
        for column in safe_moves(&position).iter() {
            // It goes on past a lost proof, so that one round of jobs replaces them all.
            match self.reply(&job.after(column)) {
                Err(Halt::Lost) => result = Err(Halt::Lost),
                other => other?,
            }
        }
        self.shelve(position);
        result
    }

    fn reply(&mut self, job: &Job) -> Result<(), Halt> {
        if let Some((bytes, is_mirrored)) = self.strategy(job)? {
            // A job's first reply has no earlier step to name, so it is one byte.
            let (column, reason) = Reason::read_first(bytes[0]);
            return self.copy(&job.game.position(), column, is_mirrored, reason, &bytes[1..]);
        }
        let (position, column) = (job.game.position(), self.look.winning_move(job));
        if let Some(earlier) = self.earlier(&job.after(column).game.position()) {
            return self.write_reply(column, earlier);
        }
        match self.strategy(&job.after(column))? {
            Some((bytes, is_mirrored)) => {
                let column = if is_mirrored { position.size().mirror(column) } else { column };
                self.copy(&position, column, is_mirrored, Reason::Step, &bytes)
            }
            None => self.write_reply(column, Reason::Step).and_then(|()| self.step(&job.after(column))),
        }
    }

    /// Writes a reply and the bytes of its reason, which are for the position or else for its mirror image.
    fn copy(
        &mut self,
        position: &Position,
        column: Column,
        is_mirrored: bool,
        reason: Reason,
        bytes: &[u8],
    ) -> Result<(), Halt> {
        let position = if is_mirrored { position.mirrored() } else { *position };
        let after = position.play(column).expect("a job's reply is legal");
        self.write(&[MIRROR_BYTE][..usize::from(is_mirrored)])?;
        match self.earlier(&after).unwrap_or(reason) {
            Reason::Step => {
                self.shelve(after);
                self.write_reply(column, Reason::Part).and_then(|()| self.write(bytes))
            }
            other => self.write_reply(column, other),
        }
    }

    /// The step of this very position, or of its mirror image, if that has ended.
    fn earlier(&self, position: &Position) -> Option<Reason> {
        [(*position, false), (position.mirrored(), true)].into_iter().find_map(|(wanted, mirrored)| {
            let later = self
                .shelves
                .get(&wanted.bitboards().occupied())?
                .iter()
                .rev()
                .position(|&it| it == wanted)?;
            Some(Reason::Earlier { later, mirrored })
        })
    }

    fn shelve(&mut self, position: Position) {
        self.shelves.entry(position.bitboards().occupied()).or_default().push(position);
    }

    fn write_reply(&mut self, column: Column, reason: Reason) -> Result<(), Halt> {
        let mut bytes = Vec::new();
        reason.write(column, &mut bytes);
        self.write(&bytes)
    }

    fn write(&mut self, bytes: &[u8]) -> Result<(), Halt> {
        self.file.write_all(bytes).map_err(Halt::Output)
    }
}
