"""/40k odds and /40k roll, with their form and buttons."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.warhammer import named_view, odds_view, roll_view, service
from bot.cogs.warhammer.again import (
    Options,
    Variation,
    choice_rows,
    repeatable,
    variation_buttons,
)
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import Edition, Matchup
from bot.common.memos import recall, remember
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import (
    MAX_FORM_TEXT,
    Button,
    Field,
    Form,
    Reply,
    Style,
    address,
    in_rows,
)
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.warhammer.armies.profiling import has_weapons
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.notation.attack_parser import AP_MEANINGS, AmbiguousAP, with_ap_meaning
from rules.warhammer.odds.chances import attack_odds, is_steady, odds_and_tip
from rules.warhammer.profiles import EXAMPLE_ATTACK, EXAMPLE_TARGET
from rules.warhammer.rolling import roll_with_luck

# Up to here a roll takes a few milliseconds, less than it could wait in the worker's queue.
_QUICK_ROLL_WOUNDS, _QUICK_ROLL_PROFILES = 300, 6
_SWITCHES = 5


async def _odds(request: Request, matchup: Matchup) -> Reply:
    t = request.words
    odds, tip = await request.compute(odds_and_tip, matchup.plans)
    notes = odds_view.approximation([odds], matchup.edition, t) + odds_view.remarks([matchup], t)
    lines = [
        *odds_view.warning_lines([matchup], t),
        *named_view.title_lines(matchup, t),
        odds_view.result_line(matchup, odds, t),
        *odds_view.working_lines(odds.working, t, most=1 if matchup.attackers else 3),
        *odds_view.reading_lines(matchup, t),
        *odds_view.note_line(notes),
        *odds_view.tip_lines(tip, t),
        *named_view.account_lines([matchup], t),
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
    lines = [
        *odds_view.warning_lines([matchup], t),
        *named_view.title_lines(matchup, t),
        *await request.aside(roll_view.lines, matchup, rolled, luck, t, quick=quick),
        *odds_view.note_line(odds_view.remarks([matchup], t)),
        *named_view.account_lines([matchup], t),
    ]
    return Reply(
        f"{roll_view.headline(matchup, rolled, t)} · {escape(request.name)}",
        lines,
        buttons=await _buttons(request, matchup, "roll", t("button-roll-again")),
        footer=t("wh-edition", edition=matchup.edition),
        private=request.private,
    )


async def _buttons(request: Request, matchup: Matchup, mode: str, roll: str) -> list[list[Button]]:
    key, t = await remember(request, matchup.memo()), request.words
    if key is None:
        return []
    row = [
        _edit_button(t, mode, request.private, key),
        Button(roll, address("40k.roll", t, key), Style.BEST),
    ]
    if mode == "odds":
        row.append(Button(t("button-details"), address("40k.details", t, key)))
    return [row]


def _edit_button(t: Words, mode: str, private: bool, key: str) -> Button:
    return Button(t("button-edit"), address("40k.edit", t, mode, int(private), key))


def _form(t: Words, mode: str, private: bool, attack: str, target: str, edition: int) -> Form:
    """Builds the form. A `mode` may carry a phase, as in `odds-melee`. Edition 0 is none."""
    if max(len(attack), len(target)) > MAX_FORM_TEXT:
        raise Refusal("wh-too-long", limit=MAX_FORM_TEXT)
    fields = [
        Field("attack", t("wh-form-attack"), attack, EXAMPLE_ATTACK),
        Field("target", t("wh-form-target"), target, EXAMPLE_TARGET),
    ]
    return Form(
        t("wh-form", edition=edition), address("40k.form", t, mode, int(private), edition), fields
    )


def _switches(matchup: Matchup, options: Options, t: Words) -> list[Variation]:
    """Offers the other phase, and abilities that the player may know to apply."""
    found = []
    for named in matchup.attackers[:1]:
        other: Phase = "melee" if named.phase == "shooting" else "shooting"
        if has_weapons(named.party, other):
            found.append(Variation(t(f"wh-button-{other}"), {"phase": other}))
    for side, parts in (("attack", matchup.attackers), ("target", matchup.defenders)):
        for ability in parts[0].account.not_counted if len(parts) == 1 else ():
            if words := getattr(ability, side):
                first, *others = options[side].split(";")
                text = ";".join([f"{first}, {ability.name}", *others])
                found.append(Variation(f"+ {ability.name}: {words}", {side: text}))
    return found[: _SWITCHES + 1]


@repeatable
async def attack_answer(
    request: Request,
    *,
    mode: str,
    attack: str,
    target: str,
    edition: int | None,
    phase: Phase | None,
    owner: int,
) -> Reply:
    """Gives the odds or the roll. Saved names are the `owner`'s."""
    options: Options = {"mode": mode, "attack": attack, "target": target, "edition": edition}
    options |= {"phase": phase, "owner": owner}
    try:
        (matchup,) = await service.matchups(
            request, [attack], [target], edition, phase, owner=owner
        )
        if mode == "roll":
            return await _roll(request, matchup)
        reply = await _odds(request, matchup)
    except Refusal as refusal:
        raise Offer(refusal, await _ways_on(request, refusal, options)) from None
    switches = _switches(matchup, options, request.words)
    buttons = await variation_buttons(request, attack_answer, options, switches)
    return replace(reply, buttons=[*reply.buttons, *in_rows(buttons, 2)])


def _ap_meanings(refusal: Refusal, attack: str, t: Words) -> Sequence[Variation]:
    if not isinstance(refusal, AmbiguousAP):
        return []
    amount, ap = int(refusal.values["amount"]), int(refusal.values["ap"])
    return [
        Variation(
            t("wh-button-ap", meaning=meaning, ap=str(-result)),
            {"attack": with_ap_meaning(attack, meaning)},
        )
        for meaning, result in zip(
            AP_MEANINGS, (ap + amount, max(0, ap - amount), amount), strict=True
        )
        if meaning != "set" or refusal.values["may_set"]
    ]


async def _ways_on(request: Request, refusal: Refusal, options: Options) -> list[list[Button]]:
    """Returns buttons that take what was typed another way, or correct it in the form."""
    t, attack, target = request.words, options["attack"], options["target"]
    meanings = await variation_buttons(
        request, attack_answer, options, _ap_meanings(refusal, attack, t)
    )
    rows = in_rows(meanings, 3) + await choice_rows(request, refusal, attack_answer, options)
    typed = json.dumps([attack, target, options["edition"] or 0], ensure_ascii=False)
    if max(len(attack), len(target)) <= MAX_FORM_TEXT and (key := await remember(request, typed)):
        mode = "-".join(filter(None, [options["mode"], options["phase"]]))
        rows.append([_edit_button(t, mode, request.private, key)])
    return rows


async def _answer(
    request: Request,
    mode: str,
    attack: str | None,
    target: str | None,
    edition: int | None,
    phase: Phase | None,
) -> Reply | Form:
    if attack is None or target is None:
        sides, mode = (
            (attack or EXAMPLE_ATTACK, target or EXAMPLE_TARGET),
            f"{mode}-{phase}" if phase else mode,
        )
        return _form(request.words, mode, request.private, *sides, edition or 0)
    return await attack_answer(
        request,
        mode=mode,
        attack=attack,
        target=target,
        edition=edition,
        phase=phase,
        owner=request.user_id,
    )


async def _as_posted(request: Request, key: str) -> Matchup:
    attack, target, edition = json.loads(await recall(request, key))
    return await service.spelled_matchup(request, attack, target, edition)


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
        phase: Phase | None = None,
    ) -> Reply | Form:
        return await _answer(request, "odds", attack, target, edition, phase)

    @command()
    @completes(attack=attack_names, target=target_names)
    async def roll(
        self,
        request: Request,
        attack: str | None = None,
        target: str | None = None,
        edition: Edition | None = None,
        phase: Phase | None = None,
    ) -> Reply | Form:
        return await _answer(request, "roll", attack, target, edition, phase)

    @route("40k.form", private="private")
    async def on_form(
        self, request: Request, mode: str, private: int, edition: int, *, attack: str, target: str
    ) -> Reply | Form:
        mode, _, named = mode.partition("-")
        phase: Phase | None = ("melee" if named == "melee" else "shooting") if named else None
        return await _answer(request, mode, attack, target, edition or None, phase)

    @route("40k.edit")
    async def on_edit(self, request: Request, mode: str, private: int, key: str) -> Form:
        return _form(request.words, mode, bool(private), *json.loads(await recall(request, key)))

    @route("40k.roll")
    async def on_roll(self, request: Request, key: str) -> Reply:
        return await _roll(request, await _as_posted(request, key))

    @route("40k.details")
    async def on_details(self, request: Request, key: str) -> Reply:
        request.private, t = True, request.words
        matchup = await _as_posted(request, key)
        odds = await request.compute(attack_odds, matchup.plans)
        lines = odds_view.detail_lines(matchup, odds, t)
        return Reply(odds_view.headline(matchup, odds, t), lines, private=True)
