//! What `solve`, `analyze` and `review` have in common in their text.

use bestmove::connect4::{Column, Ending, Player};

pub fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won(Player::Red) => "red-won",
        Ending::Won(Player::Yellow) => "yellow-won",
        Ending::Drawn => "drawn",
    }
}

/// The numbers of some columns with a separator between them.
pub fn list(columns: impl IntoIterator<Item = Column>, separator: &str) -> String {
    columns.into_iter().map(|column| column.to_string()).collect::<Vec<_>>().join(separator)
}
