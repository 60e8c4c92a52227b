"""/40k matrix: which of my units is best into that."""

from collections.abc import Iterable
from typing import Literal

from bot.cogs.warhammer import matrix_view
from bot.cogs.warhammer import service as profiles
from bot.cogs.warhammer.again import (
    Options,
    Variation,
    as_menu,
    offering,
    repeatable,
    variation_buttons,
)
from bot.cogs.warhammer.armies import service
from bot.cogs.warhammer.army_commands import army_names
from bot.cogs.warhammer.attacks import attack_answer
from bot.cogs.warhammer.completion import target_names
from bot.cogs.warhammer.matchup import Edition, read_target
from bot.cogs.warhammer.matrix_view import Entrant, Matrix, Measure
from bot.cogs.warhammer.named_view import credit_lines, sheets_of
from bot.interactions.cog import command, completes
from bot.interactions.options import MAX_CHOICES, Name, matching
from bot.interactions.request import Request
from bot.presentation.replies import File, Form, Reply
from rules.errors import Refusal
from rules.warhammer.armies.matrix import distinct, rows
from rules.warhammer.armies.sheets import Army, Party, Phase
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.profiles import GENERIC_TARGETS, JAPANESE_GENERIC_TARGETS

_CELLS_A_JOB = 60  # so that other players' answers get their turn in between


async def _opponents(request: Request, typed: str) -> Iterable[str]:
    armies = [*await service.shared(request), *await service.own(request)]
    return [*matching(map(service.title, armies), typed), *await target_names(request, typed)]


def _fielded(army: Army) -> list[Entrant]:
    return [
        Entrant(
            party.name,
            party.squads[0].label,
            f"{party.squads[0].label} ({army.name})",
            party,
            party.points,
        )
        for party in distinct(army.parties)
    ]


async def _against(request: Request, text: str, owner: int) -> tuple[str, list[Entrant]]:
    if not text:
        generic = JAPANESE_GENERIC_TARGETS if request.words.japanese else GENERIC_TARGETS
        sides = [
            Entrant(name, name, typed, parse_unit(typed), 0) for name, typed in generic.items()
        ]
        return request.words("wh-generic-targets"), sides
    armies = [*await service.own(request, owner), *await service.shared(request, owner)]
    if listed := service.named(armies, text):
        army = await service.load(request, listed)
        return army.name, _fielded(army)
    saved = await profiles.known_profiles(request, owner)
    parts = await profiles.target_parts(request, text, saved, owner)
    if len(parts) == 1 and isinstance(party := parts[0], Party):
        return party.name, [
            Entrant(party.name, party.squads[0].sheet.name, text, party, party.points)
        ]
    unit, _ = await request.compute(read_target, parts, saved)
    if not unit[0].wounds:
        raise Refusal("wh-missing-stat", side="target", stat="wounds")
    return unit[0].name or text, [
        Entrant(unit[0].name or text, unit[0].name or text, text, unit, 0)
    ]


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
) -> Reply:
    own, t = await service.find_own(request, army, owner), request.words
    options: Options = {"army": own.name, "against": against, "measure": measure, "phase": phase}
    options |= {"edition": edition, "owner": owner, "is_reversed": is_reversed}
    sides = [(own.name, _fielded(own)), await _against(request, against, owner)]
    (attackers_name, attackers), (targets_name, targets) = sides[::-1] if is_reversed else sides
    parties = [each.unit for each in attackers if isinstance(each.unit, Party)]
    defenders = [each.unit for each in targets if isinstance(each.unit, Party)]
    rules = profiles.edition_for(request, edition, [*parties, *defenders])
    has_points = all(each.points for each in targets) and any(each.points for each in attackers)
    if measure == "points" and not has_points:
        raise Refusal("wh-no-points")
    step, cells = max(1, _CELLS_A_JOB // len(targets)), []
    for start in range(0, len(parties), step):
        some = parties[start : start + step]
        cells += await request.compute(rows, some, [each.unit for each in targets], phase, rules)
    if not any(map(any, cells)):
        raise Refusal("wh-matrix-empty")
    table = Matrix(attackers, targets, cells, measure or ("points" if has_points else "slain"))
    cell_options = {
        "mode": "odds",
        "attack": "",
        "target": "",
        "edition": rules,
        "phase": None,
        "owner": owner,
    }
    picks = [
        Variation(label, {"attack": attacker.text, "target": target.text, "phase": cell.phase})
        for label, attacker, target, cell in matrix_view.picks(table, t)[: 2 * MAX_CHOICES]
    ]
    opens = await variation_buttons(request, attack_answer, cell_options, picks)
    turns = [
        Variation(t(f"choice-{each}"), {"measure": each})
        for each in ("slain", "destroy", "points")
        if each != table.measure and (has_points or each != "points")
    ]
    if len(defenders) == len(targets):
        turns.insert(
            0,
            Variation(
                t("wh-button-reverse", back=str(is_reversed)), {"is_reversed": not is_reversed}
            ),
        )
    buttons = await variation_buttons(request, army_matrix, options, turns)
    menus = as_menu(opens, t("wh-matrix-open")) + as_menu(
        opens[MAX_CHOICES:], t("wh-matrix-open-more")
    )
    lines = matrix_view.lines(table, t) + credit_lines(sheets_of([*parties, *defenders]), t)
    return Reply(
        matrix_view.headline(table, attackers_name, targets_name, t),
        lines,
        buttons=[*menus, buttons] if buttons else menus,
        chart=await request.draw(*matrix_view.chart(table, t)),
        files=[File("matrix.csv", await request.aside(matrix_view.spreadsheet, table, t))],
        footer=t("wh-edition", edition=rules),
        private=request.private,
    )


class MatrixCommands:
    @command(private="private")
    @completes(army=army_names, against=_opponents)
    async def matrix(
        self,
        request: Request,
        army: Name = "",
        against: str = "",
        measure: Literal["slain", "destroy", "points"] | None = None,
        phase: Phase | None = None,
        edition: Edition | None = None,
        private: bool = False,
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
        )
