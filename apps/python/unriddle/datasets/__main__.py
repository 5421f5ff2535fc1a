"""The `unriddle-dataset` command."""

from __future__ import annotations

import argparse
import sys
from typing import Any

from .._catalogue import kinds, options_of
from . import Manifest, generate, solve


def _shares(text: str) -> list[float]:
    try:
        return [float(share) for share in text.split(",")]
    except ValueError:
        raise argparse.ArgumentTypeError(f"give three numbers such as 8,1,1, not {text!r}") from None


def _add_options(parser: argparse.ArgumentParser, verb: str) -> None:
    add = parser.add_argument
    add(
        "-o",
        "--output",
        dest="folder",
        metavar="FOLDER",
        required=True,
        help="a path, or an address such as s3://bucket/name; a rerun into it resumes",
    )
    add("--steps", action="store_true", help="add every step of each solution, as JSON")
    add("--prompts", action="store_true", help="add each puzzle's prompt for a language model")
    add("--chat", action="store_true", help="add the prompt and the worked solution as a chat")
    add(
        "--split",
        type=_shares,
        metavar="A,B,C",
        help="shares of train, validation and test (default: 90,5,5)",
    )
    add("--shard-size", type=int, metavar="N", help="indices in each task (default: by the count)")
    add("--scheduler", metavar="ADDRESS", help="a Dask scheduler (default: a cluster on this machine)")
    add("--workers", type=int, metavar="N", help="processes on this machine (default: one for each core)")
    group = parser.add_argument_group("options of some kinds")
    for keyword, option in sorted(options_of(verb).items()):
        owners = [(kind.name, options_of(verb, kind.name).get(keyword)) for kind in kinds()]
        help = "; ".join(f"{name}: {own.help}" for name, own in owners if own).replace("%", "%%")
        form: dict[str, Any] = (
            {"action": "store_true"} if option.is_switch else {"metavar": option.name.upper()}
        )
        group.add_argument(f"--{option.name}", dest=keyword, help=help, **form)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "unriddle-dataset", description="Writes graded puzzles as Parquet shards"
    )
    verbs = parser.add_subparsers(dest="verb", required=True)
    names = [kind.name for kind in kinds()]

    new = verbs.add_parser("generate", help="make new puzzles", argument_default=argparse.SUPPRESS)
    varieties = ", ".join(name for kind in kinds() for name in kind.varieties)
    mixture = "or a mixture such as: sudoku grade=hard weight=3 killer size=6 maze"
    new.add_argument("kind", nargs="+", metavar="KIND", help=f"{varieties}; {mixture}")
    new.add_argument(
        "--count",
        type=int,
        metavar="N",
        required=True,
        help="how many, before repeats are dropped; raising it grows the dataset",
    )
    new.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same puzzles (default: 0)"
    )
    new.add_argument("--first", type=int, metavar="INDEX", help="start at this puzzle of the seed")
    _add_options(new, "generate")

    old = verbs.add_parser("solve", help="solve and grade your own", argument_default=argparse.SUPPRESS)
    old.add_argument("source", metavar="FILE", help="a puzzle on each line")
    old.add_argument("--kind", choices=names, help="where the lines do not tell")
    _add_options(old, "read")
    return parser


def _show(stage: str, done: int, total: int) -> None:
    if sys.stderr.isatty():
        print(f"\r{stage}: {done} of {total}", end="\n" if done == total else "", file=sys.stderr, flush=True)


def _summary(manifest: Manifest) -> str:
    rows = ", ".join(f"{count} {split}" for split, count in manifest.rows.items())
    dropped = ", ".join(f"{count} {reason}" for reason, count in manifest.dropped.items() if count)
    return f"{rows} in {len(manifest.shards)} shards" + (f"; left out {dropped}" if dropped else "")


def main() -> None:
    arguments = vars(_parser().parse_args())
    make = generate if arguments.pop("verb") == "generate" else solve
    try:
        print(f"{arguments['folder']}: {_summary(make(**arguments, progress=_show))}")
    except (ValueError, OSError, ImportError, RuntimeError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        print("interrupted: the same command resumes", file=sys.stderr)
        sys.exit(130)


if __name__ == "__main__":
    main()
