"""One side of a batch of cases, the starts or the goals, as rows of a byte for each cell."""

from __future__ import annotations

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, TypeGuard

from . import _native

if TYPE_CHECKING:
    from numpy.typing import NDArray

NO_SYMBOL = 255


def is_array(value: object) -> TypeGuard[NDArray[Any]]:
    # Whoever has an array has imported NumPy, so nobody else needs it.
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(value, numpy.ndarray)


class Repeated:
    """The same position in every case."""

    count = None

    def __init__(self, cells: bytes) -> None:
        self._cells = cells

    def position(self, _index: int) -> bytes:
        return self._cells

    def rows(self, first: int, end: int) -> bytes:
        return self._cells * (end - first)


class Listed:
    """Positions that are Python objects, usually text."""

    def __init__(self, handle: _native.Handle, positions: Iterable[Any]) -> None:
        self._handle = handle
        self._positions = positions if isinstance(positions, list) else list(positions)
        self.count = len(self._positions)

    def position(self, index: int) -> str | Iterable[int]:
        found: str | Iterable[int] = self._positions[index]
        return found

    def rows(self, first: int, end: int) -> bytes:
        return _native.rows(self._handle, self._positions, first, end)


class Matrix:
    """A NumPy array of whole numbers, with a row for each position."""

    def __init__(self, name: str, array: NDArray[Any], cells: int) -> None:
        if array.dtype.kind not in "biu":
            raise TypeError(f"{name} is an array of {array.dtype}; expected integers or text")
        if array.shape[1:] != (cells,):
            raise ValueError(f"{name} has the shape {array.shape}; expected (N, {cells})")
        self._array = array
        self.count = len(array)

    def position(self, index: int) -> Iterable[int]:
        return [int(cell) for cell in self._array[index]]

    def rows(self, first: int, end: int) -> memoryview:
        part = self._array[first:end]
        rows = part.astype("uint8", order="C", copy=False)
        # Narrowing would turn 256 into the symbol 0. A negative number of one byte is no symbol.
        if part.itemsize > 1 and (part.min() < 0 or part.max() > NO_SYMBOL):
            rows[rows != part] = NO_SYMBOL
        return rows.data


Side = Repeated | Listed | Matrix


def side_of(handle: _native.Handle, cells: int, name: str, positions: Iterable[Any]) -> Side:
    if isinstance(positions, str | bytes):
        return Repeated(_native.parse(handle, positions))
    if not is_array(positions):
        return Listed(handle, positions)
    if positions.dtype.kind in "OTU":  # objects, and NumPy's two kinds of text
        return side_of(handle, cells, name, positions.tolist())
    return Matrix(name, positions, cells)
