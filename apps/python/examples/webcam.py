"""Solves the puzzle in front of a webcam, and saves the frame with the answer drawn in. Needs OpenCV.

Run it as: python webcam.py solved.jpg [CAMERA OR VIDEO FILE]
"""

from __future__ import annotations

import sys
from collections.abc import Iterable, Iterator
from typing import Any

import unriddle


def first_sure_answer(frames: Iterable[Any]) -> unriddle.Answer | None:
    """Frames are arrays of red, green and blue."""
    for frame in frames:
        try:
            answer = unriddle.solve(frame, timeout=1)
        except unriddle.InvalidPuzzle:
            continue  # There is no puzzle in view yet.
        if answer.unique and not answer.doubts:
            return answer
    return None


def camera(source: str) -> Iterator[Any]:
    import cv2

    capture = cv2.VideoCapture(int(source) if source.isdigit() else source)
    while (frame := capture.read()[1]) is not None:
        yield frame[..., ::-1]  # OpenCV has blue first.


if __name__ == "__main__":
    found = first_sure_answer(camera(sys.argv[2] if len(sys.argv) > 2 else "0"))
    if found is None:
        sys.exit("no puzzle was seen")
    found.save(sys.argv[1])
    print(*found.solution or (), sep="\n")
