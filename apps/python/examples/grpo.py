"""Trains a language model on small puzzles with TRL's GRPO. Needs unriddle[dask] and trl.

Run it as: python grpo.py MODEL FOLDER
"""

from __future__ import annotations

import sys
from pathlib import Path

from datasets import load_dataset
from trl import GRPOConfig, GRPOTrainer

import unriddle
from unriddle import datasets


def main(model: str, folder: Path) -> None:
    datasets.generate(folder / "data", "sudoku size=6 grade=easy weight=3 maze size=4x4", 1000, prompts=True)
    rows = load_dataset(str(folder / "data"), split="train")
    # A chat model takes its prompt as a user's message.
    rows = rows.map(lambda row: {"prompt": [{"role": "user", "content": row["prompt"]}]})
    reward = unriddle.Reward(partial=0.5, malformed=-0.1)
    settings = GRPOConfig(str(folder / "model"))
    GRPOTrainer(model, reward_funcs=reward, args=settings, train_dataset=rows).train()


# Each worker of a local cluster imports this file.
if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
