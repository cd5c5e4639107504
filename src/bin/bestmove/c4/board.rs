//! The flags that choose the board.

use crate::failure::Failure;
use bestmove::connect4::notation::{Language, sides};
use bestmove::connect4::{HEIGHT, Size, SizeError, WIDTH};

#[derive(clap::Args)]
pub struct Board {
    /// Columns by rows, each from 3 to 16, with columns × (rows + 1) at most 128 [default: 7x6]
    #[arg(long, value_name = "CxR", value_parser = sides)]
    pub size: Option<(usize, usize)>,

    /// The stones in a winning line, from 3 to 6 [default: 4]
    #[arg(long, value_name = "N")]
    pub connect: Option<usize>,
}

impl Board {
    /// The size, if either flag was given.
    pub fn given(&self) -> Result<Option<Size>, Failure> {
        (self.size.is_some() || self.connect.is_some()).then(|| self.size()).transpose()
    }

    pub fn size(&self) -> Result<Size, Failure> {
        let (columns, rows) = self.size.unwrap_or((WIDTH, HEIGHT));
        Size::new(columns, rows, self.connect.unwrap_or(Size::STANDARD.connect())).map_err(|error| {
            let flag = if matches!(error, SizeError::Connect(_)) { "--connect" } else { "--size" };
            Failure::Usage(format!("{flag}: {error}"))
        })
    }
}

/// The flags that choose this board, such as `--size 9x7 --connect 5`.
pub fn flags(size: Size) -> String {
    Language::Command.spell_size(Some(size))
}

/// The start of a command line for this board.
pub fn command(name: &str, size: Size) -> String {
    if size.is_standard() {
        format!("bestmove c4 {name}")
    } else {
        format!("bestmove c4 {name} {}", flags(size))
    }
}
