"""/40k matrix: which of my units is best into that."""

from collections.abc import Iterable
from typing import get_args

from bot.cogs.warhammer import answers, matrix_view
from bot.cogs.warhammer import service as profiles
from bot.cogs.warhammer.again import offering, repeatable
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.armies.service import ArmyId, HeldArmy
from bot.cogs.warhammer.army_commands import army_names
from bot.cogs.warhammer.caveats import Asked, caveats, read_each
from bot.cogs.warhammer.completion import target_names
from bot.cogs.warhammer.doubts_view import movement_doubts, whole_though_said_not
from bot.cogs.warhammer.matchup import Edition, matrix_rows, phase_in, targets_in
from bot.cogs.warhammer.matrix_view import Entrant, Matrix, Measure
from bot.cogs.warhammer.named_view import credit_lines, party_title, sheets_of, taken_notes
from bot.cogs.warhammer.odds_view import note_line
from bot.cogs.warhammer.questions import Read, SideId, found_again, profiles_in, side_id
from bot.cogs.warhammer.situations import situated
from bot.common.memos import recall, remember
from bot.interactions.cog import command, completes, route
from bot.interactions.options import MAX_CHOICES, Name, matching
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, File, Form, Menu, Reply, address
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.model import Frozen
from rules.warhammer.armies.casualties import points_left
from rules.warhammer.armies.matrix import distinct
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS
from storage.repositories.profiles import Saved, Side

_MOST_EXPLAINED = 12
_CELLS_A_JOB = 60  # so that other players' answers get their turn in between

Force = tuple[str, list[Entrant]]  # one side's name, and its units


class MatrixQuestion(Frozen):
    """What its buttons store. With no army or unit to set it against, the generic targets."""

    army: ArmyId
    other_army: ArmyId | None = None
    unit: SideId | None = None
    saved: Saved = {}  # noqa: RUF012 (pydantic copies it)
    measure: Measure | None = None
    phase: Phase | None = None
    edition: int | None = None
    is_reversed: bool = False
    situation: str = ""

    @property
    def names(self) -> Saved:
        return {Side.TARGET: GENERIC_TARGETS | JAPANESE_GENERIC_TARGETS} | self.saved


async def _opponents(request: Request, typed: str) -> Iterable[str]:
    armies = [*await service.shared(request), *await service.own(request)]
    return [*matching(map(service.title, armies), typed), *await target_names(request, typed)]


def _fielded(army: HeldArmy) -> Force:
    def entrant(party: Party) -> Entrant:
        short = " + ".join(squad.label for squad in party.squads)
        side = Read(f"{party.squads[0].label} ({army.name})", [party], [army])
        return Entrant(party.name, short, side, party.points)

    return army.name, list(map(entrant, distinct(army.parties)))


async def _against(request: Request, question: MatrixQuestion) -> Force:
    if question.other_army:
        return _fielded(await service.by_id(request, question.other_army))
    if not question.unit:
        generic = JAPANESE_GENERIC_TARGETS if request.words.japanese else GENERIC_TARGETS
        entrants = [Entrant(name, name, Read(name, [name]), 0) for name in generic]
        return request.words("wh-generic-targets"), entrants
    side = await found_again(request, question.unit)
    if len(side.parts) == 1 and isinstance(party := side.parts[0], Party):
        short = " + ".join(squad.sheet.name for squad in party.squads)
        if question.is_reversed and party.words:  # such as stealth, which were a target's
            party = party.but(words="")
            side = side._replace(text=party.name, parts=[party])
        return party.name, [Entrant(party.name, short, side, round(points_left(party)))]
    first, *_ = await request.compute(targets_in, side.parts, question.saved)
    if not (isinstance(first, Party) or first[0].wounds):
        raise Refusal("wh-missing-stat", side="target", stat="wounds")
    name = side.text if isinstance(first, Party) else first[0].name or side.text
    return name, [Entrant(name, name, side, 0)]


async def _forces(request: Request, question: MatrixQuestion) -> tuple[Force, Force]:
    """Returns the attackers and the targets, with their rules and in the question's situation."""
    own = _fielded(await service.by_id(request, question.army))
    other = await _against(request, question)
    first, second = (other, own) if question.is_reversed else (own, other)
    sides = [[entrant.side for entrant in entrants] for _, entrants in (first, second)]
    attacks, targets = await situated(request, question.situation, *sides)

    def with_sides(force: Force, sides: list[Read]) -> Force:
        return force[0], [e._replace(side=side) for e, side in zip(force[1], sides, strict=True)]

    return with_sides(first, attacks), with_sides(second, targets)


@repeatable
async def army_matrix(
    request: Request,
    *,
    army: str,
    against: str,
    measure: Measure | None,
    phase: Phase | None,
    edition: int | None,
    owner: int,
    is_reversed: bool = False,
    situation: str = "",
) -> Reply:
    """Finds what was typed among the `owner`'s names, and answers."""
    mine = await service.own(request, owner)
    if not army and len(mine) > 1 and service.named(mine, against) is mine[0]:
        army = mine[1].name  # the latest is the opponent
    own = await service.find_own(request, army, owner)
    question = MatrixQuestion(
        army=own.id,
        measure=measure,
        phase=phase,
        edition=edition,
        is_reversed=is_reversed,
        situation=situation,
    )
    armies = [*mine, *await service.shared(request, owner)]
    if listed := service.named(armies, against):
        question = question.but(other_army=(await service.load(request, listed)).id)
    elif against:
        saved = await profiles.known_profiles(request, owner)
        side = await profiles.read(request, against, Side.TARGET, saved, owner)
        question = question.but(unit=side_id(side), saved=profiles_in([side], saved))
        question = question.but(phase=phase or phase_in(side.parts))
    return await _answer(request, question)


async def _answer(request: Request, question: MatrixQuestion) -> Reply:
    t, phase = request.words, question.phase
    (attackers_name, attackers), (targets_name, targets) = await _forces(request, question)
    parties = [party for each in attackers for party in each.side.parties]
    defenders = [party for each in targets for party in each.side.parties]
    if any("overwatch" in party.switches for party in parties):
        phase = phase or "shooting"
    rules = profiles.edition_for(request, question.edition, [*parties, *defenders])
    has_points = all(each.points for each in targets) and any(each.points for each in attackers)
    if question.measure == "points" and not has_points:
        raise Refusal("wh-no-points")
    step, cells = max(1, _CELLS_A_JOB // len(targets)), []
    parts = [each.side.parts for each in targets]
    for start in range(0, len(parties), step):
        some = parties[start : start + step]
        cells += await request.compute(matrix_rows, some, parts, question.names, phase, rules)
    if not any(map(any, cells)):
        raise Refusal("wh-matrix-empty")
    measure = question.measure or ("points" if has_points else matrix_view.plain_measure(cells))
    table, buttons = Matrix(attackers, targets, cells, measure), list[list[Button] | Menu]()
    stored = question.but(edition=rules).model_dump_json(exclude_defaults=True)
    if key := await remember(request, stored):
        turns = [
            Button(t(f"choice-{each}"), address("40k.matrix.measure", t, key, each))
            for each in get_args(Measure)
            if each != measure and (has_points or each != "points")
        ]
        if len(defenders) == len(targets) == sum(map(len, parts)):
            label = t("wh-button-reverse", back=str(question.is_reversed))
            turns.insert(0, Button(label, address("40k.matrix.reverse", t, key)))
        buttons = [*_cell_menus(table, key, t), turns]
    lines = matrix_view.situation_lines(parties, defenders, t) + matrix_view.lines(table, t)
    moved = (doubt for party in parties for doubt in movement_doubts(party, t))
    lines[-1:-1] = (
        matrix_view.briefing_lines(table, t)
        if question.other_army and not question.is_reversed
        else []
    )
    sides = [each.side for each in targets]
    notes = await profiles.unused_notes(request, parties, sides, question.names, phase, rules)
    if unable := [escape(e.short) for e, row in zip(attackers, cells, strict=True) if not any(row)]:
        notes.append(t("wh-matrix-unable", names=t.join(unable)))
    if whole_though_said_not(parties, defenders):
        notes.append(t("wh-matrix-no-losses"))
    notes += [*moved, *taken_notes(defenders, t)]
    if question.unit or question.situation:  # where something was typed, and may be misread
        shown = await request.compute(read_each, _shown_attacks(table), question.names, rules)
        notes += caveats(shown, t)
    if question.unit and any(squad.wounds_left for each in defenders for squad in each.squads):
        notes += [party_title(each, t) for each in defenders]
    lines += note_line(list(dict.fromkeys(notes))) + credit_lines(
        sheets_of([*parties, *defenders]), t
    )
    return Reply(
        matrix_view.headline(table, attackers_name, targets_name, t),
        lines,
        buttons=buttons,
        chart=await request.draw(*matrix_view.chart(table, t)),
        files=[File("matrix.csv", await request.aside(matrix_view.spreadsheet, table, t))],
        footer=t("wh-edition", edition=rules),
        private=request.private,
    )


def _shown_attacks(table: Matrix) -> list[Asked]:
    return [
        (party, table.targets[column].side.parts, cell.phase)
        for _, row, column, cell in matrix_view.picks(table)[:_MOST_EXPLAINED]
        for party in table.attackers[row].side.parties
    ]


def _cell_menus(table: Matrix, key: str, t: Words) -> list[Menu]:
    picks = [
        (label, f"{row} {column} {cell.phase}")
        for label, row, column, cell in matrix_view.picks(table)[: 2 * MAX_CHOICES]
    ]
    pages = (picks[:MAX_CHOICES], "wh-matrix-open"), (picks[MAX_CHOICES:], "wh-matrix-open-more")
    return [
        Menu(address("40k.matrix.cell", t, key, page), choices, t(prompt))
        for page, (choices, prompt) in enumerate(pages)
        if choices
    ]


async def _question(request: Request, key: str) -> MatrixQuestion:
    return MatrixQuestion.model_validate_json(await recall(request, key))


class MatrixCommands:
    @command(private="private")
    @completes(army=army_names, against=_opponents)
    async def matrix(
        self,
        request: Request,
        army: Name = "",
        against: str = "",
        measure: Measure | None = None,
        phase: Phase | None = None,
        edition: Edition | None = None,
        private: bool = False,
        situation: str = "",
    ) -> Reply | Form:
        return await offering(
            request,
            army_matrix,
            against=against,
            army=army,
            measure=measure,
            phase=phase,
            edition=edition,
            owner=request.user_id,
            situation=situation,
        )

    @route("40k.matrix.measure")
    async def on_measure(self, request: Request, key: str, measure: str) -> Reply:
        return await _answer(request, (await _question(request, key)).but(measure=measure))

    @route("40k.matrix.reverse")
    async def on_reverse(self, request: Request, key: str) -> Reply:
        question = await _question(request, key)
        return await _answer(request, question.but(is_reversed=not question.is_reversed))

    @route("40k.matrix.cell")
    async def on_cell(self, request: Request, key: str, page: int, *, picked: str) -> Reply:
        question, (row, column, named) = await _question(request, key), picked.split()
        (_, attackers), (_, targets) = await _forces(request, question)
        sides = attackers[int(row)].side, targets[int(column)].side
        phase: Phase = "melee" if named == "melee" else "shooting"
        asked = await profiles.asked(
            request, "odds", *sides, question.edition, phase, question.names
        )
        return await answers.answer(request, *asked)
