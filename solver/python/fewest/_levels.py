"""The levels of a game, from a pack."""

from __future__ import annotations

import os
import sys
from itertools import pairwise

from . import _native, _tables
from ._programs import path_of
from ._puzzle import Puzzle


def load_levels(
    source: str | os.PathLike[str],
    file: str | os.PathLike[str] | None = None,
    *,
    max_size: int | None = None,
) -> list[Puzzle | None]:
    """Loads NAME.pack; or a game's definition, with a file of its levels.

    Each level is a `Puzzle` with a `start`, or None if it is too large for a table. A file of
    levels is searched every time, and `max_size` limits each of its tables, in MiB.

    Raises OSError if a file cannot be read, and ValueError for anything wrong in one.
    """
    path = os.fspath(source)
    options: _tables.Options = {"max_size": max_size}
    if file is not None:
        return _open_pack(_make_pack(path, os.fspath(file), options), os.fspath(file))
    if not path.endswith(".pack"):
        raise ValueError(
            f"cannot load {path!r}; expected NAME.pack, or a game and a file of levels"
        )
    _tables.refuse_options(path, options)
    return _open_pack(_tables.map_file(path), path)


class Level(Puzzle):
    """A puzzle whose table lies in a pack."""

    def __init__(self, table: bytes | memoryview, path: str, number: int) -> None:
        self._table = table
        self._place = (path, number)
        handle = _tables.open_bytes(table, f"{path}: level {number}")
        self._describe(handle, f"{_tables.name_of(path)}-{number}")

    def __reduce__(self) -> tuple[object, ...]:
        """The pack may have no file, so another process gets a copy of the table."""
        return Level, (bytes(self._table), *self._place)


def _open_pack(pack: memoryview, path: str) -> list[Puzzle | None]:
    try:
        bounds = _native.levels(pack)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None
    return [
        Level(pack[first:end], path, number) if first < end else None
        for number, (first, end) in enumerate(pairwise(bounds), 1)
    ]


def _make_pack(game: str, file: str, options: _tables.Options) -> memoryview:
    # These are imported here so that the commands start without them.
    import subprocess
    import tempfile

    _tables.require_file(game)
    _tables.require_file(file)
    with tempfile.TemporaryDirectory() as folder:
        pack = os.path.join(folder, "levels.pack")
        # To the generator, a file that is called "-" is standard input.
        levels = os.path.join(os.curdir, file) if file == "-" else file
        options = {**options, "levels": levels, "pack": pack, "skip_large": True, "quiet": True}
        made = subprocess.run(
            [path_of("fewest-gen"), *_tables.spell_options(options), "--", game],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        messages = made.stderr.decode(errors="replace")
        if made.returncode != 0:
            raise _tables.failure(messages, made.returncode)
        print(messages, end="", file=sys.stderr)
        return _tables.map_file(pack)
