"""The Connect Four solver."""

import ctypes
import functools
import os
import threading
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, SupportsIndex

from . import _c, _convert, _games
from ._answer import Kept, Outcome
from ._answers import Analysis, Explanation, Line, Solution
from ._book import Book
from ._errors import InvalidArgumentError
from ._games import Progress, Puzzle, Review, ReviewedGame
from ._position import FirstRow, Format, Position, PositionLike, Side, Size, as_text, board_of
from ._runner import Runner

if TYPE_CHECKING:
    from ._batch import Batch


def _goal(weak: bool, move: bool) -> int:
    return _c.GOAL_OUTCOME if weak else _c.GOAL_SCORE if move else _c.GOAL_SCORE_ONLY


def _handle(options: _c.Options, book: bool | Book) -> _convert.Handle:
    handle = _convert.Handle(_c.solver_new, _c.solver_free, *_convert.sized(options))
    if isinstance(book, Book):
        _c.solver_set_book(handle, book._handle)
    return handle


class Solver:
    """An exact solver with tables of its own, which carry over from call to call and change only the speed.

    `table_mb` is the size of the table in MiB: by default 64, halved until the system grants it.
    `threads` share each search, or each batch. `book=False` searches every position, and a `Book` or the name
    of its file takes the place of the embedded one.
    `time_limit` is the seconds for one call, or for one item of a batch.

    Threads that share a solver take turns. A pickled one keeps its options, and starts with empty tables.
    So does the child's copy of one that another thread was using at a fork.
    Each method takes a `Position`, or anything that makes one with its `size` and `connect`. Columns count from 1.
    """

    def __init__(
        self,
        *,
        table_mb: int | None = None,
        threads: int = 1,
        book: bool | Book | str | os.PathLike[str] = True,
        time_limit: float | None = None,
    ) -> None:
        self._book = Book(book) if isinstance(book, str | bytes | os.PathLike) else book
        self._options = _c.Options(
            table_mb=0 if table_mb is None else _convert.integer(table_mb, "table_mb", least=1),
            threads=_convert.integer(threads, "threads", least=1),
            no_book=not self._book,
        )
        self._open: Runner | None = Runner(functools.partial(_handle, self._options, self._book), time_limit)
        self._time_limit = time_limit

    @property
    def _runner(self) -> Runner:
        runner = self._open
        if runner is None:
            raise InvalidArgumentError("the solver is closed")
        return runner

    @property
    def time_limit(self) -> float | None:
        """The seconds for one call, or None for no limit. It can be set."""
        return self._time_limit

    @time_limit.setter
    def time_limit(self, seconds: float | None) -> None:
        self._runner.set_time_limit(seconds)
        self._time_limit = seconds

    @property
    def nodes(self) -> int:
        """The nodes that it has searched since it was made, in the calls that have ended."""
        nodes = ctypes.c_uint64()
        self._runner.look(lambda solver: _c.solver_nodes(solver, ctypes.byref(nodes)))
        return nodes.value

    @property
    def progress(self) -> Progress | None:
        """From another thread: how far a long search has come, or None if there is none."""
        now = _c.Progress()
        self._runner.look(lambda solver: _c.solver_progress(solver, *_convert.sized(now)))
        return (
            Progress(Position._from_c(now.position, None), now.lower, now.upper, now.nodes)
            if now.nodes
            else None
        )

    def set_checkpoint(
        self, file: str | os.PathLike[str], *, size: Size | None = None, connect: int | None = None
    ) -> None:
        """Resumes from a file of what long searches on one board have proven, or starts one.

        They save it every few seconds, and `save_checkpoint` at once. A pickled solver has none.
        """
        name, board = _convert.file_name(file), _c.Size(*board_of(size, connect))
        self._runner.run(lambda solver: _c.solver_set_checkpoint(solver, name, board))

    def save_checkpoint(self) -> None:
        """Writes all that is proven by now to its checkpoint, if it has one."""
        self._runner.run(_c.solver_save_checkpoint)

    def solve(
        self,
        position: PositionLike,
        *,
        weak: bool = False,
        move: bool = True,
        size: Size | None = None,
        connect: int | None = None,
    ) -> Solution:
        """The exact score and a best move; or, if `weak`, only the outcome and a move that keeps it.

        With `move=False` the move may be 0. That spares a search where the book has only the score.
        """
        asked = Position(position, size=size, connect=connect)
        return Solution._of(self._ask(asked, _c.ASK_SOLVE, goal=_goal(weak, move)).fields())

    def best_move(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> int:
        """The first best move from the centre, left before right, or the best guess of a stopped search."""
        asked, result = Position(position, size=size, connect=connect)._in_c, _c.Result()
        self._runner.run(
            lambda solver: _c.solve(solver, asked, _c.GOAL_FIRST_BEST_MOVE, *_convert.sized(result))
        )
        return int(result.column)

    def prove(
        self,
        position: PositionLike,
        file: str | os.PathLike[str],
        *,
        weak: bool = False,
        size: Size | None = None,
        connect: int | None = None,
    ) -> int | Outcome:
        """Writes a proof for `bestmove-check`, and gives what it proves: the score or, if `weak`, the outcome.

        It uses no book. A search that is stopped raises `StoppedError`.
        """
        asked, name = Position(position, size=size, connect=connect), _convert.file_name(file)
        moves = (ctypes.c_int32 * len(asked.moves))(*asked.moves) if asked.moves else None
        answer = ctypes.c_int32()
        details = moves, len(asked.moves or ()), _goal(weak, True), name, ctypes.byref(answer)
        self._runner.run(lambda solver: _c.prove(solver, asked._in_c, *details))
        return Outcome(answer.value) if weak else answer.value

    def _ask(self, position: Position, kind: int, **details: object) -> Kept:
        asked, question = position._in_c, _convert.sized(_c.Question(kind=kind, **details))
        return Kept(lambda answer: self._runner.run(lambda solver: _c.ask(solver, asked, *question, answer)))

    def analyze(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> Analysis:
        """The exact score of every move."""
        asked = Position(position, size=size, connect=connect)
        kept = self._ask(asked, _c.ASK_ANALYZE, column=asked._last_move)
        return Analysis._of(kept.fields(), kept)

    def best_moves(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> tuple[int, ...]:
        """Every best move, from the left. It is faster than `analyze`, and raises if it is stopped."""
        asked, mask = Position(position, size=size, connect=connect)._in_c, ctypes.c_uint32()
        self._runner.run(lambda solver: _c.best_moves(solver, asked, ctypes.byref(mask)))
        return _convert.columns(mask.value)

    def best_line(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> Line:
        """The rest of the game when both sides play `best_move`."""
        return Line._of(self._ask(Position(position, size=size, connect=connect), _c.ASK_BEST_LINE).fields())

    def review(
        self,
        position: PositionLike,
        move: SupportsIndex,
        *,
        size: Size | None = None,
        connect: int | None = None,
    ) -> Review:
        """The verdict on playing a column. It raises if it is stopped."""
        asked = Position(position, size=size, connect=connect)
        kept = self._ask(asked, _c.ASK_REVIEW_MOVE, column=_convert.integer(move, "move"))
        return _games.review(kept.fields(), kept)

    def explain(
        self, position: PositionLike, *, size: Size | None = None, connect: int | None = None
    ) -> Explanation:
        """What decides the game, and how each spoiling move is punished. A stopped search says less."""
        return Explanation._of(
            self._ask(Position(position, size=size, connect=connect), _c.ASK_EXPLAIN).fields()
        )

    def review_game(
        self,
        game: PositionLike,
        *,
        start: PositionLike | None = None,
        size: Size | None = None,
        connect: int | None = None,
    ) -> ReviewedGame:
        """The verdict on each move of a game, with every blunder explained.

        `game` is a list of columns, or anything that makes a `Position` with its moves. With `start` it is
        the moves that follow that position, as text or a list. If the search is stopped, early moves lack a verdict.
        """
        if start is None and isinstance(game, Position | str | bytes | Mapping):
            first, game = Position._game(game, size, connect)
        else:
            first = Position("" if start is None else start, size=size, connect=connect)
        moves = as_text(game)
        return _games.reviewed_game(
            first, self._ask(first, _c.ASK_REVIEW_GAME, moves=moves, moves_len=len(moves))
        )

    def puzzles(
        self,
        count: int,
        *,
        seed: int = 0,
        wins_in: int | tuple[int, int] = (2, 5),
        size: Size | None = None,
        connect: int | None = None,
    ) -> tuple[Puzzle, ...]:
        """Positions with exactly one winning move, which follow from the seed. No two are equal or mirror images.

        `wins_in` counts the winner's moves, and a pair includes both ends.
        """
        count, board = _convert.integer(count, "count"), _c.Size(*board_of(size, connect))
        numbers = _convert.integer(seed, "seed", bits=64), *_convert.ends(wins_in, "wins_in")
        # The library refuses a larger count before it writes anything.
        made = (_c.Puzzle * min(count, _c.MAX_PUZZLES))()
        self._runner.run(
            lambda solver: _c.puzzles(solver, board, *numbers, count, made, ctypes.sizeof(_c.Puzzle))
        )
        return tuple(
            Puzzle(Position._from_c(each.position, None), each.column, each.wins_in) for each in made
        )

    def solve_batch(
        self,
        positions: Iterable[PositionLike],
        *,
        format: Format | None = None,
        weak: bool = False,
        move: bool = True,
        strict: bool = True,
        size: Size | None = None,
        connect: int | None = None,
        first: Side | None = None,
        first_row: FirstRow | None = None,
        transpose: bool = False,
        symbols: str | None = None,
    ) -> "Batch":
        """As `solve` on each position, as NumPy arrays of shape (N,).

        `positions` holds texts or anything else that makes a `Position`, or is a data frame, or an array:
        of boards in any shape that `Position` takes, such as (N, rows, columns) or (N, cells), or of uint64 codes.
        All are on one board: that of `size` and `connect`, else that of a first `Position`, else 7 by 6.
        A bad position raises, naming its index, unless `strict` is False: then `status` marks it.
        """
        from . import _batch

        return _batch.run(
            self._runner,
            positions,
            format,
            _goal(weak, move),
            strict,
            size,
            connect,
            first,
            first_row,
            transpose,
            symbols,
        )

    def analyze_batch(
        self,
        positions: Iterable[PositionLike],
        *,
        format: Format | None = None,
        weak: bool = False,
        strict: bool = True,
        size: Size | None = None,
        connect: int | None = None,
        first: Side | None = None,
        first_row: FirstRow | None = None,
        transpose: bool = False,
        symbols: str | None = None,
    ) -> "Batch":
        """As `solve_batch`, but it scores every move: the arrays have shape (N, columns).

        With `weak` it finds only each move's `outcome`, which is faster.
        """
        from . import _batch

        return _batch.run(
            self._runner,
            positions,
            format,
            _c.analyze_batch_weak if weak else _c.analyze_batch,
            strict,
            size,
            connect,
            first,
            first_row,
            transpose,
            symbols,
        )

    def cancel(self) -> None:
        """From any thread, stops the call under way and every later one, until `resume`."""
        self._runner.look(_c.solver_cancel)

    def resume(self) -> None:
        """Lets a cancelled solver search again."""
        self._runner.look(_c.solver_resume)

    def clear(self) -> None:
        """Empties the tables."""
        self._runner.run(_c.solver_clear)

    def close(self) -> None:
        """Frees the tables now, or when a call under way ends, without waiting for garbage collection."""
        self._open = None

    def __enter__(self) -> "Solver":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _remake(self) -> "functools.partial[Solver]":
        options = self._options
        return functools.partial(
            type(self),
            table_mb=options.table_mb or None,
            threads=options.threads,
            book=self._book if isinstance(self._book, Book) else bool(self._book),
            time_limit=self._time_limit,
        )

    def __reduce__(self) -> tuple[object, ...]:
        return self._remake(), ()

    def __repr__(self) -> str:
        return f"Solver({', '.join(f'{name}={value}' for name, value in self._remake().keywords.items())})"


_per_thread = threading.local()


def default_solver() -> Solver:
    """This thread's own solver: threads never wait for each other."""
    solver: Solver | None = getattr(_per_thread, "solver", None)
    if solver is None:
        solver = _per_thread.solver = Solver()
    return solver
