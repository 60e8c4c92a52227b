"""A player's private pad, and the board that everyone sees."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from urllib.parse import quote

from bot.cogs.magic.names import card_name
from bot.cogs.magic.table.moves import LIBRARY, SHUFFLE, searchable
from bot.cogs.magic.table.service import Sitting
from bot.common.magic_posts import board_subject
from bot.interactions.options import MAX_CHOICES
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, Style, address, in_rows
from bot.presentation.text import code, escape, joined, one_line
from rules.magic.cards import Card, DeckRow
from rules.magic.game import Game, Seat
from rules.magic.library import singles
from rules.magic.play import OPENING_HAND, Hand
from rules.magic.zones import Zone

Types = Mapping[str, tuple[str, str]]  # each card's cost and type line, where they are known

_MOST_LINKED = 12  # a link is long, and a message is short
_MOST_MENUS = 4
_GRAVEYARD_SHOWN = 12


def link(card: Card, shown: str) -> str:
    """Links the text to the card's page. The brackets keep Discord from showing a preview."""
    text = escape(shown).replace("[", "(").replace("]", ")")
    query = quote(f'!"{card.name.removesuffix(" (playtest)")[:80]}"')
    return f"[{text}](<https://scryfall.com/search?q={query}>)"


def single_name(row: DeckRow, t: Words) -> str:
    return one_line(card_name(row.card, t), 60) + (" 🔑" if row.keys else "")


def distinct(hand: Hand, places: Iterable[int], t: Words) -> dict[str, list[int]]:
    cards, found = singles(hand.deck), dict[str, list[int]]()
    for place in places:
        found.setdefault(single_name(cards[place], t), []).append(place)
    return found


def _counters(counts: Mapping[str, int]) -> str:
    return " ".join(f"[{name}×{count}]" for name, count in counts.items())


def permanents(hand: Hand, t: Words) -> dict[str, list[int]]:
    """Groups the cards and tokens in play that look alike, under how they look."""
    cards, zones, found = singles(hand.deck), hand.zones, dict[str, list[int]]()
    names = {place: single_name(cards[place], t) for place in zones.of(Zone.BATTLEFIELD)}
    names |= {e.id: t("mtg-token", name=e.name, count=e.count) for e in zones.tokens}
    for permanent, name in names.items():
        marks = ["⤵️" if permanent in zones.tapped else "", _counters(hand.counters_on(permanent))]
        found.setdefault(" ".join(filter(None, [name, *marks])), []).append(permanent)
    return found


def _listed(groups: Mapping[str, Sequence[int]], t: Words) -> str:
    counted = [(f"{len(ids)}× " if ids[1:] else "") + escape(n, 200) for n, ids in groups.items()]
    return t.join(counted)


def _card_lines(hand: Hand, places: Sequence[int], types: Types, t: Words) -> list[str]:
    cards, lines = singles(hand.deck), list[str]()
    for row, copies in Counter(cards[place] for place in places).items():
        card, shown = row.card, single_name(row, t)
        cost, kind = types.get(card.name, ("", ""))
        if not kind:
            cost = f"MV{card.mana_value} {card.colours}" if card.mana_value or card.colours else ""
        title = link(card, shown) if len(lines) < _MOST_LINKED else escape(shown)
        cost = code(cost.replace("{", "").replace("}", "")) if cost else ""
        lines.append(joined((f"{copies}× " if copies > 1 else "") + title, cost, escape(kind)))
    return lines


def _zone_lines(hand: Hand, t: Words) -> list[str]:
    """Lists the zones that everyone can see."""
    lines = [f"🌍 {_listed(inplay, t)}"] if (inplay := permanents(hand, t)) else []
    for icon, zone in (("🪦", Zone.GRAVEYARD), ("🌀", Zone.EXILE), ("👑", Zone.COMMAND)):
        if places := hand.zones.of(zone):
            latest = _listed(distinct(hand, places[::-1][:_GRAVEYARD_SHOWN], t), t)
            more = "…" if len(places) > _GRAVEYARD_SHOWN else ""
            lines.append(f"{icon} {t(f'choice-{zone}')} ({len(places)}): {latest}{more}")
    return lines


def _standing(game: Game, seat: Seat, hand: Hand | None, t: Words) -> str:
    life = "" if game.shares_life(seat.user) else f"❤️ {seat.life}"
    title = f"**{escape(seat.name)}**" + (" (GM)" if seat.user == game.runner else "")
    if hand is None:
        return joined(title, life)
    counts = t("mtg-counts", hand=len(hand.zones.of(Zone.HAND)), library=len(hand.in_library))
    owed = t("mtg-owes", count=hand.zones.owed) if hand.zones.owed else ""
    return joined(title, life, counts, owed, escape(_counters(hand.zones.own_counters), 300))


def _scene(game: Game, t: Words) -> str:
    title = t("mtg-scene", scene=game.scene, boss=str(game.is_boss))
    shared = "" if game.shared_life is None else t("mtg-shared-life", life=game.shared_life)
    return joined(title, shared)


def board(channel_id: int, game: Game, hands: Mapping[int, Hand], t: Words) -> Reply:
    lines = []
    for seat in sorted(game.seats, key=lambda each: each.user == game.runner):
        hand = hands.get(seat.user)
        lines += [_standing(game, seat, hand, t), *(_zone_lines(hand, t) if hand else [])]
    subject, buttons = board_subject(channel_id), [[hand_button(game, t)]]
    return Reply(f"🃏 {_scene(game, t)}", lines, buttons=buttons, subject=subject)


def hand_button(game: Game, t: Words) -> Button:
    return Button(t("mtg-button-hand"), address("mtg.hand", t, game.id), Style.BEST)


def _options(groups: Mapping[str, Sequence[int]]) -> list[tuple[str, str]]:
    return [(one_line(name), str(ids[0])) for name, ids in groups.items()]


def places_in(own: Sitting, source: str) -> Sequence[int]:
    return searchable(own) if source == LIBRARY else own.hand.zones.of(Zone(source))


def _menu(kind: str, options: list[tuple[str, str]], game: int, t: Words) -> Menu:
    labelled = [(one_line(t(f"mtg-pick-{kind}", card=name)), value) for name, value in options]
    return Menu(address(f"mtg.{kind}", t, game), labelled[:MAX_CHOICES], t(f"mtg-menu-{kind}"))


def pad(own: Sitting, types: Types, t: Words, *, has_other_deck: bool) -> Reply:
    hand, zones, game = own.hand, own.hand.zones, own.game.id
    lines = [t("mtg-owed", count=zones.owed)] if zones.owed else []
    lines += [t("mtg-other-deck-now")] if has_other_deck else []
    if hand.library.but(zones=zones).reaches_the_bottom(hand.deck, OPENING_HAND):
        lines.append(t("mtg-bottom-is-shuffled"))
    lines += _card_lines(hand, zones.of(Zone.HAND), types, t)
    if top := zones.of(Zone.TOP):
        cards = singles(hand.deck)
        names = [link(cards[n].card, single_name(cards[n], t)) for n in top[:_MOST_LINKED]]
        lines.append(t("mtg-known-top", cards=t.join(names)))
    held = _options(distinct(hand, zones.of(Zone.HAND), t))
    taps = [
        (n, f"{id_} {int(int(id_) in zones.tapped)}") for n, id_ in _options(permanents(hand, t))
    ]
    sources = [
        (f"{t(f'choice-{each}')} ({len(places)})", each)
        for each in map(str, Zone)
        if (places := places_in(own, each))
    ]
    sources.append((t("mtg-search"), LIBRARY))
    sources += [(t("mtg-start-again"), "again")] if has_other_deck else []
    menus = {
        "bottom" if zones.owed else "play": held,
        "discard": held,
        "tap": taps,
        "open": sources,
    }
    rows: list[list[Button] | Menu] = [
        _menu(kind, options, game, t) for kind, options in menus.items() if options
    ]
    kinds = ["draw", "scry", *([] if zones.has_begun else ["mulligan"])]
    kinds += ["untap"] if zones.tapped else []
    rows.append(
        [
            Button(t(f"mtg-button-{kind}"), address("mtg.do", t, game, zones.revision, kind))
            for kind in kinds
        ]
    )
    headline = joined(f"🖐️ {_standing(own.game, own.seat, hand, t)}", _scene(own.game, t))
    return Reply(headline, [*lines, *_zone_lines(hand, t)], buttons=rows, private=True)


def _back(own: Sitting, t: Words) -> list[Button]:
    return [Button(t("mtg-button-back"), address("mtg.hand", t, own.game.id))]


def zone_page(own: Sitting, source: str, t: Words) -> Reply:
    """Offers a zone's cards. A library's are sorted, as it has no order to give away."""
    places = places_in(own, source)
    groups = (
        permanents(own.hand, t) if source == Zone.BATTLEFIELD else distinct(own.hand, places, t)
    )
    options = _options({name: ids for name, ids in groups.items() if ids[0] >= 0})
    options = sorted(options) if source == LIBRARY else options
    pages = [options[n : n + MAX_CHOICES] for n in range(0, len(options), MAX_CHOICES)]
    menus = [
        Menu(address("mtg.card", t, own.game.id, source, number), page)
        for number, page in enumerate(pages[:_MOST_MENUS])
    ]
    lines = [t("mtg-no-criticals")] if source == LIBRARY and not own.may_search_criticals else []
    lines += [t("mtg-type-the-rest")] if pages[_MOST_MENUS:] else []
    title = t("mtg-search") if source == LIBRARY else t(f"choice-{source}")
    return Reply(f"🖐️ **{title}**", lines, buttons=[*menus, _back(own, t)], private=True)


def card_page(own: Sitting, source: str, place: int, types: Types, t: Words) -> Reply:
    has_outside = bool(own.hand.zones.outside)
    zones: list[str] = [
        zone
        for zone in Zone
        if zone != source or (zone is Zone.TOP and own.hand.zones.of(zone)[0] != place)
        if has_outside or zone not in (Zone.COMMAND, Zone.SIDEBOARD)
    ]
    zones += [] if source == LIBRARY else [SHUFFLE]
    buttons = [
        Button(f"→ {t(f'choice-{zone}')}", address("mtg.put", t, own.game.id, source, place, zone))
        for zone in zones
    ]
    (headline,) = _card_lines(own.hand, [place], types, t)
    return Reply(f"🖐️ {headline}", buttons=[*in_rows(buttons, 3), _back(own, t)], private=True)
