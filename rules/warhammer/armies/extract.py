"""From the bundle of the wh40kdc package to datasheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules.warhammer.armies import checked
from rules.warhammer.armies.catalogue import Index, Listed
from rules.warhammer.armies.effects import guessed
from rules.warhammer.armies.sheets import Ability, Datasheet, Models, Profile, Swap
from rules.warhammer.notation.vocabulary import KEYWORDS

Raw = dict[str, Any]

# Core abilities of movement and deployment, which no attack depends on.
_NO_BEARING = re.compile(
    r"leader|support|bodyguard|deep-strike|deadly-demise|scouts|infiltrators|firing-deck|hover"
    r"|lone-operative|fights?-first|transport"
)
_TARGET_LISTS = {"required_target_keywords_any": True, "excluded_target_keywords": False}


def _lowered(names: list[str]) -> tuple[str, ...]:
    return tuple(part for name in names for part in name.lower().split("/"))


def _profile(raw: Raw, weapon: Raw) -> Profile:
    stats, is_melee = raw["stats"], raw["range"] == "Melee"
    words, against = [], []
    only = _lowered((raw.get("target_restrictions") or {}).get("required_keywords_any", []))
    for keyword in raw.get("keywords", []):
        given, word = keyword.get("parameters", {}), keyword["keyword_id"].replace("-", " ")
        targets = _lowered([given.get("target_keyword", "")])
        text = f"{word} {given.get('value', '')}".strip()
        if word == "hunter":
            only += targets
        elif word == "anti":
            words += [f"anti-{each} {given['threshold']}+" for each in targets if each in KEYWORDS]
        elif lists := [name for name in _TARGET_LISTS if name in given]:
            against += [(text, _lowered(given[name]), _TARGET_LISTS[name]) for name in lists]
        else:
            words.append(text)
    skill = stats.get("WS") or stats.get("BS")
    if skill:
        rolled = f"{'WS' if is_melee else 'BS'}{skill}+"
    else:
        rolled = "Melee" if is_melee else ""
        if "torrent" not in words:
            words.append("torrent")
    text = f"A {stats['A']} {rolled} S {stats['S']} AP{stats['AP']} Dam {stats['D']}"
    return Profile(
        name=re.split(" [-–] ", raw["name"])[-1] if len(weapon["profiles"]) > 1 else "",
        text=f"{text} [{', '.join(words)}]" if words else text,
        is_melee=is_melee,
        only=tuple(dict.fromkeys(only)),
        against=tuple(against),
    )


def _stats(model: Raw, lines: list[Raw]) -> str:
    """Spells a model's stats. A leader's name holds its line's, or is in it; the rest are plain."""
    name = (model.get("profile_name") or model["name"]).lower()
    alike = [each for each in lines if each["name"].lower() == name]
    alike = alike or [e for e in lines if name in e["name"].lower() or e["name"].lower() in name]
    line = alike[0] if alike else min(lines, key=lambda each: each["W"])
    saves = {
        "invuln_sv": "",
        "invuln_sv_ranged": " against ranged",
        "invuln_sv_melee": " against melee",
    }
    invulnerable = [f"{line[key]}++{words}," for key, words in saves.items() if line.get(key)]
    return " ".join([f"T{line['T']} {line['Sv']}+", *invulnerable, f"W{line['W']}"])


def _choices(option: Raw) -> list[list[str]]:
    return option.get("replacement_choice") or [option.get("replacement", [])]


class Extractor:
    def __init__(self, bundle: dict[str, list[Raw]]) -> None:
        self._units = [unit for unit in bundle["units"] if not unit.get("game_modes")]
        self._factions = {faction["id"]: faction for faction in bundle["factions"]}
        self._dates = {
            each["dataslate"]: each["effective_date"] for each in bundle["game_versions"]
        }
        self._weapons = {(each["faction_id"], each["id"]): each for each in bundle["weapons"]}
        self._names = {
            each["id"]: each["name"] for each in (*bundle["wargear"], *bundle["weapons"])
        }
        self._abilities = {
            (each.get("faction_id"), each["ability_id"]): each for each in bundle["abilities"]
        }
        self._abilities |= {("", each["ability_id"]): each for each in bundle["abilities"]}
        self._compositions = {
            (each["faction_id"], each["unit_id"]): each["models"]
            for each in bundle["unit_compositions"]
            if not each.get("game_modes")
        }
        self._options: dict[tuple[str, str], list[Raw]] = defaultdict(list)
        for option in bundle["wargear_options"]:
            self._options[option["faction_id"], option["unit_id"]].append(option)
        self._leads: dict[str, list[str]] = defaultdict(list)
        for each in bundle["leader_attachments"]:
            by_keyword = map(checked.slug, each.get("eligible_bodyguard_keywords", []))
            self._leads[each["leader_id"]] += [*each["eligible_bodyguard_ids"], *by_keyword]
        self._enhancements = sorted({each["name"] for each in bundle["enhancements"]})

    def index(self) -> Index:
        aliases = {
            name: self._factions[each["parent_faction_id"] or each["id"]]["name"]
            for each in self._factions.values()
            for name in (each["name"], *each["aliases"])
        }
        units = [
            Listed(
                unit["name"],
                self._factions[unit["faction_id"]]["name"],
                unit["id"],
                "Character" in unit["keywords"],
                tuple(self._leads.get(unit["id"], ())),
            )
            for unit in self._units
        ]
        return Index(units, aliases, self._enhancements)

    def sheets(self) -> Iterator[Datasheet]:
        return map(self._sheet, self._units)

    def _sheet(self, unit: Raw) -> Datasheet:
        faction, key = unit["faction_id"], (unit["faction_id"], unit["id"])
        rows = self._compositions.get(key) or [self._lone_row(unit)]
        carried = [each for row in rows for each in self._loadout(row)]
        weapon_ids = [*unit.get("weapon_ids", []), *carried]
        found = [self._weapons.get((faction, each)) for each in weapon_ids]
        # A default's own profile goes over another of that name.
        by_name = {each["name"].casefold(): each for each in found if each}
        weapons = {
            each["name"]: tuple(_profile(p, each) for p in each["profiles"])
            for each in by_name.values()
        }

        def names(ids: list[str]) -> tuple[str, ...]:
            known = [self._names[each] for each in ids if each in self._names]
            return tuple(by_name.get(name.casefold(), {"name": name})["name"] for name in known)

        swaps = [
            Swap(
                gone=names(option.get("replaces", [])),
                new=names(choice),
                model=option["model_constraint"].get("model_name", ""),
                most=option["model_constraint"].get("max_count", 0),
                for_every=option["model_constraint"].get("per_n_models", 0),
            )
            for option in self._options[key]
            for choice in _choices(option)
        ]
        missing = checked.MISSING_WEAPONS.get(unit["id"], "").casefold()
        added = (by_name[missing]["name"],) if missing in by_name else ()
        models = [
            Models(
                name=row["name"],
                count=row["min"],
                most=row["max"],
                stats=_stats(row, unit["profiles"]),
                gear=_paired(names(self._loadout(row))) + added,
            )
            for row in rows
        ]
        gear = {name for each in models for name in each.gear}
        gear |= {name for swap in swaps for name in swap.new}
        weapons |= {
            n: (checked.DRONES[n.casefold()],) for n in gear if n.casefold() in checked.DRONES
        }
        tiers = [each for each in unit.get("points", []) if (each.get("unit_count_min") or 1) == 1]
        keywords = _lowered([*unit["keywords"], *unit["faction_keywords"]])
        return Datasheet(
            name=unit["name"],
            faction=self._factions[faction]["name"],
            id=unit["id"],
            date=self._dates[unit["game_version"]["dataslate"]],
            keywords=tuple(each for each in keywords if each in KEYWORDS),
            models=tuple(models),
            weapons=weapons,
            wargear=tuple(sorted(gear - weapons.keys())),
            leads=tuple(self._leads.get(unit["id"], ())),
            swaps=tuple(swap for swap in swaps if swap.new),
            abilities=tuple(self._unit_abilities(unit, gear)),
            points=tuple(sorted((e.get("models_max") or e["models"], e["cost"]) for e in tiers)),
        )

    def _lone_row(self, unit: Raw) -> Raw:
        """Makes a row for a unit with no composition, with the weapons no option brings in."""
        options = self._options[unit["faction_id"], unit["id"]]
        optional = {each for option in options for ids in _choices(option) for each in ids}
        own = [each for each in unit.get("weapon_ids", []) if each not in optional]
        return {"name": unit["name"], "default_weapon_ids": own, **unit["model_count"]}

    @staticmethod
    def _loadout(row: Raw) -> list[str]:
        plain = (
            e["weapon_ids"] for e in row.get("loadout_variants", []) if e["name"] == row["name"]
        )
        return row.get("default_weapon_ids") or next(plain, [])

    def _unit_abilities(self, unit: Raw, gear: set[str]) -> Iterator[Ability]:
        faction, gear_names = unit["faction_id"], {checked.slug(name): name for name in gear}
        found: dict[str, Ability] = {}
        for key in (*unit.get("ability_ids", []), *self._factions[faction]["faction_rule_ids"]):
            raw = self._abilities.get((faction, key)) or self._abilities.get(("", key))
            if raw and not _NO_BEARING.match(key):
                name, effect = raw["name"], raw["effect"]
                found[checked.slug(name)] = checked.checked_ability(name) or guessed(name, effect)
        for slug, name in gear_names.items():
            if carried := checked.checked_ability(name) or found.get(slug):
                found[slug] = carried if carried.is_checked else carried.but(scope="bearer")
        if "storm-shield" in found and unit["profiles"][0]["W"] == 3:  # a Terminator's
            found["storm-shield"] = found["storm-shield"].but(
                target="W4", scope="bearer", is_checked=True
            )
        yield from found.values()


def _paired(names: tuple[str, ...]) -> tuple[str, ...]:
    return names + tuple(n for n in names if n in checked.PAIRED_WEAPONS and names.count(n) == 1)
