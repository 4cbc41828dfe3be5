"""Finds a puzzle's table, and opens it in place."""

from __future__ import annotations

import mmap
import os
import sys

from . import _native
from ._programs import path_of

BUILT_IN = ("ballbox", "knights3x3")
SAVED_AS_TEXT = ".puzzle.txt"

Options = dict[str, str | int | None]
"""For the programs, by the names of Python's arguments. None and False leave one out."""


def is_definition(source: str) -> bool:
    return source.endswith(".puzzle") or source.lower().endswith(SAVED_AS_TEXT)


def name_of(path: str) -> str:
    """The file's name less its ending."""
    name = os.path.basename(path)
    saved_as_text = name.lower().endswith(SAVED_AS_TEXT)
    return name[: -len(SAVED_AS_TEXT)] if saved_as_text else os.path.splitext(name)[0]


def _given(options: Options) -> Options:
    return {name: each for name, each in options.items() if each is not None and each is not False}


def spell_options(options: Options) -> list[str]:
    return [
        f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}")
        for name, value in _given(options).items()
    ]


def refuse_options(source: str, options: Options) -> None:
    """They say how to make a table."""
    for name in _given(options):
        raise ValueError(f"{source} has its table already; expected no {name}=")


def require_file(path: str) -> None:
    """A file that is missing or closed to us is an OSError, as it is anywhere in Python."""
    with open(path, "rb"):
        pass


def failure(messages: str, status: int) -> ValueError:
    """What a program wrote as it failed, less its own name."""
    lines = [line.partition(": ")[2] or line for line in messages.splitlines()]
    return ValueError("\n".join(lines) or f"the search ended with status {status}")


def map_file(path: str) -> memoryview:
    with open(path, "rb") as file:
        # No empty file can be mapped, and nor can a pipe, which also has the size 0.
        if os.fstat(file.fileno()).st_size == 0:
            return memoryview(file.read())
        return memoryview(mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ))


def open_bytes(table: bytes | memoryview, place: str) -> _native.Handle:
    try:
        return _native.open(table)
    except ValueError as error:
        raise ValueError(f"{place}: {error}") from None


def open_table(source: str, to: str | None, options: Options) -> _native.Handle:
    if is_definition(source):
        return _open_definition(source, {"to": to, **options})
    if source not in BUILT_IN and not source.endswith(".table"):
        expected = " or ".join(map(repr, BUILT_IN))
        advice = "; load_levels opens a pack" if source.endswith(".pack") else ""
        raise ValueError(
            f"cannot load {source!r}; expected NAME.puzzle, NAME.table, {expected}{advice}"
        )
    refuse_options(source, options)
    return _native.open(source) if source in BUILT_IN else open_bytes(map_file(source), source)


def _open_definition(path: str, options: Options) -> _native.Handle:
    # These are imported here so that the commands start without them.
    import json
    import subprocess
    import tempfile

    require_file(path)

    def ask_command(**environment: str) -> dict[str, str]:
        """The command keeps the cache, and words the mistakes."""
        made = subprocess.run(
            [path_of("fewest"), "table", "--json", *spell_options(options), "--", path],
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        messages = made.stderr.decode(errors="replace")
        if not made.stdout:
            raise failure(messages, made.returncode)
        report: dict[str, str] = json.loads(made.stdout)
        if "path" in report:
            print(messages, end="", file=sys.stderr)
        return report

    report = ask_command()
    if report.get("cause") != "cache":
        return _open_reported(report)
    with tempfile.TemporaryDirectory() as folder:
        return _open_reported(ask_command(XDG_CACHE_HOME=folder))


def _open_reported(report: dict[str, str]) -> _native.Handle:
    if "path" not in report:
        raise ValueError(report["message"])
    return open_bytes(map_file(report["path"]), report["path"])
