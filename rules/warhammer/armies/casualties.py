"""A unit in the middle of a game: the models and wounds that it has left."""

import re
from typing import NamedTuple

from rules.caches import cached_when_short
from rules.errors import Refusal
from rules.warhammer.armies.fielding import grouped
from rules.warhammer.armies.sheets import Models, Party, Squad
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.profiles import Target

_WOUNDS = r"(?:wounds?|w|hp)"
WOUNDS_LEFT = re.compile(
    rf"(?<![\w+-])(?:(?:with )?(?:one|1)(?: model| guy)? (?:is )?(?:on|at|has|with|down to) "
    rf"(?P<one>\d{{1,3}}) ?{_WOUNDS}(?: left| remaining)?"
    rf"|(?:(?:with|on|at|down to) )?(?P<left>\d{{1,3}}) ?{_WOUNDS} (?:left|remaining)"
    rf"|(?:on|at|down to) (?P<on>\d{{1,3}}) ?{_WOUNDS}"
    rf"|(?:has )?(?:took|taken|lost) (?P<lost>\d{{1,3}}) ?(?:{_WOUNDS}|damage)"
    r"|(?:with )?(?P<bare>\d{1,3})(?:/\d{1,3})? wounds?(?! each| per))(?![a-z])"
    r"|1体は?(?:残り傷?|残傷)(?P<one_ja>\d{1,3})傷?|(?:残り傷?|残傷)(?P<left_ja>\d{1,3})傷?",
    re.I,
)


class Wounded(NamedTuple):
    left: int
    is_of_one: bool  # model, and not of the whole squad
    is_lost: bool = False  # it counts the wounds that are gone

    @classmethod
    def of(cls, found: re.Match[str]) -> "Wounded":
        one = found["one"] or found["one_ja"]
        return cls(int(found[found.lastgroup or 0]), bool(one), bool(found["lost"]))


@cached_when_short(512)
def _model(stats: str) -> Target:
    return parse_unit(stats)[0]


def base_model(models: Models) -> Target:
    return _model(models.stats)


def reduced(squad: Squad, size: int) -> Squad:
    """Takes casualties from the plainest models, as a player does."""
    models = sorted(squad.models, key=lambda each: (base_model(each).wounds, -each.count))
    lost, left = squad.size - size, []
    for each in models:
        left.append(each.but(count=max(0, each.count - lost)))
        lost = max(0, lost - each.count)
    return squad.but(models=grouped(left), started=squad.started or squad.size)


def with_wounds(squad: Squad, wounded: Wounded, *, has_more: bool) -> Squad:
    """`has_more` if a rule gives its models more wounds than their datasheet does."""
    each = sorted(w for m in squad.models for w in [base_model(m).wounds or 0] * m.count)
    if wounded.is_lost and has_more:
        raise Refusal("wh-wounds-off", word=str(wounded.left))
    if wounded.is_lost:
        wounded = wounded._replace(left=max(0, sum(each) - wounded.left))
    if not wounded.left:
        raise Refusal("wh-no-wounds-left", name=squad.sheet.name)
    if wounded.is_of_one or squad.size == 1:
        return squad.but(wounds_left=wounded.left)
    if has_more or (wounded.left <= each[0] > 1 and not wounded.is_lost):
        raise Refusal("wh-whose-wounds", left=wounded.left)
    if wounded.left > sum(each):
        raise Refusal("wh-too-many-left", name=squad.sheet.name, most=sum(each))
    while sum(each[1:]) >= wounded.left:
        del each[0]
    left = wounded.left - sum(each[1:])
    return reduced(squad, len(each)).but(wounds_left=left if left < each[0] else 0)


def strength_left(party: Party) -> list[str]:
    """Returns the situations that its casualties put it in."""
    squads = party.squads
    now = sum(squad.size for squad in squads)
    start = sum(map(_started, squads))
    if start == 1 and squads[0].wounds_left:
        now, start = squads[0].wounds_left, base_model(squads[0].models[0]).wounds or 0
    return [
        situation
        for situation, holds in (("below strength", now < start), ("below half", 2 * now < start))
        if holds
    ]


def points_left(party: Party) -> float:
    """Returns its points, less the share of the models and wounds that it has lost."""
    total = 0.0
    for squad in party.squads:
        full = min(base_model(each).wounds or 1 for each in squad.models)
        hurt = max(0, 1 - squad.wounds_left / full) if squad.wounds_left else 0
        total += squad.points * (squad.size - hurt) / _started(squad)
    return total


def _started(squad: Squad) -> int:
    return squad.started or max(squad.size, _least(squad))


def _least(squad: Squad) -> int:
    return squad.sheet.sizes[0] if squad.sheet.date else 0
