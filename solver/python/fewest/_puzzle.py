"""A loaded puzzle and its lookups."""

from __future__ import annotations

import os
import sys
from array import array
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias, overload

from . import _native, _tables
from ._batch import Side, is_array, side_of
from ._gave_up import GaveUp
from ._solution import Solution

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Position: TypeAlias = str | Iterable[int]
"""Text such as "123/456/780", or each cell's place in `symbols`, in reading order."""

# A batch goes in parts of this many cases, whose rows stay in the processor's cache.
PART = 16384


def load(
    source: str | os.PathLike[str],
    *,
    to: str | None = None,
    max_size: int | None = None,
    whole: bool = False,
    patterns: bool = False,
) -> Puzzle:
    """Loads NAME.puzzle, NAME.table, "ballbox" or "knights3x3".

    A definition is searched only the first time: its table is kept in the `fewest` command's
    cache. `to` is the goal of every case, and `max_size` limits a new table, in MiB. `whole`
    and `patterns` ask for that kind of table, whatever the count of positions.

    Raises OSError if the file cannot be read, and ValueError for anything wrong in it or in `to`.
    """
    return Puzzle(source, to, max_size, whole, patterns)


class Puzzle:
    """A puzzle with its table; `load` makes one. Any number of threads may share it.

    Every method raises ValueError for a position that is not the puzzle's. Leave `goal` out just
    where `has_goal` is true. With pattern tables the calls search, and raise GaveUp for a case
    that takes more than `max_nodes`.
    """

    name: str
    """The file's name less its ending, or the built-in puzzle's."""
    symbols: tuple[str, ...]
    """What a cell can hold. In an array, a cell's number is its symbol's place here."""
    cells: int
    """How many cells a position has."""
    has_goal: bool
    """Whether the definition or `to` has fixed the goal."""
    start: str | None
    """Where a level starts; None for a puzzle that is no level."""
    width: int
    """The board's columns, gaps included."""
    height: int
    """The board's rows, gaps included."""
    _goal: bytes | None

    def __init__(
        self,
        source: str | os.PathLike[str],
        to: str | None,
        max_size: int | None,
        whole: bool = False,
        patterns: bool = False,
    ) -> None:
        path = os.fspath(source)
        lasting_path = path if path in _tables.BUILT_IN else os.path.abspath(path)
        self._arguments = (lasting_path, to, max_size, whole, patterns)
        options: _tables.Options = {"max_size": max_size, "whole": whole, "patterns": patterns}
        self._describe(_tables.open_table(path, to, options), _tables.name_of(path))

        # A definition's table is made for `to`. Any other is given it with each case.
        if to is not None and not _tables.is_definition(path):
            if self.has_goal:
                raise ValueError(f"{path} has a goal of its own; expected no to=")
            try:
                self._goal = self.parse(to)
            except ValueError as error:
                raise ValueError(f"to: {error}") from None
            self.has_goal = True

    def _describe(self, handle: _native.Handle, name: str) -> None:
        self._handle = handle
        self._goal = None
        self._picture, symbols, self.cells, self.has_goal, self._searches = _native.describe(handle)
        self.name = name
        self.symbols = tuple(symbols)
        self.start = _native.start(handle)
        self.width = max(map(len, self._picture))
        self.height = len(self._picture)

    def __repr__(self) -> str:
        return f"<fewest.Puzzle {self.name!r}>"

    def __reduce__(self) -> tuple[object, ...]:
        """Another process loads the puzzle again, and so maps the same table."""
        return Puzzle, self._arguments

    def distance(
        self, start: Position, goal: Position | None = None, *, max_nodes: int | None = None
    ) -> int:
        """The fewest moves from start to goal, or their least cost; -1 where there is no way."""
        return _native.distance(self._handle, start, self._goal_for(goal), max_nodes)

    def hint(
        self, start: Position, goal: Position | None = None, *, max_nodes: int | None = None
    ) -> str | None:
        """The first move of `solve`; None at the goal, or where there is no way."""
        steps = _native.solve(self._handle, start, self._goal_for(goal), max_nodes, 1)
        return steps[0][0] if steps else None

    def solve(
        self, start: Position, goal: Position | None = None, *, max_nodes: int | None = None
    ) -> Solution | None:
        """The names of the moves of a shortest solution, or None where there is no way."""
        cells = self.parse(start)
        steps = _native.solve(self._handle, cells, self._goal_for(goal), max_nodes, sys.maxsize)
        if steps is None:
            return None
        positions = [cells, *(after for _, after in steps)]
        return Solution((name for name, _ in steps), positions, self._picture, self.symbols)

    def moves(self, position: Position) -> list[str]:
        """The names of the legal moves, in the definition's order."""
        return _native.moves(self._handle, position)

    def apply(self, position: Position, name: str) -> str:
        """The position after the move of this name. Raises ValueError if none is legal."""
        cells = self.parse(position)
        after = _native.apply(self._handle, cells, name)
        if after is None:
            legal = " ".join(self.moves(cells)) or "none"
            raise ValueError(f"{name!r} is not legal at {self.format(cells)!r}; legal are: {legal}")
        return after

    def parse(self, position: Position) -> bytes:
        """A byte for each cell, as in a row of an array."""
        return _native.parse(self._handle, position)

    def format(self, position: Position) -> str:
        """The position as text: rows parted by "/", with gaps left out."""
        return _native.format(self._handle, position)

    def cell_at(self, x: int, y: int) -> int | None:
        """The place in a position of the cell at x and y from the top left, or None if none is."""
        cell = _native.cell(self._handle, x, y)
        return None if cell < 0 else cell

    def goal_at(self, cell: int) -> int | None:
        """The place in `symbols` of what every goal wants in this cell, or None."""
        if not 0 <= cell < self.cells:
            raise ValueError(f"there is no cell {cell}; expected 0 to {self.cells - 1}")
        symbol = _native.wanted(self._handle, cell) if self._goal is None else self._goal[cell]
        return None if symbol < 0 else symbol

    @overload
    def distances(
        self,
        starts: Sequence[Position],
        goals: Sequence[Position] | None = None,
        *,
        max_nodes: int | None = None,
    ) -> list[int]: ...
    @overload
    def distances(
        self,
        starts: NDArray[Any],
        goals: NDArray[Any] | Sequence[Position] | None = None,
        *,
        max_nodes: int | None = None,
    ) -> NDArray[np.int16]: ...
    @overload
    def distances(
        self, starts: Sequence[Position], goals: NDArray[Any], *, max_nodes: int | None = None
    ) -> NDArray[np.int16]: ...
    def distances(
        self,
        starts: Iterable[Any],
        goals: Iterable[Any] | None = None,
        *,
        max_nodes: int | None = None,
    ) -> list[int] | NDArray[np.int16]:
        """The distance of each start from its goal, many times faster than one call for each.

        Either side is a sequence of positions, a NumPy array with a row for each, or one text for
        every case. The result is an array if either side is, and otherwise a list.
        """
        goals = self._goal_for(goals)
        sides = {"starts": side_of(self._handle, self.cells, "starts", starts)}
        if goals is not None:
            sides["goals"] = side_of(self._handle, self.cells, "goals", goals)
        counts = [side.count for side in sides.values() if side.count is not None]
        if not counts:
            raise TypeError("expected a sequence or an array of positions; for one, use distance")
        if counts[0] != counts[-1]:
            raise ValueError(f"{counts[0]} starts and {counts[-1]} goals; expected as many of each")

        found = array("h", [0]) * counts[0]
        if self._searches:
            self._search_each(sides, found, max_nodes)
        else:
            self._look_up_all(sides, found)
        if is_array(starts) or is_array(goals):
            import numpy as np  # it is optional

            return np.frombuffer(found, np.int16)
        return found.tolist()

    def _goal_for(self, goal: Iterable[Any] | None) -> Iterable[Any] | None:
        if goal is None and not self.has_goal:
            raise TypeError(f"{self.name} has no goal of its own; expected one, here or as to=")
        if goal is not None and self.has_goal:
            raise TypeError(f"{self.name} has its goal already; expected only a start")
        return self._goal if goal is None else goal

    def _look_up_all(self, sides: dict[str, Side], found: array[int]) -> None:
        for first in range(0, len(found), PART):
            end = min(first + PART, len(found))
            refused = _native.distances(
                self._handle,
                sides["starts"].rows(first, end),
                sides["goals"].rows(first, end) if "goals" in sides else None,
                memoryview(found)[first:end],
            )
            if refused >= 0:
                self._parse_case(sides, first + refused)
                raise ValueError(f"the table of {self.name} is damaged; `fewest verify` checks it")

    def _search_each(self, sides: dict[str, Side], found: array[int], limit: int | None) -> None:
        # A mistake in the last case is told before the first is searched.
        cases = [self._parse_case(sides, index) for index in range(len(found))]
        for index, case in enumerate(cases):
            try:
                found[index] = _native.distance(
                    self._handle, case["starts"], case.get("goals"), limit
                )
            except GaveUp as error:
                raise GaveUp(f"starts[{index}]: {error}", error.proved) from None

    def _parse_case(self, sides: dict[str, Side], index: int) -> dict[str, bytes]:
        case = {}
        for name, side in sides.items():
            try:
                case[name] = self.parse(side.position(index))
            except ValueError as error:
                raise ValueError(f"{name}[{index}]: {error}") from None
            except TypeError as error:
                raise TypeError(f"{name}[{index}]: {error}") from None
        return case
