//! What was released keeps working, and what it stored still opens. See README.md.

#[cfg(all(unix, feature = "cli"))]
mod commands;
mod stored;

use bestmove::connect4::{Options, Position, notation};
use std::path::{Path, PathBuf};

fn file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released/files").join(name)
}

fn position(text: &str) -> Position {
    notation::parse(text, None).unwrap().position
}

fn small_options() -> Options {
    let mut options = Options::default();
    options.table_mb = 4;
    options
}
