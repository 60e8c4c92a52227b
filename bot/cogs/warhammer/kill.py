"""/40k kill: what must I commit to destroy that."""

from collections.abc import Sequence

from bot.cogs.warhammer import answers, kill_view, matrix_view, named_view
from bot.cogs.warhammer import service as profiles
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.armies.service import ArmyId, HeldArmy
from bot.cogs.warhammer.army_commands import army_names
from bot.cogs.warhammer.completion import target_names
from bot.cogs.warhammer.kill_job import as_it_attacks, kill_plan
from bot.cogs.warhammer.kill_view import Planned, short_name
from bot.cogs.warhammer.matchup import Edition, phase_in
from bot.cogs.warhammer.odds_view import note_line
from bot.cogs.warhammer.questions import Read, SideId, found_again, profiles_in, side_id
from bot.cogs.warhammer.situations import settled, situated
from bot.common.memos import recall, remember
from bot.interactions.cog import command, completes, route
from bot.interactions.options import MAX_CHOICES, Name, Range
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Form, Menu, Reply, Tone, address
from bot.presentation.text import escape, one_line
from rules.errors import Refusal
from rules.model import Frozen
from rules.warhammer.armies.sheets import Party, Phase
from storage.repositories.profiles import Saved, Side

_MOST_LINES = 8  # between the headline and the footer
_DROP_MENUS = 4


class KillQuestion(Frozen):
    army: ArmyId
    target: SideId
    saved: Saved = {}  # noqa: RUF012 (pydantic copies it)
    chance: int
    phase: Phase | None = None
    edition: int | None = None
    situation: str = ""
    dropped: tuple[int, ...] = ()  # places among the army's units


@repeatable
async def kill_answer(
    request: Request,
    *,
    target: str,
    chance: int,
    army: str,
    phase: Phase | None,
    situation: str,
    edition: int | None,
    owner: int,
) -> Reply:
    own = await service.find_own(request, army, owner)
    saved = await profiles.known_profiles(request, owner)
    side = await profiles.read(request, target, Side.TARGET, saved, owner)
    question = KillQuestion(
        army=own.id,
        target=side_id(side),
        saved=profiles_in([side], saved),
        chance=chance,
        phase=phase or phase_in(side.parts),
        edition=edition,
        situation=situation,
    )
    return await _answer(request, question)


async def _sides(request: Request, question: KillQuestion) -> tuple[HeldArmy, list[Party], Read]:
    """Returns the army, its units and the target, with their rules and in the situation."""
    army = await service.by_id(request, question.army)
    whole, target = Read("", [*army.parties]), await found_again(request, question.target)
    (whole,), (target,) = await situated(request, question.situation, [whole], [target])
    whole, target = await settled(request, whole, target)
    return army, whole.parties, target


async def _answer(request: Request, question: KillQuestion) -> Reply:
    t, (army, parties, target) = request.words, await _sides(request, question)
    if any("overwatch" in party.switches for party in parties):
        raise Refusal("wh-kill-overwatch")
    kept = [place for place in range(len(parties)) if place not in question.dropped]
    if not kept:
        raise Refusal("wh-kill-nobody")
    if unpriced := [short_name(parties[n]) for n in kept if not parties[n].points]:
        raise Refusal("wh-kill-no-points", name=unpriced[0])
    edition = profiles.edition_for(request, question.edition, [*parties, *target.parties])
    ready, goal = [parties[place] for place in kept], question.chance / 100
    answer, groups = await request.compute(
        kill_plan, ready, target.parts, question.saved, goal, question.phase, edition
    )
    planned = Planned(answer, parties, [[kept[n] for n in group] for group in groups])
    charging = [as_it_attacks(party, question.phase or "melee") for party in ready]
    charging = [e.but(said={k: v for k, v in e.said.items() if k != "engaged"}) for e in charging]
    idle = await profiles.unused_notes(
        request, charging, [target], question.saved, question.phase, edition
    )
    last = [
        *kill_view.other_lines(planned, t),
        *note_line(idle + _notes(planned, question, target, t)),
    ]
    credit = named_view.credit_lines(named_view.sheets_of([*parties, *target.parties]), t)
    is_engaged = any("engaged" in party.switches for party in ready)
    assumed = t(
        "wh-kill-assumed",
        phase="shooting" if is_engaged else question.phase or "both",
        army=escape(army.name),
    )
    if any(answer.hazardous[each] for each in answer.plan.order):
        assumed += f" {t('wh-kill-hazardous')}"
    last.append(" ".join([f"-# {assumed}", *(each.removeprefix("-# ") for each in credit)]))
    stored = question.but(edition=edition).model_dump_json(exclude_defaults=True)
    key = await remember(request, stored)
    return Reply(
        kill_view.headline(answer, _title(target, t), question.chance, t),
        [*kill_view.unit_lines(planned, _MOST_LINES - len(last)), *last],
        Tone.GOOD if answer.is_enough else Tone.BAD,
        buttons=_menus(planned, question.dropped, key, t) if key else [],
        chart=await request.draw(*kill_view.chart(answer, t)),
        footer=t("wh-edition", edition=edition),
        private=request.private,
    )


def _title(target: Read, t: Words) -> str:
    return " + ".join(
        named_view.party_title(part, t) if isinstance(part, Party) else escape(one_line(part))
        for part in target.parts
    )


def _notes(planned: Planned, question: KillQuestion, target: Read, t: Words) -> list[str]:
    notes = [] if planned.answer.is_proven else [t("wh-kill-best-found")]
    notes += [t("wh-kill-approximate")] if planned.answer.is_approximate else []
    notes += named_view.taken_notes(target.parties, t)
    notes += [doubt for party in target.parties for doubt in named_view.party_doubts(party, t)]
    used = [planned.parties[place] for place in planned.places(planned.answer.plan)]
    notes += dict.fromkeys(each for party in used for each in named_view.movement_doubts(party, t))
    notes += matrix_view.stratagem_notes(used, t)
    if named_view.whole_though_said_not(used, target.parties):
        notes.append(t("wh-matrix-no-losses"))
    if question.situation:
        notes.append(t("wh-kill-may-wait"))
    if question.phase != "melee" and (single := list(dict.fromkeys(_one_shot_weapons(used)))):
        notes.append(t("wh-one-shot", names=t.join(list(map(escape, single)))))
    if names := [escape(short_name(planned.parties[place])) for place in question.dropped]:
        notes.append(t("wh-kill-dropped", names=t.join(names)))
    return notes + matrix_view.situation_lines(planned.parties, [], t)


def _one_shot_weapons(parties: Sequence[Party]) -> list[str]:
    return [
        name
        for squad in (squad for party in parties for squad in party.squads)
        for name in squad.gear
        if any("One Shot" in each.text for each in squad.sheet.weapons.get(name, ()))
    ]


def _menus(
    planned: Planned, dropped: Sequence[int], key: str, t: Words
) -> list[list[Button] | Menu]:
    plan = planned.answer.plan
    used, names = planned.places(plan), [one_line(short_name(p), 70) for p in planned.parties]
    places = dict.fromkeys([*used, *dropped, *range(len(names))])
    toggles = [
        (
            t("wh-kill-restore" if place in dropped else "wh-kill-drop", name=names[place]),
            str(place),
        )
        for place in places
    ]
    pages = [toggles[n : n + MAX_CHOICES] for n in range(0, len(toggles), MAX_CHOICES)]
    attacks = [
        (f"{icon} {names[place]}", f"{place} {phase}")
        for place, step in zip(used, plan.steps, strict=True)
        for icon, phase, chance in zip(("🔫", "⚔️"), ("shooting", "melee"), step, strict=True)
        if chance is not None
    ]
    return [
        *(
            Menu(address("40k.kill.drop", t, key, page), choices, t("wh-kill-drop-menu"))
            for page, choices in enumerate(pages[:_DROP_MENUS])
        ),
        Menu(address("40k.kill.open", t, key), attacks[:MAX_CHOICES], t("wh-kill-open")),
    ]


async def _question(request: Request, key: str) -> KillQuestion:
    return KillQuestion.model_validate_json(await recall(request, key))


class KillCommands:
    @command(private="private")
    @completes(target=target_names, army=army_names)
    async def kill(
        self,
        request: Request,
        target: str,
        chance: Range[int, 1, 99] = 90,
        army: Name = "",
        phase: Phase | None = None,
        situation: str = "",
        edition: Edition | None = None,
        private: bool = False,
    ) -> Reply | Form:
        return await offering(
            request,
            kill_answer,
            target=target,
            chance=chance,
            army=army,
            phase=phase,
            situation=situation,
            edition=edition,
            owner=request.user_id,
        )

    @route("40k.kill.drop")
    async def on_kill_drop(self, request: Request, key: str, page: int, *, picked: str) -> Reply:
        question = await _question(request, key)
        dropped = sorted(set(question.dropped) ^ {int(picked)})
        return await _answer(request, question.but(dropped=tuple(dropped)))

    @route("40k.kill.open")
    async def on_kill_open(self, request: Request, key: str, *, picked: str) -> Reply:
        question, (place, named) = await _question(request, key), picked.split()
        army, parties, target = await _sides(request, question)
        phase: Phase = "melee" if named == "melee" else "shooting"
        party = as_it_attacks(parties[int(place)], phase)
        text = ", ".join([f"{party.squads[0].label} ({army.name})", *party.said, party.words])
        side = Read(text.rstrip(", "), [party], [army])
        asked = await profiles.asked(
            request, "odds", side, target, question.edition, phase, question.saved
        )
        return await answers.answer(request, *asked)
