"""The words that hide a roll, and those that may have been meant to."""

import re

_RUNNER = "(?:gm|dm|kp|keeper|キーパー|マスター)"
# These are no part of a longer label, as the secret of `dark secret` is.
SURELY_SECRET = (
    r"secretly|privately|in (?:secret|private)|(?:secret|private|hidden|blind) (?:roll|dice|check)"
    rf"|(?:for )?(?:the )?(?:{_RUNNER}(?:'s)?|my)[ -]?(?:eyes )?only"
    rf"|only (?:for |to )?(?:{_RUNNER}|me)"
    r"|behind (?:the )?screen|hid(?:e|den) from (?:the )?(?:players|party)"
    r"|(?:シークレット|クローズド?|ブラインド|マスク|秘匿|隠し|裏)・?(?:ダイス|ロール)|シークレット|しーくれっと"
    rf"|シクレ(?:ダイス)?|非公開|{_RUNNER}に?(?:のみ|だけ)に?(?:見せる)?|伏せて$|内緒で|ないしょで"
)
_ALONE = (
    "秘匿|内緒|ないしょ|クローズド?|ブラインド|非表示|こっそり"  # surely secret, if in brackets
)
SECRET = rf"{SURELY_SECRET}|secret|private"
_SECRET_THINGS = "(?:door|passage|room|compartment|eye|investigator)"
_NOT_OF_A_THING = "".join(
    rf"(?<!\b{word})"
    for word in ("a", "the", "his", "her", "their", "my", "dark", "not", "no", "s")
)
MAYBE_SECRET = (
    rf"(?<![a-z])(?:(?:{SECRET})(?! {_SECRET_THINGS}s?\b)"
    r"|priv|pvt|shh+|confidential|not for (?:the )?players|nobody"
    r"|(?<!spot )hidden(?! (?!from)[a-z])|blind$|whisper(?:ed)?|spoiler|ephemeral"
    r"|^ ?(?:pm|self)$|(?:[dp]m|just|just for|only for) me|only i"
    rf"|{_RUNNER}'?s? eyes|my eyes"
    r"|[gd]m ?roll|(?:don'?t|do not|no) (?:show|tell|peek\w*)|hide (?:it|this|the result)"
    rf"|(?:to|for) (?:the )?{_RUNNER}$|[gd]m$)(?![a-z])"
    rf"|^ ?\(?(?:s|sr|quiet(?:ly)?|{_RUNNER})\)?$|\({_RUNNER}\)|\|\|| -[hp]$"
    r"|シークレット|シクレ|見せ(?:ない|ず)|見えないよう"
    rf"|(?:^|[ (【])(?:秘密|ひみつ|隠し|伏せ|裏|s)で?[)】]?$"
    rf"|{_ALONE}|隠して|伏せ[てるま]|コッソリ|ナイショ|ヒミツ"
    r"|秘話|内密|極秘|マル秘|密かに| 秘$"
    r"|秘密(?![のァ-ヶ一-龠])|教え(?:ない|ません|ず)|(?:hide|no) results?|not public|can'?t see"
    r"|シクダイ|sダイス"
    rf"|{_RUNNER}(?:に|へ|用|宛て?)|自分(?:だけ|のみ|用)|🤫|🔒"
)

_HIDES = re.compile(
    rf" (?:p|secret ?: ?(?:true|yes|1)|to: ?\S+|to <?@\S+)(?=$|[ ;])"
    rf"|^[ ,]*[(\[【]?(?:{SECRET})で?[)\]】]?[ ;.!]*$"
    rf"|^ ?(?:{_ALONE}|秘密|hidden|whisper|to (?:the )?{_RUNNER})で?$"
    rf"|(?:[ ,、]{{1,3}}|(?<=】)|(?=シークレット))"
    rf"(?:{SURELY_SECRET})(?:で(?:お願い(?:します)?)?)?[ ;.!]*$|(?:, ?| - )(?:secret|private)$"
    r"| (?:秘匿|クローズド|こっそり)で?$"
    # A roll that was hidden by mistake can be revealed, and one that was shown cannot be hidden.
    rf"|{_NOT_OF_A_THING} secret$|^ secret(?= (?!{_SECRET_THINGS}s?\b)[a-z])"
    rf"|^ ?(?:{SURELY_SECRET})で?(?=$|[ 【])|(?= ?\|\|.+\|\|)"
    rf"| ?[(【\[](?:{SECRET}|{_ALONE}|hidden|whisper)で?[)】\]](?:[ ;.!]*$)?",
    re.I | re.A,
)
_MAYBE = re.compile(MAYBE_SECRET, re.I)


def hiding_words(label: str) -> re.Match[str] | None:
    return _HIDES.search(label)


def may_be_secret(text: str) -> bool:
    return bool(_MAYBE.search(text))
