"""/mtg compare."""

from dataclasses import dataclass

from bot.cogs.magic import service
from bot.cogs.magic.completion import deck_names
from bot.cogs.magic.names import (
    check_name,
    deck_name,
    table_name,
)
from bot.cogs.magic.odds import checks_of, missing_lines, table_for
from bot.interactions.cog import command, completes
from bot.interactions.options import Name
from bot.interactions.request import Request
from bot.presentation.charts import Lines, Series
from bot.presentation.replies import File, Reply
from bot.presentation.text import decimal, grid, one_line, percent
from rules.errors import Refusal
from rules.magic.bonuses import BonusChart, Ruleset
from rules.magic.cards import Colour
from rules.magic.odds import SHEET_DIFFICULTIES, CheckOdds, DeckOdds


@dataclass(frozen=True, slots=True)
class _Contender:
    label: str  # escaped
    odds: DeckOdds


class CompareCommands:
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
        await service.hide_from_the_table(request)
        seat, t = await service.load_seat(request), request.words
        notes: list[str] = []
        first = await service.load_deck(request, deck)
        if deck2 or (deck and not rules2):
            table = table_for(rules, seat.table)
            decks = first, await service.load_deck(request, deck2)
            pairs = [(deck_name(each, t), each, table) for each in decks]
            footer = table_name(table, t)
        else:
            if not rules and not rules2:
                rules, rules2 = Ruleset.CLASSIC, Ruleset.SIMPLE  # the article's question
                try:
                    await checks_of(
                        request, DeckOdds(first.entries, table_for(rules, seat.table)), colour
                    )
                except Refusal as refusal:
                    if refusal.code != "mtg-missing-cell":
                        raise
                    rules, rules2 = Ruleset.SIMPLE, Ruleset.Y2018
                    notes.append(t("mtg-classic-lacks-cells"))
            tables = [table_for(rules, seat.table), table_for(rules2, seat.table)]
            if tables[0] == tables[1]:
                tables[0] = BonusChart(rules=tables[0].rules)  # the house rules against the printed
            pairs = [(table_name(table, t), first, table) for table in tables]
            footer = first.name or t("mtg-using-sample")
        sides = [
            _Contender(n, DeckOdds(d.entries, tb, replacement=replacement)) for n, d, tb in pairs
        ]
        lines, chart = await _comparison(request, sides, colour)
        lines = notes + lines
        if replacement:
            lines.append(t("mtg-with-replacement"))
        headline = t("mtg-compare", first=sides[0].label, second=sides[1].label)
        return Reply(headline, lines, chart=chart, footer=footer, private=request.private)


async def _comparison(
    request: Request, sides: list[_Contender], colour: Colour | None
) -> tuple[list[str], File | None]:
    t = request.words
    first, second = [await checks_of(request, side.odds, colour) for side in sides]
    pairs = {check: (first[check], second[check]) for check in first if check in second}
    if not pairs:
        raise Refusal("mtg-nothing-to-compare")
    alike = [check for check, (a, b) in pairs.items() if a.same_chances(b)]
    names = t.join([t.name(check) for check in alike])
    lines = [t("mtg-alike", checks=names) if alike else t("mtg-never-alike")]
    lines += [] if colour else missing_lines(pairs, t)

    def distance(check: Colour) -> float:
        a, b = pairs[check]
        return float(sum(abs(a.chance(n) - b.chance(n)) for n in SHEET_DIFFICULTIES))

    check, rows = max(pairs, key=distance), []
    if len(pairs) > 1:
        lines.append(t("mtg-widest"))
    for n in SHEET_DIFFICULTIES:
        a, b = (odds.chance(n) for odds in pairs[check])
        sign = "+" if b > a else ""
        rows.append([str(n), percent(a), percent(b), sign + decimal(100 * (b - a))])
    lines += [
        f"**{check_name(check, t)}** · {t('mtg-compare-key')}",
        grid([["", "A", "B", "B-A"], *rows]),
    ]
    for letter, odds in zip("AB", pairs[check], strict=True):
        low, high, mean, deviation = odds.result_spread()
        spread = {"mean": decimal(mean), "deviation": decimal(deviation)}
        lines.append(t("mtg-spread", side=letter, low=low, high=high, **spread))
    return lines, await _chart(request, sides, check, pairs[check])


async def _chart(
    request: Request, sides: list[_Contender], check: Colour, pair: tuple[CheckOdds, CheckOdds]
) -> File | None:
    t = request.words
    series = [
        Series(
            one_line(f"{'AB'[n]}: " + side.label.replace("\\", "")),
            SHEET_DIFFICULTIES,
            [float(odds.chance(difficulty)) for difficulty in SHEET_DIFFICULTIES],
            n,
            n,
        )
        for n, (side, odds) in enumerate(zip(sides, pair, strict=True))
    ]
    title = t("mtg-compare-title", check=t(f"mtg-check-{check}"))
    samples = t.join([f"{line.label} {percent(line.chances[3])}" for line in series])
    alt = t("mtg-compare-alt", title=title, samples=samples)
    return await request.draw(Lines(title, t("mtg-difficulty"), series), alt)
