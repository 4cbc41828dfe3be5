"""Finds a puzzle's table, and opens it in place."""

from __future__ import annotations

import mmap
import os
import sys

from . import _native
from ._programs import path_of

BUILT_IN = ("ballbox", "knights3x3")


def is_definition(source: str) -> bool:
    return source.endswith(".puzzle")


def open_table(source: str, to: str | None, max_size: int | None) -> _native.Handle:
    if is_definition(source):
        return _open_definition(source, to, max_size)
    if source not in BUILT_IN and not source.endswith(".table"):
        expected = " or ".join(map(repr, BUILT_IN))
        raise ValueError(f"cannot load {source!r}; expected NAME.puzzle, NAME.table, {expected}")
    if max_size is not None:
        raise ValueError(f"{source} has its table already; expected no max_size=")
    return _native.open(source) if source in BUILT_IN else _open_file(source)


def _open_file(path: str) -> _native.Handle:
    with open(path, "rb") as file:
        # No empty file can be mapped, and nor can a pipe, which also has the size 0.
        mappable = os.fstat(file.fileno()).st_size > 0
        contents = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if mappable else file.read()
    try:
        return _native.open(contents)
    except ValueError as error:
        raise ValueError(f"{path}: {error}") from None


def _open_definition(path: str, to: str | None, max_size: int | None) -> _native.Handle:
    # These are imported here so that the commands start without them.
    import json
    import subprocess
    import tempfile

    # A file that is missing or closed to us is an OSError, as it is anywhere in Python.
    with open(path, "rb"):
        pass
    options = {"--to": to, "--max-size": max_size}
    given = [f"{name}={value}" for name, value in options.items() if value is not None]

    def ask_command(**environment: str) -> dict[str, str]:
        """The command keeps the cache, and words the mistakes."""
        made = subprocess.run(
            [path_of("fewest"), "table", "--json", *given, "--", path],
            env=os.environ | environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=False,
        )
        messages = made.stderr.decode(errors="replace")
        if not made.stdout:
            raise ValueError(messages.strip() or f"the search ended with status {made.returncode}")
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
    return _open_file(report["path"])
