"""Tells how a text file was saved."""

import codecs
import re

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF8: "utf-8-sig",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
_CONTROLS = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")
# Windows-1252 often decodes as Shift_JIS too, but then as stray kanji inside Latin words.
_JAPANESE = re.compile(r"[ぁ-ヶ《「×０-９Ａ-Ｚ★]|[ｦ-ﾟ]{3}|(?<![A-Za-z])[一-龠]+(?![A-Za-z])")


def detect_encoding(data: bytes) -> str | None:
    """None if the data is not text."""
    for encoding in _candidates(data):
        try:
            text = data.decode(encoding)
        except UnicodeError:
            continue
        if not _CONTROLS.search(text) and (encoding != "cp932" or _JAPANESE.search(text)):
            return encoding
    return None


def _candidates(data: bytes) -> list[str]:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return [encoding]
    even, odd = data[::2].count(0), data[1::2].count(0)
    if max(even, odd) > len(data) / 16 + 4 * min(even, odd):
        return ["utf-16-le" if odd > even else "utf-16-be"]
    return ["utf-8", "cp932", "cp1252"]
