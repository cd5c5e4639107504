"""What `grade`, `match` and `exploit` return. Each prints as the command does, and draws itself in a notebook."""

import math
from dataclasses import dataclass, field
from typing import Any

from ._position import Board, Position, Side


class Share(float):
    """A share from 0 to 1, which is NaN if there was no trial. It also has its counts and its 95% interval."""

    count: float
    total: int
    low: float
    high: float


@dataclass(frozen=True, slots=True)
class Fault:
    """A way in which an agent made no legal move."""

    kind: str
    """One of "illegal", "exception" and, for an agent of Kaggle's that is too slow, "silence"."""
    message: str
    count: int
    position: Position
    """The first in which it came."""


@dataclass(frozen=True, slots=True)
class Mistake:
    """A legal move that is not a best one."""

    index: int
    """Of the position, among those that were given."""
    position: Position
    move: int
    score: int
    best_score: int
    best_moves: tuple[int, ...]


@dataclass(frozen=True)
class Grades:
    """The shares of an agent's moves. A fault counts as a move that is not good."""

    positions: int
    best: Share
    """The moves with the highest score, which Kaggle's players call perfect."""
    good: Share
    """The moves that keep the win, the draw or the loss."""
    critical: Share
    """The good moves in the positions where some legal move is not good."""


@dataclass(frozen=True, repr=False)
class _Tables:
    _text: str = field(compare=False)
    _html: str = field(compare=False)

    def _repr_html_(self) -> str:
        return self._html

    def __repr__(self) -> str:
        return self._text


@dataclass(frozen=True, repr=False)
class Report(_Tables, Grades):
    """An agent's grades, over all positions and by phase."""

    phases: dict[str, Grades]
    """For "opening", "middle" and "end", each a third of the cells, if it had a position."""
    chance: Grades
    """What random moves would get on average."""
    mistakes: tuple[Mistake, ...]
    """The ten worst."""
    faults: tuple[Fault, ...]
    games: int | None = None
    """How many games the positions are from. The intervals take each as one trial."""
    in_training_split: int | None = None
    """How many of the positions the agent may have been trained on. Both are None in a pickle of version 1."""


@dataclass(frozen=True, slots=True)
class PlayedGame:
    """A game of a match."""

    position: Position
    """The last one, with all the moves."""
    opening: int
    """How many of them are the opening."""
    side: Side
    """The agent's."""
    points: float
    """The agent's: 1, a half or 0."""
    fault: str | None
    """Why the side to move lost, if it made no legal move."""


@dataclass(frozen=True, repr=False)
class MatchReport(_Tables):
    """How a match went for the agent."""

    score: Share
    """Its share of the points, where a draw is half of one."""
    wins: int
    draws: int
    losses: int
    rating: float | None
    """The strength, from 0 to 100, that it is an even match for. None off 7 by 6, where that is not calibrated."""
    rating_interval: tuple[float, float] | None
    faults: tuple[Fault, ...]
    opponent_faults: tuple[Fault, ...]
    games: tuple[PlayedGame, ...]
    rating_bound: str | None = None
    """If it won or lost all the games for its rating, that is only a "lower" or an "upper" bound."""

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the score."""
        return self.score.low, self.score.high


@dataclass(frozen=True, slots=True)
class LosingMove:
    """The move after which an agent could no longer save the game."""

    position: Position
    """Before the move."""
    move: int
    better: int
    """A move that does not lose."""


@dataclass(frozen=True, repr=False)
class Exploit(_Tables):
    """A game that beats an agent."""

    position: Position
    """Its end, with all the moves."""
    side: Side
    """The agent's."""
    is_shortest: bool
    """Whether no line beats it sooner. If not, the budget ran out."""
    fewest_stones: int
    """No line beats it with fewer stones on the board."""
    losing_move: LosingMove | None
    """None if no move of the agent's could have saved the game, or none is proven to be the last that could."""
    fault: str | None
    """Why the agent made no legal move in `position`, if that is how it lost."""
    asked: int
    """How often it was asked for a move."""


def _share(fields: dict[str, Any]) -> Share:
    share = Share(math.nan if fields["share"] is None else fields["share"])
    share.count, share.total, share.low, share.high = (
        fields[name] for name in ("count", "total", "low", "high")
    )
    return share


def _grades(fields: dict[str, Any]) -> tuple[int, Share, Share, Share]:
    return fields["positions"], _share(fields["best"]), _share(fields["good"]), _share(fields["critical"])


def _position(moves: str, board: Board) -> Position:
    return Position(moves, "moves", size=board[:2], connect=board[2])


def _faults(faults: list[dict[str, Any]], board: Board) -> tuple[Fault, ...]:
    return tuple(
        Fault(each["kind"], each["message"], each["count"], _position(each["position"], board))
        for each in faults
    )


def report(fields: dict[str, Any], board: Board, indices: Any) -> Report:
    def mistake(each: dict[str, Any]) -> Mistake:
        place = int(indices[each["index"]]), _position(each["position"], board)
        return Mistake(*place, each["move"], each["score"], each["best_score"], tuple(each["best_moves"]))

    return Report(
        *_grades(fields),
        _text=fields["text"],
        _html=fields["html"],
        phases={each["name"]: Grades(*_grades(each)) for each in fields["phases"]},
        chance=Grades(*_grades(fields["chance"])),
        mistakes=tuple(map(mistake, fields["mistakes"])),
        faults=_faults(fields["faults"], board),
        games=fields["games"],
        in_training_split=fields["in_training_split"],
    )


def exploit_report(fields: dict[str, Any], board: Board) -> Exploit:
    end, lost = _position(fields["moves"], board), fields["losing_move"]
    before = lost and " ".join(map(str, (end.moves or ())[: lost["number"] - 1]))
    return Exploit(
        _text=fields["text"],
        _html=fields["html"],
        position=end,
        side=Side[fields["side"].upper()],
        is_shortest=fields["is_complete"],
        fewest_stones=fields["fewest_stones"],
        losing_move=lost and LosingMove(_position(before, board), lost["column"], lost["better"]),
        fault=fields["fault"] and fields["fault"]["message"],
        asked=fields["asked"],
    )


def match_report(fields: dict[str, Any], board: Board) -> MatchReport:
    def game(each: dict[str, Any]) -> PlayedGame:
        side, fault = Side[each["side"].upper()], each["fault"] and each["fault"]["message"]
        return PlayedGame(_position(each["moves"], board), each["opening"], side, each["points"], fault)

    rating = fields["rating"]
    return MatchReport(
        _text=fields["text"],
        _html=fields["html"],
        score=_share(fields["score"]),
        wins=fields["wins"],
        draws=fields["draws"],
        losses=fields["losses"],
        rating=rating and rating["strength"],
        rating_interval=rating and (rating["low"], rating["high"]),
        rating_bound=rating and rating["bound"],
        faults=_faults(fields["faults"], board),
        opponent_faults=_faults(fields["opponent_faults"], board),
        games=tuple(map(game, fields["games"])),
    )
