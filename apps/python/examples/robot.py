"""A cube robot's loop: scan, scan again if in doubt, plan, and move. The robot here is simulated.

Run it as: python robot.py [SCRAMBLE]...
"""

from __future__ import annotations

import random
import sys

import unriddle

LIGHT = {
    "white": (230, 230, 220),
    "red": (190, 30, 40),
    "green": (30, 160, 70),
    "yellow": (220, 210, 40),
    "orange": (240, 110, 30),
    "blue": (20, 70, 180),
}
MOST_SCANS = 5


class Robot:
    """A robot with five motors. Put your sensor and motors in its place."""

    def __init__(self, scramble: str) -> None:
        self.cube = unriddle.Cube(scramble)
        self.noise = random.Random(scramble)

    def scan(self) -> list[list[float]]:
        """Red, green and blue for 54 stickers."""
        colours = [colour for face in "URFDLB" for row in self.cube.face(face) for colour in row]
        return [[abs(self.noise.gauss(level, 10)) for level in LIGHT[colour]] for colour in colours]

    def perform(self, action: str) -> None:
        self.cube = self.cube.turned(action)


def solve(robot: Robot) -> int:
    """Returns how many actions it took."""
    for _ in range(MOST_SCANS):
        try:
            plan = unriddle.solve(robot.scan(), robot="five-motor")
        except unriddle.InvalidPuzzle as error:
            print(error, file=sys.stderr)
            continue
        for action in plan.actions:
            robot.perform(action)
        return len(plan.actions)
    raise RuntimeError("no scan was certain: check the light, and the cube")


if __name__ == "__main__":
    for scramble in sys.argv[1:] or [made.scramble or "" for made in unriddle.generate("cube", 3)]:
        robot = Robot(scramble)
        actions = solve(robot)
        print(f"{'solved' if robot.cube.is_solved else 'NOT solved'} in {actions} actions: {scramble}")
