"""/40k odds and /40k roll, with their form and buttons."""

import json
from collections.abc import Awaitable, Callable

from bot.cogs.warhammer import odds_view, roll_view, service
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import (
    Edition,
    Matchup,
)
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_FORM_TEXT, Button, Field, Form, Reply, Style, address
from bot.presentation.text import escape
from bot.table.memos import recall, remember
from rules.errors import Refusal
from rules.warhammer.attack_parser import AP_MEANINGS, AmbiguousAP, with_ap_meaning
from rules.warhammer.odds import attack_odds, is_steady, odds_and_tip
from rules.warhammer.profiles import EXAMPLE_ATTACK, EXAMPLE_TARGET
from rules.warhammer.rolling import roll_with_luck

# Up to here a roll takes a few milliseconds, less than it could wait in the worker's queue.
_QUICK_ROLL_WOUNDS, _QUICK_ROLL_PROFILES = 300, 6


async def _odds(request: Request, matchup: Matchup) -> Reply:
    t = request.words
    odds, tip = await request.compute(odds_and_tip, matchup.plans)
    notes = odds_view.approximation([odds], matchup.edition, t) + odds_view.remarks([matchup], t)
    lines = [
        *odds_view.warning_lines([matchup], t),
        odds_view.result_line(matchup, odds, t),
        *odds_view.working_lines(odds.working, t),
        *odds_view.reading_lines(matchup, t),
        *odds_view.note_line(notes),
        *odds_view.tip_lines(tip, t),
    ]
    return Reply(
        odds_view.headline(matchup, odds, t),
        lines,
        buttons=await _buttons(request, matchup, "odds", t("wh-button-roll")),
        chart=await request.draw(*odds_view.chart(odds, t)),
        footer=t("wh-edition", edition=matchup.edition),
        private=request.private,
    )


async def _roll(request: Request, matchup: Matchup) -> Reply:
    t, plans, dice = request.words, matchup.plans, request.dice
    quick = sum(plan.most_wounds + plan.most_mortals for plan in plans) <= _QUICK_ROLL_WOUNDS
    quick = quick and len(plans) <= _QUICK_ROLL_PROFILES and is_steady(plans[0])
    rolled, luck = await request.compute(roll_with_luck, plans, dice, quick=quick)
    lines = await request.aside(roll_view.lines, matchup, rolled, luck, t, quick=quick)
    notes = odds_view.note_line(odds_view.remarks([matchup], t))
    return Reply(
        f"{roll_view.headline(matchup, rolled, t)} · {escape(request.name)}",
        [*odds_view.warning_lines([matchup], t), *lines, *notes],
        buttons=await _buttons(request, matchup, "roll", t("button-roll-again")),
        footer=t("wh-edition", edition=matchup.edition),
        private=request.private,
    )


_ANSWERS: dict[str, Callable[[Request, Matchup], Awaitable[Reply]]] = {
    "odds": _odds,
    "roll": _roll,
}


async def _buttons(request: Request, matchup: Matchup, mode: str, roll: str) -> list[list[Button]]:
    key, t = await remember(request, matchup.memo()), request.words
    if key is None:
        return []
    row = [
        _edit_button(t, mode, request.private, key),
        Button(roll, address("40k.roll", t, key), Style.BEST),
    ]
    return [row + [Button(t("button-details"), address("40k.details", t, key))] * (mode == "odds")]


def _edit_button(t: Words, mode: str, private: bool, key: str) -> Button:
    return Button(t("button-edit"), address("40k.edit", t, mode, int(private), key))


def _form(t: Words, mode: str, private: bool, attack: str, target: str, edition: int) -> Form:
    if max(len(attack), len(target)) > MAX_FORM_TEXT:
        raise Refusal("wh-too-long", limit=MAX_FORM_TEXT)
    fields = [
        Field("attack", t("wh-form-attack"), attack, EXAMPLE_ATTACK),
        Field("target", t("wh-form-target"), target, EXAMPLE_TARGET),
    ]
    return Form(
        t("wh-form", edition=edition), address("40k.form", t, mode, int(private), edition), fields
    )


async def _answer(
    request: Request, mode: str, attack: str | None, target: str | None, edition: int | None
) -> Reply | Form:
    t, private, edition = request.words, request.private, edition or request.settings.edition
    if attack is None or target is None:
        return _form(t, mode, private, attack or EXAMPLE_ATTACK, target or EXAMPLE_TARGET, edition)
    try:
        return await _ANSWERS[mode](
            request, await service.matchup(request, attack, target, edition)
        )
    except Refusal as refusal:
        raise Offer(
            refusal, await _ways_on(request, refusal, mode, attack, target, edition)
        ) from None


async def _ways_on(
    request: Request, refusal: Refusal, mode: str, attack: str, target: str, edition: int
) -> list[list[Button]]:
    """What was typed is kept, to be corrected in the form or taken another way."""
    t, private = request.words, request.private
    if max(len(attack), len(target)) > MAX_FORM_TEXT:
        return []
    key = await remember(request, json.dumps([attack, target, edition], ensure_ascii=False))
    if key is None:
        return []
    rows = [[_edit_button(t, mode, private, key)]]
    if isinstance(refusal, AmbiguousAP):
        amount, ap = int(refusal.values["amount"]), int(refusal.values["ap"])
        results = zip(AP_MEANINGS, (ap + amount, max(0, ap - amount), amount), strict=True)
        choices = [
            Button(
                t("wh-button-ap", meaning=meaning, ap=str(-result)),
                address("40k.ap", t, mode, int(private), key, meaning),
            )
            for meaning, result in results
            if meaning != "set" or refusal.values["may_set"]
        ]
        rows.insert(0, choices)
    return rows


class AttackCommands:
    @command(private="private")
    @completes(attack=attack_names, target=target_names)
    async def odds(
        self,
        request: Request,
        attack: str | None = None,
        target: str | None = None,
        edition: Edition | None = None,
        private: bool = False,
    ) -> Reply | Form:
        return await _answer(request, "odds", attack, target, edition)

    @command()
    @completes(attack=attack_names, target=target_names)
    async def roll(
        self,
        request: Request,
        attack: str | None = None,
        target: str | None = None,
        edition: Edition | None = None,
    ) -> Reply | Form:
        return await _answer(request, "roll", attack, target, edition)

    @route("40k.form", private="private")
    async def on_form(
        self, request: Request, mode: str, private: int, edition: int, *, attack: str, target: str
    ) -> Reply | Form:
        return await _answer(request, mode, attack, target, edition)

    @route("40k.edit")
    async def on_edit(self, request: Request, mode: str, private: int, key: str) -> Form:
        return _form(request.words, mode, bool(private), *json.loads(await recall(request, key)))

    @route("40k.roll")
    async def on_roll(self, request: Request, key: str) -> Reply:
        attack, target, edition = json.loads(await recall(request, key))
        return await _roll(
            request, await service.matchup(request, attack, target, edition, saved=False)
        )

    @route("40k.ap", private="private")
    async def on_ap(
        self, request: Request, mode: str, private: int, key: str, meaning: str
    ) -> Reply | Form:
        attack, target, edition = json.loads(await recall(request, key, owner_only=True))
        return await _answer(request, mode, with_ap_meaning(attack, meaning), target, edition)

    @route("40k.details")
    async def on_details(self, request: Request, key: str) -> Reply:
        request.private, t = True, request.words
        attack, target, edition = json.loads(await recall(request, key))
        matchup = await service.matchup(request, attack, target, edition, saved=False)
        odds = await request.compute(attack_odds, matchup.plans)
        lines = odds_view.detail_lines(matchup, odds, t)
        return Reply(odds_view.headline(matchup, odds, t), lines, private=True)
