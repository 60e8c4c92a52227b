"""Which options and words are still to be placed."""

from bot.play.scanning import Word, runs
from bot.play.sense import Judge


def is_free(judge: Judge, words: list[Word], name: str, kind: int | None = None) -> bool:
    option = judge.options.get(name)
    return bool(option and kind in (None, option["type"]) and all(w.name != name for w in words))


def is_last_spare(judge: Judge, words: list[Word]) -> bool:
    """Says whether the last word is loose, and no required option needs it."""
    if not words or words[-1].is_quoted or runs(words)[-1][0].name:
        return False
    needed = [name for name, option in judge.options.items() if option.get("required")]
    return len(runs(words)) > len(needed)
