"""/mtg odds."""

from collections.abc import Container

from bot.cogs.magic import service
from bot.cogs.magic.checks import Difficulty
from bot.cogs.magic.criticals import mark, suggestion
from bot.cogs.magic.names import (
    ICONS,
    INITIALS,
    check_name,
    deck_footer,
    mark_notes,
    table_name,
)
from bot.cogs.magic.service import MagicSeat
from bot.common.memos import revision_of
from bot.interactions.cog import command, route
from bot.interactions.options import Player, Range
from bot.interactions.request import Request
from bot.presentation.charts import HeatMap
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, File, Reply, address
from bot.presentation.text import escape, grid, percent, signed
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import WHEEL, Colour
from rules.magic.odds import SHEET_DIFFICULTIES, CheckOdds, DeckOdds

_QUICK_KINDS = 100
_DIFFICULTIES_SHOWN = (0, 3, 6)


def table_for(rules: Ruleset | None, own: BonusChart) -> BonusChart:
    """Returns the ruleset's chart, with the channel's house rules if the ruleset is its own."""
    return own if rules in (None, own.rules) else BonusChart(rules=rules or own.rules)


async def checks_of(
    request: Request, odds: DeckOdds, colour: Colour | None = None, reaching: int = 0
) -> dict[Colour, CheckOdds]:
    if colour:
        return {colour: odds.check(colour)}
    return await request.compute(DeckOdds.sheet, odds, reaching, quick=odds.kinds <= _QUICK_KINDS)


def _decks(seat: MagicSeat, table: BonusChart, replacement: bool, t: Words) -> dict[str, DeckOdds]:
    """Returns the odds by title. The last is what the next check would face."""
    decks = {t("mtg-fresh"): DeckOdds(seat.deck.entries, table, replacement=replacement)}
    left = seat.upcoming()
    if len(left) != seat.deck.size:
        decks[t("mtg-unseen", cards=len(left))] = DeckOdds(left, table, replacement=replacement)
    return decks


class OddsCommands:
    @command(private="private")
    async def odds(
        self,
        request: Request,
        colour: Colour | None = None,
        difficulty: Difficulty | None = None,
        rules: Ruleset | None = None,
        replacement: bool = False,
        private: bool = False,
        player: Player | None = None,
        suggest: bool = False,
        modifier: Range[int, -20, 20] = 0,
    ) -> Reply:
        user, t = player.id if player else request.user_id, request.words
        if user == request.user_id:
            await (service.hide_from_the_table if suggest else service.hide_if_gm)(request)
        if modifier and (suggest or not colour):
            raise Refusal("mtg-modifier-needs-a-colour")
        if suggest:
            return await suggestion(request, user, colour, difficulty)
        seat = await service.load_seat(request, user)
        table = table_for(rules, seat.table)
        decks, chart, buttons = _decks(seat, table, replacement, t), None, []
        if colour:
            headline, lines = _one_check(decks, table, colour, difficulty, modifier, t)
            headline += t("mtg-with-modifier", value=signed(modifier)) if modifier else ""
        else:
            headline, (lines, chart) = t("mtg-sheet"), await _sheet(request, decks, difficulty)
            deck = revision_of(seat.deck)
            where = address("mtg.details", t, user, deck, table.rules, int(replacement), 1)
            buttons = [[Button(t("button-details"), where)]]
        headline += f" · {escape(player.name if player else request.name)}"
        if replacement:
            lines.append(t("mtg-with-replacement"))
        lines += mark_notes(seat.deck, table, t)
        if seat.library.zones and seat.library.zones.concealed:
            lines.append(t("mtg-public-odds"))
        footer, private = deck_footer(seat.deck, table, t), request.private
        return Reply(headline, lines, buttons=buttons, chart=chart, footer=footer, private=private)

    @route("mtg.mark")
    async def on_mark(self, request: Request, key: str) -> Reply:
        return await mark(request, key)

    @route("mtg.details", private="private")
    async def on_details(
        self, request: Request, user: int, deck: str, rules: str, replacement: int, private: int
    ) -> Reply:
        request.private = True
        seat, t = await service.load_seat(request, user, is_shown=True), request.words
        if revision_of(seat.deck) != deck:  # they have not shown the one that they have now
            raise Refusal("mtg-other-deck")
        table = table_for(Ruleset(rules), seat.table)
        lines = await _details(request, seat, table, bool(replacement))
        return Reply(t("mtg-sheet"), lines, footer=deck_footer(seat.deck, table, t), private=True)

    @route("mtg.sheet", private="private")
    async def on_plain_details(
        self, request: Request, user: int, rules: str, replacement: int, private: int
    ) -> Reply:
        """Answers buttons that were posted with no deck in them, and so names none."""
        seat, t = await service.load_seat(request, user, is_shown=True), request.words
        table = table_for(Ruleset(rules), seat.table)
        lines = await _details(request, seat, table, bool(replacement))
        return Reply(t("mtg-sheet"), lines, footer=table_name(table, t), private=True)


async def _details(
    request: Request, seat: MagicSeat, table: BonusChart, replacement: bool
) -> list[str]:
    lines = [request.words("mtg-sheet-key")]
    for title, odds in _decks(seat, table, replacement, request.words).items():
        sheet = await checks_of(request, odds)
        lines.append(f"**{title}**")
        # Five columns would not fit across a phone.
        for checks in filter(None, (list(sheet)[:3], list(sheet)[3:])):
            rows = [
                [str(n), *(percent(sheet[c].chance(n)) for c in checks)] for n in SHEET_DIFFICULTIES
            ]
            lines.append(grid([["", *(INITIALS[check] for check in checks)], *rows]))
    return lines


def _one_check(
    decks: dict[str, DeckOdds],
    table: BonusChart,
    colour: Colour,
    difficulty: int | None,
    modifier: int,
    t: Words,
) -> tuple[str, list[str]]:
    checks = {title: odds.check(colour, modifier, difficulty or 0) for title, odds in decks.items()}
    if difficulty is None:
        rows = [
            [str(n), *(percent(c.chance(n)) for c in checks.values())] for n in SHEET_DIFFICULTIES
        ]
        key = t("mtg-by-difficulty", columns=" · ".join(checks))
        return f"🎯 **{check_name(colour, t, table)}**", [key, grid(rows)]
    chances = {title: check.chance(difficulty) for title, check in checks.items()}
    about = t("mtg-check", check=check_name(colour, t, table), difficulty=difficulty)
    lines = [f"{title}: **{percent(chance)}** ({chance})" for title, chance in chances.items()]
    # The headline is what the next check would face.
    return f"🎯 **{percent(list(chances.values())[-1])}** · {about}", lines


def missing_lines(known: Container[Colour], t: Words) -> list[str]:
    missing = [t.name(colour) for colour in WHEEL if colour not in known]
    return [t("mtg-checks-missing", checks=t.join(missing))] if missing else []


async def _sheet(
    request: Request, decks: dict[str, DeckOdds], difficulty: int | None
) -> tuple[list[str], File | None]:
    t, (title, odds) = request.words, list(decks.items())[-1]
    sheet = await checks_of(request, odds, None, difficulty or 0)
    shown = _DIFFICULTIES_SHOWN if difficulty is None else [difficulty]
    lines = [t("mtg-sheet-at", cards=title, difficulties=" · ".join(map(str, shown)))]
    lines += [
        f"{ICONS[colour]} {t(f'mtg-axis-{colour}')} "
        + " · ".join(f"**{percent(check.chance(n))}**" for n in shown)
        for colour, check in sheet.items()
    ]
    chances = [[float(sheet[c].chance(n)) for n in SHEET_DIFFICULTIES] for c in sheet]
    labels = [t(f"mtg-axis-{colour}") for colour in sheet]
    columns = [str(n) for n in SHEET_DIFFICULTIES]
    heat_map = HeatMap(
        t("mtg-sheet-title", cards=title), t("mtg-difficulty"), columns, labels, chances
    )
    samples = [f"{label} {percent(row[3])}" for label, row in zip(labels, chances, strict=True)]
    chart = await request.draw(heat_map, t("mtg-sheet-alt", samples=t.join(samples)))
    return lines + missing_lines(sheet, t), chart
