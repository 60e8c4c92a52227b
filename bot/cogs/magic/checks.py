"""/mtg check, shuffle and rules."""

from dataclasses import replace
from typing import TypeAlias

from bot.cogs.magic import service
from bot.cogs.magic.names import (
    INITIALS,
    card_colours,
    card_name,
    check_name,
    deck_footer,
    deck_name,
    mark_notes,
    table_name,
)
from bot.cogs.magic.service import MagicSeat, player_name
from bot.common.magic_posts import move_subject, taken_back
from bot.common.rolling.reading import with_label_notes
from bot.common.scene import service as scenes
from bot.common.secret import keep_secret_behind, reveal
from bot.interactions.cog import command, route
from bot.interactions.options import Label, Player, Range
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply, Tone
from bot.presentation.text import escape, grid, joined, one_line, percent, signed
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import WHEEL, Card, Colour
from rules.magic.checks import Check
from rules.notation.secrecy import hiding_words
from rules.scene.journal import Event, Happening
from rules.text import name_key, tidy

Difficulty: TypeAlias = Range[int, -20, 99]


async def make(
    request: Request,
    colour: Colour,
    difficulty: int,
    label: str = "",
    modifier: int = 0,
    *,
    secret: bool = False,
    call: int = 0,
) -> Reply:
    t, name = request.words, await player_name(request)

    def verdict(made: Check) -> str:
        return t("mtg-verdict", won=str(made.succeeded), result=made.result, target=made.target)

    def told(seat: MagicSeat, made: Check) -> Event:
        return Event(
            kind=Happening.ROLL,
            name=name,
            user=request.user_id,
            label=one_line(label),
            result=joined(verdict(made), check_name(colour, t, seat.table)),
            succeeded=made.succeeded,
            chance=None if seat.is_secret else float(made.chance),
        )

    seat, made = await service.check(
        request, colour, difficulty, modifier, call, secret=secret, told=told
    )
    notes = [] if seat.is_secret else mark_notes(seat.deck, seat.table, t)
    lines = _check_lines(made, seat.table, t)
    if request.shows_odds and not seat.is_secret:
        # Worded by what all can see, so as not to tell whether anything is hidden.
        key = "mtg-public-chance-was" if secret or seat.library.zones else "mtg-chance-was"
        lines.append(t(key, chance=percent(made.chance), unseen=made.unseen))
    reply = Reply(
        joined(verdict(made), escape(name), escape(label)),
        [*lines, *notes],
        Tone.GOOD if made.succeeded else Tone.BAD,
        footer=table_name(seat.table, t)
        if seat.is_secret
        else deck_footer(seat.deck, seat.table, t),
    )
    if secret:
        return await keep_secret_behind(request, reply, "mtg.show")
    return replace(reply, subject=move_subject(request.id))


async def _refuse_a_player(request: Request, label: str) -> None:
    """Refuses a label that is only another player, which reads as asking for their check."""
    game, key = await scenes.game(request) if label else None, name_key(label).removeprefix("@")
    for seat in game.seats if game else ():
        if seat.user != request.user_id and key in (name_key(seat.name), f"<@{seat.user}>"):
            raise Refusal("mtg-check-is-your-own", name=seat.name)


class CheckCommands:
    @command(private="secret")
    async def check(
        self,
        request: Request,
        colour: Colour,
        difficulty: Difficulty,
        label: Label = "",
        secret: bool = False,
        modifier: Range[int, -20, 20] = 0,
    ) -> Reply:
        secret = request.private = secret or bool(hiding_words(" " + tidy(label)))
        await _refuse_a_player(request, label)
        reply = await make(request, colour, difficulty, label, modifier, secret=secret)
        return with_label_notes(reply, label, request.words)

    @command()
    async def undo(self, request: Request, player: Player | None = None) -> Reply:
        user, t = player.id if player else request.user_id, request.words
        own_name = await player_name(request) if user == request.user_id else ""
        name, cards, unseen, interaction = await service.undo(request, user, own_name)
        names = t.join([escape(card_name(card, t)) for card in cards]) or t("mtg-secret-cards")
        headline = t("mtg-undone", name=escape(name), cards=names, unseen=unseen)
        return Reply(headline, amends=[taken_back(interaction)], private=request.private)

    @route("mtg.show")
    async def on_show(self, request: Request, key: str, check: int) -> Reply:
        reply = await reveal(request, key)
        await service.reveal_check(request, check)
        return replace(reply, subject=move_subject(check))

    @command()
    async def shuffle(self, request: Request) -> Reply:
        name, t = await player_name(request), request.words
        seat = await service.shuffle(request, name)
        is_hidden = seat.is_secret or (seat.deck.name and not seat.is_open)
        deck = t("mtg-their-library") if is_hidden else deck_name(seat.deck, t)
        cards = len(seat.library.unseen(seat.deck))
        return Reply(t("mtg-shuffled", name=escape(name), deck=deck, cards=cards))

    @command()
    async def rules(
        self,
        request: Request,
        rules: Ruleset | None = None,
        check: Colour | None = None,
        card: Colour | None = None,
        bonus: Range[int, -20, 20] | None = None,
    ) -> Reply:
        t, cell, notes = request.words, None, []
        if check and card and bonus is not None:
            cell = check, card, bonus
        elif check or card or bonus is not None:
            raise Refusal("mtg-cell-incomplete")
        if rules or cell:
            before, table = await service.change_table(request, rules, cell)
            if rules and before.house:
                notes.append(t("mtg-house-cleared", cells=_house_cells(before, t)))
        else:
            table = (await service.load_seat(request)).table
        return Reply(t("mtg-rules", table=table_name(table, t)), _table_lines(table, t) + notes)


def _card(card: Card, is_key: bool, table: BonusChart, t: Words) -> str:
    colours = card_colours(table.colour_letters(card), t)
    text = t("mtg-card", name=escape(card_name(card, t)), colours=colours)
    return f"{text} 🔑" if is_key else text


def _term(number: int) -> str:
    return f"- {-number}" if number < 0 else f"+ {number}"


def _check_lines(made: Check, table: BonusChart, t: Words) -> list[str]:
    first, second = made.first, made.second
    lines = [
        t("mtg-check", check=check_name(made.colour, t, table), difficulty=made.difficulty),
        f"1️⃣ {_card(first, made.first_is_key, table, t)}",
        "└ "
        + t(
            "mtg-target",
            target=made.target,
            value=made.values[0],
            difficulty=_term(made.difficulty),
        ),
        f"2️⃣ {_card(second, made.second_is_key, table, t)}",
        "└ "
        + t(
            "mtg-result",
            result=made.result,
            value=made.values[1],
            bonus=_term(made.bonus),
            colour=made.bonus_colour,
        )
        + (t("mtg-modifier", value=f" {_term(made.modifier)}") if made.modifier else ""),
    ]
    if made.first_is_key or made.second_is_key:
        which = "second" if not made.first_is_key else "both" if made.second_is_key else "first"
        lines.append(t("mtg-key-card", which=which) if table.has_key_cards else t("mtg-critical"))
    return [t("mtg-reshuffled"), *lines] if made.reshuffled else lines


def _house_cells(table: BonusChart, t: Words) -> str:
    return t.join(
        [
            t("mtg-cell", check=check, card=card, bonus=signed(bonus))
            for check, row in table.house.items()
            for card, bonus in row.items()
        ]
    )


def _table_lines(table: BonusChart, t: Words) -> list[str]:
    rows = [["", *INITIALS.values()]]
    for check in Colour if Colour.COLOURLESS in table.house else WHEEL:
        row = table.row(check)
        rows.append(
            [INITIALS[check], *(f"{signed(row[c]) if c in row else '?':>3}" for c in Colour)]
        )
    lines = [t("mtg-rules-key"), grid(rows)]
    marks = "critical" if table.has_critical_cards else "key" if table.is_modern else "none"
    lines.append(t("mtg-rules-notes", marks=marks))
    if any(len(table.row(check)) < len(Colour) for check in WHEEL):
        lines.append(t("mtg-rules-gaps"))
    if table.house:
        lines.append(t("mtg-house-rules", cells=_house_cells(table, t)))
    return lines
