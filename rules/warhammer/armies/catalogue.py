"""Every datasheet, found by name. Only the index is kept parsed."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from pydantic import TypeAdapter

from rules.names import NEAR, likeness, nearest
from rules.warhammer.armies.codex import Codex
from rules.warhammer.armies.sheets import Datasheet
from rules.warhammer.naming import Key, fold, key_of

_FEWEST_INITIALS = 3
_DROPPED = ("squad", "team", "mob", "battlesuit", "pack")


class Listed(NamedTuple):
    name: str
    faction: str
    id: str
    is_character: bool
    leads: tuple[str, ...]
    leadership: int


class Index(NamedTuple):
    units: list[Listed]
    factions: dict[str, str]  # by every name, a chapter's included
    enhancements: list[str]
    benchmarks: dict[str, tuple[str, str]]  # a faction and an id, by what players call it
    codices: list[str]  # their factions, in order


_INDEX = TypeAdapter(Index)
_CODEX = TypeAdapter(Codex)


def packed(index: Index, codices: Iterable[Codex], sheets: Iterable[Datasheet]) -> bytes:
    """Returns a line of JSON for the index, one for each codex, and one for each sheet."""
    lines = (sheet.model_dump_json(exclude_defaults=True).encode() for sheet in sheets)
    return b"\n".join([_INDEX.dump_json(index), *map(_CODEX.dump_json, codices), *lines])


def shorter_keys(name: str) -> Iterator[Key]:
    key = key_of(name)
    if len(key) > 1 and key[-1] in _DROPPED and key[-2] != "jump":
        yield key[:-1]
    if "squad" in key[:-1]:
        yield tuple(word for word in key if word != "squad")


class Catalogue:
    def __init__(self, data: bytes) -> None:
        first, *lines = data.split(b"\n")
        self.units, factions, enhancements, benchmarks, codices = _INDEX.validate_json(first)
        self._codices, self._sheets = dict(zip(codices, lines, strict=False)), lines[len(codices) :]
        self.factions = {key_of(name): faction for name, faction in factions.items()}
        self.factions |= {k[:1]: f for k, f in self.factions.items() if k[0] in ("tau", "necron")}
        self.enhancements = set(map(key_of, enhancements))
        self._places = {unit: place for place, unit in enumerate(self.units)}
        self.by_id = {(unit.faction, unit.id): unit for unit in self.units}
        self.by_key: dict[Key, list[Listed]] = defaultdict(list)
        short: dict[Key, list[Listed]] = defaultdict(list)
        for unit in self.units:
            self.by_key[key_of(unit.name)].append(unit)
            for key in shorter_keys(unit.name):
                short[key].append(unit)
        for key, units in short.items():  # one faction's Chaos Terminators are a Squad
            taken = {unit.faction for unit in self.by_key[key]}
            self.by_key[key] += [unit for unit in units if unit.faction not in taken]
        self.by_key = dict(self.by_key)
        self._spelled = [" ".join(key_of(unit.name)) for unit in self.units]
        self.words = sorted({word for spelled in self._spelled for word in spelled.split()})
        self.benchmarks = {key_of(name): self.by_id[key] for name, key in benchmarks.items()}
        self.by_initials: dict[str, list[Listed]] = defaultdict(list)
        for unit, spelled in zip(self.units, self._spelled, strict=True):
            if len(initials := "".join(word[0] for word in spelled.split())) >= _FEWEST_INITIALS:
                self.by_initials[fold(initials)].append(unit)
        self.sheet = lru_cache(maxsize=64)(self._sheet)
        self.codex = lru_cache(maxsize=8)(self._codex)

    def _codex(self, faction: str) -> Codex:
        return _CODEX.validate_json(self._codices[faction])

    def with_words(self, words: Key) -> list[Listed]:
        """Finds the names that have each word whole. A faction's name counts among them."""
        found = [
            unit
            for unit, spelled in zip(self.units, self._spelled, strict=True)
            if any(word in spelled for word in words)
            and not set(words).isdisjoint(own := spelled.split())
            and set(words) <= {*own, *key_of(unit.faction)}
        ]
        named = [unit for unit in found if set(words) <= set(key_of(unit.name))]
        return sorted(named or found, key=lambda unit: len(unit.name))

    def _sheet(self, unit: Listed) -> Datasheet:
        return Datasheet.model_validate_json(self._sheets[self._places[unit]])

    def label(self, unit: Listed) -> str:
        """Returns the unit's name, with its faction where the name is shared."""
        is_shared = len(self.by_key[key_of(unit.name)]) > 1
        return f"{unit.name} ({unit.faction})" if is_shared else unit.name

    def containing(self, words: Key) -> Iterator[Listed]:
        """Finds names with a word starting with each. First those that start alike, shortest."""
        text, starts = " ".join(words), [f" {word}" for word in words]
        found = [
            (not spelled.startswith(text), len(spelled), place)
            for place, spelled in enumerate(self._spelled)
            if (not words or words[0] in spelled) and all(s in f" {spelled}" for s in starts)
        ]
        return (self.units[place] for _, _, place in sorted(found))

    def near(self, words: Key, limit: int = 5) -> list[Listed]:
        if not words:
            return []
        text = " ".join(words)[:60]
        alike = self._alike(text, NEAR, limit) + self._alike(f"{text} squad", 85, 2)
        alike.sort(key=lambda scored: -scored[0])
        found = [*islice(self.containing(words), limit), *(unit for _, unit in alike)]
        return list(dict.fromkeys(found))[:limit]

    def _alike(self, text: str, at_least: int, limit: int) -> list[tuple[float, Listed]]:
        """Returns the units spelled most like the text, with their likeness. Some share a name."""
        near = set(nearest(text, self._spelled, at_least=at_least, limit=limit))
        units = zip(self._spelled, self.units, strict=True)
        found = [(likeness(text, spelled), unit) for spelled, unit in units if spelled in near]
        return sorted(found, key=lambda scored: -scored[0])[:limit]
