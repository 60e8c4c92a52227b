"""What follows a roll is a label. Whatever could have been meant otherwise is owned up to."""

import re
from typing import NamedTuple

from rules.notation.form import Phrase
from rules.notation.instructions import SECRET
from rules.notation.signs import DICE, FLAGS, SIGN

_MARKED = re.compile(r"^ ?(?://|! (?![-+<>=]))|#")
_BRACKETED = re.compile(r"[【〈《「『][^】〉》」』]*[】〉》」』]")  # as a palette marks its labels
_HIDES = re.compile(
    rf" (?:p|secret ?: ?(?:true|yes|1))(?=$|[ ;])|^[ ,]*[(\[【]?(?:{SECRET})で?[)\]】]?[ ;.!]*$",
    FLAGS,
)


class Doubt(NamedTuple):
    """Something that was read one way, and may have been meant another."""

    note: Phrase
    instead: str = ""  # the other reading, in a notation that can mean only that


def _words(english: str, japanese: str = "") -> str:
    return rf"(?<![-a-z'])(?:{english})(?![-a-z'])" + (f"|{japanese}" if japanese else "")


class Lookalike(NamedTuple):
    """Words that may be a label, and may be an instruction."""

    name: str
    pattern: str
    example: str
    instead: str = ""  # the other reading: a template for the `roll`, and the pattern's number `n`


LOOKALIKES = [
    Lookalike(
        "secret",
        _words(
            rf"(?:{SECRET})(?! (?:door|passage|room|compartment|eye)s?\b)|^ ?(?:s|hidden|gm|blind)$"
            "|whisper(?:ed)?$|(?:to|for) (?:the )?[gd]m$|[gd]m (?:only|roll)",
            "シークレット|^ ?(?:秘密|秘匿|内緒|こっそり|クローズド?)で?$",
        ),
        "2d6 trap secret",
        "S{roll}",
    ),
    Lookalike(
        "critical",
        _words(
            "crit(?:s|ical)?(?: hit)?(?! (?:role|table))|nat ?20",
            "クリティカル(?!表)|会心|^ ?クリ$",
        ),
        "2d6+4 crit",
        "crit({roll})",
    ),
    Lookalike(
        "half",
        _words(
            "half(?! (?:elf|orc|plate|dragon|giant))(?: damage)?|halved?|resist(?:ed|ant)?$",
            "半分|半減",
        ),
        "8d6 half",
        "half({roll})",
    ),
    Lookalike(
        "rerolled faces",
        _words(r"re-?roll(?:ing)? (?:ones|1'?s?)"),
        "4d6 reroll 1s",
    ),
    Lookalike(
        "reroll",
        _words("re-?roll(?:s|ed|ing)?", "振り直|ふりなお|リロール"),
        "2d6>=9 reroll",
        "reroll({roll})",
    ),
    Lookalike(
        "repeat",
        r"(?<![a-z\d])(?:[x×] ?|rep(?:eat)? ?:? ?|(?=\d+ ?(?:times|x\b|回(?!目))))(?P<n>\d+)"
        r"(?: ?(?:times|x\b|回)|(?![a-z\d]))",
        "1d20+5 attack 3 times",
        "x{n} {roll}",
    ),
    Lookalike("twice", _words("twice"), "1d20 twice", "x2 {roll}"),
    Lookalike(
        "double", _words("doubled?(?: damage)?$", r"(?<!\d)2?倍$"), "2d6 doubled", "({roll})*2"
    ),
    Lookalike(
        "target",
        r"(?<![a-z])(?:(?:vs\.? )?(?:dc|ac|tn)|vs|target|目標値?|難易度|(?=\d+以上))"
        r"\.?:? ?(?P<n>\d+)(?:以上)?",
        "1d20+5 DC 15",
        "{roll}>={n}",
    ),
    Lookalike(
        "disadvantage",
        _words("dis|disadv(?:antage)?", "不利|ディスアド"),
        "1d20 不利",
        "{roll} dis",
    ),
    Lookalike(
        "advantage",
        _words("adv|advantage", "有利|アドバンテージ"),
        "1d20 advantage of surprise",
        "{roll} adv",
    ),
    Lookalike(
        "difficulty",
        _words(
            r"^ ?(?:hard|extreme|bonus(?! action)|penalty)|(?:bonus|penalty) (?:die|dice)"
            "|(?:hard|extreme|penalty)$",
            r"ハード(?![ァ-ヶー])|[イエ]クストリーム|(?:ボーナス|ペナルティー?)・?ダイス"
            r"|(?:^| )(?:ボーナス|ペナルティー?|困難|極限)(?=$|[-+ \d])",
        ),
        "CCB<=60 ボーナス",
    ),
    Lookalike(
        "modifier in words",
        _words(
            r"(?:drop|keep)(?:ping|ing)? (?:the )?(?:\d|low|high|best|worst|top)\w*|(?:high|low)est"
            r"|explod(?:e|es|ing)|(?:plus|minus|times|add|min|max|divided by) (?:\d+|one|two)"
            r"|maximi[sz]ed?|round(?:ed)? up|^ ?(?:max|min|k[hl]?|d[hl]?|ea|ie|[hebc]|oh|gf)$",
            r"切り?上げ|振り足|最大化|\d+ ?(?:倍|以下|未満)|(?:プラス|マイナス|足す|引く) ?\d",
        ),
        "4d6 drop lowest",
    ),
    Lookalike(
        "notation",
        rf"{DICE}"
        rf"|(?:^|[ \]】)])(?:[-+*/×÷%^@$]|{SIGN}) ?[\d(]"  # an operator and its number
        rf"|^ ?(?:[+*×]|{SIGN}|-(?! )) ?[^\W\d]|[^\W\d] ?(?:{SIGN}|[+*×]) ?\d|^ ?[^ ]*- ?\d+$"
        r"|^, ?[a-z]*\d|^[ ;]*\.? ?\d+(?: |$)|^ ?[)!]+$|^ ?d \d+$|^ ?\([-+]?\d\)|^ ?! ?[-+<>=]"
        r"|(?:^| )(?:[a-z]{1,3}[<>=]{0,2}\d+)+(?: |$)|(?:^| )[a-z]{1,2}[<>=]|(?:^| )!\S",
        "3d10 t7ds10",
    ),
]
_PATTERNS = [(each, re.compile(each.pattern, re.I)) for each in LOOKALIKES]
# In a question, any of these could be what was being asked.
_MIGHT_MATTER = re.compile(
    r"\d|\S+ \S+ \S|"
    + _words(
        r"with(?:out)?|if|or|and|no|at least|at most|over|under|above|below|each|all|any|both|best"
        r"|worst|bless(?:ed)?|bane|guid(?:ance|ed)|inspir\w*|luck\w*|halfling|elven|savage|reckless"
        r"|gwf|gwm|talent|push\w*|again|succe\w+|fail\w*|fumble\w*|botch\w*|miss\w*|hits|resist\w*"
        r"|vulnerab\w+|cover|prone|easy|hard|bonus|penalty|edge|boon|wild|aces?|special|pairs?|doubles?"
        r"|triples?|max\w*|min|minimum|average|even|odd|sixes|ones|tens",
        "成功|失敗|ファンブル|スペシャル|プッシュ|以上|以下|ゾロ目|最大|最小|ボーナス|ペナ|補正|修正|あり|なし|込み|両方",
    ),
    re.I,
)


def unmarked(rest: str) -> str:
    """Returns the part before any `#`, after which the player has said that it is a label."""
    return _MARKED.split(rest, maxsplit=1)[0]


def without_secret(rest: str) -> tuple[bool, str]:
    """Takes out the word that hides a roll, and says whether there was one."""
    match = _HIDES.search(unmarked(rest))
    return (True, rest[: match.start()] + rest[match.end() :]) if match else (False, rest)


def label_text(rest: str) -> str:
    return re.sub(r"^ ?(?://|! (?![-+<>=]))|^[ #;,、]+", "", rest).strip(" ;")


def taken_as_label(text: str, instead: str = "") -> Doubt:
    return Doubt(Phrase("dice-taken-as-label", text=text), instead)


def lookalike(label: str) -> tuple[str, str] | None:
    """Finds words that could be an instruction. Returns any template for that, and the words."""
    plain = _BRACKETED.sub(" ", label).rstrip(" ;")
    for each, pattern in _PATTERNS:
        if match := pattern.search(plain):
            return each.instead.replace("{n}", match.groupdict().get("n") or ""), match[0]
    return None


def is_notation(label: str) -> bool:
    return bool(_PATTERNS[-1][1].search(_BRACKETED.sub(" ", label)))


def might_matter(label: str) -> bool:
    return bool(_MIGHT_MATTER.search(_BRACKETED.sub(" ", label)))
