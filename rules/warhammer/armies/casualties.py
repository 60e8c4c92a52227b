"""A unit in the middle of a game: the models and wounds that it has left."""

from typing import NamedTuple

from rules.caches import cached_when_short
from rules.errors import Refusal
from rules.warhammer.armies.fielding import grouped, kind_of
from rules.warhammer.armies.sheets import Models, Party, Squad
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.profiles import Target


class Wounded(NamedTuple):
    left: int
    is_of_one: bool  # model, and not of the whole squad
    is_lost: bool = False  # it counts the wounds that are gone


@cached_when_short(512)
def _model(stats: str) -> Target:
    return parse_unit(stats)[0]


def base_model(models: Models) -> Target:
    return _model(models.stats)


def in_order_of_loss(squad: Squad) -> list[Models]:
    """Puts the plainest models first, as a player does. A better pistol is the first to go."""
    usual = {name for row in squad.sheet.models for name in row.gear}

    def worth(models: Models) -> tuple[int, int, int]:
        kinds = [kind_of(squad.sheet, name) for name in models.gear if name not in usual]
        special = sum(1 if kind == "pistol" else 2 for kind in kinds)
        return base_model(models).wounds or 0, special, -models.count

    return sorted(squad.models, key=worth) if squad.models[1:] else list(squad.models)


def reduced(squad: Squad, size: int) -> Squad:
    lost, left = squad.size - size, []
    for each in in_order_of_loss(squad):
        left.append(each.but(count=max(0, each.count - lost)))
        lost = max(0, lost - each.count)
    return squad.but(models=grouped(left), started=started_with(squad))


def as_a_remnant(squad: Squad) -> Squad:
    """Takes `5 left` of a datasheet as what is left of its next size up, though 5 has a price."""
    larger = [(size, cost) for size, cost in squad.sheet.points if size > squad.size]
    if squad.label or squad.size == 1 or started_with(squad) > squad.size or not larger:
        return squad
    return squad.but(started=larger[0][0], points=larger[0][1])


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
    start = sum(map(started_with, squads))
    if start == 1 and squads[0].wounds_left:
        now, start = squads[0].wounds_left, base_model(squads[0].models[0]).wounds or 0
    return below(now, start)


def below(now: int, start: int) -> list[str]:
    """Takes a count of models; or for a lone model, of wounds."""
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
        total += squad.points * (squad.size - hurt) / started_with(squad)
    return total


def started_with(squad: Squad) -> int:
    """A datasheet at a size that has no price is what is left of the next that has one."""
    sizes = () if squad.label else (size for size, _ in squad.sheet.points if size >= squad.size)
    return squad.started or max(next(iter(sizes), squad.size), _least(squad))


def _least(squad: Squad) -> int:
    return squad.sheet.sizes[0] if squad.sheet.date else 0
