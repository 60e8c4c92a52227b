"""What follows a roll is a label. Whatever could have been meant otherwise is owned up to."""

import re
from typing import NamedTuple

from rules.names import is_slip_for
from rules.notation.form import Phrase
from rules.notation.instructions import instructions_in
from rules.notation.secrecy import MAYBE_SECRET, SECRET, hiding_words, may_be_secret
from rules.notation.signs import DICE, FLAGS, SIGN

# What a player may have meant as an instruction, where a damage type can stand.
NO_TAG = rf"(?:{SECRET}|crit|half|re-?roll|adv|dis|hard|extreme|半分|クリティカル)"

_MARKED = re.compile(r"^ ?(?://|! (?![-+<>=]))|#")
_DENIED = re.compile(
    r"\b(?:no|not|without|w/o|ignore) (?:an? )?"
    r"(?:adv|dis|bonus|penalty|hard|extreme|crit)\w*(?: di[c]?e)?",
    FLAGS,
)
_BRACKETED = re.compile(r"[【〈《「『][^】〉》」』]*[】〉》」』]")  # as a palette marks its labels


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
    Lookalike("secret", MAYBE_SECRET, "2d6 dark secret", "S{roll}"),
    Lookalike(
        "qualified",
        _words(
            "half cover|round(?:ed|ing)? up",
            "切り?上げ|四捨五入|クリ(?:ティカル)?(?:なし|無し|無効)|double (?:penalty|bonus)",
        ),
        "8d6 half rounded up",
    ),
    Lookalike(
        "critical",
        _words(
            "crit(?:s|ical)?(?: hit)?(?! (?:role|table))|nat ?20",
            "クリティカル(?!表|チケット)|会心|^ ?クリ$",
        ),
        "2d6+4 crit",
        "crit({roll})",
    ),
    Lookalike(
        "half",
        _words(
            "half(?! (?:elf|orc|plate|dragon|giant|cover))(?: damage)?|halved?"
            r"|resist(?:ed|ant|ance|s)(?! (?:check|roll|table))|resist$",
            "半分|半減|ハーフ(?!エルフ|オーク)"
            r"|(?:^|[ (にの火炎気撃毒酸])抵抗(?:あり|有り?|持ち)?\)?$",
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
        r"(?<![a-z\d])(?:[x×] ?|rep(?:eat)? ?:? ?|(?=\d{1,9} ?(?:times|x\b|回(?!目))))(?P<n>\d+)"
        r"(?: ?(?:times|x\b|回)|(?![a-z\d]))",
        "1d20+5 attack 3 times",
        "x{n} {roll}",
    ),
    Lookalike(
        "repeat in words",
        _words(
            "thrice|(?:two|three|four|five|six|seven|eight|nine|ten) times|repeat(?:ed)?|each$"
            "|^ ?both|for (?:each|every)"
            "|(?:two|three|four|five|six) (?:attack|roll|shot|ray|swing)s",
            r"[二三四五六七八九十]回(?!目)|\d ?(?:発$|人分|体分|連[射続]|セット)",
        ),
        "4d6kh3 six times",
    ),
    Lookalike("opposed", rf"(?<![a-z])(?:vs\.?|versus|対) ?(?={DICE})", "1d20 vs 1d20", ""),
    Lookalike("twice", _words("twice"), "1d20 twice", "x2 {roll}"),
    Lookalike(
        "double",
        _words(
            r"(?<!tens )(?<!10s )(?<!count )doubled?(?: damage| dmg)?$|vuln(?:erab\w+)?",
            r"(?<!\d)2?倍$|弱点|脆弱",
        ),
        "2d6 doubled",
        "({roll})*2",
    ),
    Lookalike("immune", _words("immun(?:e|ity)", "無効$|耐性(?:あり|有り?|持ち)?$"), "8d6 immune"),
    Lookalike(
        "target",
        r"(?<![a-z])(?:(?:vs\.? )?(?:dc|ac|tn)|vs|target|目標値?|難易度|(?=\d{1,9}以上))"
        r"\.?:? ?(?P<n>\d+)(?:以上)?",
        "1d20+5 DC 15",
        "{roll}>={n}",
    ),
    Lookalike(
        "disadvantage",
        _words("dis|disad[a-z]*|d-?adv|(?<=^ )da$", "不利|ディスアド"),
        "1d20 ディスアド",
        "{roll} dis",
    ),
    Lookalike(
        "advantage",
        _words("adv[1-9]?|advantage|avd|(?<=^ )(?-i:ad?)$", "有利|アドバンテージ"),
        "1d20 advantage of surprise",
        "{roll} adv",
    ),
    Lookalike(
        "difficulty",
        _words(
            r"^ ?(?:hard|extreme|bonus(?! action)|penalty)|(?:bonus|penalty) (?:die|dice)"
            r"|(?:hard|extreme|penalty|fifth|quarter|third)$|^ ?(?:ext?|pen|bon)$",
            r"ハード(?![ァ-ヶー])|[イエ]クストリーム|(?:ボーナス|ペナルティー?)・?ダイス"
            r"|(?:^|[ (])(?:ボーナス|ペナルティー?|ペナ|困難|極限)(?=$|[-+ \dで)])|分の[\d一]"
            r"|(?:^| )(?:[ボペ]\d|\d[bp]d?(?![a-z]))"
            r"|(?<![\d/])\d[/⁄]\d(?![\d/])",
        ),
        "CCB<=60 ボーナス",
    ),
    Lookalike(
        "doubled faces",
        _words(
            r"double (?:\d+'?s?|tens)|(?:ten|10)s (?:count )?double|ds\d+s", "は[2二](?:個|成功)"
        ),
        "8d10 double 9s",
    ),
    Lookalike(
        "sorted", _words("sort(?:ed)?|(?:de|a)scending", "ソート|[昇降]順"), "8d6 descending"
    ),
    Lookalike("drop lowest", _words("drop (?:the )?lowest$"), "4d6 drop lowest", "{roll}dl1"),
    Lookalike(
        "modifier in words",
        _words(
            r"(?:drop|keep|take|use)(?:ping|ing)? (?:the )?"
            r"(?:\d|low|high|be[st]|wors|top)\w*|(?:high|low)est"
            r"|explod(?:e|es|ing)|(?:plus|minus|times|add|min|max|divided by) (?:\d+|one|two)"
            r"|maximi[sz]ed?|(?:max|min)(?:imum)? (?:damage|dmg|roll|heal\w*)|(?:best|worst) of"
            r"|(?:mod|modifier|bonus|penalty|minimum|maximum|over|under|beat|needs?) \d+"
            r"|\d{1,4} or (?:more|less|higher|lower|better|under)|tripled?$"
            r"|^ ?(?:max|min|avg|average|k[hl]?|d[hl]?|ea|ie|[hebc]|oh|gf)$"
            r"|^ ?(?:best|worst|better|worse|high(?:er)?|low(?:er)?|top|bottom)"
            r"(?: (?:\d|one|two|three|four))?$",
            r"(?:[高低良悪]|大き|小さ)い(?:方|ほう|目)|[上下]位[\d一二三四]"
            r"|振り足|最大(?:[化値]|ダメ|$)|期待値|\d ?(?:倍|以下|未満)|"
            r"(?:プラス|マイナス|足す|引く|掛ける|割る|たす|ひく|かける|わる|c値|クリ値?|出目|修正|補正|固定値?|追加"
            r"|ボーナス|ペナルティー?|スペシャル値?|ファンブル値?) ?:?[-+]?[\d一二三四五十]",
        ),
        "4d6 keep highest",
    ),
    Lookalike(
        "notation",
        rf"{DICE}"
        rf"|(?:^|[ \]】)])(?:[-+*/×÷%^@$]|{SIGN}) ?[\d(]"  # an operator and its number
        rf"|^ ?(?:[+*×]|{SIGN}|-(?! )) ?[^\W\d]|[^\W\d] ?(?:{SIGN}|[+*×]) ?\d|^ ?[^ ]*- ?\d+$"
        r"|^, ?[a-z]*\d(?!\d*(?:st|nd|rd|th)\b)"
        r"|^[ ;]*\.? ?\d+(?: |$)|^ ?[)!]+$|^ ?d \d+$|^ ?\([-+]?\d\)|^ ?! ?[-+<>=]"
        r"|[→⇒~〜] ?\d|[+*=<>×÷≦≧≤≥±]|:[^ :]+-[\d(d]|^[万千百億割][円\d ァ-ヶ]|^[万千百億割]$"
        r"|[^\W\d][/@$]\d|[^ァ-ヶ]ー\d|ー\d\d|ージー\d"
        r"|^ ?\d+[-+*/]\d|^・\d|^ ?\[\d+\]"
        r"|(?:^| )(?:[a-z]{1,3}[<>=]{0,2}\d+)+(?: |$)|(?:^| )[a-z]{1,2}[<>=]|(?:^| )!\S",
        "3d10 t7c1",
    ),
]
_OFTEN_MISTYPED = (
    "advantage", "disadvantage", "extreme", "penalty", "critical", "reroll", "secret", "bonus",
    "イクストリーム", "シークレット", "ペナルティ", "ボーナス", "クリティカル",
)  # fmt: skip
_OTHER_WORDS = ("extra", "crit", "critic", "bones", "secrets")
_PATTERNS = [(each, re.compile(each.pattern, re.I)) for each in LOOKALIKES]
_AN_AMOUNT = re.compile(
    r"(?:\b(?:and|then|armou?r|dr|soak|temp|absorb\w*)|[&と]"
    r"|装甲値?|防護点?|防御点?|軽減|ガード値?|なら|時) ?\d"
    r"|^ ?(?:temp|max|最大|一時)|^ ?(?:armou?r|装甲|防護点?)$"
    r"|^[万千百億割]| \d+ (?!ft|feet|attack|hit|turn|round)[a-z]|\d点",
    FLAGS,
)
_MODIFIER = re.compile(r"(?<![\dA-Z])[-+] ?\d|(?<![a-z])\d*d\d")
_MAGIC_WEAPON = re.compile(r"(?<=[a-z]) ?\+[1-3]$")
_HEALING = re.compile(r"^ ?(?:heal(?:ed|ing)?|回復)$", FLAGS)
_HARM = re.compile(r"^ ?(?:\w+ )?(?:damage|dmg|ダメージ)$", FLAGS)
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
    match = hiding_words(unmarked(rest))
    return (True, rest[: match.start()] + rest[match.end() :]) if match else (False, rest)


def label_text(rest: str) -> str:
    return re.sub(r"^ ?(?://|! (?![-+<>=]))|^[ #;,、:]+", "", rest).strip(" ;")


def taken_as_label(text: str, instead: str = "") -> Doubt:
    return Doubt(Phrase("dice-taken-as-label", text=text), instead)


def lookalike(label: str) -> tuple[str, str] | None:
    """Finds words that could be an instruction. Returns any template for that, and the words."""
    plain = _DENIED.sub(" ", _BRACKETED.sub(" ", label)).rstrip(" ;")
    for each, pattern in _PATTERNS:
        if match := pattern.search(plain):
            return each.instead.replace("{n}", match.groupdict().get("n") or ""), match[0]
    words = re.findall(r"[a-z]{4,}|[ァ-ヶー]{4,}|イクス", plain.lower())
    slips = [word for word in words if is_slip_for(word, _OFTEN_MISTYPED)]
    return next((("", word) for word in slips if word not in _OTHER_WORDS), None)


def asks_for_something(label: str) -> bool:
    """Says whether a label that was given as one, such as `+20`, may be an instruction."""
    if hiding := hiding_words(f" {label}"):
        label = f" {label}"[: hiding.start()].strip()
    is_modifier = _MODIFIER.search(_MAGIC_WEAPON.sub("", label))
    return bool(
        is_modifier or any(instructions_in(f" {label}")) or (not hiding and may_be_secret(label))
    )


def is_notation(label: str) -> bool:
    return bool(_PATTERNS[-1][1].search(_BRACKETED.sub(" ", label)))


def holds_an_amount(label: str) -> bool:
    """Says whether the label of a change has more damage, or armour, in it."""
    return bool(_AN_AMOUNT.search(label))


def contradicts(label: str, *, is_loss: bool) -> bool:
    """Says whether the label of a loss speaks of healing, or that of a gain of damage."""
    return bool((_HEALING if is_loss else _HARM).search(label))


def might_matter(label: str) -> bool:
    return bool(_MIGHT_MATTER.search(_BRACKETED.sub(" ", label)))
