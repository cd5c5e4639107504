//! Boards and scores for people. Colour only repeats what a shape or a word already says.

use anstyle::{AnsiColor, Style};
use bestmove::connect4::{Analysis, Bounds, Column, Ending, Outcome, Player, Position, Score};
use std::fmt::{Display, Result, Write};

#[derive(Clone, Copy)]
pub struct View {
    colour: bool,
}

impl View {
    /// Colour is for a terminal, unless NO_COLOR is set.
    pub fn for_stdout() -> Self {
        Self { colour: anstream::AutoStream::choice(&std::io::stdout()) != anstream::ColorChoice::Never }
    }

    fn paint(self, style: Style, text: impl Display) -> String {
        if self.colour { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn bold(self, text: impl Display) -> String {
        self.paint(Style::new().bold(), text)
    }

    fn stone(self, player: Player) -> String {
        match player {
            Player::Red => self.paint(AnsiColor::Red.on_default().bold(), 'X'),
            Player::Yellow => self.paint(AnsiColor::Yellow.on_default().bold(), 'O'),
        }
    }

    /// Such as "red (X)".
    pub fn side(self, player: Player) -> String {
        format!("{player} ({})", self.stone(player))
    }

    pub fn ending(self, ending: Ending) -> String {
        match ending {
            Ending::Won(player) => format!("{} has won", self.side(player)),
            Ending::Drawn => "the board is full, and the game is a draw".to_owned(),
        }
    }

    /// The board, with brackets round the stones of a winning line, or else round the last move.
    pub fn board(self, out: &mut String, position: &Position, last_move: Option<Column>) -> Result {
        let (size, is_won) = (position.size(), matches!(position.ending(), Some(Ending::Won(_))));
        let is_marked = |column, row| match is_won {
            true => position.is_winning_stone(column, row),
            false => last_move == Some(column) && row + 1 == position.height(column),
        };
        under_columns(out, size.each_column().map(|column| format!("{column:^5}")))?;
        for row in (0..size.rows()).rev() {
            for column in size.each_column() {
                match position.cell(column, row).map(|player| self.stone(player)) {
                    Some(stone) if is_marked(column, row) => write!(out, "| ({stone}) ")?,
                    Some(stone) => write!(out, "|  {stone}  ")?,
                    None => out.push_str("|  .  "),
                }
            }
            out.push_str("|\n");
        }
        writeln!(out, "{}+", "+-----".repeat(size.columns()))
    }

    /// The lines under a board: what each move leads to, its score, and which are best.
    pub fn outcomes(self, out: &mut String, position: &Position, analysis: &Analysis) -> Result {
        let best = analysis.bounds();
        let texts = position.size().each_column().map(|column| {
            let Some(bounds) = analysis.column(column) else {
                return (["full".to_owned(), String::new(), String::new(), String::new()], false);
            };
            let distance = bounds.score().and_then(|score| moves_to_win(position, score));
            let is_best = bounds.lower == best.upper;
            let lines = [
                bounds.outcome().map_or("?", verb).to_owned(),
                distance.map(|moves| format!("in {moves}")).unwrap_or_default(),
                bounds.score().map(signed).unwrap_or_default(),
                if is_best { "best" } else { "" }.to_owned(),
            ];
            (lines, is_best)
        });
        let texts: Vec<_> = texts.collect();
        for line in 0..4 {
            let row = texts.iter().map(|(lines, is_best)| {
                let (text, centred) = (&lines[line], format!("{:^5}", lines[line]));
                if *is_best && !text.is_empty() { centred.replace(text, &self.bold(text)) } else { centred }
            });
            if texts.iter().any(|(lines, _)| !lines[line].is_empty()) {
                under_columns(out, row)?;
            }
        }
        Ok(())
    }
}

fn under_columns(out: &mut String, texts: impl Iterator<Item = String>) -> Result {
    writeln!(out, " {}", texts.collect::<Vec<_>>().join(" ").trim_end())
}

fn verb(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "wins",
        Outcome::Draw => "draws",
        Outcome::Loss => "loses",
    }
}

/// How many more moves the winner makes, if there is a winner.
fn moves_to_win(position: &Position, score: Score) -> Option<usize> {
    score.winner(position).map(|_| score.stones_to_go(position).div_ceil(2))
}

fn signed(score: Score) -> String {
    if score == Score::DRAW { score.to_string() } else { format!("{score:+}") }
}

/// Such as "wins in 7", for the side to move.
pub fn result(position: &Position, score: Score) -> String {
    match moves_to_win(position, score) {
        Some(moves) => format!("{} in {moves}", verb(score.outcome())),
        None => verb(Outcome::Draw).to_owned(),
    }
}

/// Such as "wins in 7 (score +4)", or as much of it as is proven.
pub fn prospect(position: &Position, bounds: Bounds) -> String {
    let range = format!("from {} to {}", signed(bounds.lower), signed(bounds.upper));
    match (bounds.score(), bounds.outcome()) {
        (Some(score), _) => format!("{} (score {})", result(position, score), signed(score)),
        (None, Some(outcome)) => format!("{} (score {range})", verb(outcome)),
        (None, None) => format!("scores {range}"),
    }
}
