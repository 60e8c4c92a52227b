"""What Zorome cannot see, and so the player states. These are common to every faction."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from rules.warhammer.abilities.model import Role

ENEMY = "enemy "  # before a situation that is the other side's

_SPELLINGS = {
    "charged": r"(?:on the |has |that |who |after (?:the |a )?)?charg(?:ed?|ing)"
    r"|突撃(?:後|済み|した)?",
    "stationary": r"(?:remained |stayed )?stationary|stood still|静止"
    r"|(?:(?:did|has|have)(?:n['’]?t| not)|not) moved?",
    "advanced": r"advanc(?:ed|ing)|全力移動後?",
    "fell back": r"fell back|退却後?",
    "disembarked": r"disembark(?:ed|ing)|降車後?",
    "arrived": r"arrived|(?:from |after )?(?:deep ?str(?:ike|uck)|reserves)|増援|到着後?",
    "engaged": r"engaged|in combat|接敵中?",
    "on objective": r"(?:on|holding|near) (?:an? |the )?(?:obj(?:ective)?|point)"
    r"|(?:作戦)?目標上",
    "battle-shocked": r"battle[- ]?shock(?:ed)?|戦闘ショック",
    "below half": r"(?:below|under) half(?:[- ]strength)?|半壊",
    "below strength": r"(?:below|under) (?:starting |full )?strength|損耗",
    "closest": r"(?:closest|nearest)(?: (?:eligible )?target)?|最も近い敵?",
    "half range": r"(?:at |in |within )?half[ -]?range|(?:in )?(?:melta|rapid fire) range"
    r"|ハーフレンジ|半分射程|射程半分|半分の(?:距離|射程)",
    "spotted": r"spotted|観測あり",
    "overwatch": r"overwatch|警戒射撃|オーバーウォッチ",
    "in cover": r"(?<!ignores )(?<!ignore )(?<!no )(?:in |benefit of )?cover"
    r"|遮蔽物?(?:あり)?(?!無効)|カバー",
}
COMMON = tuple(_SPELLINGS)
# What the notation makes of one, for the weapons of the side that attacks.
AS_WORDS = ("charged", "stationary", "half range", "overwatch", "spotted")

_WHOSE: dict[Role, str] = {
    "attacks": r"(?:the )?(?:target|enemy)(?: is)? |vs\.? |対象が?|敵が?",
    "defends": r"(?:the )?(?:attacker|enemy)(?: is)? |攻撃側が?|敵が?",
}
OF_THE_TARGET = re.compile("the |target|enemy|vs|対象|敵", re.I)
_ONLY_FOR = {"overwatch": "attacks", "in cover": "defends"}
_ANY = "|".join(f"({pattern})" for pattern in _SPELLINGS.values())
_BEYOND = (
    r"beyond|over|(?:more|further|farther) than|outside(?: of)?"
    r"|(?:isn['’]?t|(?:is )?not) within|out of(?= \d+\")"
)
_PATTERNS = {
    role: re.compile(
        rf"(?<![a-z-])(?P<enemy>{whose})?(?:{_ANY}"
        rf"|(?:(?P<how>within|at)|(?P<beyond>{_BEYOND})) (?P<inches>\d\d?)"
        r"(?! (?:wounds?|dead|left)\b)(?:\"|''| ?in(?:ch(?:es)?)?)?(?: away)?"
        r"|(?P<mv>\d\d?)(?:mv|インチ)(?:以内|(?P<beyond_ja>超|より遠い?))"
        r"|(?<!moved )(?<![\d.#])(?P<bare>\d\d?)(?:\"|in| ?inch(?:es)?)(?: away)?"
        r"|距離(?P<exactly>\d\d?)(?:mv|インチ)?"
        r"|(?P<charged>(?:was|got|being) charged|突撃された))(?![a-z\d])",
        re.I,
    )
    for role, whose in _WHOSE.items()
}
# What is taken to be so unless more is said.
DENIAL = re.compile(
    r"(?<![\w+-])(?:(?:the )?(?:target|enemy)(?: is)? )?"
    r"(?:(?:(?:did|has|have|is|was)(?:n['’]?t| not)|(?:ca|wo)n['’]?t|(?:can)?not"
    r"|out of|outside(?: of)?|off) "
    rf"(?:{_ANY}|(?:the |an? )?obj(?:ective)?)|moved|in the open"
    r"|no charges|failed (?:its |the )?charge|突撃なし"
    r"|(?:(?:on|at) )?full (?:wounds|health|hp|strength)|undamaged|unwounded)"
    r"(?![\w-])",
    re.I,
)
_DISTANCE = re.compile(r"(within|at|beyond) (\d+)")
_LEFT_OVER = re.compile(r"\[[\s,、]*\]|(?<=\[)[\s,、]+|[\s,、]+(?=[\],、;]|$)|^[\s,、]+")


class Stated(NamedTuple):
    rest: str
    situations: dict[str, str]  # each one, as it was typed


def situations_in(text: str, role: Role) -> Stated:
    """Takes the common situations out of what was typed for one side."""
    found: dict[str, str] = {}

    def taken(match: re.Match[str]) -> str:
        if inches := match["inches"] or match["mv"] or match["exactly"] or match["bare"]:
            how = match["how"] or ("within" if match["mv"] else "at")
            how = "beyond" if match["beyond"] or match["beyond_ja"] else how
            name = f"{how.lower()} {int(inches)}"
        elif match["charged"]:
            name = f"{ENEMY}charged"
        else:
            name = next(n for n, text in zip(COMMON, match.groups()[1:], strict=False) if text)
            is_enemys = _ONLY_FOR[name] != role if name in _ONLY_FOR else bool(match["enemy"])
            name = ENEMY + name if is_enemys and not is_shared(name) else name
        found[name] = match[0]
        return ""

    rest = _PATTERNS[role].sub(taken, text)
    return Stated(tidied(rest) if found else text, found)


def ruled_out_by(denial: str, role: Role) -> list[str]:
    denial = denial.lower().replace("charges", "charge")
    opposite = {"moved": "stationary", "in the open": "in cover"}.get(denial, denial)
    found = situations_in(opposite, role).situations
    is_of_its_own = not re.match(_WHOSE[role], denial, re.I)  # an attacker's cover is of no account
    return [name for name in found if not (is_of_its_own and name.startswith(ENEMY))]


def tidied(text: str) -> str:
    """Takes away the commas and brackets that are left when words have gone."""
    return " ".join(_LEFT_OVER.sub("", text).split(" ")).strip()


def is_shared(situation: str) -> bool:
    """Says whether it is how the two sides stand to each other, and so is true of both."""
    return situation in ("closest", "half range", "spotted") or is_distance(situation)


def is_distance(situation: str) -> bool:
    return bool(_DISTANCE.fullmatch(situation))


def distances(situations: Iterable[str], how: str) -> list[int]:
    """Returns the inches that the sides were said to be `within`, `beyond` or exactly `at`."""
    found = filter(None, map(_DISTANCE.fullmatch, situations))
    return [int(each[2]) for each in found if each[1] == how]


def with_what_follows(situations: set[str]) -> set[str]:
    """Adds those that must be true as well."""
    follows = {"below half": "below strength", f"{ENEMY}below half": f"{ENEMY}below strength"}
    near = {f"within {inches}" for inches in distances(situations, "at")}
    return situations | near | {follows[each] for each in situations & follows.keys()}


def is_common(situation: str) -> bool:
    name = situation.removeprefix(ENEMY)
    return name in COMMON or is_distance(name)
