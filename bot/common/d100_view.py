"""The verdict of an Assault Engine d100, which both /ae and /roll print."""

from functools import lru_cache

from bot.presentation.i18n import Words
from rules.assault.d100 import Verdict, judge

_ICONS = {
    Verdict.CRITICAL: "🌟",
    Verdict.SUCCESS: "✅",
    Verdict.FAILURE: "❌",
    Verdict.FUMBLE: "💥",
}


@lru_cache(maxsize=4096)
def verdict_line(roll: int, target: int, t: Words) -> str:
    verdict = judge(roll, target)
    text = t("ae-verdict", verdict=verdict, roll=f"{roll:02}", target=str(target))
    return f"{_ICONS[verdict]} {text}"
