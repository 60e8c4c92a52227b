"""/mtg chance: having a card, a colour or enough lands by a scene."""

import re
from collections.abc import Callable

from bot.cogs.magic import service
from bot.cogs.magic.completion import card_names
from bot.cogs.magic.names import card_name, deck_footer
from bot.cogs.magic.table.service import card_types
from bot.interactions.cog import command, completes
from bot.interactions.options import Label, Range
from bot.interactions.request import Request
from bot.presentation.i18n import LANGUAGES, words
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined, percent
from rules.errors import Refusal
from rules.magic.building import card_named
from rules.magic.cards import LETTERS, Card, Colour, Deck
from rules.magic.drawing import chance_to_have
from rules.magic.sample import BUILT_IN_CARDS
from rules.text import name_key, tidy

_SCENES_SHOWN = 6
_GUESSES_NAMED = 5
_COUNTED = re.compile(r"([1-9]\d?)(?:x? |枚の?)(.+)|(.+?)を? ?x?([1-9]\d?)枚")
_BY_SCENE = re.compile(r"(.+?) (?:by |in )?(?:scene|turn) ?(\d\d?)", re.I)
_LANDS = re.compile(r"(?:([1-9]\d?) ?)?(?:lands?|土地)(?: ?([1-9]\d?)枚?)?")


async def _lands(request: Request, deck: Deck) -> tuple[set[Card], list[Card]]:
    """Returns its lands, and those of them that are taken as such for having no cost."""
    rows = (*deck.entries, *deck.sideboard, *deck.commanders)
    free = [row.card for row in rows if not row.card.mana_value]
    types = await card_types(request, (card.name for card in free))
    unknown = [card for card in free if card.name not in types and not card.colours]
    lands = {card for card in free if "Land" in types.get(card.name, ("", ""))[1].split()}
    lands |= {card for card in free if card.land_colours}
    guessed = [card for card in unknown if not (card.land_colours or card in BUILT_IN_CARDS)]
    return lands | set(unknown), guessed


def _card_in(seat: service.MagicSeat, name: str) -> Card:
    """In a game, finds it in the deck as it was dealt, with the cards kept beside it."""
    deck = seat.deck
    if not seat.library.zones:
        return card_named(deck, name)
    every = (*deck.entries, *deck.sideboard, *deck.commanders)
    return card_named(deck.but(entries=every), name, missing="mtg-not-in-dealt-deck")


def _has_colour(colour: Colour) -> Callable[[Card], bool]:
    return lambda card: colour in ([LETTERS[each] for each in card.colours] or [Colour.COLOURLESS])


def _as_meant(card: str) -> tuple[str, Colour | None, int | None]:
    """Reads `3 lands` or `red`, where a card's name would go."""
    key = name_key(card)
    if found := _LANDS.fullmatch(key):
        return "", None, int(found[1] or found[2] or 1)
    colours = {name_key(words(each).name(c)): c for each in LANGUAGES for c in Colour}
    return ("", colours[key], None) if key in colours else (card, None, None)


class ChanceCommands:
    @command(private=True)
    @completes(card=card_names)
    async def chance(
        self,
        request: Request,
        card: Label = "",
        scene: Range[int, 0, 99] | None = None,
        colour: Colour | None = None,
        lands: Range[int, 1, 99] | None = None,
        count: Range[int, 1, 99] = 1,
    ) -> Reply:
        if not (colour or lands):
            card = card.removesuffix(" by") if scene is not None else card
            if scene is None and (dated := _BY_SCENE.fullmatch(tidy(card))):
                card, scene = dated[1], int(dated[2])
            if count == 1 and (counted := _COUNTED.fullmatch(tidy(card))):
                card, count = counted[2] or counted[3], int(counted[1] or counted[4])
            card, colour, lands = _as_meant(card)
            lands, count = (count, 1) if lands == 1 else (lands, count)
        if sum(map(bool, (card, colour, lands))) != 1 or (lands and count > 1):
            raise Refusal("mtg-chance-of-what")
        seat, t, notes = await service.load_seat(request), request.words, []
        is_wanted: Callable[[Card], bool]
        if lands:
            found, guessed = await _lands(request, seat.deck)
            is_wanted, count, what = found.__contains__, lands, t("mtg-lands")
            names = t.join([escape(card_name(each, t)) for each in guessed[:_GUESSES_NAMED]])
            notes = [t("mtg-taken-as-lands", names=names, count=len(guessed))] if guessed else []
        elif colour:
            is_wanted, what = _has_colour(colour), t("mtg-cards-of", colour=colour)
        else:
            wanted = _card_in(seat, card)
            is_wanted, what = wanted.__eq__, escape(card_name(wanted, t))
            notes = [t("mtg-chance-any-copy")] if "🔑" in card else []
            if all(row.card != wanted for row in seat.deck.entries):
                notes.append(t("mtg-chance-outside"))
        now = seat.game.scene if seat.game else 0
        if seat.game and seat.game.runner == request.user_id:
            notes.append(t("mtg-chance-gm"))
        if scene is not None and scene < now:
            raise Refusal("mtg-scene-has-passed", scene=now)
        scenes = range(now, now + _SCENES_SHOWN + 1)
        asked = now + 1 if scene is None else scene
        results = {
            n: await request.aside(
                chance_to_have, seat.deck, seat.library, is_wanted, count, n - now
            )
            for n in dict.fromkeys([asked, *scenes])
        }
        if seat.library.reaches_the_bottom(seat.deck, max(results) - now):
            notes.append(t("mtg-bottom-is-shuffled"))
        chance, held = results[asked]
        basis = t("mtg-chance-now", held=held) if seat.library.zones else t("mtg-chance-fresh")
        by_scene = joined(*(f"{n}: {percent(results[n][0])}" for n in scenes))
        return Reply(
            t("mtg-chance", chance=percent(chance), count=count, what=what, scene=asked),
            [*notes, basis, t("mtg-by-scene", chances=by_scene)],
            footer=deck_footer(seat.deck, seat.table, t),
            private=True,
        )
