"""From the package's bundle, and the checks made on it, to each faction's codex."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from rules.warhammer.abilities.model import Held, Rule, Source, unknown_rule
from rules.warhammer.abilities.reading import read_rule
from rules.warhammer.abilities.trees import digest, read_tree
from rules.warhammer.armies.codex import Codex, Detachment, UnitRules, core_rule
from rules.warhammer.armies.slips import own_keywords
from rules.warhammer.naming import plain

Raw = dict[str, Any]

# Core abilities of movement and deployment, which are not worth naming.
_UNNAMED = re.compile(
    r"leader|support|bodyguard|deep-strike|deadly-demise|scouts|infiltrators|firing-deck|hover"
    r"|lone-operative|fights?-first|transport"
)
_KINDS = re.compile(r" [(\[](?:aura|psychic|bondsman|pain|once per|upgrade)[^)\]]*[)\]]", re.I)
_PHASES: dict[tuple[str, ...], tuple[str, ...]] = {
    ("shooting",): ("ranged",),
    ("fight",): ("melee",),
}


class Stale(NamedTuple):
    """A check whose tree has changed since it was made."""

    faction: str
    place: str
    name: str


def short_name(name: str) -> str:
    name = _KINDS.sub("", name).strip()
    return re.sub(r"(?<=\w[’'])S\b", "s", name.title()) if name.isupper() else name


class RuleExtractor:
    def __init__(self, bundle: dict[str, list[Raw]], checks: dict[str, Raw]) -> None:
        self._bundle, self._checks = bundle, checks
        self._families = {f["id"]: f["parent_faction_id"] or f["id"] for f in bundle["factions"]}
        self._abilities = {("", each["ability_id"]): each for each in bundle["abilities"]}
        self._abilities |= {
            (self._families.get(each.get("faction_id", ""), ""), each["ability_id"]): each
            for each in bundle["abilities"]
        }
        self._by_detachment: dict[tuple[str, str], list[Raw]] = defaultdict(list)
        for kind in ("enhancements", "stratagems"):
            for each in bundle[kind]:
                self._by_detachment[kind, each["detachment_id"] or ""].append(each)
        self.stale: list[Stale] = []

    def ability(self, faction: str, key: str | None) -> Raw | None:
        return self._abilities.get((faction, key or "")) or self._abilities.get(("", key or ""))

    def mark(self, faction: str, key: str) -> str:
        """Ties a check to the tree that it was made against."""
        found = self.ability(faction, key)
        return f"{key}@{digest(found and found['effect'])}" if key else ""

    def codex(self, faction: str) -> Codex:
        checks = self._checks.get(faction, {})
        units = {
            unit["id"]: self._unit(unit, checks.get("units", {}).get(unit["id"], {}))
            for unit in self._bundle["units"]
            if unit["faction_id"] == faction and not unit.get("game_modes")
        }
        raw = {
            each["id"]: each
            for each in self._bundle["detachments"]
            if self._families[each["faction_id"]] == faction and not each.get("game_modes")
        }
        detachments = [
            self._detachment(faction, each, checks.get("detachments", {}).get(key, {}))
            for key, each in raw.items()
        ]
        lent = {
            rule.name: Held(_as_lent(rule), owner, is_remote=True)
            for owner, rules in (
                *((each.name, each.rules) for each in units.values()),
                *((each.name, each.enhancements) for each in detachments),
            )
            for rule in rules
            if any(clause.reach == "friend" for clause in rule.clauses)
        }
        gear: dict[str, set[Rule]] = defaultdict(set)
        for rule in (rule for each in units.values() for rule in each.rules if rule.gear):
            gear[plain(rule.gear)].add(rule)
        return Codex(
            units,
            tuple(self._army(faction, checks.get("army", {}))),
            tuple(detachments),
            tuple(self._stratagems(faction, "")),
            tuple(lent.values()),
            {key: min(each) for key, each in gear.items() if len({r.clauses for r in each}) == 1},
        )

    def _rules(
        self, faction: str, place: str, keys: list[str], checks: Raw, source: Source
    ) -> Iterator[Rule]:
        """Yields what the checks say, and then what only the package does."""
        settled = set()
        for name, (mark, line) in checks.get("rules", {}).items():
            key = mark.partition("@")[0]
            if mark == self.mark(faction, key) and (key in keys or not key):
                settled.add(key)
                yield read_rule(name, line)._replace(source=source)
            else:
                self.stale.append(Stale(faction, place, name))
        settled |= set(checks.get("not_its", []))
        for key in keys:
            found = self.ability(faction, key)
            if found and key not in settled and not _UNNAMED.match(key):
                name = short_name(found["name"])
                rule = core_rule(name) or read_tree(name, found["effect"])
                yield rule._replace(source=source)

    def _unit(self, unit: Raw, checks: Raw) -> UnitRules:
        faction = unit["faction_id"]
        army = {key for key, _ in self._army_keys(faction)}
        keys = [each for each in unit.get("ability_ids", []) if each not in army]
        keywords = own_keywords(faction, unit["name"], unit["keywords"] + unit["faction_keywords"])
        tags = (unit["name"], *keywords)
        rules = self._rules(faction, unit["id"], keys, checks, "unit")
        return UnitRules(unit["name"], tuple(dict.fromkeys(map(plain, tags))), tuple(rules))

    def _army_keys(self, faction: str) -> list[tuple[str, str]]:
        """Lists each army rule, with the chapter that alone has it."""
        found: dict[str, str] = {}
        family = [
            each for each in self._bundle["factions"] if self._families[each["id"]] == faction
        ]
        for each in sorted(family, key=lambda each: each["id"] != faction):
            for key in each["faction_rule_ids"]:
                found.setdefault(key, plain(each["name"]) if each["parent_faction_id"] else "")
        return list(found.items())

    def _army(self, faction: str, checks: Raw) -> Iterator[tuple[Rule, str]]:
        keys = dict(self._army_keys(faction))
        chapters = {
            name: keys.get(mark.partition("@")[0], "")
            for name, (mark, _) in checks.get("rules", {}).items()
        }
        for rule in self._rules(faction, "army", list(keys), checks, "army"):
            yield rule, chapters.get(rule.name, "")

    def _detachment(self, faction: str, raw: Raw, checks: Raw) -> Detachment:
        keys = raw.get("detachment_rule_ids") or list(filter(None, [raw.get("detachment_rule_id")]))
        rules = tuple(self._rules(faction, raw["id"], keys, checks, "detachment"))
        enhancements = []
        for each in self._by_detachment["enhancements", raw["id"]]:
            name = short_name(each["name"])
            own = {n: v for n, v in checks.get("enhancements", {}).items() if n == name}
            keys = list(filter(None, [each.get("ability_id")]))
            found = self._rules(faction, raw["id"], keys, {"rules": own}, "enhancement")
            rule = next(found, unknown_rule(name, "enhancement"))
            enhancements.append(rule._replace(name=name, is_upgrade=bool(each.get("upgrade_tag"))))
        return Detachment(
            raw["name"],
            rules or (unknown_rule(raw["name"], "detachment"),),
            tuple(enhancements),
            tuple(self._stratagems(faction, raw["id"])),
        )

    def _stratagems(self, faction: str, detachment: str) -> Iterator[Rule]:
        """Yields those with a tree. None has a text to check it against."""
        for each in self._by_detachment["stratagems", detachment]:
            if found := self.ability(faction, each["ability_id"]):
                limits = each["target_restrictions"] or {}
                conditions = _PHASES.get(tuple(each["phases"]), ())
                words = limits.get("required_keywords", [])
                # An Epic Deed for a character is that one model's, though the tree says its unit.
                test = (
                    "model is"
                    if (each.get("type"), words) == ("epic-deed", ["Character"])
                    else "is"
                )
                conditions += tuple(f"{test} {word}" for word in words)
                rule = read_tree(short_name(each["name"]), found["effect"], conditions)
                if rule.clauses:
                    yield rule._replace(source="stratagem", cost=each["cp_cost"])


def _as_lent(rule: Rule) -> Rule:
    clauses = tuple(each for each in rule.clauses if each.reach == "friend")
    return rule._replace(clauses=clauses, gear="").only_when_named()
