"""What a reply says about units that were given by name."""

import re
from collections.abc import Iterable, Sequence

from bot.cogs.warhammer import rules_view
from bot.cogs.warhammer.matchup import Matchup, Named
from bot.cogs.warhammer.odds_view import note_line
from bot.datasheets.cache import CREDIT_LINK
from bot.presentation.i18n import Words
from bot.presentation.text import code, decimal, escape
from rules.warhammer.abilities.model import Condition, Held
from rules.warhammer.abilities.situations import ENEMY, is_common
from rules.warhammer.armies.accounts import Counted, used_by
from rules.warhammer.armies.arming import Gap, lacks_ranges
from rules.warhammer.armies.casualties import started_with, strength_left
from rules.warhammer.armies.sheets import Datasheet, Party, Phase
from rules.warhammer.naming import key_of, plain
from rules.warhammer.notation.stats import TARGETS, WEAPONS

_WOUNDS_STAT = re.compile(r"\b(\d+)w\b|\bw ?(\d+)\b", re.I)
_OF_THE_TARGET = re.compile("the |target|enemy|vs|対象|敵", re.I)
_IN_COVER = Condition("stated", ("in cover",))
_SINGLE_REROLLS = {"reroll one hit", "reroll one wound"}
_MOVES = ("stationary", "charged", "disembarked", "arrived")


def credit_lines(sheets: Iterable[Datasheet], t: Words) -> list[str]:
    dates = [sheet.date for sheet in sheets if sheet.date]
    return [t("wh-credit", link=CREDIT_LINK, date=min(dates))] if dates else []


def sheets_of(parties: Iterable[Party]) -> list[Datasheet]:
    return [squad.sheet for party in parties for squad in party.squads]


def _named(matchups: Sequence[Matchup]) -> list[Named]:
    return [each for matchup in matchups for each in (*matchup.attackers, *matchup.defenders)]


def _held(named: Sequence[Named]) -> list[Held]:
    """Returns the rules that the reply names, as counted or not."""
    counted = [rule.held for each in named for rule in each.account.counted]
    return counted + [rule.held for each in named for rule in each.account.missed]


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


def party_doubts(party: Party, t: Words) -> list[str]:
    body, *leaders = party.squads
    doubts = [
        t("wh-not-its-leader", leader=escape(leader.sheet.name), name=escape(body.sheet.name))
        for leader in leaders
        if body.sheet.id and leader.sheet.id and not leader.leads
        if body.sheet.id not in leader.sheet.leads
    ]
    tokens = (*WEAPONS.scan(party.words), *TARGETS.scan(party.words))
    if inert := dict.fromkeys(escape(e.text) for e in tokens if e.field in ("inert", "range")):
        doubts.append(t("wh-inert", words=t.join(list(inert))))
    weapons = [name for squad in party.squads for name in squad.sheet.weapons]
    doubts += [
        t("wh-as-an-ability", word=escape(word), name=code(named[0]))
        for word in dict.fromkeys(each.text for each in tokens if each.text.isalpha())
        if (named := [e for e in weapons if plain(word) in key_of(e)])
    ]
    if body.leads:
        doubts.append(t("wh-without-bodyguard", name=escape(body.sheet.name)))
    if party.has_other_leaders:
        doubts.append(t("wh-other-leaders", name=escape(body.sheet.name)))
    if party.is_resized:
        doubts.append(t("wh-not-the-armys", name=escape(body.sheet.name)))
    doubts += [t("wh-uncounted", name=escape(name), count=n) for name, n in party.uncounted]
    doubts += [t("wh-not-doubled", name=escape(name), count=n) for name, n in party.not_doubled]
    doubts += [
        t("wh-kept-back", name=escape(name), count=count, had=had)
        for name, count, had in party.kept_back
    ]
    if party.is_not_own:  # which names none of the army's, since the list may be a secret
        doubts.append(t("wh-not-own", name=escape(body.sheet.name)))
    if party.shared_in:
        example = code(f"{body.sheet.name} ({party.shared_in[0]})")
        doubts.append(t("wh-in-a-shared-army", name=escape(body.sheet.name), example=example))
    return doubts


def movement_doubts(attacker: Party, t: Words) -> list[str]:
    """Many rules let a unit attack after such a move, and Zorome does not know them."""
    moves = {"advanced": "wh-after-advancing", "fell back": "wh-after-falling-back"}
    return [t(key) for move, key in moves.items() if move in attacker.switches]


def _fires_blast_from_a_fight(party: Party, matchups: Sequence[Matchup]) -> bool:
    weapons = (w for each in matchups for w in each.attack if "Point-blank Blast" not in w.inert)
    return "engaged" in party.switches and any(each.blast for each in weapons)


def _leaders_apart(parties: Sequence[Party]) -> list[tuple[str, str]]:
    """Names each leader that was written as a unit of its own, beside one that it could lead."""
    sheets = [party.squads[0].sheet for party in parties]
    return [(own.name, other.name) for own in sheets for other in sheets if other.id in own.leads]


def whole_though_said_not(*sides: Sequence[Party]) -> list[Party]:
    """Finds those said to be below strength or half, whose models and wounds do not show it."""
    return [
        own
        for ours, theirs in (sides, sides[::-1])
        for own in ours
        for state in {"below half", "below strength"} - {*strength_left(own)}
        if state in own.switches or any(ENEMY + state in e.switches for e in theirs)
    ]


def _of_several_units(matchup: Matchup, t: Words) -> list[str]:
    """Owns up to what is lost by counting several units' attacks as one."""
    if not matchup.attackers[0 if matchup.typed_attack else 1 :]:
        return []
    doubts = [t("wh-as-one-attack")] if matchup.attackers[1:] else []
    counted = (rule for each in matchup.attackers for rule in each.account.counted)
    on_the_target = (e.held.rule.name for e in counted if any(c.models for c in e.clauses))
    doubts += [t("wh-for-every-attacker", name=escape(name)) for name in on_the_target]
    if len({weapon.melee for weapon in matchup.attack}) > 1 and matchup.defenders:
        doubts.append(t("wh-both-phases"))
    return doubts


def _says_its_own_cover(party: Party) -> bool:
    typed = party.said.get(f"{ENEMY}in cover")
    return bool(typed and not _OF_THE_TARGET.match(typed))


def idle_notes(names: Iterable[str], t: Words) -> list[str]:
    idle = [escape(rules_view.situation(name, t)) for name in dict.fromkeys(names)]
    return [t("wh-idle", names=t.join(idle))] if idle else []


def doubt_lines(matchups: Sequence[Matchup], t: Words) -> list[str]:
    """Returns a line of whatever may make this the answer to another question."""
    doubts, rules = [], [each.rule for each in _held(_named(matchups))]
    shown = {plain(name) for rule in rules for name in (rule.name, rule.gear)}
    for party, account, phase in _named(matchups):
        doubts += party_doubts(party, t) + (movement_doubts(party, t) if phase else [])
        if phase == "shooting" and _fires_blast_from_a_fight(party, matchups):
            doubts.append(t("wh-engaged-elsewhere"))
        if phase == "shooting" and _says_its_own_cover(party):
            doubts.append(t("wh-cover-is-the-targets"))
        if phase == "shooting" and lacks_ranges(party):
            doubts.append(t("wh-no-ranges"))
        if account.out_of_range:
            doubts.append(
                t("wh-do-not-reach", names=t.join(list(map(escape, account.out_of_range))))
            )
        if idle := [escape(name) for name in party.fitted if plain(name) not in shown]:
            doubts.append(t("wh-gear-not-counted", names=t.join(idle)))
        if account.held_back:
            doubts.append(t("wh-held-back", names=t.join(list(map(escape, account.held_back)))))
        if account.unarmed:
            doubts.append(t("wh-unarmed", names=t.join(list(map(escape, account.unarmed)))))
    doubts += [
        t("wh-despite-ignores-cover", name=escape(rule.held.rule.name))
        for each in matchups
        if any(weapon.ignores_cover for weapon in each.attack)
        for rule in (rule for side in each.defenders for rule in side.account.counted)
        if any(_IN_COVER in clause.conditions for clause in rule.clauses)
    ]
    doubts += [doubt for each in matchups for doubt in _of_several_units(each, t)]
    doubts += [
        t("wh-set-apart", leader=escape(leader), name=escape(name))
        for each in matchups
        for side in (each.attackers, each.defenders)
        for leader, name in _leaders_apart([named.party for named in side])
    ]
    doubts += [
        t("wh-no-losses-given", name=escape(party.name))
        for each in matchups
        for party in whole_though_said_not(
            [e.party for e in each.attackers], [e.party for e in each.defenders]
        )
    ]
    used = {name for e in _named(matchups) for name in e.party.said if name not in e.account.idle}
    used = used.union(*(used_by(each.attack) for each in matchups if each.typed_attack))
    doubts += idle_notes([n for e in _named(matchups) for n in e.account.idle if n not in used], t)
    doubts += [
        t("wh-idle-for", name=escape(rule), unit=escape(each.party.name))
        for each in _named(matchups)
        for rule in each.account.idle
        if each.phase and rule in used and not is_common(rule)
        if not any(
            e.party.name == each.party.name and rule not in e.account.idle for e in _named(matchups)
        )
    ]
    if any(name in _MOVES for each in matchups for e in each.defenders for name in e.account.idle):
        doubts.append(t("wh-said-of-the-target"))
    return [f"❗ {' '.join(dict.fromkeys(doubts))}"] if doubts else []


def _picks_one_reroll(counted: Counted) -> bool:
    effects = {words for clause in counted.clauses for words in clause.weapons}
    return bool(counted.held.rule.options) and len(effects & _SINGLE_REROLLS) == 1


def notes(matchups: Sequence[Matchup], t: Words) -> list[str]:
    named = _named(matchups)
    found = taken_notes((each.party for each in named), t)
    if chosen := [escape(name) for each in named for name in each.account.chosen]:
        found.append(t("wh-profiles-chosen", names=t.join(list(dict.fromkeys(chosen)))))
    for each in (each for each in matchups if each.hazards):
        tests, mean = sum(h.tests for h in each.hazards), sum(h.mean for h in each.hazards)
        whose = f" ({escape(each.attack_name)})" if matchups[1:] and each.attack_name else ""
        found.append(t("wh-hazardous", whose=whose, tests=tests, mean=decimal(mean)))
    if any(_picks_one_reroll(rule) for each in named for rule in each.account.counted):
        found.append(t("wh-reroll-fixed"))
    owners = {each.owner for each in _held(named)}
    typed = (name for each in named if not each.party.army for name in each.party.detachments)
    found += [t("wh-idle-detachment", name=escape(name)) for name in typed if name not in owners]
    stated = frozenset(name for each in named for name in each.party.switches)
    if any(m.defenders for m in matchups) and any(
        Gap.of(frozenset([e])).least > 12 for e in stated
    ):
        found.append(t("wh-may-be-too-far"))
    single = [w.name for m in matchups if m.attackers for w in m.attack if "One Shot" in w.inert]
    if names := t.join(list(dict.fromkeys(map(escape, filter(None, single))))):
        found.append(t("wh-one-shot", names=names))
    found += [note for each in named for note in party_notes(each.party, t)]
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
    if party.squads[0].size == 1 and (stat := _WOUNDS_STAT.search(party.words)):
        found.append(t("wh-wounds-stat", wounds=stat[1] or stat[2]))
    return found


def account_lines(matchups: Sequence[Matchup], t: Words, remarks: Sequence[str] = ()) -> list[str]:
    """Returns five lines at most: doubts, notes, the rules counted and not, and the credit."""
    named = _named(matchups)
    return [
        *doubt_lines(matchups, t),
        *note_line([*notes(matchups, t), *remarks]),
        *rules_view.rule_lines(named, t),
        *credit_lines(sheets_of(each.party for each in named), t),
    ]
