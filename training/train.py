"""Trains the glyph model on tile files and writes it as ONNX. `training/run` drives it."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

TILE = 32
SIGNS = 38  # `Sign` in the vision crate gives their order
DIGITS = 10  # the first classes: a blank, then 1 to 9
HANDS = 2  # print, handwriting
TURNS = 4  # quarter turns anticlockwise
BATCH = 256
TURNED_IN_A_BATCH = 18  # a multiple of the three wrong ways up
REAL_REPEATS = 6  # real tiles are few, so each is shown this often in an epoch


def load(path: Path) -> Tensor:
    """A row for each tile: its sign, its hand, then its pixels."""
    return torch.from_numpy(np.fromfile(path, dtype=np.uint8).reshape(-1, 2 + TILE * TILE))


def split(records: Tensor) -> tuple[Tensor, Tensor, Tensor]:
    """The tiles as the reader feeds them to the model, their signs and their hands."""
    ink = records[:, 2:].reshape(-1, 1, TILE, TILE) / 127.5 - 0.5
    return ink, records[:, 0].long(), records[:, 1].long()


def network() -> nn.Module:
    """Gives the logits of the signs, of the hands and of the turns, side by side."""

    def layer(inputs: int, outputs: int, kernel: int = 3, stride: int = 1) -> Iterator[nn.Module]:
        yield nn.Conv2d(inputs, outputs, kernel, stride, kernel // 2, bias=False)
        yield nn.BatchNorm2d(outputs)
        yield nn.ReLU(inplace=True)

    return nn.Sequential(
        *layer(1, 16, kernel=5, stride=2),
        *layer(16, 48, stride=2),
        *layer(48, 48),
        *layer(48, 80, stride=2),
        *layer(80, 80),
        nn.Flatten(),
        nn.Linear(80 * 4 * 4, 88),
        nn.ReLU(),
        nn.Linear(88, SIGNS + HANDS + TURNS),
    )


def jostled(tiles: Tensor) -> Tensor:
    """Each tile a little moved, scaled, sheared and faded, so that none is seen twice."""
    count = len(tiles)
    warp = (
        torch.eye(2, 3)
        + torch.empty(count, 2, 3).uniform_(-1, 1) * torch.tensor([[8, 3, 7], [3, 8, 7]]) / 100
    )
    grid = nn.functional.affine_grid(warp, list(tiles.shape), align_corners=False)
    moved = nn.functional.grid_sample(tiles, grid, padding_mode="border", align_corners=False)
    # Resampling softens a tile, and the reader's own are not softened.
    moved[1::3] = tiles[1::3]
    return moved * torch.empty(count, 1, 1, 1).uniform_(0.75, 1.15)


def loss_of(model: nn.Module, records: Tensor) -> Tensor:
    """Turns the first few tiles, which are then only asked which way is up."""
    tiles, signs, hands = split(records)
    tiles, turns = jostled(tiles), torch.zeros_like(signs)
    for turn in range(1, TURNS):
        chosen = slice(turn - 1, TURNED_IN_A_BATCH, TURNS - 1)
        tiles[chosen], turns[chosen] = tiles[chosen].rot90(turn, (2, 3)), turn
    logits = model(tiles.contiguous(memory_format=torch.channels_last)).split([SIGNS, HANDS, TURNS], dim=1)
    upright, entropy = slice(TURNED_IN_A_BATCH, None), nn.functional.cross_entropy
    return (
        entropy(logits[0][upright], signs[upright])
        + entropy(logits[1][upright], hands[upright])
        + entropy(logits[2], turns) / 2
    )


def train(model: nn.Module, records: Tensor, epochs: int) -> None:
    batches = len(records) // BATCH
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(
        optimiser, 3e-3, total_steps=epochs * batches, pct_start=0.1
    )
    model.train()
    for epoch in range(epochs):
        total = 0.0
        for batch in torch.randperm(len(records)).split(BATCH)[:batches]:
            loss = loss_of(model, records[batch])
            optimiser.zero_grad()
            torch.autograd.backward(loss)
            optimiser.step()
            schedule.step()
            total += loss.item()
        print(f"epoch {epoch + 1} of {epochs}: loss {total / batches:.4f}", flush=True)
    model.eval()


def report(model: nn.Module, records: Tensor) -> None:
    """Prints the accuracy on real tiles, and how well the odds match it."""
    tiles, signs, hands = split(records)
    with torch.no_grad():
        logits = model(tiles).split([SIGNS, HANDS, TURNS], dim=1)
    odds, seen = logits[0][:, :DIGITS].softmax(dim=1).max(dim=1)
    right, is_same_hand = seen == signs, logits[1].argmax(dim=1) == hands
    for name, chosen in [("printed or blank", hands == 0), ("handwritten", hands == 1)]:
        print(f"held out, {name}: {right[chosen].sum()} of {chosen.sum()} right,", end=" ")
        print(f"{is_same_hand[chosen].sum()} with the right hand")
    for low, high in [(0.0, 0.8), (0.8, 0.95), (0.95, 0.999), (0.999, 1.0)]:
        chosen = (odds > low) & (odds <= high)
        print(f"odds {low} to {high}: {right[chosen].sum()} of {chosen.sum()} right,", end=" ")
        print(f"{odds[chosen].sum():.1f} expected")


def coarsen(saved: onnx.ModelProto) -> None:
    """Stores the weights as bfloat16, with eight significant bits, which halves the file."""
    for tensor in saved.graph.initializer:
        if tensor.data_type == onnx.TensorProto.FLOAT and len(tensor.dims) > 1:
            bits = np.frombuffer(tensor.raw_data, np.uint32)
            tensor.raw_data = ((bits + 0x8000) >> 16).astype("<u2").tobytes()
            tensor.data_type = onnx.TensorProto.BFLOAT16
            name, tensor.name = tensor.name, f"{tensor.name}.bfloat16"
            cast = onnx.helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            saved.graph.node.insert(0, cast)


def export(model: nn.Module, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        model,
        (torch.zeros(1, 1, TILE, TILE),),
        unfinished,
        input_names=["tiles"],
        output_names=["logits"],
        dynamic_axes={"tiles": {0: "count"}, "logits": {0: "count"}},
        dynamo=False,
    )
    saved = onnx.load(unfinished)
    coarsen(saved)
    onnx.save(saved, unfinished)
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("synthetic", type=Path, help="tiles of made-up pages")
    parser.add_argument("model", type=Path, help="the ONNX file to write")
    parser.add_argument("--real", type=Path, help="tiles of real photos to train on")
    parser.add_argument("--held-out", type=Path, help="tiles of real photos to report accuracy on")
    parser.add_argument("--epochs", type=int, default=7)
    options = parser.parse_args()

    torch.manual_seed(0)
    real = [load(options.real)] * REAL_REPEATS if options.real else []
    model = network()
    train(model, torch.cat([load(options.synthetic), *real]), options.epochs)
    export(model, options.model)
    if options.held_out:
        report(model, load(options.held_out))


if __name__ == "__main__":
    main()
