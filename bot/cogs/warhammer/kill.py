"""/40k kill: what must I commit to destroy that."""

from collections.abc import Sequence

from bot.cogs.warhammer import answers, kill_notes, kill_view, named_view
from bot.cogs.warhammer import service as profiles
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.armies.service import ArmyId, HeldArmy
from bot.cogs.warhammer.army_commands import army_names
from bot.cogs.warhammer.caveats import read_each
from bot.cogs.warhammer.completion import target_names
from bot.cogs.warhammer.kill_job import as_it_attacks, kill_plan
from bot.cogs.warhammer.kill_view import ICONS, Planned, short_name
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
from rules.warhammer.abilities.situations import is_distance
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.mentions.standing import Standing, standing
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
    _require_one_unit(side.parties)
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


def _require_one_unit(parties: Sequence[Party]) -> None:
    """Attacks spill from model to model, but never into another unit."""
    sizes = [(e.size, e.sheet.sizes[1]) for p in parties for e in p.squads if e.sheet.date]
    if parties[1:] or any(size > most == 1 for size, most in sizes):
        raise Refusal("wh-kill-one-unit")


async def _sides(request: Request, question: KillQuestion) -> tuple[HeldArmy, Standing, Read]:
    """Returns the army, its units and the target, with their rules and in the situation."""
    army = await service.by_id(request, question.army)
    catalogue = await request.services.datasheets.catalogue()
    units = await request.aside(standing, question.situation, army, catalogue)
    whole, target = Read("", [*units.parties]), await found_again(request, question.target)
    (whole,), (target,) = await situated(request, units.rest, [whole], [target])
    whole, target = await settled(request, whole, target)
    return army, units._replace(parties=whole.parties), target


def _ready(units: Standing, dropped: Sequence[int]) -> list[int]:
    """Returns the places of the units that may be committed."""
    parties = units.parties
    if any("overwatch" in party.switches for party in parties):
        raise Refusal("wh-kill-overwatch")
    if not (kept := [n for n in range(len(parties)) if n not in (*dropped, *units.absent)]):
        raise Refusal("wh-kill-nobody")
    if unpriced := [short_name(parties[n]) for n in kept if not parties[n].points]:
        raise Refusal("wh-kill-no-points", name=unpriced[0])
    return kept


def _for_its_rules(said: dict[str, str]) -> dict[str, str]:
    """Leaves out what decides whether a unit attacks at all, and so is never idle."""
    return {k: typed for k, typed in said.items() if k != "engaged" and not is_distance(k)}


async def _answer(request: Request, question: KillQuestion) -> Reply:
    t, (army, units, target) = request.words, await _sides(request, question)
    parties, kept, phase = units.parties, _ready(units, question.dropped), question.phase
    edition = profiles.edition_for(request, question.edition, [*parties, *target.parties])
    ready, goal = [parties[place] for place in kept], question.chance / 100
    answer, groups = await request.compute(
        kill_plan, ready, target.parts, question.saved, goal, phase, edition
    )
    planned = Planned(answer, parties, [[kept[n] for n in group] for group in groups])
    as_said = [
        as_it_attacks(party, phase or "melee").but(said=_for_its_rules(party.said))
        for party in ready
    ]
    notes = kill_notes.of_the_situation(units, question.dropped, t)
    notes += await profiles.unused_notes(request, as_said, [target], question.saved, phase, edition)
    used = [(as_it_attacks(parties[n], each), target.parts, each) for n, each in planned.attacks]
    matchups = await request.compute(read_each, used, question.saved, edition)
    notes += kill_notes.of_the_plan(planned, t) + kill_notes.of_attacks(matchups, t)
    credit = named_view.credit_lines(named_view.sheets_of([*parties, *target.parties]), t)
    assumed = kill_notes.assumptions(planned, army.name, t)
    last = [
        *kill_view.other_lines(planned, t),
        *note_line(list(dict.fromkeys(notes))),
        *kill_notes.missed_lines(matchups, t),
        " ".join([f"-# {assumed}", *(each.removeprefix("-# ") for each in credit)]),
    ]
    stored = question.but(edition=edition).model_dump_json(exclude_defaults=True)
    key = await remember(request, stored)
    return Reply(
        kill_view.headline(answer, _title(target, t), question.chance, t),
        [*kill_view.unit_lines(planned, _MOST_LINES - len(last)), *last],
        Tone.GOOD if answer.is_enough else Tone.BAD,
        buttons=_menus(planned, question.dropped, units.absent, key, t) if key else [],
        chart=await request.draw(*kill_view.chart(answer, t)),
        footer=t("wh-edition", edition=edition),
        private=request.private,
    )


def _title(target: Read, t: Words) -> str:
    return " + ".join(
        named_view.party_title(part, t) if isinstance(part, Party) else escape(one_line(part))
        for part in target.parts
    )


def _menus(
    planned: Planned, dropped: Sequence[int], absent: Sequence[int], key: str, t: Words
) -> list[list[Button] | Menu]:
    plan = planned.answer.plan
    used, names = planned.places(plan), [one_line(short_name(p), 85) for p in planned.parties]
    places = dict.fromkeys([*used, *dropped, *range(len(names))])
    toggles = [
        (
            t("wh-kill-restore" if place in dropped else "wh-kill-drop", name=names[place]),
            str(place),
        )
        for place in places
        if place not in absent
    ]
    pages = [toggles[n : n + MAX_CHOICES] for n in range(0, len(toggles), MAX_CHOICES)]
    attacks = [
        (f"{ICONS[phase]} {names[place]}", f"{place} {phase}") for place, phase in planned.attacks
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
        army, units, target = await _sides(request, question)
        phase: Phase = "melee" if named == "melee" else "shooting"
        party = as_it_attacks(units.parties[int(place)], phase)
        own = f"{party.squads[0].label} ({army.name}){units.told.get(int(place), '')}"
        said = [name for name, typed in party.said.items() if typed not in own]
        said += [f"no {name}" for name in party.denied]
        text = ", ".join([own, *said, "" if party.words in own else party.words])
        side = Read(text.rstrip(", "), [party], [army])
        asked = await profiles.asked(
            request, "odds", side, target, question.edition, phase, question.saved
        )
        return await answers.answer(request, *asked)
