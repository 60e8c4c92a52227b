"""What a reply says about units that were given by name."""

from collections.abc import Iterable, Sequence

from bot.cogs.warhammer import rules_view
from bot.cogs.warhammer.doubts_view import doubt_lines
from bot.cogs.warhammer.matchup import Matchup, Named, named_in, rules_named
from bot.cogs.warhammer.odds_view import note_line
from bot.datasheets.cache import CREDIT_LINK
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal, escape
from rules.warhammer.armies.accounts import Counted
from rules.warhammer.armies.arming import Gap
from rules.warhammer.armies.casualties import started_with
from rules.warhammer.armies.sheets import Datasheet, Party, Phase
from rules.warhammer.notation.stats import TARGETS

_SINGLE_REROLLS = {"reroll one hit", "reroll one wound"}


def credit_lines(sheets: Iterable[Datasheet], t: Words) -> list[str]:
    dates = [sheet.date for sheet in sheets if sheet.date]
    return [t("wh-credit", link=CREDIT_LINK, date=min(dates))] if dates else []


def sheets_of(parties: Iterable[Party]) -> list[Datasheet]:
    return [squad.sheet for party in parties for squad in party.squads]


def _facts(party: Party, phase: Phase | None, t: Words) -> list[str]:
    about = [t(f"wh-phase-{phase}")] if phase else []
    about += [escape(party.army)] if party.army else []
    about += [t("wh-lent-by", army=escape(army)) for army in party.lenders]
    about += map(escape, party.detachments)
    about += [
        t("wh-wounds-left", left=squad.wounds_left, name=escape(squad.sheet.name), whose=whose)
        for squad in party.squads
        if squad.wounds_left
        for whose in ["one" if squad.size > 1 else "named" if party.squads[1:] else "its"]
    ]
    about += [escape(rules_view.situation(name, t)) for name in party.said]
    about += [t("wh-denied", name=escape(name)) for name in party.denied]
    about += [t("wh-ruled-out", name=rules_view.situation(name, t)) for name in party.ruled_out]
    about += [escape(f"{name}: {words}") for name, words in party.aimed]
    if (started := started_with(party.squads[0])) > party.squads[0].size:
        about.append(t("wh-left-of", count=started))
    return [*about, escape(words)] if (words := party.words.strip(", 、")) else about


def facts(named: Sequence[Named], t: Words) -> list[str]:
    """Says how they attack, where they are from and what was said of them."""
    return [fact for each in named for fact in _facts(each.party, each.phase, t)]


def about(named: Sequence[Named], t: Words) -> str:
    return bracketed(facts(named, t), t)


def bracketed(facts: list[str], t: Words) -> str:
    return f" ({t.join(list(dict.fromkeys(facts)))})" if facts else ""


def party_title(party: Party, t: Words, phase: Phase | None = None) -> str:
    return f"**{escape(party.name, 200)}**{bracketed(_facts(party, phase, t), t)}"


def title_lines(matchup: Matchup, t: Words) -> list[str]:
    if not (matchup.attackers or matchup.defenders):
        return []
    attackers, defenders = (
        " + ".join(party_title(n.party, t, n.phase) for n in side)
        for side in (matchup.attackers, matchup.defenders)
    )
    return [f"{attackers or '⚔️'} → {defenders or escape(matchup.target_name) or '🛡️'}"]


def phase_lines(matchup: Matchup, t: Words) -> list[str]:
    return [t(f"wh-better-{matchup.better_phase}")] if matchup.better_phase else []


def taken_notes(parties: Iterable[Party], t: Words) -> list[str]:
    taken = dict.fromkeys(each for party in parties for each in party.taken)
    return [t("wh-taken", text=escape(text), name=escape(name)) for text, name in taken]


def _picks_one_reroll(counted: Counted) -> bool:
    effects = {words for clause in counted.clauses for words in clause.weapons}
    return bool(counted.held.rule.options) and len(effects & _SINGLE_REROLLS) == 1


def weapon_notes(matchups: Sequence[Matchup], t: Words) -> list[str]:
    chosen = [name for each in named_in(matchups) for name in each.account.chosen]
    single = [w.name for m in matchups if m.attackers for w in m.attack if "One Shot" in w.inert]
    return [
        t(key, names=t.join(names))
        for key, found in (("wh-profiles-chosen", chosen), ("wh-one-shot", single))
        if (names := list(dict.fromkeys(map(escape, filter(None, found)))))
    ]


def _hazard_notes(matchups: Sequence[Matchup], t: Words) -> list[str]:
    found = []
    for each in (each for each in matchups if each.hazards):
        tests, mean = sum(h.tests for h in each.hazards), sum(h.mean for h in each.hazards)
        whose = f" ({escape(each.attack_name)})" if matchups[1:] and each.attack_name else ""
        found.append(t("wh-hazardous", whose=whose, tests=tests, mean=decimal(mean)))
    return found


def notes(matchups: Sequence[Matchup], t: Words) -> list[str]:
    found = reading_notes(matchups, t) + weapon_notes(matchups, t) + _hazard_notes(matchups, t)
    return list(dict.fromkeys(found))


def reading_notes(matchups: Sequence[Matchup], t: Words, *, of_attackers: bool = True) -> list[str]:
    named = named_in(matchups)
    found = taken_notes((each.party for each in named), t)
    if any(_picks_one_reroll(rule) for each in named for rule in each.account.counted):
        found.append(t("wh-reroll-fixed"))
    owners = {each.owner for each in rules_named(named)}
    typed = (name for each in named if not each.party.army for name in each.party.detachments)
    found += [t("wh-idle-detachment", name=escape(name)) for name in typed if name not in owners]
    stated = frozenset(name for each in named for name in each.party.switches)
    if any(m.defenders for m in matchups) and any(
        Gap.of(frozenset([e])).least > 12 for e in stated
    ):
        found.append(t("wh-may-be-too-far"))
    parties = [each.party for each in named if of_attackers or not each.phase]
    found += [note for party in parties for note in party_notes(party, t)]
    return list(dict.fromkeys(found))


def party_notes(party: Party, t: Words) -> list[str]:
    found = [
        t("wh-odd-size", name=escape(squad.sheet.name), least=least, most=most)
        for squad in party.squads
        for least, most in [squad.sheet.sizes]
        if squad.sheet.date and squad.size > most
    ]
    if gone := t.join(list(map(escape, party.put_down))):
        found.append(t("wh-put-down", names=gone))
    parts = [*(each.sheet.name for each in party.squads[1:]), *party.wielded]
    if parts and (words := party.words.strip(", ")):
        example = code(f", {parts[-1]} {words.partition(',')[0]}")
        found.append(t("wh-words-for-all", words=code(words), example=example))
    for token in (each for each in TARGETS.scan(party.words) if each.field == "wounds"):
        wounds = "".join(filter(str.isdecimal, token.text))
        found.append(t("wh-wounds-stat", word=code(token.text), wounds=wounds))
    return found


def account_lines(matchups: Sequence[Matchup], t: Words, remarks: Sequence[str] = ()) -> list[str]:
    """Returns five lines at most: doubts, notes, the rules counted and not, and the credit."""
    named = named_in(matchups)
    return [
        *doubt_lines(matchups, t),
        *note_line([*notes(matchups, t), *remarks]),
        *rules_view.rule_lines(named, t),
        *credit_lines(sheets_of(each.party for each in named), t),
    ]
