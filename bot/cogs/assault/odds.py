"""/ae odds and /ae table."""

from dataclasses import replace

from bot.cogs.assault.odds_view import Question, odds_reply
from bot.cogs.assault.options import SomeWill, TargetText, Will
from bot.common.assault.service import table_settings
from bot.common.assault.targets import read_target, suggest_targets
from bot.common.scene.actors import acting, with_its_sheet
from bot.interactions.cog import command, completes
from bot.interactions.options import Range
from bot.interactions.request import Request
from bot.presentation.charts import Lines, Series
from bot.presentation.i18n import Words
from bot.presentation.replies import File, Reply
from bot.presentation.spreadsheet import Cell, csv_bytes
from bot.presentation.text import escape, grid, joined, percent
from rules.assault.d100 import HIGHEST_TARGET, MAX_REROLLS, Ruleset, effective
from rules.assault.odds import Method, success_table
from rules.assault.plans import planned_table
from rules.assault.state import Settings

_COUNTS = range(MAX_REROLLS + 1)
_TARGETS = range(HIGHEST_TARGET + 1)


async def _table_settings(request: Request, rules: Ruleset | None) -> Settings:
    settings = await table_settings(request)
    return settings.but(rules=rules or settings.rules)


class OddsCommands:
    _success: dict[Method, list[list[float]]] | None = None

    @command(private="private")
    @completes(target=suggest_targets)
    async def odds(
        self,
        request: Request,
        target: TargetText,
        rules: Ruleset | None = None,
        rerolls: Range[int, 0, 2] = MAX_REROLLS,
        will: Will | None = None,
        roll: Range[int, 0, 99] | None = None,
        private: bool = False,
    ) -> Reply:
        settings, t = await _table_settings(request, rules), request.words
        actor = await acting(request)
        aimed = read_target(target, actor.sheet, t)
        actor.require_no_hidden(aimed.names, is_private=private)
        whose = (await with_its_sheet(request, actor, "")).name if aimed.names else ""
        question = Question(effective(aimed.value), settings, rerolls, will, roll)
        reply = await request.aside(odds_reply, question, t, quick=not will)
        names = escape(whose if actor.is_npc else ""), escape(aimed.label)
        return replace(reply, headline=joined(reply.headline, *names), private=private)

    @command(private="private")
    async def table(
        self,
        request: Request,
        rules: Ruleset | None = None,
        methods: bool = False,
        private: bool = False,
        will: SomeWill | None = None,
    ) -> Reply:
        settings, t = await _table_settings(request, rules), request.words
        self._success = self._success or await request.compute(success_table)
        success, own = self._success, self._success[Method(settings.rules.value)]
        headline = t("ae-table", rules=settings.rules)
        printed = {str(count): own[count] for count in _COUNTS}
        columns = {f"{method}_{n}": success[method][n] for method in Method for n in _COUNTS}
        series, key = _series(success, settings.rules, methods, t), t("ae-table-key")
        if will:
            planned = await request.compute(planned_table, settings.rules, will)
            columns[f"{settings.rules}_planned_will_{will}"] = printed[f"W{will}"] = planned
            del printed["1"]  # four columns are too wide for a phone
            series.append(Series(t("ae-table-planned", will=will), _TARGETS, planned, 5, 0))
            key = t("ae-table-key-planned", will=will)
        rows = [[str(n), *(percent(c[n]) for c in printed.values())] for n in range(10, 100, 10)]
        lines = [key, grid([["", *printed], *rows])]
        at_fifty = [f"{each.label} {percent(each.chances[50])}" for each in series]
        alt = t("ae-table-alt", series=t.join(at_fifty))
        chart = await request.draw(Lines(t("ae-table-title"), t("ae-table-axis"), series), alt)
        sheet: list[list[Cell]] = [["target", *columns]]
        sheet += [[n, *(column[n] for column in columns.values())] for n in _TARGETS]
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
