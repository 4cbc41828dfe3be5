"""The C part. Each call that takes one position raises ValueError if it is not the puzzle's."""

from collections.abc import Iterable
from typing import NewType, TypeAlias

from _typeshed import ReadableBuffer, WriteableBuffer

Handle = NewType("Handle", object)
_Position: TypeAlias = str | Iterable[int]

VERSION: str

# A built-in puzzle by its name, or the bytes of a table file.
def open(source: str | ReadableBuffer, /) -> Handle: ...

# The board's picture, the symbols, the count of cells; whether the table has a goal, and patterns.
def describe(handle: Handle, /) -> tuple[list[str], list[str], int, bool, bool]: ...

# Where each table of a pack begins, and then where the last one ends.
def levels(pack: ReadableBuffer, /) -> list[int]: ...

# As fewest_table_start, fewest_table_cell_at and fewest_table_goal_at.
def start(handle: Handle, /) -> str | None: ...
def cell(handle: Handle, x: int, y: int, /) -> int: ...
def wanted(handle: Handle, cell: int, /) -> int: ...
def parse(handle: Handle, position: _Position, /) -> bytes: ...
def format(handle: Handle, position: _Position, /) -> str: ...
def moves(handle: Handle, position: _Position, /) -> list[str]: ...

# None if no move of that name is legal.
def apply(handle: Handle, position: _Position, name: str, /) -> str | None: ...
def distance(
    handle: Handle, start: _Position, goal: _Position | None, max_nodes: int | None, /
) -> int: ...

# Up to `most` moves of the earliest solution, each with where it leads; None if there is no way.
def solve(
    handle: Handle, start: _Position, goal: _Position | None, max_nodes: int | None, most: int, /
) -> list[tuple[str, bytes]] | None: ...

# positions[first:end], end to end. One that cannot be read becomes a row that lookups refuse.
def rows(handle: Handle, positions: list[_Position], first: int, end: int, /) -> bytes: ...

# Writes a 16-bit distance for each row. Returns the index of the first pair refused, or -1.
def distances(
    handle: Handle, starts: ReadableBuffer, goals: ReadableBuffer | None, out: WriteableBuffer, /
) -> int: ...
