//! Reports for people: the same tables as text and as HTML.

use super::{FaultCount, Grades, MatchReport, Mistake, Report, Share, Tally};
use crate::connect4::view::sheet::{Align::*, Sheet};
use crate::connect4::view::svg;
use crate::connect4::words::{result, series};
use std::fmt;

impl Report {
    /// Its tables, and a picture of each mistake.
    pub fn html(&self) -> String {
        self.sheet().html()
    }

    fn sheet(&self) -> Sheet {
        let row = |name: &str, stones: String, grades: &Grades, show: fn(&Share) -> String| {
            let Grades { positions, best, good, critical } = grades;
            [
                name.to_owned(),
                stones,
                positions.to_string(),
                show(best),
                show(good),
                critical.total.to_string(),
                show(critical),
            ]
        };
        let phases = self.phases.iter().map(|phase| {
            row(
                phase.name,
                format!("{}-{}", phase.stones[0], phase.stones[1]),
                &phase.grades,
                Share::to_string,
            )
        });
        let bare = |share: &Share| share.to_string().split(' ').take(1).collect();
        let totals = [
            row("all", String::new(), &self.all, Share::to_string),
            row("by chance", String::new(), &self.chance, bare),
        ];
        let mut sheet = Sheet::default();
        sheet.table(
            [
                ("phase", Left),
                ("stones", Left),
                ("positions", Right),
                ("perfect", Left),
                ("good", Left),
                ("critical", Right),
                ("good there", Left),
            ],
            phases.chain(totals),
        );
        sheet.note("A perfect move has the best score, and a good one keeps the win, draw or loss.");
        sheet.note("A position is critical if some move is not good.");
        sheet.note(format!("The intervals are for 95%, by games, of which there are {}.", self.games));
        if self.in_training_split > 0 {
            let (count, all) = (self.in_training_split, self.all.positions);
            sheet.note(format!(
                "The training split has {count} of the {all} positions, so the agent may have seen them."
            ));
        }
        faults(&mut sheet, "Faults, each counted as a move that is not good", &self.faults);
        if !self.mistakes.is_empty() {
            let texts = |Mistake { labelled, column, score, .. }: &Mistake| {
                let (position, better) = (&labelled.game().position, series(labelled.best().iter(), "or"));
                let (own, best) = (result(position, *score), result(position, labelled.score()));
                [labelled.game().moves.to_string(), column.to_string(), own, format!("{better} {best}")]
            };
            sheet.heading("The worst mistakes");
            sheet.table(
                [("position", Left), ("column", Right), ("result", Left), ("better", Left)],
                self.mistakes.iter().map(texts),
            );
            sheet.figures(self.mistakes.iter().map(|mistake| {
                let (game, [_, column, own, _]) = (mistake.labelled.game(), texts(mistake));
                let picture =
                    svg::board(&game.position, game.moves.last().copied(), Some(mistake.labelled.analysis()));
                (picture, format!("Played {column}, which {own}"))
            }));
        }
        sheet
    }
}

impl MatchReport {
    /// Its tables.
    pub fn html(&self) -> String {
        self.sheet().html()
    }

    fn sheet(&self) -> Sheet {
        let row = |(name, Tally { wins, draws, losses, score }): (String, Tally)| {
            [
                name,
                score.total.to_string(),
                wins.to_string(),
                draws.to_string(),
                losses.to_string(),
                score.to_string(),
            ]
        };
        let tallies = [("as red", self.red), ("as yellow", self.yellow), ("all", self.all)];
        let mut sheet = Sheet::default();
        sheet.table(
            [
                ("agent", Left),
                ("games", Right),
                ("wins", Right),
                ("draws", Right),
                ("losses", Right),
                ("score", Left),
            ],
            tallies.into_iter().map(|(name, tally)| (name.to_owned(), tally)).map(row),
        );
        sheet.note("The intervals are for 95%, by openings.");
        if let Some((rating, tally)) = self.rating.zip(self.rating_games) {
            let (games, against, score) = (tally.score.total, rating.against, 100.0 * tally.score.share);
            sheet.note(format!(
                "Rating: strength {rating}, from {score:.0}% in {games} more games against strength {against}."
            ));
        }
        if self.balanced_openings < self.games.len() / 2 {
            sheet.note(format!(
                "Only {} of the {} openings are balanced.",
                self.balanced_openings,
                self.games.len() / 2
            ));
        }
        faults(&mut sheet, "The agent's faults, each of which lost a game", &self.faults);
        faults(&mut sheet, "The opponent's faults, each of which lost a game", &self.opponent_faults);
        sheet
    }
}

fn faults(sheet: &mut Sheet, heading: &str, faults: &[FaultCount]) {
    if !faults.is_empty() {
        sheet.heading(heading);
        sheet.table(
            [("count", Right), ("fault", Left), ("first in", Left), ("cause", Left)],
            faults.iter().map(|FaultCount { fault, count, position }| {
                [count.to_string(), fault.kind.to_string(), position.to_string(), fault.message.clone()]
            }),
        );
    }
}

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}

impl fmt::Display for MatchReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sheet().fmt(f)
    }
}
