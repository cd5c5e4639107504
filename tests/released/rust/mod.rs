//! Every public item of the released crate, used as a dependent would use it.

mod books;
mod notation;
mod positions;
mod puzzles;
mod solver;
mod traits;

fn numbers(columns: impl IntoIterator<Item = bestmove::connect4::Column>) -> Vec<u8> {
    columns.into_iter().map(|column| column.number()).collect()
}

const fn column(number: u8) -> bestmove::connect4::Column {
    bestmove::connect4::Column::new(number).unwrap()
}
