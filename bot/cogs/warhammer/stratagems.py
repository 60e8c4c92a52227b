"""What each stratagem would add to an attack, or take from it."""

from contextlib import suppress
from typing import NamedTuple

from bot.cogs.warhammer.matchup import Matchup, Parts, read_matchup
from rules.errors import Refusal
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.mentions.dressing import switched_on
from rules.warhammer.odds.chances import attack_losses, mean_damage
from storage.repositories.profiles import Saved

_MOST_TRIED = 12  # on each side


class Gain(NamedTuple):
    name: str
    cost: int
    wounds: float  # more that are lost, or for a defender fewer


def _mean(matchup: Matchup) -> float:
    if matchup.unit[0].wounds:
        return attack_losses(matchup.plans, 1 / _MOST_TRIED).wounds_lost.mean
    return float(mean_damage(matchup.plans, 1 / _MOST_TRIED))


def stratagem_gains(
    attack: Parts, target: Parts, edition: int, phase: Phase | None, saved: Saved
) -> tuple[list[Gain], list[Gain]]:
    """Ranks the attackers' and the defenders' by gain for each CP."""
    plain = read_matchup(attack, target, edition, phase, saved)
    found: tuple[list[Gain], list[Gain]] = [], []
    for side, named in enumerate((plain.attackers, plain.defenders)):
        costs = {
            (place, switch.name): counted.held.rule.cost
            for place, each in enumerate(named)
            for switch in each.account.switches
            for counted in switch.turns_on
            if counted.held.rule.cost and counted.held.rule.name == switch.name
        }
        for (place, name), cost in list(costs.items())[:_MOST_TRIED]:
            sides = [list(attack), list(target)]
            at, party = [(n, p) for n, p in enumerate(sides[side]) if isinstance(p, Party)][place]
            sides[side][at] = switched_on(party, name, name)
            with suppress(Refusal):
                more = _mean(read_matchup(sides[0], sides[1], edition, phase, saved)) - _mean(plain)
                found[side].append(Gain(name, cost, -more if side else more))
    attacking, defending = (
        sorted((e for e in gains if e.wounds >= 0.005), key=lambda each: -each.wounds / each.cost)
        for gains in found
    )
    return attacking, defending
