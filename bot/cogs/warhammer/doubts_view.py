"""Whatever may make an answer about named units the answer to another question."""

from collections.abc import Iterable, Sequence

from bot.cogs.warhammer import rules_view
from bot.cogs.warhammer.matchup import Matchup, named_in, rules_named
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.warhammer.abilities.model import Condition
from rules.warhammer.abilities.situations import ENEMY, OF_THE_TARGET, is_common
from rules.warhammer.armies.accounts import used_by
from rules.warhammer.armies.arming import lacks_ranges
from rules.warhammer.armies.casualties import strength_left
from rules.warhammer.armies.sheets import Party
from rules.warhammer.mentions.phrases import LINKS
from rules.warhammer.naming import key_of, plain
from rules.warhammer.notation.stats import TARGETS, WEAPONS

_IN_COVER = Condition("stated", ("in cover",))
_OF_NO_EFFECT = ("inert", "range", "points")
_MOVES = ("stationary", "charged", "disembarked", "arrived")


def party_doubts(party: Party, t: Words) -> list[str]:
    body, *leaders = party.squads
    doubts = [
        t("wh-not-its-leader", leader=escape(leader.sheet.name), name=escape(body.sheet.name))
        for leader in leaders
        if body.sheet.id and leader.sheet.id and not leader.leads
        if body.sheet.id not in leader.sheet.leads
    ]
    tokens = (*WEAPONS.scan(party.words), *TARGETS.scan(party.words))
    if inert := dict.fromkeys(escape(e.text) for e in tokens if e.field in _OF_NO_EFFECT):
        doubts.append(t("wh-inert", words=t.join(list(inert))))
    weapons = [name for squad in party.squads for name in squad.sheet.weapons]
    doubts += [
        t("wh-as-an-ability", word=escape(word), name=code(named[0]))
        for word in dict.fromkeys(each.text for each in tokens if each.text.isalpha())
        if plain(word) not in LINKS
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


def _of_a_fight(matchup: Matchup, t: Words) -> list[str]:
    is_engaged = any("engaged" in each.party.switches for each in matchup.defenders)
    is_big = any({"monster", "vehicle"} & set(model.keywords) for model in matchup.unit)
    outside = (e.party.switches for e in matchup.attackers if e.phase == "shooting")
    is_shot = any("engaged" not in e and (is_engaged or f"{ENEMY}engaged" in e) for e in outside)
    return [t("wh-shot-in-a-fight")] if is_shot and not is_big else []


def _of_aircraft(matchup: Matchup, t: Words) -> list[str]:
    is_aloft = any("aircraft" in tags for each in matchup.defenders for tags in each.party.tags)
    fighters = (each.party.tags[0] for each in matchup.attackers if each.phase == "melee")
    is_unable = any("aircraft" in tags or (is_aloft and "fly" not in tags) for tags in fighters)
    return [t("wh-aircraft")] if is_unable else []


def _says_its_own_cover(party: Party) -> bool:
    typed = party.said.get(f"{ENEMY}in cover")
    return bool(typed and not OF_THE_TARGET.match(typed))


def idle_notes(names: Iterable[str], t: Words) -> list[str]:
    idle = [escape(rules_view.situation(name, t)) for name in dict.fromkeys(names)]
    return [t("wh-idle", names=t.join(idle))] if idle else []


def _of_each_unit(matchups: Sequence[Matchup], t: Words) -> list[str]:
    doubts, rules = [], [each.rule for each in rules_named(named_in(matchups))]
    shown = {plain(name) for rule in rules for name in (rule.name, rule.gear)}
    for party, account, phase in named_in(matchups):
        doubts += party_doubts(party, t) + (movement_doubts(party, t) if phase else [])
        if phase == "shooting" and _fires_blast_from_a_fight(party, matchups):
            doubts.append(t("wh-engaged-elsewhere"))
        if phase == "shooting" and _says_its_own_cover(party):
            doubts.append(t("wh-cover-is-the-targets"))
        if phase == "shooting" and lacks_ranges(party):
            doubts.append(t("wh-no-ranges"))
        if idle := [escape(name) for name in party.fitted if plain(name) not in shown]:
            doubts.append(t("wh-gear-not-counted", names=t.join(idle)))
        if account.held_back:
            doubts.append(t("wh-held-back", names=t.join(list(map(escape, account.held_back)))))
        if account.unarmed:
            doubts.append(t("wh-unarmed", names=t.join(list(map(escape, account.unarmed)))))
    too_far = (escape(name) for each in named_in(matchups) for name in each.account.out_of_range)
    if names := list(dict.fromkeys(too_far)):
        doubts.append(t("wh-do-not-reach", names=t.join(names)))
    return doubts


def _of_the_sides(matchups: Sequence[Matchup], t: Words) -> list[str]:
    doubts = [
        t("wh-despite-ignores-cover", name=escape(rule.held.rule.name))
        for each in matchups
        if any(weapon.ignores_cover for weapon in each.attack)
        for rule in (rule for side in each.defenders for rule in side.account.counted)
        if any(_IN_COVER in clause.conditions for clause in rule.clauses)
    ]
    doubts += [
        doubt for each in matchups for doubt in _of_several_units(each, t) + _of_a_fight(each, t)
    ]
    doubts += [doubt for each in matchups for doubt in _of_aircraft(each, t)]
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
    return doubts


def _of_idle_words(matchups: Sequence[Matchup], t: Words) -> list[str]:
    named = named_in(matchups)
    used = {name for e in named for name in e.party.said if name not in e.account.idle}
    used = used.union(*(used_by(each.attack) for each in matchups if each.typed_attack))
    doubts = idle_notes([n for e in named for n in e.account.idle if n not in used], t)
    doubts += [
        t("wh-idle-for", name=escape(rule), unit=escape(each.party.name))
        for each in named
        for rule in each.account.idle
        if each.phase and rule in used and not is_common(rule)
        if not any(e.party.name == each.party.name and rule not in e.account.idle for e in named)
    ]
    if any(name in _MOVES for each in matchups for e in each.defenders for name in e.account.idle):
        doubts.append(t("wh-said-of-the-target"))
    return doubts


def of_the_attacks(matchups: Sequence[Matchup], t: Words) -> list[str]:
    """Leaves out the words that these attacks had no use for, since others may have."""
    return _of_each_unit(matchups, t) + _of_the_sides(matchups, t)


def doubt_lines(matchups: Sequence[Matchup], t: Words) -> list[str]:
    found = of_the_attacks(matchups, t) + _of_idle_words(matchups, t)
    return [f"❗ {' '.join(dict.fromkeys(found))}"] if found else []
