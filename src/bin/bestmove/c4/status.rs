//! What `solve`, `analyze` and `review` have in common in their text.

use bestmove::connect4::{Column, Columns, Ending, Player};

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

/// Such as "2, 3 or 5".
pub fn choice(columns: Columns) -> String {
    let all = list(columns.iter(), ", ");
    all.rsplit_once(", ").map_or_else(|| all.clone(), |(others, last)| format!("{others} or {last}"))
}
