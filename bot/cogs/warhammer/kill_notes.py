"""What a plan takes for granted, and what it was told."""

from collections.abc import Sequence

from bot.cogs.warhammer import matrix_view, named_view
from bot.cogs.warhammer.caveats import caveats
from bot.cogs.warhammer.kill_job import is_shielded_by_a_fight
from bot.cogs.warhammer.kill_view import Planned, short_name
from bot.cogs.warhammer.matchup import Matchup, named_in
from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.warhammer.abilities.situations import distances
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.standing import Standing

_FEW = 4


def of_the_plan(planned: Planned, t: Words) -> list[str]:
    answer = planned.answer
    used = [planned.parties[place] for place in planned.places(answer.plan)]
    notes = [] if answer.is_proven else [t("wh-kill-best-found")]
    if answer.is_approximate or not answer.is_proven:
        notes.append(t("wh-kill-approximate" if answer.is_approximate else "wh-kill-exact"))
    return notes + matrix_view.stratagem_notes(used, t)


def _may_spend_command_points(target: Party) -> bool:
    stratagems = {held.rule.name for held in target.rules if held.rule.source == "stratagem"}
    return bool(target.words) or not stratagems.isdisjoint(target.switches)


def of_attacks(matchups: Sequence[Matchup], t: Words) -> list[str]:
    first = matchups[0]
    is_shielded = is_shielded_by_a_fight(
        [each.attackers[0].party for each in matchups],
        [*(each.party for each in first.defenders), first.typed_unit],
    )
    notes = [t("wh-kill-into-a-fight")] if is_shielded else []
    notes += caveats(matchups, t) + named_view.weapon_notes(matchups, t)
    if matchups[1:] and any(map(_may_spend_command_points, (e.party for e in first.defenders))):
        notes.append(t("wh-kill-defended-throughout"))
    has_choices = any(each.account.chosen for each in named_in(matchups))
    return [*notes, t("wh-kill-other-profile")] if has_choices else notes


def missed_lines(matchups: Sequence[Matchup], t: Words) -> list[str]:
    """Names the rules that any of the plan's attacks misses, wholly or in part."""
    accounts = [each.account for each in named_in(matchups)]
    counted = {rule.held.rule.name for each in accounts for rule in each.counted}
    missed = dict.fromkeys(rule.held.rule.name for each in accounts for rule in each.missed)
    names = [
        t("wh-kill-in-part", name=escape(name)) if name in counted else escape(name)
        for name in missed
    ]
    return [t("wh-kill-missed", names=" · ".join(names))] if names else []


def of_the_situation(units: Standing, dropped: Sequence[int], t: Words) -> list[str]:
    notes, gone = [], {*dropped, *units.absent}
    out = [short_name(units.parties[place]) for place in sorted(gone)]
    kept = [short_name(party) for place, party in enumerate(units.parties) if place not in gone]
    if len(out) > max(len(kept), _FEW):
        notes, out = [t("wh-kill-only", names=t.join(list(map(escape, kept))))], []
    if names := [escape(name) for name in (*out, *units.dead)]:
        notes.append(t("wh-kill-dropped", names=t.join(names)))
    for party in (units.parties[place] for place in units.told if place not in dropped):
        bare = party.but(army="", detachments=())
        notes.append(t("wh-kill-told", unit=named_view.party_title(bare, t, party.phase)))
        notes += named_view.party_notes(party, t)
    others = [party for place, party in enumerate(units.parties) if place not in units.told]
    return notes + matrix_view.situation_lines(others, [], t)


def _has_its_range(party: Party) -> bool:
    """`within 18` does not say that a 12" gun is out of range."""
    return "engaged" in party.switches or bool(distances(party.switches, "at"))


def assumptions(planned: Planned, army: str, t: Words) -> str:
    shooters, fighters = planned.acting("shooting"), planned.acting("melee")
    said = [t("wh-kill-assumed", army=escape(army))]
    if shooters and fighters:
        said.append(t("wh-kill-both-phases"))
    ranges = not all(map(_has_its_range, shooters))
    charges = any("engaged" not in e.switches and "charged" not in e.ruled_out for e in fighters)
    if ranges or charges:
        what = "both" if ranges and charges else "range" if ranges else "charges"
        said.append(t("wh-kill-for-granted", what=what))
    if any(planned.answer.hazardous[each] for each in planned.answer.plan.order):
        said.append(t("wh-kill-hazardous"))
    return " ".join(said)
