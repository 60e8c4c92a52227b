"""/ae odds and /ae table."""

from bot.cogs.assault.check_view import advice_lines
from bot.cogs.assault.options import TargetNumber, Will
from bot.cogs.assault.service import live_session
from bot.interactions.cog import command
from bot.interactions.options import Range
from bot.interactions.request import Request
from bot.presentation.charts import Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Reply
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import decimal, grid, percent
from bot.table.d100_view import verdict_line
from rules.assault.advice import advise
from rules.assault.d100 import HIGHEST_TARGET, MAX_REROLLS, Ruleset, Verdict, effective, judge
from rules.assault.odds import Method, best_play, success_table
from rules.assault.state import Settings

_COUNTS = range(MAX_REROLLS + 1)
_TARGETS = range(HIGHEST_TARGET + 1)


async def _table_settings(request: Request, rules: Ruleset | None) -> Settings:
    session = await live_session(request)
    settings = session.settings if session else Settings(rules=request.settings.rules)
    return settings.but(rules=rules or settings.rules)


class OddsCommands:
    _success: dict[Method, list[list[float]]] | None = None

    @command(private="private")
    async def odds(
        self,
        request: Request,
        target: TargetNumber,
        rules: Ruleset | None = None,
        rerolls: Range[int, 0, 2] = MAX_REROLLS,
        will: Will = 0,
        roll: Range[int, 0, 99] | None = None,
        private: bool = False,
    ) -> Reply:
        settings, t = await _table_settings(request, rules), request.words
        target = effective(target)
        play = best_play(target, settings.rules, min(will, HIGHEST_TARGET))
        by_count = [play.chances(n) if roll is None else play.standing(roll, n) for n in _COUNTS]
        chances = by_count[rerolls]
        headline = t("ae-odds", success=percent(chances.success), target=target, rerolls=rerolls)
        lines = []
        if roll is not None:
            headline += " · " + t("ae-odds-from", roll=f"{roll:02}")
            lines.append(verdict_line(roll, target, t))
            if judge(roll, target) is Verdict.FAILURE:
                advice = advise(
                    target, roll, settings.rules, rerolls, purse=will, planned_will=play.will
                )
                lines += advice_lines(advice, t, affordable=not 0 < will < advice.gap)
            lines.append("")
        lines += [
            t(
                "ae-odds-row",
                rerolls=count,
                success=percent(row.success),
                critical=percent(row.critical),
                fumble=percent(row.fumble),
            )
            for count, row in enumerate(by_count)
        ]
        gain = chances.stake_return(settings.success_payout, settings.critical_payout)
        lines.append(t("ae-odds-stake", gain="+" * (gain > 0) + decimal(gain)))
        footer = t("ae-odds-method", rules=settings.rules, will=will)
        return Reply(headline, lines, footer=footer, private=private)

    @command(private="private")
    async def table(
        self,
        request: Request,
        rules: Ruleset | None = None,
        methods: bool = False,
        private: bool = False,
    ) -> Reply:
        settings, t = await _table_settings(request, rules), request.words
        self._success = self._success or await request.compute(success_table)
        success, own = self._success, self._success[Method(settings.rules.value)]
        headline = t("ae-table", rules=settings.rules)
        rows = [
            [str(n), *(percent(own[count][n]) for count in _COUNTS)] for n in range(10, 100, 10)
        ]
        lines = [t("ae-table-key"), grid([["", *map(str, _COUNTS)], *rows])]
        series = _series(success, settings.rules, methods, t)
        alt = t(
            "ae-table-alt", series=t.join([f"{s.label} {percent(s.chances[50])}" for s in series])
        )
        chart = await request.draw(Lines(t("ae-table-title"), t("ae-table-axis"), series), alt)
        columns = [(method, count) for method in Method for count in _COUNTS]
        sheet: list[list[Cell]] = [["target", *(f"{method}_{count}" for method, count in columns)]]
        sheet += [[n, *(success[method][count][n] for method, count in columns)] for n in _TARGETS]
        files = [File("assault-odds.csv", csv_bytes(sheet))]
        return Reply(headline, lines, chart=chart, files=files, private=private)


def _series(
    success: dict[Method, list[list[float]]], rules: Ruleset, methods: bool, t: Words
) -> list[Series]:
    own = success[Method(rules.value)]
    labels = [t("ae-table-rerolls", rerolls=count) for count in _COUNTS]
    if not methods:
        return [
            Series(labels[n], _TARGETS, own[n], MAX_REROLLS - n, MAX_REROLLS - n) for n in _COUNTS
        ]
    faint = [Series(labels[n], _TARGETS, own[n], 4, n) for n in _COUNTS[:-1]]
    return faint + [
        Series(t.name(method), _TARGETS, success[method][MAX_REROLLS], index, 3 - index)
        for index, method in enumerate(Method)
    ]
