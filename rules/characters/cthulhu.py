"""Call of Cthulhu sheets as text: Iachara's, and charasheet.vampire-blood.net's."""

import re
from typing import NamedTuple

from rules.characters.character import Character, Counter
from rules.errors import Refusal
from rules.text import normalise

_CHARACTERISTICS = ("STR", "CON", "POW", "DEX", "APP", "SIZ", "INT", "EDU")
_MOST_IN_SIXTH = 30  # a characteristic is five times as much in 7th edition
_HEAD = 30_000  # the figures come before the notes

_IACHARA_ROW = re.compile(r"^ *(\S.{0,60}?) +(-?\d{1,3})(?: +-?\d{1,4})+ *$", re.M)
_IACHARA_SECTION = re.compile(r"^【(.{1,20})】 *$", re.M)
_IACHARA_NAMES = {"IDE": "アイデア", "正気度": "SAN"}
_SKILL = re.compile(r"《([^《》\n]{1,60})》 *(\d{1,3}) *%")
_SANITY = re.compile(r"^ *(?:現在)?(?:正気度|SAN値?):? *(\d{1,3}) */ *(\d{1,3})", re.M)
_BONUS = re.compile(r"^ *(?:DB|ダメージ・?ボーナス):? *([-+±]?\d{1,2}(?:[dD]\d{1,2})?) *$", re.M)


class Figures(NamedTuple):
    name: str
    numbers: dict[str, int]  # characteristics, and what follows from them
    skills: dict[str, int]
    text: str


def is_cthulhu_text(text: str) -> bool:
    head = normalise(text[:_HEAD])
    return head.startswith("いあきゃら") or ("■能力値■" in head and "POW" in head)


def read_cthulhu_text(text: str) -> Character:
    if max(map(text.count, ("【能力値】", "■能力値■"))) > 1:
        raise Refusal("char-one-sheet-at-a-time")
    text = "\n".join(normalise(text[:_HEAD]).expandtabs().splitlines())
    is_iachara = text.startswith("いあきゃら")
    figures = _iachara(text) if is_iachara else _vampire_blood(text)
    if not (figures.numbers or figures.skills):
        raise Refusal("char-nothing-read")
    edition = re.match(r".*?([67])版", text) if is_iachara else None
    most = max(figures.numbers.get(each, 0) for each in _CHARACTERISTICS)
    return _character(figures, is_sixth=edition[1] == "6" if edition else most <= _MOST_IN_SIXTH)


def _iachara(text: str) -> Figures:
    _, *pieces = _IACHARA_SECTION.split(text)
    sections = dict(reversed(list(zip(pieces[::2], pieces[1::2], strict=True))))
    numbers, skills = (
        {row[1]: int(row[2]) for row in _IACHARA_ROW.finditer(sections.get(title, ""))}
        for title in ("能力値", "技能値")
    )
    name = re.search(r"^名前: *(.{0,80}?)(?: *\([^()\n]*\))? *$", text, re.M)
    numbers = {_IACHARA_NAMES.get(each, each): number for each, number in numbers.items()}
    return Figures(name[1] if name else "", numbers, skills, sections.get("能力値", ""))


def _vampire_blood(text: str) -> Figures:
    text = text.partition("■所持品■")[0]
    names = re.search(r"^ *(STR(?: +[A-Z]{2,3})+) *$", text, re.M)
    totals = re.search(r"^ *=合計=((?: +-?\d{1,3})+) *$", text, re.M)
    if not (names and totals) or len(names[1].split()) != len(totals[1].split()):
        raise Refusal("char-nothing-read")
    numbers = dict(zip(names[1].split(), map(int, totals[1].split()), strict=True))
    if luck := re.search(r"^ *幸運: *(\d{1,3})", text, re.M):
        numbers["幸運"] = int(luck[1])
    skills = {name.removesuffix("()"): int(number) for name, number in _SKILL.findall(text)}
    name = re.search(r"^キャラクター名:(.{0,80})", text, re.M)
    return Figures(name[1].strip() if name else "", numbers, skills, text)


def _character(figures: Figures, *, is_sixth: bool) -> Character:
    numbers, check = dict(figures.numbers), "CCB" if is_sixth else "CC"
    counters: dict[str, Counter] = {
        name: Counter(value=numbers[name], most=numbers.pop(name))
        for name in ("HP", "MP")
        if name in numbers
    }
    starting = numbers.pop("SAN", None)
    if sanity := _SANITY.search(figures.text):
        counters["SAN"] = Counter(value=int(sanity[1]), most=int(sanity[2]))
    elif starting is not None:
        counters["SAN"] = Counter(value=starting)
    palette = [f"{check}<={{SAN}} 【正気度ロール】"] if "SAN" in counters else []
    times = 5 if is_sixth else 1
    sources = {"アイデア": "INT", "知識": "EDU"} | ({"幸運": "POW"} if is_sixth else {})
    derived = {name: times * numbers[each] for name, each in sources.items() if each in numbers}
    if not is_sixth and "幸運" in numbers:
        counters["幸運"] = Counter(value=numbers.pop("幸運"))
        palette.append("CC<={幸運} 【幸運】")
    derived |= {name: numbers.pop(name) for name in sources if name in numbers}
    palette += [f"{check}<={n} 【{name}】" for name, n in (derived | figures.skills).items()]
    palette += [
        f"CCB<={{{name}}}*5 【{name}×5】" if is_sixth else f"CC<={{{name}}} 【{name}】"
        for name in _CHARACTERISTICS
        if name in numbers
    ]
    values = {name: str(number) for name, number in numbers.items()}
    if bonus := _BONUS.search(figures.text):
        values["DB"] = bonus[1].replace("±", "+")
    return Character(
        name=figures.name,
        values=values,
        counters=counters,
        palette=tuple(palette),
        carried={"dicebot": "Cthulhu" if is_sixth else "Cthulhu7th"},
    )
