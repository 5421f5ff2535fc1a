"""The stand-ins for other cube solvers."""

import re

import pytest

import unriddle
from unriddle import Cube
from unriddle.compat import kociemba, twophase

SOLVED = Cube().facelets
CUBE, OTHER = (Cube(made).facelets for made in unriddle.generate("cube", 2, seed=1))
FLIPPED = SOLVED[:7] + "F" + SOLVED[8:19] + "U" + SOLVED[20:]
INVALID = ["", "R U R'", "U" * 54, SOLVED[:-1], SOLVED.lower(), FLIPPED, str(Cube())[5:], "R U " * 13 + "R2"]


def usual_notation(manoeuvre):
    *turns, length = manoeuvre.split()
    assert length == f"({len(turns)}f)"
    assert all(re.fullmatch("[URFDLB][123]", turn) for turn in turns)
    return " ".join(turns).replace("1", "").replace("3", "'")


def test_kociemba_solves_and_reaches_a_pattern():
    assert kociemba.solve(Cube("R U2 F'").facelets) == "F U2 R'"
    assert kociemba.solve(SOLVED + "\n") == ""
    assert Cube(CUBE).turned(kociemba.solve(CUBE)).is_solved
    assert Cube(CUBE).turned(kociemba.solve(CUBE, patternstring=OTHER)).facelets == OTHER
    with pytest.raises(ValueError, match="max_depth"):
        kociemba.solve(CUBE, max_depth=5)


@pytest.mark.parametrize("cube", INVALID)
def test_invalid_cubes_fail_as_each_package_has_them_fail(cube):
    for arguments in [(cube,), (CUBE, cube)]:
        with pytest.raises(ValueError, match=r"^Error\. Probably cubestring is invalid"):
            kociemba.solve(*arguments)
    assert twophase.solve(cube, 20, 2).startswith("Error: ")
    assert twophase.solveto(cube, CUBE).startswith("first cube Error: ")
    assert twophase.solveto(CUBE, cube).startswith("second cube Error: ")


def test_twophase_has_its_solver_module():
    import unriddle.compat.twophase.solver as sv

    assert sv.solve(SOLVED) == twophase.solver.solve(SOLVED) == "(0f)"


def test_twophase_has_its_own_notation():
    assert twophase.solve(Cube("R U'").facelets, 20, 2) == "U1 R3 (2f)"
    assert twophase.solve(SOLVED) == "(0f)"
    assert Cube(CUBE).turned(usual_notation(twophase.solveto(CUBE, OTHER))).facelets == OTHER


@pytest.mark.parametrize(("max_length", "timeout"), [(0, 0.05), (16, 0.05), (16, 1e-9), (0, 0)])
def test_twophase_gives_its_best_when_time_is_up(max_length, timeout):
    assert Cube(CUBE).turned(usual_notation(twophase.solve(CUBE, max_length, timeout))).is_solved
