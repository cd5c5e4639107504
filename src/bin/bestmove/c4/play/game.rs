//! A game against the computer, or between two people.

use super::console::{self, Console};
use crate::failure::Failure;
use bestmove::connect4::view;
use bestmove::connect4::words::series;
use bestmove::connect4::{Column, Ending, Opponent, Player, Position, Solver};
use std::fmt::Write as _;
use std::io;

/// All that an undo restores. With the opponent in it, the same move gets the same reply.
#[derive(Clone)]
pub struct Moment {
    pub position: Position,
    /// Each move since the first position whose moves are known, with the position before it.
    pub played: Vec<(Position, Column)>,
    pub opponent: Opponent,
}

pub struct Game {
    pub console: Console,
    pub solver: Solver,
    /// The computer's side, if it plays.
    pub computer: Option<Player>,
    pub has_hints: bool,
    pub now: Moment,
    /// The game before each move that was typed.
    pub earlier: Vec<Moment>,
}

impl Game {
    /// Plays until the player leaves. `parting` gives the command that reviews or resumes a game.
    pub fn play(&mut self, parting: impl Fn(&Moment) -> Option<String>) -> Result<(), Failure> {
        self.console.say(self.commands())?;
        let part = |game: &Self| {
            parting(&game.now).map_or(Ok(()), |line| game.console.show(|out| writeln!(out, "{line}")))
        };
        loop {
            if let Some(ending) = self.now.position.ending() {
                self.tell(ending)?;
                part(self)?;
                let is_lost = self.computer.is_none_or(|computer| ending == Ending::Won(computer));
                if !is_lost || self.earlier.is_empty() || !self.look_back(ending)? {
                    return Ok(());
                }
            } else if Some(self.now.position.to_move()) == self.computer {
                self.reply()?;
            } else if !self.take_turn()? {
                return Ok(part(self)?);
            }
        }
    }

    fn commands(&self) -> String {
        format!(
            "Type a column from 1 to {}, h for a hint, u to undo or q to quit, and then Enter.\n\
             Type why for what decides the game, and hints to turn hints on or off.",
            self.now.position.size().columns()
        )
    }

    fn tell(&self, ending: Ending) -> io::Result<()> {
        let verdict = match (ending, self.computer) {
            (Ending::Won(winner), Some(computer)) if winner == computer => " The computer wins.",
            (Ending::Won(_), Some(_)) => " You win!",
            _ => "",
        };
        self.show_board()?;
        self.console
            .show(|out| writeln!(out, "The game is over: {}.{verdict}", self.console.view.ending(ending)))
    }

    /// Asks until the board changes. False if the player leaves.
    fn take_turn(&mut self) -> Result<bool, Failure> {
        if self.has_hints { self.hint() } else { self.show_board() }?;
        loop {
            let side = self.console.view.side(self.now.position.to_move());
            let command = self.console.ask(format_args!("Your move, {side}"))?;
            match (command.as_str(), console::column(&command, &self.now.position)) {
                (_, Some(Ok(column))) => {
                    self.earlier.push(self.now.clone());
                    self.drop_stone(column);
                    return Ok(true);
                }
                (_, Some(Err(complaint))) => self.console.say(complaint),
                ("u" | "undo", _) if self.earlier.is_empty() => {
                    self.console.say("There is no move of yours to undo.")
                }
                ("u" | "undo", _) => return self.undo(),
                ("h" | "hint", _) => self.hint(),
                ("hints" | "hints on" | "hints off", _) => {
                    self.has_hints = command == "hints on" || command == "hints" && !self.has_hints;
                    self.console.say(if self.has_hints { "Hints are on." } else { "Hints are off." })?;
                    return Ok(true);
                }
                ("w" | "why", _) => self.explain(),
                ("q" | "quit" | "exit", _) => return Ok(false),
                ("" | "?" | "help", _) => self.console.say(self.commands()),
                _ => self
                    .console
                    .say(format_args!("{command:?} is no column and no command.\n{}", self.commands())),
            }?;
        }
    }

    /// Asks what to do about a finished game. False if the player leaves.
    fn look_back(&mut self, ending: Ending) -> Result<bool, Failure> {
        loop {
            match self.console.ask("Type u to undo, w to see why, or q to quit")?.as_str() {
                "u" | "undo" => return self.undo(),
                "w" | "why" => {
                    self.show_last_turning_point(ending).and_then(|()| self.tell_the_finish(ending))?
                }
                "q" | "quit" | "exit" => return Ok(false),
                _ => {}
            }
        }
    }

    fn undo(&mut self) -> Result<bool, Failure> {
        let moment = self.earlier.pop().expect("there is a move to undo");
        let has_reply = self.now.played.len() > moment.played.len() + 1;
        self.now = moment;
        self.console.say(if has_reply {
            "Your last move and its reply are taken back."
        } else {
            "The last move is taken back."
        })?;
        Ok(true)
    }

    fn drop_stone(&mut self, column: Column) {
        self.now.played.push((self.now.position, column));
        self.now.position = self.now.position.play(column).expect("the move is legal");
    }

    fn reply(&mut self) -> io::Result<()> {
        self.console.show(|out| write!(out, "The computer plays "))?;
        let Moment { position, opponent, .. } = &mut self.now;
        let choice = opponent.choose_in_time(&mut self.solver, position).expect("the game goes on");
        let remark = match choice.was_stopped {
            true => format!(
                ", its best guess when its search ran out: it {}",
                view::prospect(position, choice.bounds)
            ),
            false => String::new(),
        };
        self.drop_stone(choice.column);
        self.console.show(|out| writeln!(out, "{}{remark}.", choice.column))
    }

    fn hint(&mut self) -> io::Result<()> {
        let position = self.now.position;
        self.show_board()?;
        let analysis = console::for_help(&mut self.solver).analyze(&position).expect("the game goes on");
        self.console.show(|out| {
            self.console.view.outcomes(out, &position, &analysis)?;
            let (moves, bounds) = (series(analysis.best_moves().iter(), "or"), analysis.bounds());
            let remark = if bounds.score().is_some() { "" } else { ", as far as the search got in its time" };
            writeln!(out, "Hint: column {moves} {}{remark}.", view::prospect(&position, bounds))
        })
    }

    fn explain(&mut self) -> io::Result<()> {
        let (position, view) = (self.now.position, self.console.view.with_threats());
        let explanation = console::for_help(&mut self.solver).explain(&position).expect("the game goes on");
        self.console.show(|out| {
            out.push('\n');
            view.board(out, &position, self.last_move())?;
            view.outcomes(out, &position, &explanation.analysis)?;
            view.prose(out, &explanation)
        })
    }

    /// The loser's last blunder is the one that lost the game, and in a draw the last of all gave a win away.
    fn show_last_turning_point(&mut self, ending: Ending) -> io::Result<()> {
        let (mut solver, view) = (console::for_help(&mut self.solver), self.console.view);
        let suspects = self.now.played.iter().filter(|(before, _)| ending != Ending::Won(before.to_move()));
        let mut reviews = suspects.rev().map(|(before, column)| solver.review_played(before, *column, true));
        match reviews.find(|reviewed| reviewed.review.is_none() || reviewed.turning_point.is_some()) {
            Some(reviewed) if reviewed.review.is_some() => self.console.show(|out| view.turning_point(out, &reviewed)),
            Some(reviewed) => self.console.say(format_args!(
                "No move after move {} changed that result, and the time ran out before that one had its verdict.",
                reviewed.position.stones() + 1
            )),
            None => self.console.say(match ending {
                Ending::Won(winner) => format!("No move of {} spoiled anything: it never had a way to hold.", winner.opponent()),
                Ending::Drawn => "No move spoiled anything: it was a draw all along.".to_owned(),
            }),
        }
    }

    /// What the loser faced at its last move, which may be long after the turning point.
    fn tell_the_finish(&mut self, ending: Ending) -> io::Result<()> {
        let (Ending::Won(_), [.., (position, _), _]) = (ending, &self.now.played[..]) else { return Ok(()) };
        let explanation = console::for_help(&mut self.solver).explain(position).expect("the game went on");
        let sentence = explanation.account.sentences().next().unwrap_or_default();
        self.console.say(format_args!("At the end, before move {}: {sentence}", position.stones() + 1))
    }

    fn last_move(&self) -> Option<Column> {
        self.now.played.last().map(|&(_, column)| column)
    }

    fn show_board(&self) -> io::Result<()> {
        self.console.show(|out| {
            out.push('\n');
            self.console.view.board(out, &self.now.position, self.last_move())
        })
    }
}
