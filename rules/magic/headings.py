"""The lines of a decklist that name a section, or a kind of card."""

import re

from rules.magic.card_line import MAIN

_LONGEST = 60
_SECTIONS = {
    MAIN: r"deck(?: ?list)?|main(?: ?(?:deck|board))?|library|デッキ(?:リスト)?"
    r"|メイン(?:デッキ|ボード)?",
    "sideboard": r"side(?: ?(?:board|deck))?|sb|outside(?: the game)?|wish ?board"
    r"|サイド(?:ボード|デッキ)?",
    "commander": r"commanders?|command zone|oathbreakers?|signature spells?|統率者",
    "companion": r"companions?|相棒",
    "maybeboard": r"maybe(?: ?board)?|considering|acquire(?:board)?|scratchpad|wish ?list|検討中",
    "tokens": r"tokens?(?: (?:&|and) extras)?|トークン",
    "extras": r"attractions?|stickers?|contraptions?|planes|schemes",
    "about": r"about|metadata|概要",
}
_KINDS = (
    r"(?:other |non-?creature |non-?)?(?:creatures?|lands?|instants?|sorcer(?:y|ies)|sorc\."
    r"|artifacts?|enchantments?|planeswalkers?|battles?|spells?|others?|cards?|total)"
    r"|ramp|removal|(?:card )?draw|protection|tutors|finishers"
    r"|クリーチャー|土地|呪文|スペル|インスタント|ソーサリー|エンチャント|アーティファクト"
    r"|プレインズウォーカー|その他|合計|\d{1,2}マナ(?:以上)?|無色|[白青黒赤緑]{1,5}"
)


def _heading(words: str) -> re.Pattern[str]:
    edge, count = r"[-=/#*~■●◆【】\[\]\s:,;]*+", r"[(x×]? ?\d{1,4} ?(?:枚|cards?)?\)?"
    return re.compile(
        rf"{edge}(?P<first>{count})?\s*(?:{words}){edge}(?(first)|(?:{count})?){edge}", re.I
    )


_SECTION = _heading(
    "|".join(f"(?P<{name}>(?:{words})(?: cards)?)" for name, words in _SECTIONS.items())
)
_CATEGORY = _heading(rf"(?:{_KINDS})(?:(?: and | ?[&/・] ?)(?:{_KINDS}))?")
_STATED = re.compile(r"\d++(?!マナ)")


def section_named(text: str) -> str | None:
    match = _SECTION.fullmatch(text) if len(text) < _LONGEST else None
    return match.lastgroup if match else None


def is_category(text: str) -> bool:
    return len(text) < _LONGEST and bool(_CATEGORY.fullmatch(text))


def stated_count(heading: str) -> int | None:
    return int(found[0]) if (found := _STATED.search(heading)) else None
