"""Every way to give a puzzle."""

import numpy as np
import pytest
from PIL import Image

import unriddle
from common import SAMPLES, SMALL, SMALL_SOLUTION, code_of, python

ROWS = [[4, 0, 0, 0], [0, 0, 1, 0], [0, 3, 0, 0], [0, 0, 0, 2]]
PHOTO = SAMPLES / "sudoku.jpg"
PUZZLE = unriddle.read(SAMPLES / "sudoku.txt").puzzle


@pytest.mark.parametrize("name", [r"C:\absent\puzzle", r".\absent", r"..\absent"])
def test_a_windows_path_needs_no_extension(name):
    with pytest.raises(FileNotFoundError):
        unriddle.solve(name)


@pytest.mark.parametrize(
    "source",
    [
        SMALL.encode(),
        bytearray(SMALL.encode()),
        ROWS,
        [cell for row in ROWS for cell in row],
        [[cell or None for cell in row] for row in ROWS],
        [[str(cell or ".") for cell in row] for row in ROWS],
        ("4...", "..1.", ".3..", "...2"),
        np.array(ROWS),
        np.array(ROWS, float),
        np.array(ROWS).T.copy().T,
        np.array(ROWS).ravel(),
        np.array(ROWS).astype(str),
        list(np.array(ROWS)),
    ],
    ids=lambda source: type(source).__name__,
)
def test_a_grid_in_any_shape(source):
    assert unriddle.solve(source).solution == SMALL_SOLUTION


def test_other_kinds_as_lists_and_arrays():
    large = unriddle.generate("sudoku", size=12, seed=1)
    assert unriddle.solve(np.array(large.values)).solution == large.solution
    regions = np.array([[0, 0, 1, 1], [2, 2, 1, 1], [2, 2, 1, 3], [2, 2, 3, 3]])
    stars = unriddle.solve(regions, kind="starbattle").values
    assert stars[0] == [0, 1, 0, 0]
    assert unriddle.check(regions, stars, kind="starbattle").verdict == "complete"
    assert unriddle.solve(np.zeros((40, 50), bool), kind="maze", from_=(0, 0), to=(39, 49)).length == 88
    assert unriddle.solve([["S", 0], [1, "E"]], kind="maze").path == [(0, 0), (0, 1), (1, 1)]
    assert len(unriddle.solve(["quo", ["a", "qu"], ["o", "x"]], kind="dice").placement) == 2
    faces = np.array(list(unriddle.Cube("R").facelets)).reshape(6, 3, 3)
    assert unriddle.solve(faces, kind="cube").moves == "R'"


def pictures():
    image = Image.open(PHOTO)
    pixels, exif = np.asarray(image), Image.Exif()
    exif[0x0112] = 3
    upside_down = image.rotate(180)
    upside_down.info["exif"] = exif.tobytes()
    return {
        "path": PHOTO,
        "name": str(PHOTO),
        "bytes": PHOTO.read_bytes(),
        "image": image,
        "turned by EXIF": upside_down,
        "CMYK": image.convert("CMYK"),
        "array": pixels,
        "odd width": pixels[:, :-3],
        "grey": np.asarray(image.convert("L")),
        "floats": pixels / 255,
        "16 bits": pixels.astype(np.uint16) * 257,
        "alpha": np.asarray(image.convert("RGBA")),
    }


@pytest.mark.parametrize("name", pictures())
def test_a_picture_in_any_shape(name):
    reading = unriddle.read(pictures()[name])
    assert reading.puzzle == PUZZLE
    assert np.allclose(reading.corners, unriddle.read(PHOTO).corners, atol=4)


def test_six_pictures_are_a_cube_with_its_colours():
    cube = unriddle.Cube("R U2 F' L D B2")
    paints = {
        "white": "#eee",
        "red": "#c12",
        "green": "#1a4",
        "yellow": "#ed2",
        "orange": "#f71",
        "blue": "#14b",
    }
    views = []
    for face in "URFDLB":
        view = Image.new("RGB", (400, 400), "#888")
        view.paste("#111", (74, 74, 326, 326))
        for (row, column), colour in np.ndenumerate(np.array(cube.face(face))):
            view.paste(paints[colour], (86 + 80 * column, 86 + 80 * row, 154 + 80 * column, 154 + 80 * row))
        views.append(view)
    assert unriddle.Cube(views) == cube
    assert unriddle.read([np.asarray(view) for view in views]).colours == str(cube).removeprefix("cube/")


def test_a_picture_can_be_corrected():
    assert unriddle.read(PHOTO, set="r1c1=.").puzzle == "sudoku/." + PUZZLE[8:]


def test_text_that_ends_like_a_file_name_is_a_puzzle():
    assert unriddle.read("." * 254 + ".A").kind == "sudoku"
    assert unriddle.read("1" + "." * 140 + "2.A").kind == "sudoku"
    assert unriddle.check("starbattle 1/AABB/CCBB/CCBD/CCDD", ".*../..../..../*x.x").mistakes[0].cell == (
        3,
        0,
    )


@pytest.mark.parametrize(
    ("source", "error", "words"),
    [
        ("puzzles/missing.txt", FileNotFoundError, "missing.txt"),
        ("../missing", FileNotFoundError, "missing"),
        (None, TypeError, "not NoneType"),
        ({"a": 1}, TypeError, "not dict"),
    ],
    ids=lambda item: item if isinstance(item, str) else type(item).__name__,
)
def test_what_is_no_puzzle_says_why(source, error, words):
    with pytest.raises(error, match=words):
        unriddle.solve(source)


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("https://example.org/puzzle.txt", "no-puzzle"),
        ([], "no-puzzle"),
        ([[1, 0], [0, -1]], "syntax"),
        ([[1, 0], 5], "syntax"),
        (np.full((9, 9), np.nan), "syntax"),
        (np.zeros((0, 9)), "shape"),
        (np.zeros((99, 99, 2)), "shape"),
        (np.full((99, 99, 3), -1.0), "bad-file"),
        (PHOTO.read_bytes()[:999], "bad-file"),
        ([SAMPLES / "sudoku.txt"] * 2, "unsupported"),
    ],
    ids=lambda item: item if isinstance(item, str) else type(item).__name__,
)
def test_a_bad_source_has_a_code(source, code):
    assert code_of(lambda: unriddle.solve(source)) == code


def test_no_other_library_is_needed(tmp_path):
    script = f"""
import sys
sys.modules.update(dict.fromkeys(["numpy", "PIL", "pyarrow", "distributed", "typing_extensions"]))
import unriddle, unriddle.compat, unriddle.datasets
print(unriddle.solve({ROWS}).solution, unriddle.solve_lines([{SMALL!r}]), unriddle.read({str(PHOTO)!r}).kind)
try:
    unriddle.datasets.generate("made", "dice", 1)
except ImportError as error:
    print(error)
"""
    first, second = python("-c", script, cwd=tmp_path).splitlines()
    assert first == f"{SMALL_SOLUTION} {[''.join(SMALL_SOLUTION)]} sudoku"
    assert "unriddle[dask]" in second


@pytest.mark.parametrize(
    "puzzle", [SMALL, "maze/S01/100/11E", "cube/R U", SAMPLES / "starbattle.txt", SAMPLES / "skyscrapers.txt"]
)
def test_an_answer_is_an_attempt(puzzle):
    assert unriddle.check(puzzle, unriddle.solve(puzzle)).verdict == "complete"


def test_a_result_without_marks_is_no_attempt():
    with pytest.raises(unriddle.InvalidPuzzle, match="is an attempt only if"):
        unriddle.check(SMALL, unriddle.read(SMALL))


def test_a_reading_brings_its_entries():
    photo = SAMPLES / "started.jpg"
    assert unriddle.check(unriddle.read(photo)).mistakes == unriddle.check(photo).mistakes != []


def test_a_batch_does_not_drop_a_reading_s_entries():
    photo = SAMPLES / "started.jpg"
    results = unriddle.batch(unriddle.hint, [unriddle.read(photo), photo])
    assert [(hint.status, hint.verdict) for hint in results] == [("invalid", None), ("ok", "mistaken")]


def test_a_route_may_be_an_array():
    maze = "maze/S01/100/11E"
    assert unriddle.check(maze, np.array(unriddle.solve(maze).path)).verdict == "complete"


def test_a_space_is_a_blank():
    assert unriddle.read([[str(cell or " ") for cell in row] for row in ROWS]).puzzle == SMALL


def test_an_option_s_file_may_be_utf_16(tmp_path):
    (tmp_path / "dice.txt").write_text("ab\ncd\n", "utf-16")
    assert unriddle.read("ac", dice=tmp_path / "dice.txt").puzzle == "dice ac/ab/cd"


def test_a_picture_is_not_saved_over_its_input(tmp_path):
    (own := tmp_path / "photo.jpg").write_bytes(PHOTO.read_bytes())
    for result in (unriddle.solve(own), *unriddle.batch(unriddle.solve, own)):
        with pytest.raises(FileExistsError, match="is the input"):
            result.save(own)
