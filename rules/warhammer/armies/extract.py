"""From the bundle of the wh40kdc package to datasheets."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from rules.warhammer.abilities.trees import digest
from rules.warhammer.armies import slips
from rules.warhammer.armies.catalogue import Index, Listed
from rules.warhammer.armies.codex import Codex
from rules.warhammer.armies.extract_rules import RuleExtractor, Stale, short_name
from rules.warhammer.armies.sheets import Datasheet, Models, Profile, Swap
from rules.warhammer.naming import plain
from rules.warhammer.notation.vocabulary import KEYWORDS

Raw = dict[str, Any]

_TARGET_LISTS = {"required_target_keywords_any": True, "excluded_target_keywords": False}


def _slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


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
        reach=0 if is_melee else raw["range"],
        only=tuple(dict.fromkeys(only)),
        against=tuple(against),
    )


def _stats(model: Raw, lines: list[Raw], checked_saves: str) -> str:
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
    invulnerable = [f"{checked_saves},"] if checked_saves else invulnerable
    return " ".join([f"T{line['T']} {line['Sv']}+", *invulnerable, f"W{line['W']}"])


def _choices(option: Raw) -> list[list[str]]:
    return option.get("replacement_choice") or [option.get("replacement", [])]


def _prices(tiers: list[Any]) -> tuple[tuple[int, int], ...]:
    """In a few, `5 models, or 10` has become `5 to 9, or 10`, which would make five a remnant."""
    prices = sorted((each.get("models_max") or each["models"], each["cost"]) for each in tiers)
    least = min((each["models"] for each in tiers), default=0)
    if prices[1:] and least < prices[0][0] == prices[1][0] - 1:
        prices[0] = least, prices[0][1]
    return tuple(prices)


class Extractor:
    def __init__(self, bundle: dict[str, list[Raw]], checks: dict[str, Raw]) -> None:
        self.rules, self._checks = RuleExtractor(bundle, checks), checks
        self._benchmarks = bundle["target_profiles"]
        self._units = [unit for unit in bundle["units"] if not unit.get("game_modes")]
        self._factions = {faction["id"]: faction for faction in bundle["factions"]}
        self._dates = {
            each["dataslate"]: each["effective_date"] for each in bundle["game_versions"]
        }
        self._weapons = {(each["faction_id"], each["id"]): each for each in bundle["weapons"]}
        self._names = {
            each["id"]: each["name"] for each in (*bundle["wargear"], *bundle["weapons"])
        }
        factions = dict.fromkeys(unit["faction_id"] for unit in self._units)
        self.codices: dict[str, Codex] = {each: self.rules.codex(each) for each in factions}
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
            by_keyword = map(_slug, each.get("eligible_bodyguard_keywords", []))
            self._leads[each["leader_id"]] += [*each["eligible_bodyguard_ids"], *by_keyword]
        enhancements = {each["name"] for each in bundle["enhancements"]}
        self._enhancements = sorted({*enhancements, *map(short_name, enhancements)})

    def _keywords(self, unit: Any) -> tuple[str, ...]:
        """A leader who is one model is a character, though the data forgets to say so of a few."""
        listed = [*unit["keywords"], *unit["faction_keywords"]]
        own = _lowered(slips.own_keywords(unit["faction_id"], unit["name"], listed))
        is_alone = (unit.get("model_count") or {}).get("max") == 1
        is_missing = is_alone and unit["id"] in self._leads and "character" not in own
        return (*own, "character") if is_missing else tuple(own)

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
                "character" in self._keywords(unit),
                tuple(self._leads.get(unit["id"], ())),
                min(line["Ld"] for line in unit["profiles"]),
            )
            for unit in self._units
        ]
        benchmarks = {
            name: (self._factions[each["faction_id"]]["name"], each["unit_id"])
            for each in self._benchmarks
            for name in (
                each["name"].partition(" (")[0],
                *re.findall(r"\b[A-Z]{3}\b", each["name"]),
            )
        }
        codices = [self._factions[each]["name"] for each in self.codices]
        return Index(units, aliases, self._enhancements, benchmarks, codices)

    def _checked(self, unit: Raw, table: str, name: str, raw: object) -> str:
        """Returns a correction to a datasheet, while what it corrects is as it was."""
        checks = self._checks.get(unit["faction_id"], {}).get("units", {}).get(unit["id"], {})
        mark, text = checks.get(table, {}).get(name, ("", ""))
        if mark and mark != digest(raw):
            self.rules.stale.append(Stale(unit["faction_id"], unit["id"], name))
            return ""
        return str(text)

    def _profiles(self, unit: Raw, weapon: Raw) -> Iterator[Profile]:
        for raw in weapon["profiles"]:
            profile = _profile(raw, weapon)
            name = " - ".join(filter(None, [weapon["name"], profile.name]))
            yield profile.but(text=self._checked(unit, "weapons", name, raw) or profile.text)

    def sheets(self) -> Iterator[Datasheet]:
        return map(self._sheet, self._units)

    def _sheet(self, unit: Raw) -> Datasheet:
        faction, key = unit["faction_id"], (unit["faction_id"], unit["id"])
        rows = self._compositions.get(key) or [self._lone_row(unit)]
        carried = [each for row in rows for each in self._loadout(row)]
        weapon_ids = [*unit.get("weapon_ids", []), *carried]
        found = [self._weapons.get((faction, each)) for each in weapon_ids]
        # A default's own profile goes over another of that name.
        by_name = {_slug(each["name"]): each for each in found if each}
        weapons = {each["name"]: tuple(self._profiles(unit, each)) for each in by_name.values()}
        saves = self._checked(unit, "stats", "invulnerable", unit["profiles"])

        def names(ids: list[str]) -> tuple[str, ...]:
            known = [self._names[each] for each in ids if each in self._names]
            return tuple(by_name.get(_slug(name), {"name": name})["name"] for name in known)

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
        if arms := slips.ARMS.get(unit["id"]):
            swaps = [each.but(gone=(arm,)) for each in swaps for arm in arms]
        missing = _slug(slips.MISSING_WEAPONS.get(unit["id"], ""))
        added = (by_name[missing]["name"],) if missing in by_name else ()
        models = [
            Models(
                name=row["name"],
                count=row["min"],
                most=row["max"],
                stats=self._checked(unit, "stats", row["name"], unit["profiles"])
                or _stats(row, unit["profiles"], saves),
                gear=_paired(names(self._loadout(row)), unit["id"]) + added,
            )
            for row in rows
        ]
        models = [
            Models(name=name, count=least, most=most, stats=stats, gear=own)
            for name, least, most, own in slips.MODELS.get(unit["id"], ())
            for stats in [_stats({"name": name}, unit["profiles"], saves)]
        ] or models
        gear = {name for each in models for name in each.gear}
        gear |= {name for swap in swaps for name in swap.new}
        named = set(map(plain, gear | weapons.keys()))
        rules = self.codices[faction].units[unit["id"]].rules
        gear |= {rule.gear for rule in rules if rule.gear and plain(rule.gear) not in named}
        weapons |= {
            n: (slips.UNPROFILED[n.casefold()],) for n in gear if n.casefold() in slips.UNPROFILED
        }
        tiers = [each for each in unit.get("points", []) if (each.get("unit_count_min") or 1) == 1]
        keywords = self._keywords(unit)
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
            points=_prices(tiers),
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


def _paired(names: tuple[str, ...], unit: str) -> tuple[str, ...]:
    paired = slips.PAIRED_WEAPONS.get(unit, "")
    return (*names, paired) if names.count(paired) == 1 else names
