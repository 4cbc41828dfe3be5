"""Games, files of levels and packs."""

import pickle
from pathlib import Path

import fewest
import pytest
from support import EIGHT, PUZZLES, run

GAME = PUZZLES / "games/sokoban.puzzle"
WIDE = "#" * 27
LEVELS = """; Ann's levels
 ####
##@ ###
# $  .#
#######

#####
#$@.#
#####
"""
TOO_WIDE = f"\n{WIDE}\n#@$.{WIDE[4:]}\n{WIDE}\n"


@pytest.fixture
def file(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    monkeypatch.chdir(tmp_path)
    path = Path("-mine.txt")
    path.write_text(LEVELS)
    return path


def pack_of(file: Path) -> Path:
    run("fewest-gen", GAME, f"--levels={file}", "--pack", "mine.pack", "--skip-large")
    return Path("mine.pack")


def test_a_file_of_levels_and_its_pack_give_the_same_puzzles(file: Path) -> None:
    file.write_text(LEVELS + TOO_WIDE)
    for levels in (fewest.load_levels(GAME, file), fewest.load_levels(pack_of(file))):
        first, second, third = levels
        assert first is not None
        assert second is not None
        assert third is None
        assert (first.start, second.start) == ("@./.$...", "$@.")
        assert first.name.endswith("mine-1")
        assert first.distance("@./.$...") == -1
        assert first.solve("../@$...") == ["R", "R", "R"]
        assert second.distance("$@.") == -1


def test_a_level_is_drawn_from_its_calls(file: Path) -> None:
    level = fewest.load_levels(GAME, file)[0]
    assert level is not None
    assert level.start is not None
    cells = level.parse(level.start)

    def square(x: int, y: int) -> str:
        cell = level.cell_at(x, y)
        if cell is None:
            return "#"
        return "x" if level.goal_at(cell) is not None else level.symbols[cells[cell]]

    rows = ["".join(square(x, y) for x in range(level.width)) for y in range(level.height)]
    assert rows == ["#######", "##@.###", "#.$..x#", "#######"]
    assert level.goal_at(6) == level.symbols.index("$")
    assert level.cell_at(-1, 2) is level.cell_at(2, 4) is None
    with pytest.raises(ValueError, match="no cell 7; expected 0 to 6"):
        level.goal_at(7)


def test_a_puzzle_that_is_no_level_has_no_start(eight: fewest.Puzzle) -> None:
    assert (eight.start, eight.width, eight.height, eight.goal_at(0)) == (None, 3, 3, None)
    assert fewest.load("knights3x3", to="B../.../...").goal_at(0) == 2


def test_a_level_can_go_to_another_process(file: Path) -> None:
    level = pickle.loads(pickle.dumps(fewest.load_levels(GAME, file)))[0]
    assert (level.name, level.start, level.distance("../@$...")) == ("-mine-1", "@./.$...", 3)


def test_a_bad_level_is_a_value_error_with_its_place(file: Path) -> None:
    file.write_text(LEVELS.replace("#$@.#", "#$@q.#"))
    with pytest.raises(ValueError, match=r"^-mine.txt:8:4: "):
        fewest.load_levels(GAME, file)
    with pytest.raises(ValueError, match="level"):
        fewest.load_levels(EIGHT, file)
    with pytest.raises(FileNotFoundError):
        fewest.load_levels(GAME, "missing.txt")


def test_what_is_no_whole_pack_is_refused(file: Path) -> None:
    path = pack_of(file)
    whole = path.read_bytes()
    for contents in (b"", whole[:-1], LEVELS.encode()):
        path.write_bytes(contents)
        with pytest.raises(ValueError, match=r"^mine\.pack: \w"):
            fewest.load_levels(path)
    second = whole.rindex(b"FEWEST\n") + 20
    path.write_bytes(whole[:second] + b"\xff" + whole[second + 1 :])
    with pytest.raises(ValueError, match=r"^mine\.pack: level 2: its header is damaged"):
        fewest.load_levels(path)
    with pytest.raises(ValueError, match="load_levels"):
        fewest.load(path)
    with pytest.raises(ValueError, match=r"NAME\.pack"):
        fewest.load_levels(GAME)
