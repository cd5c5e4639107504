"""The library's answers. Generated from src/connect4/answers by `make bindings`. Do not edit."""

from dataclasses import dataclass, field

from ._answer import Answer, Outcome, Side, Verdict


@dataclass(frozen=True, kw_only=True)
class Proven(Answer):
    """What is proven for the side to move, with its meaning spelled out."""

    outcome: Outcome | None
    """Win, draw or loss, if the bounds settle that much."""
    winner: Side | None
    """Who wins, unless it is a draw or not settled."""
    moves_to_win: int | None
    """The winner's moves from now on, if the score is known."""
    stones_to_go: int | None
    """The stones of both sides until the game ends, if the score is known."""
    score: int | None
    """The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
    On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent."""
    lower: int
    """The score is at least this."""
    upper: int
    """The score is at most this."""


@dataclass(frozen=True, kw_only=True)
class Solution(Answer):
    """A move, with what is proven about it."""

    move: int
    """A column that scores at least `lower`. It can be 0 if only the score was asked for."""
    is_best: bool = field(compare=False)
    """Whether it is proven that no move scores higher."""
    stopped: bool
    """Whether the search ended before it had the whole answer. What it says is still true."""
    outcome: Outcome | None
    """Win, draw or loss, if the bounds settle that much."""
    winner: Side | None
    """Who wins, unless it is a draw or not settled."""
    moves_to_win: int | None
    """The winner's moves from now on, if the score is known."""
    stones_to_go: int | None
    """The stones of both sides until the game ends, if the score is known."""
    score: int | None
    """The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
    On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent."""
    lower: int
    """The score is at least this."""
    upper: int
    """The score is at most this."""


@dataclass(frozen=True, kw_only=True)
class Analysis(Answer):
    """Every move of a position, scored for the side that plays it."""

    scores: tuple[int | None, ...]
    """For each column from the left, its score, unless it is full or not proven."""
    moves: dict[int, Solution]
    """For each column that is not full, what is proven about that move."""
    best_moves: tuple[int, ...]
    """The best moves or, if the search was stopped, those with the best guarantee."""
    stopped: bool
    """Whether the search ended before it had the whole answer. What it says is still true."""
    outcome: Outcome | None
    """Win, draw or loss, if the bounds settle that much."""
    winner: Side | None
    """Who wins, unless it is a draw or not settled."""
    moves_to_win: int | None
    """The winner's moves from now on, if the score is known."""
    stones_to_go: int | None
    """The stones of both sides until the game ends, if the score is known."""
    score: int | None
    """The exact score, if the bounds meet. It is for the side to move, so higher is better for it. 0 is a draw.
    On 7 by 6, +s is a win with its stone number 22 - s, and -s is the same win for the opponent."""
    lower: int
    """The score is at least this."""
    upper: int
    """The score is at most this."""


@dataclass(frozen=True, kw_only=True)
class Line(Answer):
    """Best moves for both sides in turn."""

    moves: tuple[int, ...]
    """Each is proven best."""
    complete: bool
    """Whether they reach the end of the game."""
    stopped: bool
    """Whether the search ended before they did."""


@dataclass(frozen=True, kw_only=True)
class Reason(Answer):
    """A step in the account of a result."""

    kind: str
    """What it states, such as `double_threat` or `zugzwang`."""
    to_move: Side
    """The side to move where it holds, after the moves of the reasons before it."""
    cells: tuple[str, ...]
    """The cells that it is about, such as `c3`."""
    text: str
    """Its sentence."""


@dataclass(frozen=True, kw_only=True)
class Account(Answer):
    """What decides a game."""

    text: str
    """All of it in sentences."""
    reasons: tuple[Reason, ...]
    """Each goes on from the one before."""
    line: tuple[int, ...]
    """Best play for both sides."""


@dataclass(frozen=True, kw_only=True)
class Refutation(Answer):
    """What follows a move that turns a win into a draw or a loss, or a draw into a loss."""

    column: int = field(compare=False)
    """The move."""
    text: str
    """All of it in sentences."""
    reasons: tuple[Reason, ...]
    """Each goes on from the one before."""
    line: tuple[int, ...]
    """Best play for both sides."""


@dataclass(frozen=True, kw_only=True)
class Explanation(Answer):
    """A position, explained. Its `text` has the `threats`, the `summary` and the refutations, on lines."""

    refutations: dict[int, Refutation]
    """One for each move that spoils the result."""
    threats: str
    """The threats of both sides, in a sentence."""
    summary: str
    """The sentences of the reasons alone."""
    stopped: bool = field(compare=False)
    """Whether the search ended before it had the whole answer. What it says is still true."""
    text: str
    """All of it in sentences."""
    reasons: tuple[Reason, ...]
    """Each goes on from the one before."""
    line: tuple[int, ...]
    """Best play for both sides."""


@dataclass(frozen=True, kw_only=True)
class Review(Answer):
    """A move, set against the best moves. Both scores are seen by the side that plays it."""

    verdict: Verdict
    """How good the move is."""
    score: int
    """Its score."""
    best_score: int
    """The score of a best move, which is that of the position."""
    best_moves: tuple[int, ...]
    """Every best move."""
    result: Proven = field(compare=False)
    """What its score means."""
    best: Proven = field(compare=False)
    """What that of a best move means."""


@dataclass(frozen=True, kw_only=True)
class TurningPoint(Answer):
    """Why a move was a blunder."""

    text: str
    """The refutation, and what was better."""
    refutation: Refutation
    """Of the position after the move."""
    better: Account
    """Of the position before it."""
