"""From an army's units and a target, as they were read, to a plan."""

from collections.abc import Sequence

from bot.cogs.warhammer.matchup import Matchup, Parts, read_matchup, targets_in
from rules.warhammer.abilities.situations import ENEMY
from rules.warhammer.armies.casualties import started_with
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.matrix import alike
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.mentions.dressing import switched_on
from rules.warhammer.planning.activations import Attacker
from rules.warhammer.planning.kills import Answer, plan_kill
from storage.repositories.profiles import Saved


def as_it_attacks(party: Party, phase: Phase) -> Party:
    """A unit that fights has charged, unless it is said to be engaged already."""
    if "engaged" in party.switches:  # with this target, which is then engaged too
        party = party.but(switches=tuple(dict.fromkeys([*party.switches, f"{ENEMY}engaged"])))
    is_settled = {"engaged", "charged"} & set(party.switches) or "charged" in party.ruled_out
    return party if phase == "shooting" or is_settled else switched_on(party, "charged", "charged")


def phases_of(party: Party, asked: Phase | None) -> list[Phase]:
    """A unit that does not charge only shoots, unless it is a fight that was asked about."""
    phases: list[Phase] = [asked] if asked else ["shooting", "melee"]
    if "charged" in party.ruled_out and "engaged" not in party.switches and not asked:
        phases = ["shooting"]
    return [each for each in phases if party.phase in (None, each)]


def price(party: Party) -> int:
    """Lost models lower it. Lost wounds do not, since the same unit is committed."""
    return round(sum(each.points * each.size / started_with(each) for each in party.squads))


def attacks_of(
    used: Sequence[tuple[Party, Phase]], target: Parts, saved: Saved, edition: int
) -> list[Matchup]:
    """Reads each of a plan's attacks against the whole target, for what it counts."""
    return [
        read_matchup([as_it_attacks(party, phase).but(phase=None)], target, edition, phase, saved)
        for party, phase in used
    ]


def kill_plan(
    parties: Sequence[Party],
    target: Parts,
    saved: Saved,
    goal: float,
    phase: Phase | None,
    edition: int,
) -> tuple[Answer, list[list[int]]]:
    """Also returns, for each of the plan's attackers, the places of the parties that it is."""
    groups, attackers = alike(parties), []
    for places in groups:
        party = parties[places[0]]
        phases = phases_of(party, phase)
        sides = {each: Fielded(as_it_attacks(party, each), "attacks") for each in phases}
        attackers.append(Attacker(price(party), {**sides}, len(places)))
    defenders = [
        Fielded(part, "defends") if isinstance(part, Party) else part
        for part in targets_in(target, saved)
    ]
    return plan_kill(attackers, defenders, goal, edition), groups
