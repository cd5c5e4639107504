//! `bestmove hanoi prove`: drives the search, draws its progress and saves it.

use crate::failure::{Failure, cannot_write, report};
use crate::{overlap, progress};
use bestmove::hanoi::{self, CheckpointError, Proof, Search};
use bestmove::stored::Lock;
use std::io::{self, ErrorKind, Write};
use std::path::Path;
use std::time::{Duration, Instant};

const SAVE_EVERY: Duration = Duration::from_secs(10);

pub fn run(discs: u32, checkpoint: Option<&Path>) -> Result<(), Failure> {
    checkpoint.into_iter().try_for_each(overlap::resumes)?;
    // The lock comes before the reading, but what is wrong with the file is told first.
    let lock = checkpoint.map(|path| Lock::take(path).map_err(|error| cannot_write(path, &error)));
    let earlier = checkpoint.map(|path| resume(discs, path)).transpose()?.flatten();
    let _lock = lock.transpose()?;
    let mut search = match earlier.zip(checkpoint) {
        Some((search, path)) => {
            report(format_args!("resuming from {}: at least {} moves", path.display(), search.lower_bound()));
            search
        }
        None => Search::new(discs)?,
    };
    // A file that cannot be written should stop the search now, not after its first stretch.
    save(&search, checkpoint)?;
    let mut saved = Instant::now();
    // The construction only scales the bar; the search never sees it.
    let construction = hanoi::count(discs)?;
    let bar = progress::bar(construction as u64).with_position(search.lower_bound());
    bar.set_message("moves needed");
    let way_out =
        if checkpoint.is_some() { "the same command resumes" } else { "--checkpoint FILE lets it resume" };
    let advice = format!(
        "each disc takes 2.7 times as long; {way_out}, and `hanoi count` gives the best known length at once"
    );
    let reminder = progress::remind(&bar, advice);
    let proof = loop {
        if let Some(proof) = search.advance().map_err(|error| Failure::Input(error.to_string()))? {
            break proof;
        }
        bar.set_position(search.lower_bound());
        if saved.elapsed() >= SAVE_EVERY {
            save(&search, checkpoint)?;
            saved = Instant::now();
        }
    };
    drop(reminder);
    bar.finish_and_clear();
    // The result is worth having even if the save fails, and a closed pipe must not hide that failure.
    save(&search, checkpoint).and(print(&proof, construction).map_err(Failure::from))
}

fn print(proof: &Proof, construction: u128) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "optimum       {}", proof.optimum)?;
    writeln!(out, "construction  {construction}")?;
    writeln!(out, "states        {}", proof.states)?;
    writeln!(out, "widest level  {}", proof.widest_level)
}

/// The search in the file, if there is such a file. One that holds anything else is never overwritten.
fn resume(discs: u32, path: &Path) -> Result<Option<Search>, Failure> {
    let name = path.display();
    match Search::load(path) {
        Ok(search) if search.discs() == discs => Ok(Some(search)),
        Ok(search) => Err(Failure::Input(format!(
            "{name}: the checkpoint is for {} discs, not {discs}",
            search.discs()
        ))),
        Err(CheckpointError::Io(error)) if error.kind() == ErrorKind::NotFound => Ok(None),
        Err(error) => Err(Failure::Input(format!("{name}: {error}"))),
    }
}

fn save(search: &Search, checkpoint: Option<&Path>) -> Result<(), Failure> {
    let Some(path) = checkpoint else { return Ok(()) };
    search.save(path).map_err(|error| cannot_write(path, &error))
}
