"""Trains the glyph model on tile files and writes it as ONNX. `training/run` drives it."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

TILE = 32
CLASSES = 11  # blank, the digits 1 to 9, and anything else
CELLS_ON_A_BOARD = 81
BATCH = 256
REAL_REPEATS = 4  # real tiles are few, so each is shown this often in an epoch


def load(path: Path) -> Tensor:
    """A row for each tile: its class, then its pixels."""
    return torch.from_numpy(np.fromfile(path, dtype=np.uint8).reshape(-1, 1 + TILE * TILE))


def split(records: Tensor) -> tuple[Tensor, Tensor]:
    """The tiles as the reader feeds them to the model, and their classes."""
    ink = records[:, 1:].reshape(-1, 1, TILE, TILE) / 127.5 - 0.5
    return ink.contiguous(memory_format=torch.channels_last), records[:, 0].long()


def network() -> nn.Sequential:
    def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> Iterator[nn.Module]:
        yield nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        yield nn.BatchNorm2d(outputs)
        yield nn.ReLU()

    return nn.Sequential(
        *layer(1, 16, kernel=5, stride=2),
        *layer(16, 32),
        nn.MaxPool2d(2),
        *layer(32, 48),
        nn.MaxPool2d(2),
        *layer(48, 64),
        nn.Flatten(),
        nn.Dropout(0.2),
        nn.Linear(64 * 4 * 4, 64),
        nn.ReLU(),
        nn.Linear(64, CLASSES),
    )


def jostled(tiles: Tensor) -> Tensor:
    """Each tile a little moved, scaled, sheared and faded, so that none is seen twice."""
    count = len(tiles)
    warp = torch.eye(2, 3) + torch.empty(count, 2, 3).uniform_(-0.07, 0.07)
    grid = nn.functional.affine_grid(warp, list(tiles.shape), align_corners=False)
    moved = nn.functional.grid_sample(tiles, grid, padding_mode="border", align_corners=False)
    return moved * torch.empty(count, 1, 1, 1).uniform_(0.7, 1.2)


def train(model: nn.Module, records: Tensor, epochs: int) -> None:
    batches = len(records) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 4e-3, total_steps=epochs * batches)
    model.train()
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(records)).split(BATCH)[:batches]:
            tiles, classes = split(records[batch])
            loss = nn.functional.cross_entropy(model(jostled(tiles)), classes)
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / batches:.4f}", flush=True)
    model.eval()


def report(model: nn.Module, records: Tensor) -> None:
    tiles, classes = split(records)
    with torch.no_grad():
        right = model(tiles)[:, : CLASSES - 1].argmax(dim=1) == classes
    boards = right.reshape(-1, CELLS_ON_A_BOARD).all(dim=1)
    print(f"held out: {right.sum()} of {len(right)} cells, {boards.sum()} of {len(boards)} boards")


def export(model: nn.Module, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        nn.Sequential(model, nn.Softmax(dim=1)).eval(),
        (torch.zeros(1, 1, TILE, TILE),),
        unfinished,
        input_names=["tiles"],
        output_names=["odds"],
        dynamic_axes={"tiles": {0: "count"}, "odds": {0: "count"}},
        dynamo=False,
    )
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("synthetic", type=Path, help="tiles of made-up pages")
    parser.add_argument("model", type=Path, help="the ONNX file to write")
    parser.add_argument("--real", type=Path, help="tiles of real photos to train on")
    parser.add_argument("--held-out", type=Path, help="tiles of real photos to report accuracy on")
    parser.add_argument("--epochs", type=int, default=8)
    options = parser.parse_args()

    torch.manual_seed(0)
    real = [load(options.real)] * REAL_REPEATS if options.real else []
    model = network()
    train(model, torch.cat([load(options.synthetic), *real]), options.epochs)
    if options.held_out:
        report(model, load(options.held_out))
    export(model, options.model)


if __name__ == "__main__":
    main()
