//! Threads that wait on behalf of a command, and end with it.

use std::{io, thread};

/// None of them searches, and a small stack fits under a tighter limit on memory.
const STACK_BYTES: usize = 256 * 1024;

/// Starts a thread. The error names what the system refused, which its own words do not.
pub fn spawn(work: impl FnOnce() + Send + 'static) -> io::Result<()> {
    let started = thread::Builder::new().stack_size(STACK_BYTES).spawn(work);
    started.map(drop).map_err(|error| io::Error::other(format!("cannot start a thread: {error}")))
}
