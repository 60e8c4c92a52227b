"""Importing a deck: what was guessed is told, and what was not found has ways forward."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import zip_longest

from bot.cogs.magic import deck_view, service
from bot.common.memos import Question, question_button
from bot.common.pasting import file_field
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_FORM_TEXT, Button, Field, Form, Reply, Style, Tone, address
from bot.presentation.text import code, escape, one_line
from bot.scryfall.client import Unavailable
from bot.scryfall.lookup import Lookup
from rules.errors import Refusal
from rules.magic.building import build_deck, is_japanese, near_matches
from rules.magic.card_line import CardLine
from rules.magic.cards import MIN_CARDS
from rules.magic.decklist import Decklist, read_decklist, sections_text
from rules.magic.listing import size_of
from rules.text import name_key

MAX_NAME = 40

_LINES_LISTED = 250
_LINES_MATCHED = 25
_FUZZY_REQUESTS = 5


class Reading(Question):
    """One way to take a list: the lines that are its deck."""

    name: str
    fallback: str
    text: str
    notes: tuple[str, ...]
    replaces: str | None = None  # the revision of the deck that had the name; empty if none had


class Correction(Question):
    name: str
    fallback: str
    text: str  # what the form shows
    kept: str  # what is added to whatever comes back


def paste_form(t: Words, name: str, text: str = "", key: str = "") -> Form:
    fields = [
        Field("list", t("mtg-form-list"), text, t("mtg-form-hint"), required=bool(key)),
        Field("name", t("mtg-form-name"), name, required=False, long=False, limit=MAX_NAME),
    ]
    if not key:  # a correction is of the text that it shows
        fields.append(file_field(t))
    return Form(t("mtg-form"), address("mtg.import", t, key), fields)


async def import_deck(
    request: Request,
    source: bytes | str,
    name: str,
    fallback: str = "",
    notes: Sequence[str] = (),
    replaces: str | None = None,
) -> Reply:
    """Imports a list. `name` is the player's own choice, and only that may replace a deck.

    `notes` say what an earlier reading of the list left out.
    """
    services, t, request.private = request.services, request.words, True
    try:
        decklist = await request.compute(read_decklist, source)
        lookup = Lookup(services.database, services.scryfall, decklist.main)
        await lookup.run()
        fallback = decklist.name or fallback
        if lookup.missing:
            raise await _unresolved(request, decklist, lookup, name, fallback, notes)
        chosen, fallback = one_line(name, MAX_NAME), one_line(fallback, MAX_NAME - 3)
        extra = Lookup(services.database, services.scryfall, decklist.outside)
        await extra.run()
        lookup.catalogue.names |= extra.catalogue.names
        lookup.catalogue.printings |= extra.catalogue.printings
        outside = [line for line in decklist.outside if lookup.catalogue.resolve(line)]
        deck = await request.compute(build_deck, chosen, decklist.main, lookup.catalogue, outside)
        base = fallback if name_key(fallback) else t("mtg-default-name")
        deck, replaced = await service.save_deck(request, deck, base, replaces)
    except service.DeckChanged:
        raise
    except Refusal as refusal:
        fits = isinstance(source, str) and len(source) <= MAX_FORM_TEXT
        buttons = await _correction(request, name, fallback, str(source), "") if fits else []
        raise Offer(refusal, buttons) from None
    left_out = [*notes, *deck_view.left_out_lines(decklist, t)]
    if lost := [code(line.text, 40) for line in extra.missing[:_LINES_MATCHED]]:
        sections = deck_view.sections(extra.missing, t)
        left_out.append(t("mtg-side-not-found", sections=sections, lines=t.join(lost)))
    left_out = left_out or [t("mtg-nothing-left-out")]
    if kept := size_of(outside):
        left_out.insert(0, t("mtg-side-kept", cards=kept))
    left_out += await service.game_notes(request, deck)
    doubts = deck_view.doubt_lines(decklist, t)
    buttons = await _other_reading(request, decklist, deck.name, "")
    lines = [*doubts, *deck_view.summary_lines(deck, t), *left_out]
    handed_back = []
    if replaced:
        file = deck_view.described_file(replaced, "replaced-deck.txt")
        handed_back.append(Reply(t("mtg-replaced"), files=[file], private=True))
    return Reply(
        t("mtg-imported", name=escape(deck.name), cards=deck.size),
        lines,
        Tone.OPEN if doubts else Tone.GOOD,
        buttons=buttons,
        then=handed_back,
        footer=t("mtg-credit"),
        private=True,
    )


async def _reading(
    request: Request, label: str, name: str, fallback: str, lines: Iterable[str], notes: list[str]
) -> list[list[Button]]:
    """Returns a button that imports these lines."""
    replaces = await service.revision_named(request, one_line(name, MAX_NAME))
    reading = Reading(
        name=name, fallback=fallback, text="\n".join(lines), notes=tuple(notes), replaces=replaces
    )
    return await question_button(request, label, "mtg.reading", reading)


async def _other_reading(
    request: Request, decklist: Decklist, name: str, fallback: str
) -> list[list[Button]]:
    if not (other := decklist.other):
        return []
    label = request.words("mtg-button-other", cards=size_of(other))
    said = request.words("mtg-other-reading", cards=size_of(decklist.main))
    return await _reading(request, label, name, fallback, [line.text for line in other], [said])


async def _ways_forward(
    request: Request,
    decklist: Decklist,
    nearest: list[tuple[CardLine, str]],
    names: tuple[str, str],
    notes: Sequence[str],
) -> list[list[Button]]:
    """Returns buttons to go on with. `nearest` has each unknown line and any near match."""
    t, buttons = request.words, []
    unknown = {id(line) for line, _ in nearest}
    kept = [line for line in decklist.main if id(line) not in unknown]
    texts, notes = [line.text for line in kept], [*notes, *deck_view.left_out_lines(decklist, t)]
    notes += deck_view.doubt_lines(decklist, t, with_size=False)
    beside = [sections_text(decklist.outside)]
    if all(match for _, match in nearest):
        taken = [f"{line.copies} {match}" for line, match in nearest]
        said = t("mtg-near-taken", lines=t.join([code(each, 60) for each in taken]))
        label = t("mtg-button-near", count=len(taken), name=one_line(nearest[0][1], 50))
        buttons += await _reading(request, label, *names, texts + taken + beside, [said, *notes])
    if unknown.isdisjoint(map(id, decklist.other)):
        buttons += await _other_reading(request, decklist, *names)
    if size_of(kept) >= MIN_CARDS:
        shown = [code(line.text, 40) for line, _ in nearest[:_LINES_MATCHED]]
        said = t("mtg-went-without", count=len(nearest), lines=t.join(shown))
        label = t("mtg-button-without", cards=size_of(kept))
        buttons += await _reading(request, label, *names, texts + beside, [said, *notes])
    return buttons


async def _correction(
    request: Request, name: str, fallback: str, text: str, kept: str
) -> list[list[Button]]:
    """Returns a button that puts `text` in the form. `kept` is added to what comes back."""
    label = request.words("mtg-button-correct")
    correction = Correction(name=name, fallback=fallback, text=text, kept=kept)
    return await question_button(request, label, "mtg.correct", correction, Style.BEST)


async def _unresolved(
    request: Request,
    decklist: Decklist,
    lookup: Lookup,
    name: str,
    fallback: str,
    notes: Sequence[str],
) -> Offer:
    t, missing = request.words, lookup.missing
    suggestions = await _suggestions(request, missing[:_LINES_MATCHED], lookup.outage is None)
    lines = [t.name(lookup.outage)] if lookup.outage else []
    lines.append(t("mtg-own-facts"))
    text, kept = decklist.text, ""
    if len(text) > MAX_FORM_TEXT:
        text, kept = _split_for_form(decklist.main, missing)
    buttons = await _correction(request, name, fallback, text, kept)
    if buttons and text is not decklist.text:
        lines.append(t("mtg-form-holds-part"))
    nearest = [(line, near[0] if near else "") for line, near in zip_longest(missing, suggestions)]
    buttons += await _ways_forward(request, decklist, nearest, (name, fallback), notes)
    for index, line in enumerate(missing[:_LINES_LISTED]):
        near = suggestions[index] if index < len(suggestions) else []
        hint = " " + t("mtg-near", names=t.join([escape(n) for n in near])) if near else ""
        lines.append(f"❓ {code(line.text, 100)}{hint}")
    if len(missing) > _LINES_LISTED:
        lines.append("…")
    refusal = Refusal("mtg-unresolved", count=len(missing))
    return Offer(refusal, buttons, lines)


def _split_for_form(main: list[CardLine], missing: list[CardLine]) -> tuple[str, str]:
    room, shown = MAX_FORM_TEXT, {}
    for line in missing:
        if (room := room - len(line.text) - 1) >= 0:
            shown[id(line)] = line.text
    return "\n".join(shown.values()), "\n".join(line.text for line in main if id(line) not in shown)


async def _suggestions(request: Request, lines: list[CardLine], online: bool) -> list[list[str]]:
    known = await service.cached_card_names(request)
    names = [line.names[0] if line.names else "" for line in lines]
    matches = await request.compute(near_matches, names, known)
    if not online:
        return matches
    english = [n for n, line in enumerate(lines) if line.names and not is_japanese(line)]
    with suppress(Unavailable):
        for index in english[:_FUZZY_REQUESTS]:
            if record := await request.services.scryfall.nearest(names[index]):
                matches[index] = list(dict.fromkeys([record.card.name, *matches[index]]))[:3]
    return matches
