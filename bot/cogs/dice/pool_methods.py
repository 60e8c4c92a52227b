"""Pools that are too long to walk, worked out by their own methods and worded as BCDice does."""

from bot.bcdice.host import Outcome, Walk
from rules.open_ended.outcome import NEGLIGIBLE
from rules.open_ended.rolled_again import Hits, added_on_odds, rolled_again_odds
from rules.open_ended.satasupe import Runs, satasupe_odds

SYSTEMS = ("Satasupe", "ShadowRun", "ShadowRun4", "ShadowRun5", "DiceBot")


def without_walking(system: str, command: str, answer: str) -> Walk | None:
    """Returns what a walk would find, given BCDice's answer to one roll."""
    if system == "Satasupe":
        return _of_runs(runs) if (runs := satasupe_odds(command, answer)) else None
    if hits := rolled_again_odds(system, answer):
        return _of_hits(hits, NEGLIGIBLE)
    hits = added_on_odds(answer) if system in ("ShadowRun", "DiceBot") else None
    return _of_hits(hits, 0) if hits else None


def _of_runs(runs: Runs) -> Walk:
    outcomes = [Outcome("ファンブル", ["failure", "fumble"], runs.fumble)]
    for (successes, can_finish), chance in runs.chances.items():
        flags = ["success" if successes >= runs.needed else "failure"] if runs.needed else []
        text = f"成功度{successes}" + " 必殺発動可能！" * bool(can_finish and successes)
        outcomes.append(Outcome(text, flags + ["critical"] * can_finish, chance))
    return Walk(outcomes, 0, by_cases=False)


def _of_hits(hits: Hits, unexplored: float) -> Walk:
    outcomes = [Outcome(f"成功数{count}", [], chance) for count, chance in enumerate(hits.clean)]
    outcomes += [
        Outcome(f"成功数{count} {'グリッチ' if count else 'クリティカルグリッチ'}", [], chance)
        for count, chance in enumerate(hits.glitched)
    ]
    return Walk([each for each in outcomes if each.chance], unexplored, by_cases=False)
