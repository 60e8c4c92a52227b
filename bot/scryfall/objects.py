"""Takes the few facts that a check needs from Scryfall's card objects."""

from pydantic import BaseModel, Field, ValidationError

from rules.magic.cards import BASIC_LAND_TYPES, Card, in_wheel_order
from rules.magic.names import FURIGANA, card_key
from storage.repositories.cards import CardRecord

_NOT_DECK_CARDS = {"token", "double_faced_token", "emblem", "art_series", "front_card"}
_WHOLE, _FRONT, _BACK, _REPRINTED, _PLAYTEST = range(5)
_PLAYTEST_SETS = ("cmb1", "cmb2", "unk")


class _Face(BaseModel):
    name: str
    printed_name: str | None = None
    flavor_name: str | None = None
    cmc: float | None = Field(None, ge=0, le=10**9)
    colors: list[str] | None = None
    mana_cost: str | None = None
    type_line: str | None = None


class _Card(_Face):
    layout: str = "normal"
    lang: str = "en"
    set: str | None = None
    collector_number: str | None = None
    promo_types: list[str] | None = None
    card_faces: list[_Face] | None = None


def card_record(data: object) -> CardRecord | None:
    """Reads a card object. Returns None if it is not one, or cannot be in a deck."""
    try:
        card = _Card.model_validate(data)
    except ValidationError:
        return None
    faces = card.card_faces or [card]
    front = faces[0]
    value = front.cmc if card.cmc is None else card.cmc
    if card.layout in _NOT_DECK_CARDS or value is None:
        return None
    english = [face.name for face in faces] if card.card_faces else card.name.split(" // ")
    japanese = _japanese_names(card, faces)
    shown = len(english) if card.layout == "split" else 1
    # The spell on a prepare card has the name of another, real card.
    indexed = 1 if card.layout == "prepare" else len(english)
    ranks = dict.fromkeys(map(card_key, _other_names(card, faces[:indexed])), _REPRINTED)
    for names in filter(None, (english, japanese)):
        ranks |= dict.fromkeys(map(card_key, names[1:indexed]), _BACK)
        ranks |= {card_key(names[0]): _FRONT, card_key("/".join(names)): _WHOLE}
    types = (front.type_line or card.type_line or "").partition("//")[0].split()
    land = "".join(BASIC_LAND_TYPES.get(word, "") for word in types)
    name = " // ".join(english[:shown])
    if "playtest" in (card.promo_types or ()) or card.set in _PLAYTEST_SETS:
        name += " (playtest)"  # some have the name of a real card, which keeps it
        ranks = dict.fromkeys([*ranks, card_key(name)], _PLAYTEST)
    colours, in_japanese = _colours(card, front), " // ".join(japanese[:shown])
    facts = Card(name, int(value), colours, in_wheel_order(land), in_japanese)
    printing = None
    if card.set and card.collector_number:
        printing = card.set.lower(), card.collector_number.lower()
    return CardRecord(
        facts,
        ranks,
        printing,
        (card.mana_cost or front.mana_cost or "")[:100],
        " ".join(types)[:100],
    )


def _other_names(card: _Card, faces: list[_Face]) -> list[str]:
    """Returns the other names of an English printing, as Arena and MTGO export it."""
    if card.lang != "en":
        return []
    names = [card.printed_name, card.flavor_name]
    for own in ([face.printed_name for face in faces], [face.flavor_name for face in faces]):
        names += [*own, "/".join(filter(None, own))]
    return list(filter(None, names))


def _japanese_names(card: _Card, faces: list[_Face]) -> list[str]:
    if card.lang != "ja":
        return []
    names = [face.printed_name for face in faces if face.printed_name]
    if not faces[0].printed_name:
        names = (card.printed_name or "").split(" // ")
    return [FURIGANA.sub("", name) for name in names if name]


def _colours(card: _Card, front: _Face) -> str:
    if card.layout in ("adventure", "prepare") and front.colors is None and front.mana_cost:
        return in_wheel_order(front.mana_cost)  # the card's own list may include its spell's
    on_front = card.colors is None or (card.layout != "split" and front.colors is not None)
    return in_wheel_order("".join((front.colors if on_front else card.colors) or []))
