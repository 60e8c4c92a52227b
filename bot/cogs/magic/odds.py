"""/mtg odds and /mtg compare."""

from collections.abc import Container
from dataclasses import dataclass

from bot.cogs.magic import service
from bot.cogs.magic.checks import Difficulty
from bot.cogs.magic.completion import deck_names
from bot.cogs.magic.names import (
    INITIALS,
    check_name,
    deck_footer,
    deck_name,
    table_name,
)
from bot.interactions.cog import command, completes
from bot.interactions.options import Name
from bot.interactions.request import Request
from bot.presentation.charts import HeatMap, Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Reply
from bot.presentation.text import decimal, grid, one_line, percent
from rules.errors import Refusal
from rules.magic.cards import WHEEL, Colour
from rules.magic.library import unseen
from rules.magic.odds import SHEET_DIFFICULTIES, CheckOdds, DeckOdds
from rules.magic.tables import Ruleset, Table

_QUICK_KINDS = 100


@dataclass(frozen=True, slots=True)
class _Side:
    label: str  # escaped
    odds: DeckOdds


def _table_for(rules: Ruleset | None, own: Table) -> Table:
    """The channel's house rules go with the channel's ruleset."""
    return own if rules in (None, own.rules) else Table(rules=rules or own.rules)


async def _checks(
    request: Request, odds: DeckOdds, colour: Colour | None = None
) -> dict[Colour, CheckOdds]:
    if colour:
        return {colour: odds.check(colour)}
    return await request.compute(DeckOdds.sheet, odds, quick=odds.kinds <= _QUICK_KINDS)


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
    ) -> Reply:
        seat, t = await service.load_seat(request), request.words
        table = _table_for(rules, seat.table)
        decks = {t("mtg-fresh"): DeckOdds(seat.deck.entries, table, replacement=replacement)}
        if seen := seat.library.seen_in(seat.deck):
            left = unseen(seat.deck, seen).values()
            decks[t("mtg-unseen", cards=len(left))] = DeckOdds(left, table, replacement=replacement)
        chart = None
        if colour:
            headline, lines = _one_check(decks, colour, difficulty, t)
        else:
            headline, lines, chart = await _sheet(request, decks, difficulty)
        lines += [t("mtg-with-replacement")] * replacement
        footer = deck_footer(seat.deck, table, t)
        return Reply(headline, lines, chart=chart, footer=footer, private=private)

    @command(private="private")
    @completes(deck=deck_names, deck2=deck_names)
    async def compare(
        self,
        request: Request,
        rules: Ruleset | None = None,
        rules2: Ruleset | None = None,
        deck: Name = "",
        deck2: Name = "",
        colour: Colour | None = None,
        replacement: bool = False,
        private: bool = False,
    ) -> Reply:
        if deck2 and rules2:
            raise Refusal("mtg-compare-one-thing")
        seat, t = await service.load_seat(request), request.words
        first = await service.load_deck(request, deck)
        if deck2 or (deck and not rules2):
            table = _table_for(rules, seat.table)
            decks = first, await service.load_deck(request, deck2)
            pairs = [(deck_name(each, t), each, table) for each in decks]
            footer = table_name(table, t)
        else:
            if not rules and not rules2:
                rules, rules2 = Ruleset.CLASSIC, Ruleset.SIMPLE  # the article's question
            tables = [_table_for(rules, seat.table), _table_for(rules2, seat.table)]
            if tables[0] == tables[1]:
                tables[0] = Table(rules=tables[0].rules)  # the house rules against the printed
            pairs = [(table_name(table, t), first, table) for table in tables]
            footer = first.name or t("mtg-using-sample")
        sides = [_Side(n, DeckOdds(d.entries, tb, replacement=replacement)) for n, d, tb in pairs]
        lines, chart = await _comparison(request, sides, colour)
        lines += [t("mtg-with-replacement")] * replacement
        headline = t("mtg-compare", first=sides[0].label, second=sides[1].label)
        return Reply(headline, lines, chart=chart, footer=footer, private=private)


def _one_check(
    decks: dict[str, DeckOdds], colour: Colour, difficulty: int | None, t: Words
) -> tuple[str, list[str]]:
    checks = {title: odds.check(colour) for title, odds in decks.items()}
    if difficulty is None:
        rows = [
            [str(n), *(percent(c.chance(n)) for c in checks.values())] for n in SHEET_DIFFICULTIES
        ]
        key = t("mtg-by-difficulty", columns=" · ".join(checks))
        return f"🎯 **{check_name(colour, t)}**", [key, grid(rows)]
    chances = {title: check.chance(difficulty) for title, check in checks.items()}
    about = t("mtg-check", check=check_name(colour, t), difficulty=difficulty)
    lines = [f"{title}: **{percent(chance)}** ({chance})" for title, chance in chances.items()]
    # The headline is what the next check would face.
    return f"🎯 **{percent(list(chances.values())[-1])}** · {about}", lines


def _missing(known: Container[Colour], t: Words) -> list[str]:
    missing = [t.name(colour) for colour in WHEEL if colour not in known]
    return [t("mtg-checks-missing", checks=t.join(missing))] * bool(missing)


async def _sheet(
    request: Request, decks: dict[str, DeckOdds], difficulty: int | None
) -> tuple[str, list[str], File | None]:
    t = request.words
    sheets = {title: await _checks(request, odds) for title, odds in decks.items()}
    difficulties = SHEET_DIFFICULTIES if difficulty is None else [difficulty]
    fresh = next(iter(sheets.values()))
    lines = [t("mtg-sheet-key")]
    for title, sheet in sheets.items():
        lines.append(f"**{title}**")
        # Five columns would not fit across a phone.
        for checks in filter(None, (list(fresh)[:3], list(fresh)[3:])):
            rows = [[str(n), *(percent(sheet[c].chance(n)) for c in checks)] for n in difficulties]
            lines.append(grid([["", *(INITIALS[check] for check in checks)], *rows]))
    title, sheet = list(sheets.items())[-1]
    chances = [[float(sheet[c].chance(n)) for n in SHEET_DIFFICULTIES] for c in fresh]
    labels = [t(f"mtg-axis-{colour}") for colour in fresh]
    columns = [str(n) for n in SHEET_DIFFICULTIES]
    heat_map = HeatMap(
        t("mtg-sheet-title", cards=title), t("mtg-difficulty"), columns, labels, chances
    )
    samples = [f"{label} {percent(row[3])}" for label, row in zip(labels, chances, strict=True)]
    chart = await request.draw(heat_map, t("mtg-sheet-alt", samples=t.join(samples)))
    return t("mtg-sheet"), lines + _missing(fresh, t), chart


async def _comparison(
    request: Request, sides: list[_Side], colour: Colour | None
) -> tuple[list[str], File | None]:
    t = request.words
    first, second = [await _checks(request, side.odds, colour) for side in sides]
    pairs = {check: (first[check], second[check]) for check in first if check in second}
    if not pairs:
        raise Refusal("mtg-nothing-to-compare")
    alike = [check for check, (a, b) in pairs.items() if a.same_chances(b)]
    names = t.join([t.name(check) for check in alike])
    lines = [t("mtg-alike", checks=names) if alike else t("mtg-never-alike")]
    lines += [] if colour else _missing(pairs, t)
    lines.append(t("mtg-compare-key"))
    for check, pair in pairs.items():
        rows = []
        for n in SHEET_DIFFICULTIES:
            a, b = (odds.chance(n) for odds in pair)
            rows.append([str(n), percent(a), percent(b), "+" * (b > a) + decimal(100 * (b - a))])
        lines += [f"**{check_name(check, t)}**", grid([["", "A", "B", "B-A"], *rows])]
        for letter, odds in zip("AB", pair, strict=True):
            low, high, mean, deviation = odds.result_spread()
            spread = {"mean": decimal(mean), "deviation": decimal(deviation)}
            lines.append(t("mtg-spread", side=letter, low=low, high=high, **spread))
    return lines, await _comparison_chart(request, sides, pairs)


async def _comparison_chart(
    request: Request, sides: list[_Side], pairs: dict[Colour, tuple[CheckOdds, CheckOdds]]
) -> File | None:
    """Draws the check at which the two differ most."""
    t = request.words

    def distance(check: Colour) -> float:
        a, b = pairs[check]
        return float(sum(abs(a.chance(n) - b.chance(n)) for n in SHEET_DIFFICULTIES))

    check = max(pairs, key=distance)
    series = [
        Series(
            one_line(f"{'AB'[n]}: " + side.label.replace("\\", "")),
            SHEET_DIFFICULTIES,
            [float(odds.chance(difficulty)) for difficulty in SHEET_DIFFICULTIES],
            n,
            n,
        )
        for n, (side, odds) in enumerate(zip(sides, pairs[check], strict=True))
    ]
    title = t("mtg-compare-title", check=t(f"mtg-check-{check}"))
    samples = t.join([f"{line.label} {percent(line.chances[3])}" for line in series])
    alt = t("mtg-compare-alt", title=title, samples=samples)
    return await request.draw(Lines(title, t("mtg-difficulty"), series), alt)
