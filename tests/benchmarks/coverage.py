"""python -m tests.benchmarks.coverage DATA_FOLDER: the share of BCDice's systems that get odds.

Of each system's tests whose result is flagged or worded as a success or a failure, it takes the
middle one.
"""

import asyncio
import json
import re
import sys
import tempfile
import time
from collections import defaultdict
from pathlib import Path

from bot.bcdice.package import package_in
from tests.conftest import playing


def checks(data):
    found = defaultdict(list)
    for file in json.loads((package_in(data) / "lib/bcdice/test_data.json").read_bytes()).values():
        for case in file["test"]:
            is_worded = re.search(r"＞ 【?(成功|失敗)】?$", case["output"])
            is_check = case["rands"] and (case.get("success") or case.get("failure") or is_worded)
            if is_check and case["game_system"] != "DiceBot" and not case.get("secret"):
                found[case["game_system"]].append(case["input"].split()[0])
    return {system: own[len(own) // 2] for system, own in found.items()}


async def main(data, only):
    asked, refused, partial, slowest = checks(data), [], [], 0
    with tempfile.TemporaryDirectory() as folder:
        async with playing(Path(folder) / "table.db", data=data) as game:
            for system, command in asked.items():
                if only and system not in only:
                    continue
                started = time.perf_counter()
                text = (await game(f'/odds dice:"{command}" system:{system}')).text
                slowest = max(slowest, taken := time.perf_counter() - started)
                if text.startswith("⚠️") or "plain dice" in text:
                    refused.append(system)
                elif "unexplored" in text and "<0.01%** was" not in text:
                    partial.append(system)
                print(f"{system} {command} {taken:.1f} s: {text[:200]!r}", flush=True)
    print(f"{len(asked) - len(refused)} of {len(asked)} get odds; refused: {refused}")
    print(f"With 0.01% or more unexplored: {partial}. The slowest took {slowest:.1f} s")


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]), sys.argv[2:]))
