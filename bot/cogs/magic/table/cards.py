"""The moves that are typed: /mtg play, draw, mill, move, token and counter."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import replace
from typing import Literal, TypeVar

from bot.cogs.magic.table import answers, moves, service, view
from bot.cogs.magic.table.pad import play_move
from bot.cogs.magic.table.service import Sitting
from bot.interactions.cog import command, completes
from bot.interactions.options import Label, Name, Range, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words, words
from bot.presentation.replies import Reply
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.magic.library import singles
from rules.magic.names import card_key, has_words
from rules.magic.sample import BASIC_LANDS
from rules.magic.tallies import counted, known_as
from rules.magic.zones import Zone
from rules.text import name_key, normalise

Source = Literal[
    "hand", "battlefield", "graveyard", "exile", "top", "library", "command", "sideboard"
]
Target = Literal[
    "hand", "battlefield", "graveyard", "exile", "top", "bottom", "command", "sideboard", "shuffle"
]

_A_COUNT = re.compile(r"[-+]?\d{1,3}[個つ]|[x×]\d{1,3}")
_ON = re.compile(r"(?P<kind>.+?) (?:on|to) (?P<card>.+)|(?P<card_ja>.+?)に ?(?P<kind_ja>.+)")

_Found = TypeVar("_Found")


def _named(typed: str, listed: Iterable[Mapping[str, _Found]]) -> list[tuple[str, _Found]]:
    """Finds those of the whole name; or else all that hold its words."""
    key, every = card_key(typed), [each for names in listed for each in names.items()]
    whole = [each for each in every if card_key(each[0]) == key]
    return whole or [each for each in every if has_words(each[0], typed)]


def _languages(t: Words) -> list[Words]:
    return [t, words("en" if t.japanese else "ja")]


def _groups(own: Sitting, source: str, t: Words) -> dict[str, list[int]]:
    if source == Zone.BATTLEFIELD:
        return view.permanents(own.hand, t)
    return view.distinct(own.hand, view.places_in(own, source), t)


def _one(own: Sitting, typed: str, sources: Iterable[str], t: Words) -> tuple[str, int]:
    """Finds a card or a token among these zones. Returns its zone and its id."""
    typed = typed.strip("《》「」")
    cards, key = [row.card for row in singles(own.hand.deck)], card_key(typed)
    # A card's whole name is never a part of another's: Forest is not Karplusan Forest.
    meant = {c for c in {*cards, *BASIC_LANDS} if key in (card_key(c.name), card_key(c.japanese))}
    for language in _languages(t):
        listed = (
            {
                name: (source, ids[0])
                for name, ids in _groups(own, source, language).items()
                if not meant or ids[0] < 0 or cards[ids[0]] in meant
            }
            for source in sources
        )
        found = _named(typed, listed)
        if len({(name.removesuffix(" 🔑"), source) for name, (source, _) in found}) == 1:
            return min(found)[1]  # a plain copy, before a critical one
        if found:
            names = [f"{name} ({t(f'choice-{source}')})" for name, (source, _) in found[:6]]
            is_in_two = len({source for _, (source, _) in found}) > 1
            code = "mtg-which-zone" if is_in_two else "mtg-which-card"
            raise Refusal(code, name=typed, names=t.join(names))
    if moves.LIBRARY in sources and not own.may_search_criticals:
        raise Refusal("mtg-not-searchable", name=typed)
    raise Refusal("mtg-no-such-card", name=typed, zones=t.join([t(f"choice-{e}") for e in sources]))


async def _names_in(request: Request, typed: str, *sources: str) -> Iterable[str]:
    with suppress(Refusal):
        own = await service.own_sitting(request)
        names = (name for source in sources for name in _groups(own, source, request.words))
        return matching(dict.fromkeys(names), typed)
    return []


async def _in_hand(request: Request, typed: str) -> Iterable[str]:
    return await _names_in(request, typed, Zone.HAND)


async def _in_play(request: Request, typed: str) -> Iterable[str]:
    return await _names_in(request, typed, Zone.BATTLEFIELD)


async def _anywhere(request: Request, typed: str) -> Iterable[str]:
    return await _names_in(request, typed, *Zone)


def _refuse_a_player(own: Sitting, typed: str) -> None:
    """Refuses `poison bob`, which would be a counter of that name on whoever typed it."""
    words = f" {name_key(typed)} "
    for seat in own.game.seats:
        name = re.escape(name_key(seat.name))
        if words.strip() != name_key(seat.name) and re.search(rf" @?{name}(?:'s |[ にの])", words):
            raise Refusal("mtg-only-your-own", name=seat.name)


def _refuse_a_marked_stack(own: Sitting, name: str, count: int) -> None:
    """Tokens of one name share their counters, which new ones would not have."""
    for token in own.hand.zones.tokens:
        if count > 0 and known_as(name, [token.name]) and own.hand.counters_on(token.id):
            raise Refusal("mtg-marked-stack", name=token.name)


def _new_kind_notes(own: Sitting, name: str, count: int, t: Words) -> list[str]:
    """Says so if `Warrior` starts a stack beside `1/1 Elf Warrior`."""
    names = [token.name for token in own.hand.zones.tokens]
    alike = [each for each in names if has_words(each, name) or has_words(name, each)]
    is_new = count > 0 and not known_as(name, names)
    return [t("mtg-new-kind", name=escape(alike[0]))] if is_new and alike else []


def _on_a_permanent(own: Sitting, typed: str, t: Words) -> tuple[str, str]:
    """Splits `+1/+1 on Zombies` into the counter and what it goes on, if that is in play."""
    if found := _ON.fullmatch(typed):
        return found["kind"] or found["kind_ja"], found["card"] or found["card_ja"]
    counts = [word for word in typed.split()[1:] if _A_COUNT.fullmatch(normalise(word))][:1]
    words = [word for word in typed.split() if word not in counts]
    for place in range(1, len(words)):
        with suppress(Refusal):
            _one(own, card := " ".join(words[place:]), [Zone.BATTLEFIELD], t)
            return " ".join([*words[:place], *counts]), card
    # Further words name a card, whose refusal says what is wrong. A player's counter is one word.
    is_a_players = not words[1:] or (
        counted(typed, 1)[0].count(" ") == 0 and (not counts or not words[1:])
    )
    return (typed, "") if is_a_players else (" ".join([words[0], *counts]), " ".join(words[1:]))


def _which_notes(own: Sitting, permanent: int, t: Words) -> list[str]:
    """Owns up to taking a copy with no counters, where another has some; or a whole stack."""
    if any(each.id == permanent and each.count > 1 for each in own.hand.zones.tokens):
        return [t("mtg-whole-stack")]
    groups = view.permanents(own.hand, t)
    name = next(name for name, ids in groups.items() if permanent in ids)
    others = [each for each in groups if each.startswith(f"{name} ")]
    return [t("mtg-another-copy", name=escape(others[0], 200))] if others else []


class CardCommands:
    @command()
    @completes(card=_in_hand)
    async def play(self, request: Request, card: Label) -> Reply:
        own = await service.own_sitting(request)
        sources = [Zone.HAND, Zone.COMMAND] if own.hand.zones.of(Zone.COMMAND) else [Zone.HAND]
        source, place = _one(own, card, sources, request.words)
        if source == Zone.COMMAND:
            move = moves.move_card(request, place, source, Zone.BATTLEFIELD)
            return await answers.typed(request, move)
        return await answers.typed(request, await play_move(request, place))

    @command(private=True)
    async def draw(self, request: Request, count: Range[int, 1, 20] = 1) -> Reply:
        return await answers.typed(request, moves.draw(request, count), shows_pad=True)

    @command()
    async def mill(
        self,
        request: Request,
        count: Range[int, 1, 20] = 1,
        zone: Literal["graveyard", "exile"] = "graveyard",
    ) -> Reply:
        return await answers.typed(request, moves.mill(request, count, Zone(zone)))

    @command(private=True)  # since Discord shows what was typed for a public reply
    @completes(card=_anywhere)
    async def move(
        self, request: Request, card: Label, zone: Target, source: Source | None = None
    ) -> Reply:
        own = await service.own_sitting(request)
        in_use = [e for e in Zone if e != zone and _groups(own, e, request.words)]
        sources = [source] if source else list(map(str, in_use))
        found, place = _one(own, card, sources or [Zone.HAND], request.words)
        if place < 0:
            raise Refusal("mtg-token-cannot-move")
        reply = await answers.typed(
            request, moves.move_card(request, place, found, zone), shows_pad=True
        )
        if found == Zone.BATTLEFIELD:
            reply.lines = [*_which_notes(own, place, request.words), *reply.lines]
        return reply

    @command()
    async def token(self, request: Request, name: Name, count: Range[int, -999, 999] = 1) -> Reply:
        _refuse_a_player(own := await service.own_sitting(request), name)
        name, count = counted(name, count)
        _refuse_a_marked_stack(own, name, count)
        reply = await answers.typed(request, moves.tokens(name, count))
        return replace(reply, lines=_new_kind_notes(own, name, count, request.words))

    @command()
    @completes(card=_in_play)
    async def counter(
        self, request: Request, name: Name, count: Range[int, -999, 999] = 1, card: Label = ""
    ) -> Reply:
        own = await service.own_sitting(request)
        _refuse_a_player(own, name)
        if not card:
            name, card = _on_a_permanent(own, name, request.words)
        elif (whole := _on_a_permanent(own, f"{name} {card}", request.words))[1].endswith(
            f" {card}"
        ):
            with suppress(Refusal):  # the start of the card's name has ended up in the counter's
                _one(own, whole[1], [Zone.BATTLEFIELD], request.words)
                name, card = whole
        permanent = _one(own, card, [Zone.BATTLEFIELD], request.words)[1] if card else None
        move = moves.counters(request, permanent, *counted(name, count))
        reply = await answers.typed(request, move)
        if permanent is not None:
            reply.lines = [*reply.lines, *_which_notes(own, permanent, request.words)]
        return reply
