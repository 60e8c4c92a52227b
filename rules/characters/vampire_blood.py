"""The text export of an Assault Engine sheet from charasheet.vampire-blood.net."""

import re

from rules.errors import Refusal
from rules.text import normalise

_HEAD = 8000  # the figures come before the equipment and the notes
_NUMBER = re.compile(r"(?<!-)-?\d{1,4}", re.A)
_NAME = re.compile(r"キャラクター名:(.{0,80}?) ?(?:\n|■|種族:|年齢:|$)")
_SINGLE = {
    "HP": r"\bHP: ?(\d{1,4})",
    "MP": r"\bMP: ?(\d{1,4})",
    "ウィル": r"移動時 ?(\d{1,3})",
    "ウィル上限": r"戦闘時 ?(\d{1,3})",
    **{ability: rf"一般判定成功率.{{0,40}}?{ability} ?(\d{{1,3}})%" for ability in "体知速運"},
}
_ROW = r"([-+\d%/ ]*)"


def is_sheet_text(text: str) -> bool:
    return "ウィル最大値" in text and "移動時" in text


def _last(pattern: str, text: str, count: int = 1) -> list[str]:
    """Returns a row's totals, which come after the parts that they are made of."""
    row = re.search(pattern + _ROW, text)
    return _NUMBER.findall(row[1])[-count:] if row else []


def read_sheet_text(text: str) -> tuple[str, dict[str, str]]:
    """Reads the name and the printed figures. Spacing is ignored, since pasting loses it."""
    if not is_sheet_text(text):
        raise Refusal("char-not-assault-text")
    text = normalise(text[:_HEAD])
    name, flat = _NAME.search(text), " ".join(text.split())
    figures = {each: m[1] for each, pattern in _SINGLE.items() if (m := re.search(pattern, flat))}
    for kind in ("白兵", "射撃"):
        section = flat.partition(f"[{kind}攻撃]")[2].partition("[")[0]
        for row, entry in (("命中判定", kind), ("攻撃力", f"{kind}攻撃力")):
            if len(hands := _last(row, section, 2)) == 2:
                figures[entry] = hands[0]
                if hands[1] != hands[0]:
                    figures[f"左手{entry}"] = hands[1]
        figures |= {f"{kind}回避": total for total in _last("回避判定", section)}
    combat = flat.partition("[射撃攻撃]")[2].partition("[")[0]
    figures |= {row: total for row in ("行動値", "防御力") for total in _last(row, combat)}
    return (name[1].strip() if name else ""), figures
