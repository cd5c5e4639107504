"""A match between two agents."""

import ctypes

from . import _c, _convert
from ._agents import Agent, replier
from ._meter import Meter
from ._opponent import Opponent
from ._position import Position, Size, board_of
from ._reports import MatchReport, match_report
from ._solver import default_solver


def match(
    agent: Agent,
    opponent: Agent | int = 50,
    *,
    games: int = 100,
    seed: int = 0,
    size: Size | None = None,
    connect: int | None = None,
    progress: bool | None = None,
) -> MatchReport:
    """Plays balanced openings, which follow from the seed, each from both sides. So `games` is even.

    Each player is an agent as `grade` takes it, and the opponent may also be a strength from 0 to 100. An illegal move
    or an exception loses that game. Unless the opponent is a strength or an `Opponent`, the agent then plays
    as many games against strength 50, for its rating.
    """
    if isinstance(opponent, int):
        opponent = Opponent(strength=opponent, seed=seed)
    known = opponent._for_measuring() if isinstance(opponent, Opponent) else None
    players, board, turn = (replier(agent), replier(opponent)), board_of(size, connect), _c.Turn()
    runner = ((known._solver if known else None) or default_solver())._runner
    plan = (
        _c.Size(*board),
        _convert.integer(games, "games"),
        _convert.integer(seed, "seed", bits=64),
        known and known._in_c(),
    )

    def new(place: object) -> None:
        runner.run(lambda solver: _c.match_new(solver, *plan, place))

    contest = _convert.Handle(new, _c.match_free)
    with Meter("games", progress) as meter:
        while True:
            runner.run(lambda solver: _c.match_turn(contest, solver, *_convert.sized(turn)))
            if not turn.player:
                return match_report(_convert.read_json(lambda text: _c.match_report(contest, text)), board)
            position = Position._from_c(turn.position, tuple(turn.moves[: turn.move_count]))
            _c.match_reply(contest, ctypes.byref(players[turn.player - 1](position)))
            meter.show(turn.games_done, turn.games)
