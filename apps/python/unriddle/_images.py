"""NumPy arrays and Pillow images as files. Each library is imported only once the caller has used it."""

from __future__ import annotations

import io
import struct
from typing import Any

from ._errors import InvalidPuzzle

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Smaller arrays hold cells or sensor readings, whatever their values.
_SMALLEST_PICTURE = 26


def of_image(image: Any) -> bytes:
    from PIL import ImageOps

    image, file = ImageOps.exif_transpose(image), io.BytesIO()
    if image.mode in ("RGB", "L"):
        image.save(file, "BMP")
    else:
        # Converting 16 bits would clip them, not scale them.
        (image if image.mode == "I;16" else image.convert("RGBA")).save(file, "PNG", compress_level=1)
    return file.getvalue()


def of_array(source: Any) -> bytes | list[Any]:
    """A picture file, the text of a grid, or else the array as lists."""
    import numpy as np

    array = np.asarray(source)
    if array.ndim not in (1, 2, 3) or array.size == 0:
        raise InvalidPuzzle(
            f"an array of shape {array.shape} is neither a puzzle nor a picture", code="shape"
        )
    is_numbers = array.dtype.kind in "biuf"
    is_cells = is_numbers and array.ndim == 2 and array.shape != (54, 3) and _are_digits(array)
    if is_cells:
        lines = np.full((array.shape[0], array.shape[1] + 1), ord("\n"), np.uint8)
        lines[:, :-1] = np.frombuffer(DIGITS.encode(), np.uint8)[array.astype(np.uint8)]
        return lines.tobytes()
    if is_numbers and array.ndim > 1 and min(array.shape[:2]) >= _SMALLEST_PICTURE:
        return _bitmap(_colours(array))
    return list(array.tolist())


def _are_digits(array: Any) -> bool:
    is_in_range = array.min() >= 0 and array.max() < len(DIGITS)
    return bool(is_in_range and (array.dtype.kind != "f" or (array % 1 == 0).all()))


def _colours(array: Any) -> Any:
    """Red, green and blue from 0 to 255, on white where the picture is transparent."""
    import numpy as np

    pixels = np.atleast_3d(array)
    if pixels.shape[2] not in (1, 3, 4):
        raise InvalidPuzzle(
            f"a picture's shape is (height, width, 1, 3 or 4), not {array.shape}", code="shape"
        )
    if pixels.dtype != np.uint8:
        most = pixels.max()
        if not (pixels.min() >= 0 and most <= 65535):
            raise InvalidPuzzle("a picture's values are from 0 to 1, to 255 or to 65535", code="bad-file")
        pixels = (pixels * (255 / next(top for top in (1, 255, 65535) if most <= top))).round()
    if pixels.shape[2] == 4:
        pixels = 255 - (255 - pixels[..., :3]) * (pixels[..., 3:] / 255)
    return np.broadcast_to(pixels.astype(np.uint8, copy=False), (*pixels.shape[:2], 3))


def _bitmap(pixels: Any) -> bytes:
    """A BMP file, whose rows run upwards, hold blue first, and are padded to four bytes."""
    import numpy as np

    height, width, _ = pixels.shape
    rows = np.zeros((height, (3 * width + 3) // 4 * 4), np.uint8)
    for channel in range(3):
        rows[:, channel : 3 * width : 3] = pixels[::-1, :, 2 - channel]
    header = struct.pack(
        "<2sI4xIIiiHH24x", b"BM", min(54 + rows.size, 2**32 - 1), 54, 40, width, height, 1, 24
    )
    return header + rows.tobytes()
