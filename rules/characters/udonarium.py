"""Udonarium's saves: XML for a character or a room of them, alone or in a zip."""

import re
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException, ElementTree

from rules.archives import unzipped
from rules.characters.ccfolia import free_name, whole_number
from rules.characters.character import Character
from rules.characters.palette import read_palette
from rules.characters.pools import imported_counter
from rules.errors import Refusal

MAX_XML_BYTES = 4 << 20

_MOST_TAGS = 200_000
# Its declaration, since the text is decoded already, and control characters.
_UNREADABLE = re.compile(r"^<\?[^>]*>|&#(?:x0*(?:7f|[89][\da-f])|0*(?:12[7-9]|1[3-5]\d));", re.I)


def unzip(data: bytes) -> bytes:
    if (xml := unzipped(data, r"(^|/)data\.xml$", MAX_XML_BYTES)) is None:
        raise Refusal("char-not-udonarium")
    return xml


def read_udonarium(text: str) -> list[Character]:
    if text.count("<") > _MOST_TAGS:
        raise Refusal("char-not-udonarium")
    try:
        root = ElementTree.fromstring(_UNREADABLE.sub("", text), forbid_dtd=True)
    except DefusedXmlException:
        raise Refusal("char-not-udonarium") from None
    except ParseError as error:
        raise Refusal("char-bad-xml", line=error.position[0]) from None
    found = [root] if root.tag == "character" else root.findall("character")
    if not found:
        raise Refusal("char-not-udonarium")
    return [_character(element) for element in found]


def _character(element: Element) -> Character:
    name = element.findtext("data/data[@name='common']/data[@name='name']") or ""
    chat = element.find("chat-palette")
    palette, values = read_palette((chat.text or "").splitlines() if chat is not None else [])
    counters, notes = {}, []
    seen: set[str] = set()
    for detail in element.findall("data/data[@name='detail']"):
        groups = {child: each.get("name", "") for each in detail.iter("data") for child in each}
        for data in detail.iter("data"):
            label, text = data.get("name", "").strip(), (data.text or "").strip()
            if len(data) or not label or data is detail:
                continue
            label = free_name(f"{groups[data]} {label}" if label in seen else label, seen)
            current, most = whole_number(data.get("currentValue")), whole_number(text) or 0
            if data.get("type") == "numberResource":
                counters[label] = imported_counter(
                    label, most if current is None else current, most
                )
            elif data.get("type") == "note" or "\n" in text:
                notes.append(f"{label}: {text}")
            elif text:
                values.setdefault(label, text)
    carried = {"memo": "\n".join(notes), "dicebot": "" if chat is None else chat.get("dicebot", "")}
    return Character(
        name=name.strip(),
        values={label: text for label, text in values.items() if label not in counters},
        counters=counters,
        palette=palette,
        carried={key: text for key, text in carried.items() if text},
    )
