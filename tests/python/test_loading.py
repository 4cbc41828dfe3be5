"""Definitions, table files and the cache."""

import random
from contextlib import suppress
from pathlib import Path

import fewest
import pytest
from support import EIGHT, HARDEST, PUZZLES, SOLVED, run

SWAP = "board 3x1\nsymbols a b c\npositions like abc\nmove (a1 b1) anywhere\n"


@pytest.fixture
def definition(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """A small puzzle under an awkward name, in the current folder, with a cache of its own."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "the\ncache"))
    path = Path("-Ann's swap.puzzle")
    path.write_text(SWAP)
    return path


def table_of(definition: Path, *options: str) -> Path:
    run("fewest-gen", *options, "--table", "swap.table", "--", definition)
    return Path("swap.table")


def cached() -> dict[Path, int]:
    return {path: path.stat().st_mtime_ns for path in Path("the\ncache").rglob("*.table")}


def test_the_command_and_the_module_share_one_cached_table(definition: Path) -> None:
    assert fewest.load(definition).distance("abc", "cba") == 3
    first = cached()
    assert len(first) == 1
    assert run("fewest", f"./{definition}", text="abc cba\n") == "3\n"
    assert fewest.load(str(definition)).name == "-Ann's swap"
    assert cached() == first


def test_an_edit_is_never_answered_from_the_old_table(definition: Path) -> None:
    before = fewest.load(definition)
    definition.write_text(SWAP + "move (a1 c1)\n")
    assert fewest.load(definition).distance("abc", "cba") == 1
    assert before.distance("abc", "cba") == 3


def test_a_cache_that_cannot_be_written_is_no_obstacle(definition: Path) -> None:
    Path("the\ncache").write_text("a file, where a folder is due")
    assert fewest.load(definition, to="c??").distance("abc") == 2
    definition.write_text("bord 3x1\n")
    with pytest.raises(ValueError, match="'bord'"):
        fewest.load(definition)


def test_a_mistake_is_a_value_error_with_its_place(definition: Path) -> None:
    definition.write_text(SWAP.replace("anywhere", "anywere"))
    with pytest.raises(ValueError, match=r"^-Ann's swap.puzzle:4:14: .*anywere.*anywhere"):
        fewest.load(definition)


def test_a_table_over_max_size_is_refused(definition: Path) -> None:
    with pytest.raises(ValueError, match="1 MiB"):
        fewest.load(PUZZLES / "pancakes.puzzle", max_size=1)
    with pytest.raises(ValueError, match="max_size"):
        fewest.load(table_of(definition), max_size=1)


def test_to_is_a_pattern_for_a_definition(definition: Path) -> None:
    puzzle = fewest.load(definition, to="c??")
    assert puzzle.has_goal
    assert puzzle.distances(["abc", "bca", "cba"]) == [2, 1, 0]
    assert fewest.load(PUZZLES / "river.puzzle", to="LLLL").distance("RRRR") == 7
    with pytest.raises(ValueError, match="'x'"):
        fewest.load(definition, to="x??")


def test_to_is_a_whole_position_for_a_table_of_all_pairs(definition: Path) -> None:
    puzzle = fewest.load(table_of(definition), to="cba")
    assert puzzle.distances(["abc", "cba"]) == [3, 0]
    assert puzzle.solve("bca") == ["a1-b1"]
    assert fewest.load("ballbox", to="wbwwwww/wwww/wwwwwww").hint("bwwwwww/wwww/wwwwwww") == "L"
    with pytest.raises(ValueError, match=r"^to: '\?'"):
        fewest.load("swap.table", to="c??")
    with pytest.raises(ValueError, match="goal of its own"):
        fewest.load(table_of(definition, "--to", "c??"), to="cba")


def test_a_table_file_answers_without_its_definition(tmp_path: Path) -> None:
    run("fewest-gen", EIGHT, "--table", tmp_path / "eight.table")
    puzzle = fewest.load(tmp_path / "eight.table")
    (tmp_path / "eight.table").unlink()
    assert puzzle.distance(HARDEST, SOLVED) == 31


def test_what_is_no_table_is_refused(definition: Path) -> None:
    path = table_of(definition)
    whole = path.read_bytes()
    for contents in (b"", whole[:10], whole[:-1], SWAP.encode()):
        path.write_bytes(contents)
        with pytest.raises(ValueError, match=r"^swap\.table: \w"):
            fewest.load(path)


def test_a_damaged_table_gives_answers_or_value_errors(definition: Path) -> None:
    whole = table_of(definition).read_bytes()
    chance = random.Random(0)
    opened = 0
    for index in range(len(whole)):
        path = Path(f"{index}.table")
        path.write_bytes(whole[:index] + chance.randbytes(1) + whole[index + 1 :])
        with suppress(ValueError):
            puzzle = fewest.load(path)
            opened += 1
            assert puzzle.distances(["abc"], ["cba"])[0] >= -1
            solution = puzzle.solve("abc", "cba")
            assert solution is None or solution.svg()
    assert opened > 10


@pytest.mark.parametrize("name", ["missing.puzzle", "missing.table"])
def test_a_missing_file_is_an_os_error(name: str) -> None:
    with pytest.raises(FileNotFoundError):
        fewest.load(name)


@pytest.mark.parametrize("name", ["eight", "knightpath", ""])
def test_another_name_is_refused_with_the_choices(name: str) -> None:
    with pytest.raises(ValueError, match=r"NAME\.puzzle.*'ballbox'"):
        fewest.load(name)


def test_a_definition_may_be_saved_as_text(definition: Path) -> None:
    puzzle = fewest.load(definition.rename("Swap.PUZZLE.txt"))
    assert (puzzle.name, puzzle.distance("abc", "cba")) == ("Swap", 3)
