"""The classes for mazes and cubes."""

import pickle

import pytest

import unriddle
from common import code_of
from unriddle import Cube, InvalidPuzzle, Maze


def test_a_cube_turns_and_finds_its_pieces():
    cube = Cube().turned("R")
    assert (cube, cube.is_solved, Cube().is_solved) == (Cube("R"), False, True)
    assert cube.locate("white", "green", "red") == ("B", "U", "R")
    assert cube.locate("white", "yellow") is None
    assert cube.face("U") == [["white", "white", "green"]] * 3
    assert cube.turned(unriddle.solve(cube).moves).is_solved


def test_a_cube_keeps_its_colours():
    cube = Cube("R U x y2")
    assert Cube(cube.facelets) != cube
    assert pickle.loads(pickle.dumps(cube)) == eval(repr(cube)) == Cube(cube) == cube
    assert len({cube, cube.turned("R R'")}) == 1
    assert "<img" in cube._repr_html_()


@pytest.mark.parametrize(
    "call",
    [
        lambda: Cube("U" * 54),
        lambda: Cube().turned("Q"),
        lambda: Cube().locate("pink"),
        lambda: Cube().face("X"),
    ],
)
def test_a_cube_refuses_nonsense(call):
    with pytest.raises(InvalidPuzzle):
        call()


def test_a_maze_is_carved_and_solved():
    maze = Maze.closed(2, 3)
    assert maze.neighbours((0, 0)) == {"east": (0, 1), "south": (1, 0)}
    assert unriddle.solve(maze).status == "unsolvable"
    for cell, side in [((0, 0), "south"), ((1, 1), "west"), ((1, 1), "east")]:
        maze.open(cell, side)
    assert maze.passages((1, 0)) == {"north": (0, 0), "east": (1, 1)}
    assert maze.walls((1, 0)) == ["south", "west"]
    assert unriddle.solve(maze).path == [(0, 0), (1, 0), (1, 1), (1, 2)]
    copy = pickle.loads(pickle.dumps(maze))
    assert copy == maze == eval(repr(maze))
    maze.close((1, 0), "north")
    assert maze != copy
    assert unriddle.solve(maze).status == "unsolvable"


@pytest.mark.parametrize("grid", ["square", "hex", "circle"])
def test_a_search_over_passages_agrees_with_the_engine(grid):
    made = unriddle.generate("maze", grid=grid, size=6, seed=1)
    maze = Maze(made)
    steps, queue = {maze.entry: 0}, [maze.entry]
    for cell in queue:
        assert set(maze.neighbours(cell)) - set(maze.passages(cell)) <= set(maze.walls(cell))
        for other in set(maze.passages(cell).values()) - set(steps):
            steps[other] = steps[cell] + 1
            queue.append(other)
    assert (maze.grid, steps[maze.exits[0]], sorted(steps)) == (grid, made.length, maze.cells())


def test_in_a_matrix_a_wall_is_no_cell():
    maze = Maze([[0, 1], [0, 0]], from_=(0, 0), to=(1, 1))
    assert [cell in maze for cell in [(0, 0), (0, 1), (-1, 0)]] == [True, False, False]
    assert maze.walls((0, 0)) == ["north", "east", "west"]


@pytest.mark.parametrize(
    ("call", "code"),
    [
        (lambda: Maze.closed(2, 2).open((0, 0), "north"), "bad-option"),
        (lambda: Maze.closed(2, 2).passages((5, -1)), "bad-option"),
        (lambda: Maze.closed(2, 2, exit=(0, 0)), "rule"),
        (lambda: Maze.closed(0, 0), "shape"),
        (lambda: Maze.closed(10**9, 10**9), "limit"),
        (lambda: Maze.closed(2, 2, grid="star"), "bad-option"),
        (lambda: Maze("S0E").close((0, 0), "east"), "unsupported"),
    ],
)
def test_a_maze_refuses_nonsense(call, code):
    assert code_of(call) == code


def test_a_scan_in_doubt_reaches_no_robot_by_any_way():
    light = {"U": (250, 250, 250), "R": (190, 20, 40), "F": (20, 160, 70)}
    light |= {"D": (240, 220, 30), "L": (250, 120, 20), "B": (20, 60, 190)}
    cube = unriddle.Cube("D B D' B2 D")
    scan = [light[face] for face in cube.facelets]
    assert unriddle.Cube(scan) == cube
    for unread in (10, 12, 37, 41):
        scan[unread] = (2, 0, 2)
    reading = unriddle.read(scan)
    for source in (scan, reading):
        assert code_of(lambda source=source: unriddle.solve(source, robot="five-motor")) == "misread"
        assert code_of(lambda source=source: unriddle.Cube(source)) == "misread"
        assert next(unriddle.batch(unriddle.solve, [source], robot="five-motor")).code == "misread"
    assert unriddle.solve(reading.colours, robot="five-motor").actions
