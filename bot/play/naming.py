"""Words that say which option they are for, though they are given with no name."""

import re
from itertools import pairwise

from bot.play.errors import LineError
from bot.play.options import BOOLEAN, INTEGER, USER
from bot.play.scanning import Word, joined, runs
from bot.play.sense import Judge, Kind, Sense
from rules.characters.assault import pool_of_will
from rules.text import name_key

_HIDING = ("secret", "hidden", "private")
_SWITCHES = {
    "全員": ("everyone",),
} | dict.fromkeys((*_HIDING, "シークレット", "非公開"), _HIDING)
_AGAINST = ("vs", "vs.", "into", "against", "→", "->")
_BETWEEN = {
    "40k army rename": ("to", "→", "->"),
    "40k army attach": ("to", "→", "->"),
    "mtg compare": ("vs", "vs."),
}
_LONGEST_FIGURE = 4  # words
_STATS = {
    "hp": "hp",
    "init": "initiative",
    "initiative": "initiative",
    "行動値": "initiative",
    "dex": "initiative",
}
_STAT = re.compile(rf"({'|'.join(_STATS)})(\d[\d/]*)|(\d+)(hp)")
_COUNTED = re.compile(r"(.+)×(\d{1,2})")
_COUNT = re.compile(r"[x×](\d{1,2})|(\d{1,2})[体人匹]")


def with_names(judge: Judge, words: list[Word]) -> list[Word]:
    for rule in (
        _switch_before_names,
        _last_word_as_switch,
        _everyone,
        _last_will,
        _one_player,
        _figure_last,
        _stat_block,
        _times_as_count,
        _signed_as_modifier,
        _player_first,
        _sides_apart,
    ):
        words = rule(judge, words)
    return words


def _is_free(judge: Judge, words: list[Word], name: str, kind: int | None = None) -> bool:
    option = judge.options.get(name)
    return bool(option and kind in (None, option["type"]) and all(w.name != name for w in words))


def _is_last_spare(judge: Judge, words: list[Word]) -> bool:
    """Says whether the last word is loose, and no required option needs it."""
    if not words or words[-1].is_quoted or runs(words)[-1][0].name:
        return False
    needed = [name for name, option in judge.options.items() if option.get("required")]
    return len(runs(words)) > len(needed)


def _last_word_as_switch(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Dragon 15 200 hidden`, unless it ends a name such as `dark secret`."""
    if "dice" in judge.options or not words or words[-1].is_quoted:
        return words
    run = runs(words)[-1]
    if not (_is_last_spare(judge, words) or (run[0].name and len(run) > 1)):
        return words
    last = name_key(words[-1].text)
    names = [last, *_SWITCHES.get(last, ())]
    if not (name := next((each for each in names if _is_free(judge, words, each, BOOLEAN)), "")):
        return words
    option = judge.options[run[0].name or next(iter(judge.options))]
    kind, value = judge.kind(option), run if run[0].name else words
    if kind is Kind.NAME and min(judge.fit(option, value).senses) is Sense.SURE:
        return words
    if kind is Kind.NEW_NAME and run[0].name:
        return words
    return [*words[:-1], Word("true", name)]


def _switch_before_names(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Dragon 15 hidden sheet:Wyrm`."""
    end = next((place for place, word in enumerate(words) if word.name), 0)
    placed = _last_word_as_switch(judge, words[:end])
    is_given = placed and placed[-1].name in [word.name for word in words[end:]]
    return words if is_given else [*placed, *words[end:]]


def _everyone(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae call 40 everyone dodge`, where a player would stand."""
    if _is_free(judge, words, "everyone", BOOLEAN):
        for place, word in enumerate(words[1:], 1):
            is_loose = not (word.is_quoted or any(each.name for each in words[1 : place + 1]))
            if is_loose and name_key(word.text).lstrip("@") in ("everyone", "all", "全員"):
                after = words[place + 1 :]
                if after and not after[0].name and _is_free(judge, words, "label"):
                    after[0] = after[0]._replace(name="label")
                return [*words[:place], *after, Word("true", "everyone")]
    return words


def _last_will(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae will spend 2 Last Will`, where it is no reason."""
    for place in range(len(words)) if _is_free(judge, words, "last_will", BOOLEAN) else ():
        for end in (place + 1, place + 2):
            is_loose = not any(word.name or word.is_quoted for word in words[:end])
            if is_loose and pool_of_will(joined(words[place:end])) == "Last Will":
                return [*words[:place], *words[end:], Word("true", "last_will")]
    return words


def _one_player(judge: Judge, words: list[Word]) -> list[Word]:
    """Refuses `/ae will give 1 alice and bob`, whose second name would be the reason."""
    if (
        words
        and _is_free(judge, words, "player", USER)
        and not any(word.is_quoted for word in words)
    ):
        player = "@?(?:" + "|".join(map(re.escape, judge.known.players)) + ")"
        several = rf"\d {player}(?: ?[,、&と] ?| and | ){player}(?!\w)"
        if re.search(several, name_key(joined(words))):
            raise LineError("play-one-player")
    return words


def _figure_last(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae roll Melee Goblin 2`, where 2 is no boost, and `/ae roll Melee at Goblin 2`."""
    if judge.command not in ("ae roll", "ae enemy", "ae damage"):
        return words
    end = next((place for place, word in enumerate(words) if word.name), len(words))
    for start in range(max(1, end - _LONGEST_FIGURE), end):
        text = joined(words[start:end])
        if name_key(text) in judge.known.suggested("init remove", "name", text):
            is_aimed = words[start - 1].text.lower() in ("at", *_AGAINST) and start > 1
            name = "at" if is_aimed or "label" not in judge.options else "label"
            is_alone = start == 1 or is_aimed or name == "at" or words[end - 1].text.isdecimal()
            if is_alone and _is_free(judge, words, name):
                before = words[: start - 1 if is_aimed else start]
                return [*before, Word(text, name, is_quoted=True), *words[end:]]
    return words


def _stat_block(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Wolf init 14 hp 11`, where the options' names lack their colons."""
    for place, word in enumerate(words[1:], 1):
        stat = None if word.name or word.is_quoted else _STAT.fullmatch(name_key(word.text))
        if stat and _is_free(judge, words, name := _STATS[stat[1] or stat[4]]):
            named = Word(stat[2] or stat[3], name, is_quoted=True)
            return _stat_block(judge, [*words[:place], named, *words[place + 1 :]])
    for place, (word, value) in enumerate(pairwise(words)):
        name = _STATS.get(name_key(word.text), "")
        is_loose = place and not (word.name or word.is_quoted or value.name)
        if (
            is_loose
            and re.match(r"[-+]?d?\d", name_key(value.text))
            and _is_free(judge, words, name)
        ):
            named = value._replace(name=name, is_quoted=True)
            return _stat_block(judge, [*words[:place], named, *words[place + 2 :]])
    return words


def _times_as_count(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/init add Goblin x3`, `ゴブリン 3体` or `3 Goblins`."""
    for place, word in enumerate(words if _is_free(judge, words, "count", INTEGER) else []):
        if word.name or word.is_quoted:
            continue
        times = _COUNT.fullmatch(name_key(word.text))
        if times and place:
            return [*words[:place], *words[place + 1 :], Word(times[1] or times[2], "count")]
        if not place and judge.command == "init add" and (both := _COUNTED.fullmatch(word.text)):
            return [word._replace(text=both[1]), *words[1:], Word(both[2], "count")]
        leads = judge.command == "init add" and not place and words[1:] and not words[1].name
        if leads and re.fullmatch(r"\d{1,2}x?", word.text) and words[1].text.isalpha():
            return [*words[1:], Word(word.text.rstrip("x"), "count")]
    return words


def _signed_as_modifier(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/mtg check red 3 climb +2`."""
    is_signed = _is_last_spare(judge, words) and re.fullmatch(r"[-+]\d+", name_key(words[-1].text))
    if is_signed and _is_free(judge, words, "modifier", INTEGER):
        return [*words[:-1], words[-1]._replace(name="modifier")]
    for place, word in enumerate(words[1:], 1):  # or straight after the difficulty
        is_signed = not (word.name or word.is_quoted) and re.fullmatch(
            r"[-+]\d+", name_key(word.text)
        )
        if (
            is_signed
            and words[place - 1].text.isdecimal()
            and _is_free(judge, words, "modifier", INTEGER)
        ):
            return [*words[:place], word._replace(name="modifier"), *words[place + 1 :]]
    return words


def _player_first(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/ae will give 2 bob well played`, where the reason would come first."""
    names = list(judge.options)
    if not _is_free(judge, words, "player", USER) or "reason" not in names[: names.index("player")]:
        return words
    for place, word in enumerate(words[1:], 1):
        is_player = word.text.startswith("@") or name_key(word.text) in judge.known.players
        if is_player and not (word.name or word.is_quoted) and words[place - 1].text.isdecimal():
            return [*words[:place], word._replace(name="player"), *words[place + 1 :]]
    return words


def _sides_apart(judge: Judge, words: list[Word]) -> list[Word]:
    """As in `/40k odds 10 Boyz into 5 Terminators`."""
    if _is_free(judge, words, "against"):
        for place, word in enumerate(words[:-1]):
            if word.text.lower() in _AGAINST and not (word.is_quoted or words[place + 1].name):
                return [
                    *words[:place],
                    words[place + 1]._replace(name="against"),
                    *words[place + 2 :],
                ]
    has_sides = list(judge.options)[:2] == ["attack", "target"]
    between = _AGAINST if has_sides else _BETWEEN.get(judge.command, ())
    places = [n for n, word in enumerate(words[1:-1], 1) if word.text.lower() in between]
    if len(places) != 1 or any(word.name for word in words[1 : places[0] + 2]):
        return words
    (left, right, *_), before, (second, *after) = (
        judge.options,
        words[: places[0]],
        words[places[0] + 1 :],
    )
    if before[0].name not in ("", left) or any(word.name in (left, right) for word in after):
        return words
    if not has_sides and _is_whole_name(judge, words[: places[0] + 2]):
        return words
    return [Word(joined(before), left, is_quoted=True), second._replace(name=right), *after]


def _is_whole_name(judge: Judge, words: list[Word]) -> bool:
    """Says whether the first option may go on through these words, as `Back to Basics` does."""
    return min(judge.fit(next(iter(judge.options.values())), words).senses) >= Sense.LIKELY
