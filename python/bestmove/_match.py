"""A match between two agents."""

import functools

from . import _c, _convert
from ._agents import Agent, Player, Questions
from ._meter import Meter
from ._opponent import Opponent
from ._position import Size, board_of
from ._reports import MatchReport, match_report
from ._solver import default_solver


def match(
    agent: Agent,
    opponent: Agent | int = 50,
    *,
    games: int = 100,
    seed: int = 0,
    rating: bool = True,
    size: Size | None = None,
    connect: int | None = None,
    progress: bool | None = None,
) -> MatchReport:
    """Plays balanced openings, which follow from the seed, each from both sides. So `games` is even.

    Each player is an agent as `grade` takes it, and the opponent may also be a strength from 0 to 100. An illegal move
    or an exception loses that game. A `Batched` player is asked about many games at once.

    On 7 by 6 the agent then plays the strength dial for its `rating`, in a little more than as many games again.
    """
    if isinstance(opponent, int):
        opponent = Opponent(strength=opponent, seed=seed)
    known = opponent._for_measuring() if isinstance(opponent, Opponent) else None
    players, board, turns = (Player(agent), Player(opponent)), board_of(size, connect), _c.Turns()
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
    if not rating:
        _c.match_skip_rating(contest)
    questions = Questions(max(player.rows for player in players), board)
    with Meter("games", progress) as meter:
        while True:
            runner.run(
                lambda solver: _c.match_turns(contest, solver, *questions.room, *_convert.sized(turns))
            )
            if not turns.player:
                return match_report(_convert.read_json(lambda text: _c.match_report(contest, text)), board)
            questions.put_to(
                players[turns.player - 1], turns.count, functools.partial(_c.match_reply, contest)
            )
            meter.show(turns.games_done, turns.games)
