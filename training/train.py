"""Trains one model on files of examples and writes it as ONNX. `training/run` drives it.

It saves its state as it goes, and carries on from there when it is started again.
"""

from __future__ import annotations

import argparse
import math
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor

from models import MODELS, Model

STEPS_BETWEEN_SAVES = 500


class Examples:
    """The examples of some files, which stay on disk."""

    def __init__(self, files: list[Path], length: int) -> None:
        self.files = [
            np.memmap(file, np.uint8, "r").reshape(-1, length) for file in files if file.stat().st_size
        ]
        self.ends = np.cumsum([len(file) for file in self.files])

    def batch(self, count: int, seed: int) -> Tensor:
        chosen = np.random.default_rng(seed).integers(self.ends[-1], size=count)
        files = np.searchsorted(self.ends, chosen, side="right")
        return torch.from_numpy(
            np.stack([self.files[f][i - self.ends[f]] for f, i in zip(files, chosen, strict=True)])
        )


class Muon(torch.optim.Optimizer):
    """Steps along the nearest orthogonal matrix to each filter bank's momentum."""

    def __init__(self, weights: list[Tensor]) -> None:
        super().__init__(weights, {"lr": 0.0})

    @torch.no_grad()
    def step(self) -> None:
        rate = self.param_groups[0]["lr"]
        for weight in self.param_groups[0]["params"]:
            momentum = (
                self.state[weight].setdefault("momentum", torch.zeros_like(weight)).lerp_(weight.grad, 0.1)
            )
            step = weight.grad.lerp(momentum, 0.9).flatten(1).bfloat16()
            step /= step.norm() + 1e-7
            for _ in range(5):
                square = step @ step.T
                step = 3.4445 * step + (-4.775 * square + 2.0315 * square @ square) @ step
            weight.mul_(1 - 0.05 * rate).sub_(step.view(weight.shape), alpha=rate)


def train(model: Model, examples: Examples, steps: int, checkpoint: Path) -> None:
    network = model.network
    banks: list[Tensor] = [weight for weight in network.parameters() if weight.dim() > 1][1:-1]
    rest = [weight for weight in network.parameters() if all(weight is not bank for bank in banks)]
    optimisers = {Muon(banks): 0.012, torch.optim.AdamW(rest, weight_decay=0.01, fused=True): 0.004}
    parts, first, total = [network, *optimisers], 0, 0.0
    if checkpoint.exists():
        first, states = torch.load(checkpoint)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)
    network.train()
    for step in range(first + 1, steps + 1):
        loss = model.loss(examples.batch(model.batch, step))
        network.zero_grad()
        torch.autograd.backward(loss)
        torch.nn.utils.clip_grad_norm_(network.parameters(), 3.0)
        for optimiser, rate in optimisers.items():
            share = min(step / 150, 1.0, math.sqrt(2.0) * (1.0 - step / steps) + 0.005)
            optimiser.param_groups[0]["lr"] = rate * share
            optimiser.step()
        total += loss.item()
        if step % STEPS_BETWEEN_SAVES == 0 or step == steps:
            print(f"step {step} of {steps}: loss {total / (step - first):.4f}", flush=True)
            first, total = step, 0.0
            torch.save((step, [part.state_dict() for part in parts]), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
    network.eval()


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


def export(model: Model, path: Path) -> None:
    unfinished = path.with_suffix(".part")
    torch.onnx.export(model.network, (torch.zeros(1, *model.shape),), unfinished, dynamo=False)
    saved = onnx.load(unfinished)
    coarsen(saved)
    onnx.save(saved, unfinished)
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", choices=MODELS)
    parser.add_argument("work", type=Path, help="the folder of examples, where the state is saved too")
    parser.add_argument("out", type=Path, help="the ONNX file to write")
    parser.add_argument("--steps", type=int, required=True)
    options = parser.parse_args()

    torch.manual_seed(0)
    torch.set_num_threads(1)
    model = MODELS[options.model]()
    model.network.to(memory_format=torch.channels_last)

    def files(stem: str) -> list[Path]:
        return sorted(options.work.glob(f"{stem}.{options.model}"))

    examples = Examples(files("pages-*") + files("real") * model.real_repeats, model.length)
    train(model, examples, options.steps, options.work / f"{options.model}.state")
    export(model, options.out)
    for stem in ["held-out-pages", "held-out-real"]:
        for file in (file for file in files(stem) if file.stat().st_size):
            print(f"{stem}:")
            model.report(torch.from_numpy(np.fromfile(file, np.uint8).reshape(-1, model.length)))


if __name__ == "__main__":
    main()
