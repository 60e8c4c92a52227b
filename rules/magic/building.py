"""From a decklist and the cards that could be found, to a deck; and back to text."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from rules.errors import Refusal
from rules.magic.card_line import LONGEST_LINE, CardLine
from rules.magic.cards import KEY_CARDS, Card, Deck, DeckRow, critical_count
from rules.magic.names import JAPANESE, card_key
from rules.magic.sample import BASIC_LANDS, BUILT_IN_CARDS
from rules.names import nearest


def _by_name(cards: Iterable[Card]) -> dict[str, Card]:
    return {card_key(n): card for card in cards for n in {card.name, card.japanese} if n}


_BASICS, _BUILT_IN = _by_name(BASIC_LANDS), _by_name(BUILT_IN_CARDS)


@dataclass(slots=True)
class Catalogue:
    """The cards found so far."""

    names: dict[str, Card] = field(default_factory=dict)
    printings: dict[tuple[str, str], Card] = field(default_factory=dict)

    def resolve(self, line: CardLine) -> Card | None:
        if line.facts:
            return _BASICS.get(line.name_keys[0], line.facts)
        for key in line.name_keys:
            if card := _BUILT_IN.get(key) or self.names.get(key):
                return card
        # Only a Japanese name goes by its number: an English one that is not found is a typo.
        if line.printing and is_japanese(line) and (card := self.printings.get(line.printing)):
            return card._replace(japanese=card.japanese or line.names[0])
        return None

    def missing(self, lines: Iterable[CardLine]) -> list[CardLine]:
        return [line for line in lines if self.resolve(line) is None]


def is_japanese(line: CardLine) -> bool:
    return bool(line.names and JAPANESE.search(line.names[0]))


def _require_key_count(keys: int, size: int) -> None:
    if keys not in (0, KEY_CARDS, critical_count(size)):
        raise Refusal("mtg-key-count", given=keys, count=critical_count(size))


def build_deck(
    name: str, lines: Sequence[CardLine], catalogue: Catalogue, outside: Sequence[CardLine] = ()
) -> Deck:
    """Builds a deck. Every line must resolve."""
    side, commanders = (
        _rows(
            [e._replace(keys=0) for e in outside if (e.section == "commander") == is_one], catalogue
        )
        for is_one in (False, True)
    )
    deck = Deck(name=name, entries=_rows(lines, catalogue), sideboard=side, commanders=commanders)
    _require_key_count(deck.keys, deck.size)
    return deck


def _rows(lines: Sequence[CardLine], catalogue: Catalogue) -> tuple[DeckRow, ...]:
    """Adds up lines for the same card."""
    entries: dict[tuple[object, ...], DeckRow] = {}
    for line in lines:
        card = catalogue.resolve(line)
        assert card
        key = line.name_keys[0] if card is line.facts else card_key(card.name)
        identity = key, card.mana_value, card.colours, card.land_colours
        card, copies, keys = entries.get(identity, DeckRow(card, 0))
        entries[identity] = DeckRow(card, copies + line.copies, keys + min(line.keys, line.copies))
    return tuple(entries.values())


def near_matches(names: Sequence[str], known: Sequence[str]) -> list[list[str]]:
    choices = sorted({*known, *(n for card in BUILT_IN_CARDS for n in (card.name, card.japanese))})
    spellings = defaultdict(list)
    for choice in choices:
        spellings[choice.casefold()].append(choice)
    found = (nearest(name.casefold(), spellings) for name in names)
    return [[choice for key in keys for choice in spellings[key]][:3] for keys in found]


def card_named(deck: Deck, name: str, missing: str = "mtg-not-in-deck") -> Card:
    """Finds a card of the deck by its name, or by a part that only one has."""
    cards = _by_name(entry.card for entry in deck.entries)
    typed = card_key(name.removesuffix(" 🔑"))
    for key in () if len(name) > LONGEST_LINE else (typed, typed.rstrip(",")):
        holding = {card for own, card in cards.items() if key in own}
        if key in cards or len(holding) == 1:
            return cards.get(key) or holding.pop()
        if holding and key:
            names = ", ".join(sorted(card.name for card in holding)[:6])
            raise Refusal("mtg-which-card", name=name, names=names)
    raise Refusal(missing, name=name)


def mark_keys(deck: Deck, names: Sequence[str]) -> Deck:
    """Marks key cards. Each name marks one copy, and none clears the marks."""
    _require_key_count(len(names), deck.size)
    marks = Counter(card_named(deck, name) for name in names)
    for card, copies, _ in deck.entries:
        if marks[card] > copies:
            raise Refusal("mtg-too-few-copies", name=card.name, copies=copies)
    return deck.but(entries=tuple(DeckRow(card, n, marks[card]) for card, n, _ in deck.entries))


def with_keys_of(old: Deck, new: Deck) -> Deck:
    """Keeps the old deck's key cards, if the new one has them all and marks none of its own."""
    keys = {row.card.name: row.keys for row in old.entries}
    rows = [row._replace(keys=min(row.copies, keys.pop(row.card.name, 0))) for row in new.entries]
    has_all = sum(row.keys for row in rows) == sum(row.keys for row in old.entries)
    is_marked = any(row.keys for row in new.entries)
    return new.but(entries=tuple(rows)) if has_all and not is_marked else new


def plain_list(entries: Iterable[DeckRow]) -> str:
    return "".join(f"{entry.copies} {entry.card.name}\n" for entry in entries)


def with_sections(deck: Deck, write: Callable[[Iterable[DeckRow]], str]) -> str:
    sections = {"Commander": deck.commanders, "Deck": deck.entries, "Sideboard": deck.sideboard}
    if not (deck.sideboard or deck.commanders):
        return write(deck.entries)
    return "\n".join(f"{name}\n{write(rows)}" for name, rows in sections.items() if rows)


def described_list(entries: Iterable[DeckRow]) -> str:
    """Writes a list with every fact, so that it imports again with no look-up."""
    return "".join(f"{_described(entry)}\n" for entry in entries)


def _described(entry: DeckRow) -> str:
    card, copies, keys = entry
    name = card.name if card.japanese in ("", card.name) else f"{card.japanese}/{card.name}"
    generic = card.mana_value - len(card.colours)
    if generic < 0 or card.land_colours:
        tags = {"c": card.colours, "land": card.land_colours}
        stated = [f"mv={card.mana_value}", *(f"{k}={v}" for k, v in tags.items() if v)]
        symbols = [" ".join(stated)]
    else:
        symbols = [str(generic), *card.colours] if generic or not card.colours else [*card.colours]
    cost = "".join(f"{{{symbol}}}" for symbol in symbols)
    return f"{copies} 《{name}》 {cost}" + (f" {{key={keys}}}" if keys else "")
