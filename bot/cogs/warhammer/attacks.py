"""/40k odds and /40k roll, with their form and buttons."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.warhammer import answers, around_view, service
from bot.cogs.warhammer.again import (
    Options,
    Runner,
    Variation,
    choice_rows,
    repeatable,
    variation_buttons,
)
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import Edition, answering_attack, phase_in
from bot.cogs.warhammer.questions import Mode, Question, Read, found_again, open_to_edit, side_id
from bot.common.memos import recall, remember
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Range
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import (
    MAX_FORM_TEXT,
    Button,
    Field,
    Form,
    Reply,
    address,
    in_rows,
)
from rules.errors import Refusal
from rules.warhammer.armies.arming import has_weapons
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.notation.attack_parser import AP_MEANINGS, AmbiguousAP, with_ap_meaning
from rules.warhammer.planning.exchange import exchange
from rules.warhammer.profiles import EXAMPLE_ATTACK, EXAMPLE_TARGET
from storage.repositories.profiles import Side


def _long_mode(mode: str, phase: Phase | None, charge: int) -> str:
    return "-".join([mode, phase or "", str(charge or "")]).rstrip("-")


def _form(t: Words, mode: str, private: bool, attack: str, target: str, edition: int) -> Form:
    """Builds the form. A `mode` may be as long as `odds-melee-9`. Edition 0 is none."""
    if max(len(attack), len(target)) > MAX_FORM_TEXT:
        raise Refusal("wh-too-long", limit=MAX_FORM_TEXT)
    fields = [
        Field("attack", t("wh-form-attack"), attack, EXAMPLE_ATTACK),
        Field("target", t("wh-form-target"), target, EXAMPLE_TARGET),
    ]
    return Form(
        t("wh-form", edition=edition), address("40k.form", t, mode, int(private), edition), fields
    )


@repeatable
async def attack_answer(
    request: Request,
    *,
    mode: Mode,
    attack: str,
    target: str,
    edition: int | None,
    phase: Phase | None,
    owner: int,
    charge: int = 0,
) -> Reply:
    """Gives the odds or the roll of what was typed. Saved names are the `owner`'s."""
    try:
        saved = await service.known_profiles(request, owner)
        typed = (attack, Side.ATTACK), (target, Side.TARGET)
        sides = await service.all_read([service.read(request, *e, saved, owner) for e in typed])
        asked = await service.asked(
            request, mode, sides[0], sides[1], edition, phase, saved, charge=charge
        )
        return await answers.answer(request, *asked)
    except Refusal as refusal:
        options: Options = {"mode": mode, "attack": attack, "target": target, "edition": edition}
        options |= {"phase": phase, "owner": owner, "charge": charge}
        edit = "40k.edit", _long_mode(mode, phase, charge), int(request.private)
        raise await _ways_on(request, refusal, attack_answer, options, *edit) from None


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


async def _ways_on(
    request: Request, refusal: Refusal, runner: Runner, options: Options, *edit: str | int
) -> Offer:
    """Offers to take what was typed another way, or to correct it by the `edit` route."""
    t, attack, target = request.words, options["attack"], options["target"]
    meanings = await variation_buttons(request, runner, options, _ap_meanings(refusal, attack, t))
    rows = [*in_rows(meanings, 3), *await choice_rows(request, refusal, runner, options)]
    typed = json.dumps([attack, target, options.get("edition") or 0], ensure_ascii=False)
    if max(len(attack), len(target)) <= MAX_FORM_TEXT and (key := await remember(request, typed)):
        rows.append([Button(t("button-edit"), address(str(edit[0]), t, *edit[1:], key))])
    return Offer(refusal, rows)


@repeatable
async def edited_answer(request: Request, *, key: str, attack: str, target: str) -> Reply:
    """Reads only a side that was changed, and there the answer's own names come first."""
    question, own = await _question(request, key), await service.known_profiles(request)
    saved = {side: own[side] | question.saved.get(side, {}) for side in Side}

    async def reread(text: str, side: Side) -> Read:
        before = question.attack if side is Side.ATTACK else question.target
        if text.split() == before.text.split():
            return await found_again(request, before)
        first = await open_to_edit(request, await found_again(request, before), text)
        return await service.read(request, text, side, saved, first=first)

    try:
        sides = await service.all_read([reread(attack, Side.ATTACK), reread(target, Side.TARGET)])
        befores = question.attack.text, question.target.text
        changed = [side for side, text in zip(sides, befores, strict=True) if side.text != text]
        phase = phase_in([part for side in changed for part in side.parts]) or question.phase
        mode, charge = question.mode, 0 if phase == "shooting" else question.charge
        asked = await service.asked(
            request, mode, sides[0], sides[1], question.edition, phase, saved, charge=charge
        )
        return await answers.answer(request, *asked)
    except Refusal as refusal:
        options: Options = {"key": key, "attack": attack, "target": target}
        edit = "40k.ask.mend", int(request.private), key
        raise await _ways_on(request, refusal, edited_answer, options, *edit) from None


def _edit_form(t: Words, private: int, key: str, attack: str, target: str, edition: int) -> Form:
    form = _form(t, "", False, attack, target, edition)
    return replace(form, address=address("40k.ask.edited", t, private, key))


async def _answer(
    request: Request,
    mode: str,
    attack: str | None,
    target: str | None,
    edition: int | None,
    phase: Phase | None,
    charge: int = 0,
) -> Reply | Form:
    if attack is None or target is None:
        sides = attack or EXAMPLE_ATTACK, target or EXAMPLE_TARGET
        mode = _long_mode(mode, phase, charge)
        return _form(request.words, mode, request.private, *sides, edition or 0)
    return await attack_answer(
        request,
        mode="roll" if mode == "roll" else "odds",
        attack=attack,
        target=target,
        edition=edition,
        phase=phase,
        owner=request.user_id,
        charge=charge,
    )


async def _question(request: Request, key: str) -> Question:
    return Question.model_validate_json(await recall(request, key))


async def _ask_again(request: Request, question: Question) -> Reply:
    return await answers.answer(request, question, await service.matchup_of(request, question))


async def _spelled_out(request: Request, key: str) -> Question:
    """Reads what an earlier release's button holds: both sides as profiles."""
    attack, target, edition = json.loads(await recall(request, key))
    sides = (side_id(Read(text, [text])) for text in (attack, target))
    return Question(mode="roll", attack=next(sides), target=next(sides), edition=edition)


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
        charge: Range[int, 2, 12] | None = None,
    ) -> Reply | Form:
        return await _answer(request, "odds", attack, target, edition, phase, charge or 0)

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
        mode, named, charge, *_ = f"{mode}--".split("-")
        phase: Phase | None = ("melee" if named == "melee" else "shooting") if named else None
        return await _answer(
            request, mode, attack, target, edition or None, phase, int(charge or 0)
        )

    @route("40k.edit")
    async def on_edit(self, request: Request, mode: str, private: int, key: str) -> Form:
        return _form(request.words, mode, bool(private), *json.loads(await recall(request, key)))

    @route("40k.ask.edit")
    async def on_ask_edit(self, request: Request, key: str) -> Form:
        question, t = await _question(request, key), request.words
        sides = question.attack.text, question.target.text
        return _edit_form(t, int(request.private), key, *sides, question.edition)

    @route("40k.ask.mend")
    async def on_ask_mend(self, request: Request, private: int, key: str, typed: str) -> Form:
        """Opens an edit that was refused again, still on the answer that it was an edit of."""
        attack, target, _ = json.loads(await recall(request, typed))
        edition = (await _question(request, key)).edition
        return _edit_form(request.words, private, key, attack, target, edition)

    @route("40k.ask.edited", private="private")
    async def on_ask_edited(
        self, request: Request, private: int, key: str, *, attack: str, target: str
    ) -> Reply:
        return await edited_answer(request, key=key, attack=attack, target=target)

    @route("40k.ask.roll")
    async def on_ask_roll(self, request: Request, key: str) -> Reply:
        return await _ask_again(request, (await _question(request, key)).but(mode="roll"))

    @route("40k.ask.phase")
    async def on_ask_phase(self, request: Request, key: str, phase: str) -> Reply:
        question = await _question(request, key)
        attack, target = (
            side.without_phase() for side in await service.sides_of(request, question)
        )
        question = question.but(
            attack=side_id(attack), target=side_id(target), phase=phase, charge=0
        )
        return await _ask_again(request, question)

    @route("40k.ask.switch")
    async def on_ask_switch(
        self, request: Request, key: str, place: int, *, picked: str = ""
    ) -> Reply:
        question = await _question(request, key)
        which, name, places, is_on = question.switches[int(picked) if picked else place]
        side = await found_again(request, getattr(question, which.value))
        side = side.switched_off(name, places) if is_on else side.switched_on(name, places)
        if is_on and name == "charged":  # its chance to destroy would be without the charge
            is_a_fight = which is Side.ATTACK and all(has_weapons(e, "melee") for e in side.parties)
            phase = question.phase or phase_in(side.parts) or ("melee" if is_a_fight else None)
            question = question.but(charge=0, phase=phase)
        return await _ask_again(request, question.but(**{which.value: side_id(side)}))

    @route("40k.ask.details")
    async def on_ask_details(self, request: Request, key: str) -> Reply:
        request.private = True
        question = await _question(request, key)
        matchup = await service.matchup_of(request, question)
        return await answers.details(request, matchup, await service.stratagems(request, question))

    @route("40k.ask.back")
    async def on_ask_back(self, request: Request, key: str) -> Reply:
        matchup, t = await service.matchup_of(request, await _question(request, key)), request.words
        parties = matchup.attackers[0].party, matchup.defenders[0].party
        result = await request.compute(exchange, *parties, matchup.edition)
        back = await request.compute(answering_attack, *parties, matchup.edition)
        footer = t("wh-edition", edition=matchup.edition)
        reply = around_view.exchange_reply(matchup, back, result, t)
        return replace(reply, footer=footer, private=request.private)

    # Buttons that earlier releases posted.

    @route("40k.roll")
    async def on_roll(self, request: Request, key: str) -> Reply:
        return await _ask_again(request, await _spelled_out(request, key))

    @route("40k.details")
    async def on_details(self, request: Request, key: str) -> Reply:
        request.private = True
        matchup = await service.matchup_of(request, await _spelled_out(request, key))
        return await answers.details(request, matchup)
