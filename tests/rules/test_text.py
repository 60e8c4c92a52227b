import unicodedata
from contextlib import suppress

import pytest

from rules.text import decode, normalise, normalise_within

LISTS = {
    "cp932": [
        "4 森",
        "20 沼\r\n",
        "デッキ\n4 稲妻\n20 山\n",
        "４ 稲妻\n2 Duress\n",
        "Forest ×4\n" * 9,
    ],
    "cp1252": ["2 Séance\n2 Yeva’s Jötun", "4 Æther Vial", "4 Lim-Dûl's Vault\n", "as Zoé\n"],
}


@pytest.mark.parametrize(("encoding", "text"), [(e, t) for e in LISTS for t in LISTS[e]])
def test_windows_code_pages(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]
)
@pytest.mark.parametrize("text", ["4 Forest\n4 Island\n", "Deck\r\n4 稲妻\r\n2 Séance"])
def test_unicode_with_and_without_a_mark(encoding, text):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("form", ["{}", "{}\n", "as {}\r\n", "/roll {0}d{0}\n", "{} +AGE- ~{{a~}}"])
def test_a_short_utf_8_line_is_never_misread(form):
    points = [*range(0x20, 0x7F), *range(0xA0, 0x100), *range(0x3000, 0x3100, 3)]
    points += [*range(0x4E00, 0xA000, 397), *range(0xFF01, 0xFFA0, 2), *range(0x1F3B0, 0x1F3C0)]
    for line in (form.format(chr(point)) for point in points):
        assert decode(line.encode()) == line


@pytest.mark.parametrize(
    ("encoding", "end"), [("utf-8", "2 Séance"), ("cp1252", "2 Séance"), ("cp932", "4 稲妻\n4 森")]
)
def test_the_first_accent_may_come_at_the_end_of_a_large_file(encoding, end):
    text = "// padding\n" * 190_000 + end
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["4 森", "4 Forest", "4 エルフの幻想家", "4 稲妻のらせん"])
def test_one_line_of_utf_16_with_no_mark_is_right_or_refused(encoding, text):
    with suppress(UnicodeError):
        assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    "data", [b"%PDF-1.7\n", b"\x1f\x8b\x08", "\x1b[32m2 Séance".encode(), b"4 Forest\n" * 9 + b"\0"]
)
def test_what_is_not_text_is_refused(data):
    with pytest.raises(UnicodeError):
        decode(data)


@pytest.mark.parametrize("text", ["ｶﾞ", "e\u0301", "\u1100\u1161\u11a8", "か\u200b\u3099"])
def test_a_long_text_is_not_cut_inside_a_character(text):
    whole = unicodedata.normalize("NFKC", text.replace("\u200b", ""))
    for before in range(70):
        assert normalise("森" * before + f"{text}森" * 150) == "森" * before + f"{whole}森" * 150


def test_a_limit_holds_before_and_after_normalising():
    assert normalise_within("㍿１", 5) == "株式会社1"
    assert normalise_within("㍿１", 4) is None
    assert normalise_within("a\u200b\u200b", 2) is None


def test_no_bytes_are_no_text():
    assert decode(b"") == ""
