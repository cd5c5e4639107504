use super::{column, numbers};
use crate::position;
use bestmove::connect4::{
    Bounds, CELLS, Cells, Column, Columns, Ending, HEIGHT, MoveError, Outcome, Player, Position,
    PositionError, Score, State, StateError, WIDTH,
};

#[test]
fn columns() {
    const SECOND: Column = Column::from_index(1).unwrap();
    const SET: Columns = Columns::from_bits(0b1011);
    assert_eq!([WIDTH, HEIGHT, CELLS], [7usize, 6, 42]);
    assert_eq!(const { (SECOND.number(), SECOND.index(), SECOND.mirrored()) }, (2u8, 1usize, column(6)));
    assert_eq!((Column::new(0), Column::new(8), Column::from_index(7)), (None, None, None));
    assert_eq!(Column::ALL.map(Column::number), [1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(Column::CENTRE_FIRST.map(Column::number), [4, 3, 5, 2, 6, 1, 7]);
    assert_eq!(const { (SET.len(), SET.is_empty(), SET.contains(SECOND)) }, (3usize, false, true));
    assert_eq!(const { SET.mirrored().bits() }, 0b110_1000u8);
    assert_eq!((numbers(SET.iter()), numbers(SET.centre_first())), (vec![1, 2, 4], vec![4, 2, 1]));
    assert_eq!(SET.iter().collect::<Columns>(), SET);
    assert_eq!(SECOND.to_string(), "2");
}

#[test]
fn positions() {
    const PLAYED: Result<Position, MoveError> = Position::EMPTY.play(column(3));
    const ONE: Position = match PLAYED {
        Ok(position) => position,
        Err(MoveError::ColumnFull(_) | MoveError::GameOver) => panic!(),
    };
    assert_eq!(const { (ONE.stones(), ONE.height(column(3)), ONE.ending()) }, (1usize, 1usize, None));
    assert_eq!(const { (ONE.to_move(), ONE.to_move().opponent()) }, (Player::Yellow, Player::Red));
    assert_eq!((const { ONE.mirrored() }, Position::default()), (position("5"), Position::EMPTY));

    let mut cells: Cells = [[None; 6]; 7];
    cells[2][0] = Some(Player::Red);
    assert_eq!((ONE.cells(), Position::from_cells(&cells)), (cells, Ok(ONE)));
    let state: State = ONE.state();
    assert_eq!((state.as_str(), state.to_string()), ("01010201010101", "01010201010101".to_owned()));
    assert_eq!(Position::from_state(b"01010201010101"), Ok(ONE));
    assert_eq!(numbers(position("112").history()), [1, 1, 2]);

    let full = position("111111");
    assert_eq!(numbers(full.legal_moves().iter()), [2, 3, 4, 5, 6, 7]);
    assert!(full.children().any(|child| child == (column(2), position("1111112"))));
    assert_eq!(full.play(column(1)), Err(MoveError::ColumnFull(column(1))));
    let winner = match position("1212121").ending() {
        Some(Ending::Won(player @ (Player::Red | Player::Yellow))) => player.to_string(),
        Some(Ending::Drawn) | None => String::new(),
    };
    assert_eq!(winner, "red");
}

#[test]
fn refusals() {
    let refusal = |state: &str| Position::from_state(state).unwrap_err();
    assert_eq!(refusal("01"), StateError::Length(2));
    assert_eq!(refusal("0z010101010101"), StateError::Character { place: 2, byte: b'z' });
    assert_eq!(refusal("00010101010101"), StateError::ColumnCode { column: column(1), code: 0 });
    assert_eq!(
        refusal("03010101010101"),
        StateError::Position(PositionError::StoneCounts { red: 0, yellow: 1 })
    );
    assert_eq!(refusal("05010101010101"), StateError::Position(PositionError::NoLegalOrder));
    assert_eq!(refusal("100f0301010101"), StateError::Position(PositionError::PlayAfterFour(Player::Red)));
    let mut cells: Cells = Default::default();
    cells[0][1] = Some(Player::Red);
    assert_eq!(Position::from_cells(&cells), Err(PositionError::FloatingStone { column: column(1), row: 2 }));
}

#[test]
fn scores() {
    const TWO: Score = Score::new(2).unwrap();
    assert_eq!(const { [Score::MIN.get(), Score::DRAW.get(), Score::MAX.get()] }, [-18i8, 0, 18]);
    assert_eq!((Score::new(19), format!("{:+} {}", TWO, -TWO)), (None, "+2 -2".to_owned()));
    assert_eq!(
        (TWO.winner(&position("445")), TWO.stones_to_go(&position("445"))),
        (Some(Player::Yellow), 37)
    );
    let outcomes = [-TWO, Score::DRAW, TWO].map(Score::outcome);
    assert!(outcomes.is_sorted());
    for outcome in outcomes {
        let word = match outcome {
            Outcome::Loss => "loss",
            Outcome::Draw => "draw",
            Outcome::Win => "win",
        };
        assert_eq!(outcome.to_string(), word);
    }
    let bounds = Bounds { lower: TWO, upper: Score::MAX };
    assert_eq!((bounds.score(), bounds.outcome()), (None, Some(Outcome::Win)));
    assert_eq!(((-bounds).to_string(), Bounds::from(TWO).score()), ("-18..-2".to_owned(), Some(TWO)));
}
