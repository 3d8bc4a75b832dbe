"""What the tools for card data share. $OUTS_BUILD names the build folder, if not build/."""

import json
import os
import subprocess
import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Any

Card = dict[str, Any]

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("OUTS_BUILD", ROOT / "build"))


def run(program: str, arguments: list[str | Path], lines: Iterable[str] = ()) -> str:
    if not (BUILD / program).exists():
        sys.exit(f"first run: cmake --build {BUILD} --target {program}")
    done = subprocess.run(
        [BUILD / program, *arguments],
        input="".join(f"{line}\n" for line in lines),
        stdout=subprocess.PIPE,
        encoding="utf-8",
        check=False,
    )
    if done.returncode != 0:
        sys.exit(f"{program} failed with the status {done.returncode}")
    return done.stdout


def show(names: Iterable[str], catalog: Path | None) -> list[Card | None]:
    """What the engine knows of each card. "standard" and "wild" name whole formats."""
    lines = run("card_tool", ["show", catalog] if catalog else ["show"], names)
    return [json.loads(line) for line in lines.split("\n") if line]


def deck_slots(path: Path) -> Counter[str]:
    """How many copies of each card, by its id, the file's deck codes hold, sideboards aside."""
    lines = [line.strip() for line in path.read_text(encoding="utf-8-sig").splitlines()]
    codes = [line for line in lines if line and not line.startswith("#")]
    requests = (json.dumps({"ask": "cards.deck", "list": code}) for code in codes)
    slots: Counter[str] = Counter()
    for answer in run("outs", ["ask"], requests).splitlines():
        for row in json.loads(answer)["cards"]:
            slots[row.get("game_id", str(row["id"]))] += row["count"]
    return slots
