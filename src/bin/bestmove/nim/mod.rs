//! `bestmove nim`.

use crate::failure::Failure;

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args) -> Result<(), Failure> {
    Err(Failure::Usage("this command is not built yet".into()))
}
