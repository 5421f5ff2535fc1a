"""The three models: their layers, losses and reports. `src/examples` writes what they learn from."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Protocol

import torch
from torch import Tensor, nn
from torch.nn import functional

UNKNOWN = -128
UNIT = 32  # inputs and measures are stored in these parts of 1


class Model(Protocol):
    network: nn.Module
    shape: tuple[int, int, int]  # of an input: its channels, its height and its width
    length: int  # of an example, in bytes
    batch: int
    real_repeats: int  # real examples are few, so each is shown this many times as often as a made-up one

    def loss(self, examples: Tensor) -> Tensor: ...

    def report(self, examples: Tensor) -> None: ...


def layer(inputs: int, outputs: int, kernel: int, stride: int = 1, padding: int = 0) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, stride, padding, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.change = nn.Sequential(
            nn.Conv2d(channels, channels, 3, 1, 1, bias=False), nn.BatchNorm2d(channels)
        )

    def forward(self, values: Tensor) -> Tensor:
        return torch.relu(self.change(values) + values)


def run(network: nn.Module, inputs: Tensor) -> Tensor:
    """Twice as fast where the processor multiplies in bfloat16."""
    with torch.autocast("cpu", enabled=torch.cpu._is_avx512_bf16_supported()):
        outputs: Tensor = network(inputs.contiguous(memory_format=torch.channels_last))
    return outputs.float()


def uniform(count: int, low: float, high: float) -> Tensor:
    return torch.empty(count, 1, 1, 1).uniform_(low, high)


class Glyphs:
    """Gives the logits of a tile's signs, of its hands and of its turns, side by side."""

    HEADS = (38, 2, 4)  # `Sign` in the vision crate gives the order of the first
    DIGITS = 10  # the first signs: a blank, then 1 to 9
    TURNED = 18  # in a batch: a multiple of the three wrong ways up
    shape, length, batch, real_repeats = (1, 32, 32), 2 + 32 * 32, 256, 12

    def __init__(self) -> None:
        self.network: nn.Module = nn.Sequential(
            layer(1, 16, 5, 2, 2),
            layer(16, 48, 3, 2, 1),
            layer(48, 48, 3, 1, 1),
            layer(48, 80, 3, 2, 1),
            layer(80, 80, 3, 1, 1),
            nn.Flatten(),
            nn.Linear(80 * 4 * 4, 88),
            nn.ReLU(),
            nn.Linear(88, sum(self.HEADS)),
        )

    def split(self, examples: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The tiles as the reader feeds them to the model, their signs and their hands."""
        return (
            examples[:, 2:].reshape(-1, *self.shape) / 127.5 - 0.5,
            examples[:, 0].long(),
            examples[:, 1].long(),
        )

    @staticmethod
    def jostled(tiles: Tensor) -> Tensor:
        """Each tile a little moved, scaled, sheared and faded, so that none is seen twice."""
        reach = torch.tensor([[8, 3, 7], [3, 8, 7]]) / 100
        warp = torch.eye(2, 3) + torch.empty(len(tiles), 2, 3).uniform_(-1, 1) * reach
        grid = functional.affine_grid(warp, list(tiles.shape), align_corners=False)
        moved = functional.grid_sample(tiles, grid, padding_mode="border", align_corners=False)
        # Resampling softens a tile, and the reader's own are not softened.
        moved[1::3] = tiles[1::3]
        return moved * uniform(len(tiles), 0.75, 1.15)

    def loss(self, examples: Tensor) -> Tensor:
        """Turns the first few tiles, which are then only asked which way is up."""
        tiles, signs, hands = self.split(examples)
        tiles, turns = self.jostled(tiles), torch.zeros_like(signs)
        for turn in range(1, 4):
            chosen = slice(turn - 1, self.TURNED, 3)
            tiles[chosen], turns[chosen] = tiles[chosen].rot90(turn, (2, 3)), turn
        logits = run(self.network, tiles).split(list(self.HEADS), dim=1)
        upright, entropy = slice(self.TURNED, None), functional.cross_entropy
        return (
            entropy(logits[0][upright], signs[upright])
            + entropy(logits[1][upright], hands[upright])
            + entropy(logits[2], turns) / 2
        )

    @torch.no_grad()
    def report(self, examples: Tensor) -> None:
        """Prints the accuracy on digits and blanks, and how well the odds match it."""
        tiles, signs, hands = self.split(examples[examples[:, 0] < self.DIGITS])
        logits = self.network(tiles).split(list(self.HEADS), dim=1)
        odds, seen = logits[0][:, : self.DIGITS].softmax(dim=1).max(dim=1)
        right, is_same_hand = seen == signs, logits[1].argmax(dim=1) == hands
        for name, chosen in [("printed or blank", hands == 0), ("handwritten", hands == 1)]:
            print(f"  {name}: {right[chosen].sum()} of {chosen.sum()} right,", end=" ")
            print(f"{is_same_hand[chosen].sum()} with the right hand")
        for low, high in [(0.0, 0.8), (0.8, 0.95), (0.95, 0.999), (0.999, 1.0)]:
            chosen = (odds > low) & (odds <= high)
            print(f"  odds {low} to {high}: {right[chosen].sum()} of {chosen.sum()} right,", end=" ")
            print(f"{odds[chosen].sum():.1f} expected")


class Dense:
    """A model with outputs all over its input. Each has some classes, then flags, and then measures."""

    network: nn.Module
    shape: tuple[int, int, int]
    stride: int
    classes: dict[str, tuple[int, float]]  # how many there are, and the weight of their loss
    flags: dict[str, float]
    measures: dict[str, float]
    real_repeats = 3

    @property
    def targets(self) -> int:
        return len(self.classes) + len(self.flags) + len(self.measures)

    @property
    def outputs(self) -> int:
        return sum(count for count, _ in self.classes.values()) + len(self.flags) + len(self.measures)

    def example_length(self) -> int:
        return math.prod(self.shape) + math.prod(self.shape[1:]) // self.stride**2 * self.targets

    def varied(self, inputs: Tensor) -> Tensor:
        raise NotImplementedError

    def heads(self, examples: Tensor, is_varied: bool) -> list[tuple[str, Tensor, Tensor]]:
        """For each head, its name, and its outputs and its targets where those are known."""
        channels, height, width = self.shape
        pixels, known = examples.view(torch.int8).tensor_split([channels * height * width], dim=1)
        inputs = pixels.reshape(-1, height, width, channels).permute(0, 3, 1, 2).float() / UNIT
        outputs = (
            run(self.network, self.varied(inputs) if is_varied else inputs).permute(0, 2, 3, 1).flatten(0, 2)
        )
        widths = [count for count, _ in self.classes.values()] + [1] * (len(self.flags) + len(self.measures))
        names = [*self.classes, *self.flags, *self.measures]
        heads = zip(names, outputs.split(widths, dim=1), known.reshape(-1, self.targets).T, strict=True)
        return [
            (name, output[target != UNKNOWN], target[target != UNKNOWN]) for name, output, target in heads
        ]

    def loss(self, examples: Tensor) -> Tensor:
        total = torch.zeros(())
        for name, output, target in self.heads(examples, True):
            if name in self.classes:
                loss = self.classes[name][1] * functional.cross_entropy(
                    output, target.long(), reduction="sum"
                )
            elif name in self.flags:
                entropy = functional.binary_cross_entropy_with_logits
                loss = self.flags[name] * entropy(output[:, 0], target.float(), reduction="sum")
            else:
                miss = functional.smooth_l1_loss(output[:, 0], target / UNIT, reduction="sum", beta=0.1)
                loss = self.measures[name] * miss
            total = total + loss
        return total / (len(examples) * math.prod(self.shape[1:]) // self.stride**2)

    @torch.no_grad()
    def report(self, examples: Tensor) -> None:
        """Prints how often each head is wrong, or by how much."""
        batches = [self.heads(batch, False) for batch in examples.split(64)]
        for head in zip(*batches, strict=True):
            name, output, target = (
                head[0][0],
                torch.cat([it[1] for it in head]),
                torch.cat([it[2] for it in head]),
            )
            if len(target) == 0:
                continue
            if name in self.measures:
                print(f"  {name}: off by {(output[:, 0] - target / UNIT).abs().mean():.3f}")
            else:
                seen = output.argmax(dim=1) if name in self.classes else output[:, 0] > 0
                print(
                    f"  {name}: {(seen != target).sum()} wrong of {len(target)}; {(target > 0).sum()} not 0"
                )


class Layout(Dense):
    """`layout.rs` in the vision crate says what the outputs mean."""

    shape, stride, batch = (4, 256, 256), 32, 10

    def __init__(self) -> None:
        self.classes = {
            "zone": (4, 1.5),
            "content": (9, 1.0),
            "turn": (4, 0.5),
            "sign above": (6, 2.0),
            "sign left": (6, 2.0),
        }
        features = {"label": 1.0, "diagonal": 1.0, "shade": 0.5, "figure": 1.0, "foreign": 0.3, "hand": 0.5}
        self.flags = features | dict.fromkeys(["border above", "cage above", "border left", "cage left"], 1.0)
        self.measures = dict.fromkeys(["shift x", "shift y"], 0.4) | dict.fromkeys(["x", "y", "height"], 0.7)
        self.length = self.example_length()
        self.network = nn.Sequential(
            *[layer(4, 32, 6, 4, 1), Residual(32)],
            *[layer(32, 64, 2, 2), Residual(64), Residual(64)],
            *[layer(64, 96, 2, 2), Residual(96), Residual(96)],
            *[layer(96, 128, 2, 2), Residual(128), Residual(128), nn.Conv2d(128, self.outputs, 1)],
        )

    def varied(self, inputs: Tensor) -> Tensor:
        """With its hues turned, and each channel stronger or weaker."""
        count = len(inputs)
        angle, hue = uniform(count, 0, math.tau), uniform(count, 0.4, 1.3) * (uniform(count, 0, 1) > 0.08)
        mixing = torch.zeros(count, 4, 4)
        mixing[:, 0, 0], mixing[:, 1, 1] = (
            uniform(count, 0.8, 1.2).flatten(),
            uniform(count, 0.7, 1.3).flatten(),
        )
        mixing[:, 2, 2] = mixing[:, 3, 3] = (hue * angle.cos()).flatten()
        mixing[:, 2, 3], mixing[:, 3, 2] = (hue * angle.sin()).flatten(), -(hue * angle.sin()).flatten()
        return (
            (inputs.permute(0, 2, 3, 1).flatten(1, 2) @ mixing)
            .view(count, *self.shape[1:], 4)
            .permute(0, 3, 1, 2)
        )


class Lettering(Dense):
    """`lettering.rs` in the vision crate says what the outputs mean."""

    shape, stride, batch = (1, 32, 48), 4, 96

    def __init__(self) -> None:
        self.classes, self.flags = {"character": (16, 10.0)}, {"starts": 5.0}
        self.measures = {"x": 3.0, "y": 2.0, "height": 4.0}
        self.length = self.example_length()
        self.network = nn.Sequential(
            *[layer(1, 16, 6, 2, 2), layer(16, 48, 4, 2, 1), Residual(48), Residual(48), Residual(48)],
            *[layer(48, 96, 1), nn.Conv2d(96, self.outputs, 1)],
        )

    def varied(self, inputs: Tensor) -> Tensor:
        """Stronger or weaker, with some noise, and now and then light for dark."""
        count = len(inputs)
        gain = uniform(count, 0.7, 1.25) * (uniform(count, -0.15, 1.0)).sign()
        return inputs * gain + torch.randn(inputs.shape[1:]) * uniform(count, -0.1, 0.12)


MODELS: dict[str, Callable[[], Model]] = {"glyphs": Glyphs, "layout": Layout, "lettering": Lettering}
