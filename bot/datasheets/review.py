"""python -m bot.datasheets.review: how much is checked, and which checks need another look."""

from collections import Counter
from collections.abc import Iterator

from bot.datasheets.extract import extractor
from rules.warhammer.abilities.model import Rule
from rules.warhammer.armies.codex import Codex


def every_rule(codex: Codex) -> Iterator[Rule]:
    yield from {rule for unit in codex.units.values() for rule in unit.rules}
    yield from (rule for rule, _ in codex.army)
    for each in codex.detachments:
        yield from (*each.rules, *each.enhancements, *each.stratagems)


def _standing(rule: Rule) -> str:
    is_counted = any(clause.weapons or clause.models for clause in rule.clauses)
    return (
        f"{'checked' if rule.is_checked else 'unchecked'}, {'' if is_counted else 'not '}countable"
    )


if __name__ == "__main__":
    found = extractor()
    list(found.sheets())
    rules = (rule for codex in found.codices.values() for rule in every_rule(codex))
    counts = Counter((rule.source, _standing(rule)) for rule in rules if rule.clauses)
    for (source, standing), count in sorted(counts.items()):
        print(f"{source}: {count} {standing}")
    for stale in found.rules.stale:
        print("Changed since it was checked:", *stale)
