//! A whole answer in C, for a binding that keeps what the library gave: as JSON, and drawn.

use super::Status;
use super::explain::review_game;
use super::guard::{Failure, guard, non_null};
use super::opponent::OpponentHandle;
use super::owned::owned;
use super::result::Goal;
use super::show;
use super::size::AnyPosition;
use super::sized::{self, Growable, fill};
use super::solver::{SolverHandle, ask};
use super::values::{self, invalid};
use crate::connect4::{Analysis, Column, Position, Precision, ReviewedMove, Solver, answers};
use static_assertions::assert_eq_size;
use std::ffi::c_char;

/// What `bestmove_any_ask` is asked. Each fails and stops as the call of that name does.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum QuestionKind {
    /// A solution, for the question's `goal`.
    Solve = 0,
    /// An analysis. Its drawing marks the question's `column` as the last move, unless that is 0.
    Analyze = 1,
    /// A line.
    BestLine = 2,
    /// An explanation.
    Explain = 3,
    /// The review of the question's `column`.
    ReviewMove = 4,
    /// A list with the review of each of the question's `moves`.
    ReviewGame = 5,
    /// The solution of the move that the question's `opponent` chooses.
    OpponentMoveInTime = 6,
}

/// A question about a position. Set it to 0, and then set `kind` and the fields that its kind names.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Question {
    /// The `bestmove_ask`.
    pub kind: i32,
    /// A `bestmove_goal`.
    pub goal: i32,
    /// A column.
    pub column: i32,
    /// 0. It stands in for padding.
    pub reserved: i32,
    /// Text such as "4455667".
    pub moves: *const c_char,
    /// Its bytes.
    pub moves_len: usize,
    /// An opponent.
    pub opponent: *mut OpponentHandle,
}

assert_eq_size!(Question, ([i32; 4], [usize; 3]));
// SAFETY: its fields are integers and pointers, and the assertion shows that they fill it.
unsafe impl Growable for Question {
    const FIRST_SIZE: usize = 16 + 3 * size_of::<usize>();
}

/// A way to write an answer.
#[repr(i32)]
#[derive(Clone, Copy)]
pub enum ViewKind {
    /// With the fields of Rust's `bestmove::connect4::answers`.
    Json = 0,
    /// An analysis or a review, as the command prints it.
    Text = 1,
    /// An analysis as an SVG picture, or a review as a table with pictures.
    Html = 2,
}

/// What an answer's drawings show.
enum Subject {
    Nothing,
    /// A position, the move that led to it, and its analysis.
    Board(Box<(Position, Option<Column>, Analysis)>),
    /// Reviewed moves, and the position after them.
    Game(Vec<ReviewedMove>, Position),
}

/// An answer. `bestmove_any_ask` makes one, and `bestmove_answer_free` frees it. Any threads may share it.
pub struct AnswerHandle {
    json: String,
    subject: Subject,
}

impl AnswerHandle {
    fn new(answer: impl serde::Serialize) -> Self {
        Self {
            json: serde_json::to_string(&answer).expect("its keys are strings"),
            subject: Subject::Nothing,
        }
    }

    fn showing(self, subject: Subject) -> Self {
        Self { subject, ..self }
    }

    fn of_move(reviewed: ReviewedMove) -> Result<Self, Failure> {
        let end = reviewed.position.play(reviewed.column)?;
        Ok(Self::new(answers::PlayedMove::from(&reviewed)).showing(Subject::Game(vec![reviewed], end)))
    }

    fn written(&self, view: i32) -> Option<String> {
        let views = [ViewKind::Json, ViewKind::Text, ViewKind::Html];
        let view = views.into_iter().find(|&known| known as i32 == view)?;
        let for_page = matches!(view, ViewKind::Html);
        match (view, &self.subject) {
            (ViewKind::Json, _) => Some(self.json.clone()),
            (_, Subject::Nothing) => None,
            (_, Subject::Board(board)) => Some(show::board(&board.0, board.1, Some(&board.2), for_page)),
            (_, Subject::Game(game, end)) => Some(show::table(game, end, for_page)),
        }
    }
}

impl Question {
    /// # Safety
    /// Those of its pointers that its kind names are as `bestmove_any_ask` wants them.
    unsafe fn put(self, solver: &mut Solver, position: Position) -> Result<AnswerHandle, Failure> {
        use QuestionKind::*;
        if self.reserved != 0 {
            return Err(invalid(format!("the question's field reserved is 0, not {}", self.reserved)));
        }
        let kinds = [Solve, Analyze, BestLine, Explain, ReviewMove, ReviewGame, OpponentMoveInTime];
        let kind = kinds.into_iter().find(|&kind| kind as i32 == self.kind);
        let column = || values::column(position.size(), self.column);
        Ok(match kind.ok_or_else(|| invalid(format!("there is no question {}", self.kind)))? {
            Solve => AnswerHandle::new(Goal::new(self.goal)?.pursue(Some(solver), &position)?),
            Analyze => {
                let last_move = (self.column != 0).then(column).transpose()?;
                let analysis = solver.analyze(&position)?;
                AnswerHandle::new(answers::Analysis::new(&position, &analysis, Precision::Exact))
                    .showing(Subject::Board(Box::new((position, last_move, analysis))))
            }
            BestLine => AnswerHandle::new(answers::Line::from(&solver.best_line(&position)?)),
            Explain => AnswerHandle::new(answers::Explanation::from(&solver.explain(&position)?)),
            ReviewMove => {
                let column = column()?;
                let review = Some(solver.review(&position, column)?);
                AnswerHandle::of_move(ReviewedMove { position, column, review, turning_point: None })?
            }
            ReviewGame => {
                // SAFETY: the caller vouches for the bytes.
                let (game, end) =
                    review_game(solver, &position, unsafe { values::text(self.moves, self.moves_len) }?)?;
                AnswerHandle::new(game.iter().map(answers::PlayedMove::from).collect::<Vec<_>>())
                    .showing(Subject::Game(game, end))
            }
            OpponentMoveInTime => {
                non_null(self.opponent, "opponent")?;
                // SAFETY: it is not NULL, so the caller vouches that it is live and that no other thread has it.
                let choice = unsafe { &mut *self.opponent }.0.choose_in_time(solver, &position)?;
                AnswerHandle::new(answers::Solution::chosen(&position, choice))
            }
        })
    }
}

/// Asks a question, and keeps the whole answer for `bestmove_answer_write`. The caller owns `*answer`.
///
/// # Safety
/// `solver` is a live solver, `question` points to `size` bytes, and `answer` is writable. Where the question's
/// kind names them, `moves` points to `moves_len` bytes and `opponent` is live.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_any_ask(
    solver: *mut SolverHandle,
    position: AnyPosition,
    question: *const Question,
    size: usize,
    answer: *mut *mut AnswerHandle,
) -> Status {
    // SAFETY: the caller vouches for every pointer.
    guard(|| unsafe {
        fill(answer, "answer", || {
            let question = sized::read(question, size, "question")?;
            let found =
                ask(solver, position.size.checked()?, |solver| question.put(solver, position.checked()?))?;
            Ok(Box::into_raw(Box::new(found)))
        })
    })
}

/// Writes an answer in a `bestmove_view`. The caller frees `*text` with `bestmove_text_free`.
///
/// # Safety
/// `answer` is a live answer, and `text` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_answer_write(
    answer: *const AnswerHandle,
    view: i32,
    text: *mut *mut c_char,
) -> Status {
    let work = || {
        non_null(answer, "answer")?;
        // SAFETY: it is not NULL, so the caller vouches that it is live.
        let written = unsafe { &*answer }.written(view);
        written.map(owned).ok_or_else(|| invalid(format!("this answer has no view {view}")))
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(text, "text", work) })
}

/// One move of a review, counted from 0, as an answer of its own. The caller owns `*part`.
///
/// # Safety
/// `answer` is a live answer, and `part` is writable.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_answer_part(
    answer: *const AnswerHandle,
    index: usize,
    part: *mut *mut AnswerHandle,
) -> Status {
    let work = || {
        non_null(answer, "answer")?;
        // SAFETY: it is not NULL, so the caller vouches that it is live.
        match &unsafe { &*answer }.subject {
            Subject::Game(game, _) if index < game.len() => {
                Ok(Box::into_raw(Box::new(AnswerHandle::of_move(game[index].clone())?)))
            }
            _ => Err(invalid(format!("this answer has no part {index}"))),
        }
    };
    // SAFETY: the caller vouches for the pointer.
    guard(|| unsafe { fill(part, "part", work) })
}

/// Frees an answer. NULL is ignored.
///
/// # Safety
/// `answer` is NULL or a live answer, which is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn bestmove_answer_free(answer: *mut AnswerHandle) {
    if !answer.is_null() {
        // SAFETY: a live answer comes from `Box::into_raw`, and the caller gives it up.
        drop(unsafe { Box::from_raw(answer) });
    }
}
