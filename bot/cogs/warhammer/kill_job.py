"""From an army's units and a target, as they were read, to a plan."""

from collections.abc import Sequence

from bot.cogs.warhammer.matchup import Parts, targets_in
from rules.warhammer.abilities.situations import ENEMY, is_distance
from rules.warhammer.armies.casualties import started_with
from rules.warhammer.armies.fielded import Fielded
from rules.warhammer.armies.matrix import alike
from rules.warhammer.armies.sheets import Party, Phase
from rules.warhammer.mentions.dressing import switched_on
from rules.warhammer.planning.activations import Attacker
from rules.warhammer.planning.kills import Answer, plan_kill
from rules.warhammer.profiles import Unit
from storage.repositories.profiles import Saved

_CLOSE = "within 2"


def as_it_attacks(party: Party, phase: Phase) -> Party:
    """A unit that fights has charged, unless it is said to be engaged already."""
    if "engaged" in party.switches:  # with this target, which is then engaged too
        follows = [f"{ENEMY}engaged", *([] if any(map(is_distance, party.switches)) else [_CLOSE])]
        party = party.but(switches=tuple(dict.fromkeys([*party.switches, *follows])))
    is_settled = {"engaged", "charged"} & set(party.switches) or "charged" in party.ruled_out
    return party if phase == "shooting" or is_settled else switched_on(party, "charged", "charged")


def is_shielded_by_a_fight(parties: Sequence[Party], target: Sequence[Party | Unit]) -> bool:
    """Only a Monster or a Vehicle may be shot from outside its fight."""
    named = [each for each in target if isinstance(each, Party)]
    models = [model for each in target if not isinstance(each, Party) for model in each]
    keywords = [*(e.keywords for e in models), *(s.sheet.keywords for e in named for s in e.squads)]
    is_engaged = any("engaged" in each.switches for each in named)
    is_engaged |= any(f"{ENEMY}engaged" in each.switches for each in parties)
    return is_engaged and not any({"monster", "vehicle"} & set(each) for each in keywords)


def phases_of(party: Party, asked: Phase | None, *, is_shielded: bool) -> list[Phase]:
    """A unit that does not charge only shoots, unless it is a fight that was asked about."""
    phases: list[Phase] = [asked] if asked else ["shooting", "melee"]
    if "charged" in party.ruled_out and "engaged" not in party.switches and not asked:
        phases = ["shooting"]
    if is_shielded and "engaged" not in party.switches:
        phases = [each for each in phases if each != "shooting"]
    return [each for each in phases if party.phase in (None, each)]


def price(party: Party) -> int:
    """Lost models lower it. Lost wounds do not, since the same unit is committed."""
    return round(sum(each.points * each.size / started_with(each) for each in party.squads))


def kill_plan(
    parties: Sequence[Party],
    target: Parts,
    saved: Saved,
    goal: float,
    phase: Phase | None,
    edition: int,
) -> tuple[Answer, list[list[int]]]:
    """Also returns, for each of the plan's attackers, the places of the parties that it is."""
    groups, attackers, targets = alike(parties), [], targets_in(target, saved)
    is_shielded = is_shielded_by_a_fight(parties, targets)
    for places in groups:
        party = parties[places[0]]
        phases = phases_of(party, phase, is_shielded=is_shielded)
        sides = {each: Fielded(as_it_attacks(party, each), "attacks") for each in phases}
        attackers.append(Attacker(price(party), {**sides}, len(places)))
    defenders = [Fielded(part, "defends") if isinstance(part, Party) else part for part in targets]
    return plan_kill(attackers, defenders, goal, edition), groups
