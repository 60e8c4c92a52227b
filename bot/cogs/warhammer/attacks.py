"""/40k odds and /40k roll, with their form and buttons."""

import json
from collections.abc import Sequence
from dataclasses import replace

from bot.cogs.warhammer import answers, service
from bot.cogs.warhammer.again import Options, Variation, choice_rows, repeatable, variation_buttons
from bot.cogs.warhammer.completion import attack_names, target_names
from bot.cogs.warhammer.matchup import Edition, phase_in
from bot.cogs.warhammer.questions import Mode, Question, Read, found_again, open_to_edit, side_id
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
    Menu,
    Reply,
    address,
    in_rows,
)
from rules.errors import Refusal
from rules.warhammer.armies.sheets import Phase
from rules.warhammer.notation.attack_parser import AP_MEANINGS, AmbiguousAP, with_ap_meaning
from rules.warhammer.profiles import EXAMPLE_ATTACK, EXAMPLE_TARGET
from storage.repositories.profiles import Side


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
) -> Reply:
    """Gives the odds or the roll of what was typed. Saved names are the `owner`'s."""
    try:
        saved = await service.known_profiles(request, owner)
        typed = (attack, Side.ATTACK), (target, Side.TARGET)
        sides = await service.all_read([service.read(request, *e, saved, owner) for e in typed])
        asked = await service.asked(request, mode, sides[0], sides[1], edition, phase, saved)
        return await answers.answer(request, *asked)
    except Refusal as refusal:
        options: Options = {"mode": mode, "attack": attack, "target": target, "edition": edition}
        options |= {"phase": phase, "owner": owner}
        raise Offer(refusal, await _ways_on(request, refusal, options)) from None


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
    request: Request, refusal: Refusal, options: Options
) -> list[list[Button] | Menu]:
    """Returns buttons that take what was typed another way, or correct it in the form."""
    t, attack, target = request.words, options["attack"], options["target"]
    meanings = await variation_buttons(
        request, attack_answer, options, _ap_meanings(refusal, attack, t)
    )
    rows = [*in_rows(meanings, 3), *await choice_rows(request, refusal, attack_answer, options)]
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
        mode="roll" if mode == "roll" else "odds",
        attack=attack,
        target=target,
        edition=edition,
        phase=phase,
        owner=request.user_id,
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

    @route("40k.ask.edit")
    async def on_ask_edit(self, request: Request, key: str) -> Form:
        question, t = await _question(request, key), request.words
        sides = question.attack.text, question.target.text
        form = _form(t, question.mode, request.private, *sides, question.edition)
        return replace(form, address=address("40k.ask.edited", t, int(request.private), key))

    @route("40k.ask.edited", private="private")
    async def on_ask_edited(
        self, request: Request, private: int, key: str, *, attack: str, target: str
    ) -> Reply:
        """Reads only a side that was changed, and there the answer's own names come first."""
        question, own = await _question(request, key), await service.known_profiles(request)
        saved = {side: own[side] | question.saved.get(side, {}) for side in Side}
        options: Options = {"mode": question.mode, "attack": attack, "target": target}
        options |= {"edition": question.edition, "phase": question.phase, "owner": request.user_id}

        async def reread(text: str, side: Side) -> Read:
            before = question.attack if side is Side.ATTACK else question.target
            if text.split() == before.text.split():
                return await found_again(request, before)
            first = await open_to_edit(request, await found_again(request, before), text)
            return await service.read(request, text, side, saved, first=first)

        try:
            sides = await service.all_read(
                [reread(attack, Side.ATTACK), reread(target, Side.TARGET)]
            )
            befores = question.attack.text, question.target.text
            changed = [side for side, text in zip(sides, befores, strict=True) if side.text != text]
            phase = phase_in([part for side in changed for part in side.parts]) or question.phase
            asked = await service.asked(
                request, question.mode, sides[0], sides[1], question.edition, phase, saved
            )
            return await answers.answer(request, *asked)
        except Refusal as refusal:
            raise Offer(refusal, await _ways_on(request, refusal, options)) from None

    @route("40k.ask.roll")
    async def on_ask_roll(self, request: Request, key: str) -> Reply:
        return await _ask_again(request, (await _question(request, key)).but(mode="roll"))

    @route("40k.ask.phase")
    async def on_ask_phase(self, request: Request, key: str, phase: str) -> Reply:
        question = await _question(request, key)
        attack, target = (
            side.without_phase() for side in await service.sides_of(request, question)
        )
        question = question.but(attack=side_id(attack), target=side_id(target), phase=phase)
        return await _ask_again(request, question)

    @route("40k.ask.switch")
    async def on_ask_switch(
        self, request: Request, key: str, place: int, *, picked: str = ""
    ) -> Reply:
        question = await _question(request, key)
        which, name, places, is_on = question.switches[int(picked) if picked else place]
        side = await found_again(request, getattr(question, which.value))
        side = side.switched_off(name, places) if is_on else side.switched_on(name, places)
        return await _ask_again(request, question.but(**{which.value: side_id(side)}))

    @route("40k.ask.details")
    async def on_ask_details(self, request: Request, key: str) -> Reply:
        request.private = True
        matchup = await service.matchup_of(request, await _question(request, key))
        return await answers.details(request, matchup)

    # Buttons that earlier releases posted.

    @route("40k.roll")
    async def on_roll(self, request: Request, key: str) -> Reply:
        return await _ask_again(request, await _spelled_out(request, key))

    @route("40k.details")
    async def on_details(self, request: Request, key: str) -> Reply:
        request.private = True
        matchup = await service.matchup_of(request, await _spelled_out(request, key))
        return await answers.details(request, matchup)
