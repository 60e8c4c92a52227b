import ast
import gc
from pathlib import Path

from rules.caches import cached_when_short, cached_while_alive, cached_within

ROOT = Path(__file__).parents[2]
# Their text is the program's own, or is limited to a few thousand characters in all.
OUR_TEXT = {"words", "numbered", "_colours", "_parsed", "_of_a_faction", "_index"}


def test_no_cache_that_counts_entries_takes_a_players_text():
    found = [
        node.name
        for package in ("bot", "rules", "storage")
        for path in (ROOT / package).rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(node, ast.FunctionDef)
        if any(ast.unparse(e).split("(")[0] in ("cache", "lru_cache") for e in node.decorator_list)
        if any(kind in ast.unparse(node.args) for kind in ("str", "Sheet", "Character", "Deck"))
    ]
    assert set(found) <= OUR_TEXT


def test_only_what_fits_is_kept():
    for cache in (cached_when_short(10), cached_within(1, lambda text: 2000 * len(text))):
        calls = []
        kept = cache(calls.append)
        for text in ("a", "a", "b" * 600, "b" * 600):
            kept(text)
        assert list(map(len, calls)) == [1, 600, 600]


def test_a_result_goes_with_its_argument():
    class Thing:
        pass

    kept, thing = cached_while_alive(lambda _: Thing()), Thing()
    assert kept(thing) is kept(thing)
    del thing
    gc.collect()
    assert not kept.cache
