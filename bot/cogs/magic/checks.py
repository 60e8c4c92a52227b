"""/mtg check, shuffle and rules."""

from typing import TypeAlias

from bot.cogs.magic import service
from bot.cogs.magic.names import (
    INITIALS,
    card_colours,
    card_name,
    check_name,
    deck_footer,
    deck_name,
    table_name,
)
from bot.common.rolling.reading import with_label_notes
from bot.common.scene.actors import acting
from bot.common.secret import keep_secret
from bot.interactions.cog import command
from bot.interactions.options import Label, Range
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
from rules.text import tidy

Difficulty: TypeAlias = Range[int, 0, 99]


async def _name(request: Request) -> str:
    """Names a player as their character, and a GM as a person: the deck is theirs."""
    actor = await acting(request)
    return request.name if actor.is_npc else actor.plain_name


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
    t, name = request.words, await _name(request)

    def verdict(made: Check) -> str:
        return t("mtg-verdict", won=str(made.succeeded), result=made.result, target=made.target)

    def told(made: Check) -> Event:
        return Event(
            kind=Happening.ROLL,
            name=name,
            user=request.user_id,
            label=one_line(label),
            result=joined(verdict(made), check_name(colour, t)),
            succeeded=made.succeeded,
            chance=float(made.chance),
        )

    seat, made = await service.check(
        request, colour, difficulty, modifier, call, secret=secret, told=told
    )
    reply = Reply(
        joined(verdict(made), escape(name), escape(label)),
        _check_lines(made, seat.table, t, odds=request.shows_odds),
        Tone.GOOD if made.succeeded else Tone.BAD,
        footer=deck_footer(seat.deck, seat.table, t),
    )
    return await keep_secret(request, reply) if secret else reply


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
        reply = await make(request, colour, difficulty, label, modifier, secret=secret)
        return with_label_notes(reply, label, request.words)

    @command()
    async def undo(self, request: Request) -> Reply:
        name, t = await _name(request), request.words
        cards, unseen = await service.undo(request, name)
        names = t.join([escape(card_name(card, t)) for card in cards]) or t("mtg-secret-cards")
        return Reply(t("mtg-undone", name=escape(name), cards=names, unseen=unseen))

    @command()
    async def shuffle(self, request: Request) -> Reply:
        name, t = await _name(request), request.words
        deck = await service.shuffle(request, name)
        return Reply(t("mtg-shuffled", name=escape(name), deck=deck_name(deck, t), cards=deck.size))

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


def _check_lines(made: Check, table: BonusChart, t: Words, *, odds: bool) -> list[str]:
    first, second = made.first, made.second
    lines = [
        t("mtg-check", check=check_name(made.colour, t), difficulty=made.difficulty),
        f"1️⃣ {_card(first, made.first_is_key, table, t)}",
        "└ "
        + t("mtg-target", target=made.target, value=first.mana_value, difficulty=made.difficulty),
        f"2️⃣ {_card(second, made.second_is_key, table, t)}",
        "└ "
        + t(
            "mtg-result",
            result=made.result,
            value=second.mana_value,
            bonus=_term(made.bonus),
            colour=made.bonus_colour,
        )
        + (t("mtg-modifier", value=f" {_term(made.modifier)}") if made.modifier else ""),
    ]
    if made.first_is_key or made.second_is_key:
        which = "second" if not made.first_is_key else "both" if made.second_is_key else "first"
        lines.append(t("mtg-key-card", which=which))
    if odds:
        lines.append(t("mtg-chance-was", chance=percent(made.chance), unseen=made.unseen))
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
    lines.append(t("mtg-rules-notes", keys="yes" if table.has_key_cards else "no"))
    if any(len(table.row(check)) < len(Colour) for check in WHEEL):
        lines.append(t("mtg-rules-gaps"))
    if table.house:
        lines.append(t("mtg-house-rules", cells=_house_cells(table, t)))
    return lines
