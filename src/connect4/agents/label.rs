//! A position with the exact score of each move, and the targets that follow from them.

use crate::connect4::notation::{Format, Moves, Syntax};
use crate::connect4::{Analysis, Column, Columns, MoveError, Position, PositionError, Score, Size};
use crate::connect4::{Solver, Unsolved};

/// A position, and moves that reach it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Game {
    /// The position.
    pub position: Position,
    /// The moves from the empty board.
    pub moves: Moves,
}

impl Game {
    /// The empty board.
    pub fn new(size: Size) -> Self {
        Self { position: Position::empty(size), moves: Moves::new(size, []) }
    }

    /// The position with its own moves or, without them, with those of some game that reaches it.
    pub fn reaching(position: Position, moves: Option<Moves>) -> Result<Self, PositionError> {
        let found = || Ok(Moves::new(position.size(), position.history()?));
        Ok(Self { position, moves: moves.map_or_else(found, Ok)? })
    }

    /// Lends its moves as a word that no reader of tables takes for a number or for a missing value.
    pub(super) fn as_word<T>(&self, then: impl FnOnce(&str) -> T) -> T {
        self.moves.in_letters(|letters| {
            then(match letters {
                "nan" => "n-a-n",
                "inf" => "i-n-f",
                _ => letters,
            })
        })
    }

    /// Plays a move.
    pub fn play(&mut self, column: Column) -> Result<(), MoveError> {
        self.position = self.position.play(column)?;
        self.moves.push(column);
        Ok(())
    }
}

/// An unfinished game with the exact score of each move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Labelled {
    game: Game,
    analysis: Analysis,
    score: Score,
    legal: Columns,
    best: Columns,
    good: Columns,
    origin: Option<u64>,
}

impl Solver {
    /// The exact score of each move. It fails if the search is stopped.
    pub fn label(&mut self, game: Game) -> Result<Labelled, Unsolved> {
        let analysis = self.analyze(&game.position)?;
        analysis.is_exact().then(|| Labelled::new(game, analysis)).ok_or(Unsolved::Stopped)
    }
}

impl Labelled {
    fn new(game: Game, analysis: Analysis) -> Self {
        let score = analysis.bounds().lower;
        let those = |test: &dyn Fn(Score) -> bool| {
            analysis.moves().filter(|(_, bounds)| test(bounds.lower)).map(|(column, _)| column).collect()
        };
        let (best, good) = (those(&|own| own == score), those(&|own| own.outcome() == score.outcome()));
        Self { game, analysis, score, legal: those(&|_| true), best, good, origin: None }
    }

    /// A game with scores that were stored. `None` if it is over, or if a legal move has no score.
    pub fn from_scores(game: Game, score: impl Fn(Column) -> Option<Score>) -> Option<Self> {
        let legal = game.position.legal_moves();
        let analysis =
            Analysis::from_fn(&game.position, |column| score(column).unwrap_or(Score::DRAW).into());
        (!legal.is_empty() && legal.iter().all(|column| score(column).is_some()))
            .then(|| Self::new(game, analysis))
    }

    /// The same for a row of a file or of arrays: its moves as text, a score for each column, and the number of its game.
    pub(crate) fn from_row(size: Size, moves: &[u8], scores: &[i32], origin: i64) -> Result<Self, String> {
        let moves = moves.split(|&byte| byte == 0).next().unwrap_or(moves);
        let parsed =
            Syntax::new(size, Some(Format::Moves)).parse(moves).map_err(|error| error.to_string())?;
        let game = Game::reaching(parsed.position, parsed.moves).map_err(|error| error.to_string())?;
        let labelled = Self::from_scores(game, |column| size.score(scores[column.index()].try_into().ok()?))
            .ok_or("the game is over, or a legal move has no score")?;
        Ok(Self { origin: origin.try_into().ok(), ..labelled })
    }

    /// The same, from the game with this number.
    pub fn with_origin(self, number: u64) -> Self {
        Self { origin: Some(number), ..self }
    }

    /// The number of the game that it is from, if that is known. In a sample it is.
    pub fn origin(&self) -> Option<u64> {
        self.origin
    }

    /// The position and its moves.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The scores, all of which are exact.
    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    /// The position's own score.
    pub fn score(&self) -> Score {
        self.score
    }

    /// The score of a move, or `None` if the column is full.
    pub fn score_of(&self, column: Column) -> Option<Score> {
        Some(self.analysis.column(column)?.lower)
    }

    /// The columns that are not full.
    pub fn legal(&self) -> Columns {
        self.legal
    }

    /// The moves with the highest score.
    pub fn best(&self) -> Columns {
        self.best
    }

    /// The moves that keep the win, the draw or the loss.
    pub fn good(&self) -> Columns {
        self.good
    }

    /// Whether the choice matters: some legal move is not good.
    pub fn is_critical(&self) -> bool {
        self.good != self.legal
    }

    /// The policy target: the best moves share 1 equally.
    pub fn policy(&self, column: Column) -> f32 {
        if self.best.contains(column) { 1.0 / self.best.len() as f32 } else { 0.0 }
    }

    /// The value target: 1, 0 or -1 as the side to move wins, draws or loses.
    pub fn value(&self) -> i8 {
        self.score.get().signum()
    }
}
