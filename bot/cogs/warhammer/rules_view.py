"""Rules and situations in words: those that were counted, those that were not, and switches."""

from collections.abc import Iterable, Sequence

from bot.cogs.warhammer.matchup import Named
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.warhammer.abilities.granting import spell_effect
from rules.warhammer.abilities.model import Clause, Held, Rule
from rules.warhammer.abilities.situations import ENEMY, is_common, is_distance
from rules.warhammer.armies.accounts import Counted, Missed, Switch
from rules.warhammer.naming import plain
from rules.warhammer.notation.spelling import spell_keyword
from rules.warhammer.notation.vocabulary import KEYWORDS


def situation(name: str, t: Words) -> str:
    """Words it as a player could type it."""
    if not is_common(name):
        return name
    if name.startswith(ENEMY):
        return t("wh-enemy", situation=situation(name.removeprefix(ENEMY), t))
    if is_distance(name):
        how, inches = name.split()
        return t(f"wh-distance-{how}", inches=inches)
    return t(f"wh-situation-{name.replace(' ', '-')}")


def _effects(clauses: Iterable[Clause], t: Words) -> str:
    spelled = (
        spell_effect(words, is_for_weapons=is_for_weapons, japanese=t.japanese)
        for clause in clauses
        for is_for_weapons, listed in ((True, clause.weapons), (False, clause.models))
        for words in listed
    )
    return t.join(list(dict.fromkeys(spelled)))


def _standing(rule: Rule, t: Words) -> list[str]:
    about = [f"{rule.cost}CP"] if rule.cost else []
    about += [t("wh-once")] if rule.is_once else []
    return about if rule.is_checked else [*about, t("wh-unchecked")]


def _whose(held: Held, t: Words) -> str:
    return escape(held.owner) or t(f"wh-source-{held.rule.source}")


def _counted(counted: Counted, t: Words) -> str:
    held = counted.held
    name = escape(f"{held.rule.name}: {counted.option}" if counted.option else held.rule.name)
    about = [_whose(held, t), *_standing(held.rule, t)]
    about += [t("wh-better-option")] if counted.was_chosen else []
    return f"{name} ({t.join(about)}) {code(_effects(counted.clauses, t))}"


def _missed(missed: Missed, t: Words, *, is_partly_counted: bool) -> str:
    rule = missed.held.rule
    ways = [" + ".join(escape(situation(each, t)) for each in way) for way in missed.needs]
    needs = [" / ".join(ways)] if ways else []
    if keywords := [spell_keyword(k, t.japanese) for k in missed.keywords if k in KEYWORDS]:
        needs.append(f"[{'/'.join(keywords)}]")
    about = [t("wh-needs", situations=" + ".join(needs))] if needs else []
    is_beyond = missed.is_beyond and (rule.is_checked or missed.held.is_remote)
    about += [t("wh-beyond")] if is_beyond else _standing(rule, t)
    name = f"{escape(rule.name)} ({t.join(about)})" if about else escape(rule.name)
    effects = _effects(missed.clauses, t) if is_partly_counted else ""
    return f"{name} {code(effects)}" if effects else name


def _line(key: str, names: Iterable[str], t: Words) -> list[str]:
    listed = " · ".join(dict.fromkeys(names))
    return [t(key, abilities=listed)] if listed else []


def rule_lines(named: Sequence[Named], t: Words) -> list[str]:
    counted = [_counted(rule, t) for each in named for rule in each.account.counted]
    names = {rule.held.rule.name for each in named for rule in each.account.counted}
    missed = [
        _missed(rule, t, is_partly_counted=rule.held.rule.name in names)
        for each in named
        for rule in each.account.missed
    ]
    if any(each.account.lacks_detachment for each in named):
        missed.append(t("wh-no-detachment"))
    return _line("wh-counted", counted, t) + _line("wh-not-counted", missed, t)


def other_lines(named: Sequence[Named], t: Words) -> list[str]:
    others = [escape(name) for each in named for name in each.account.others]
    return _line("wh-no-bearing", others, t)


def datasheet_lines(rules: Sequence[Rule], t: Words) -> list[str]:
    known, beyond, others = list[str](), list[str](), list[str]()
    for rule in rules:
        if effects := _effects(rule.clauses, t):
            about = f" ({t.join(standing)})" if (standing := _standing(rule, t)) else ""
            known.append(f"{escape(rule.name)}{about} {code(effects)}")
        else:
            (beyond if rule.clauses else others).append(escape(rule.name))
    lines = _line("wh-known-rules", known, t) + _line("wh-not-counted", beyond, t)
    return lines + _line("wh-no-bearing", others, t)


def switch_label(switch: Switch, t: Words) -> str:
    name = situation(switch.name, t)
    if switch.is_on:
        return t("wh-switch-off", name=name)
    rules = [each.held.rule for each in switch.turns_on]
    about = [rule.name for rule in rules if plain(switch.name) not in plain(rule.name)][:2]
    about = list(dict.fromkeys([*about, *(word for rule in rules for word in _standing(rule, t))]))
    lent = (e.held for e in switch.turns_on if e.held.is_remote and e.held.rule.source == "unit")
    about += [held.owner for held in lent][:1]
    effects = _effects((clause for each in switch.turns_on for clause in each.clauses), t)
    name = f"{name} ({t.join(about)})" if about else name
    return f"+ {name}: {effects}" if effects else f"+ {name}"
