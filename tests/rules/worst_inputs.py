"""The slowest inputs known, by name. `python -m tests.benchmarks.fuzz` looks for more."""

_WEAPON = "A1 3+ S4 AP0 D1"

# As many as a player may save, each of nearly as many words as a profile may have.
SAVED_ATTACKS = {f"gun {n}": f"{n + 1}x {_WEAPON}" + " +1 hit" * 93 for n in range(100)}
SAVED_TARGETS = {f"unit {n}": "T4 3+" + " -1 hit" * 97 for n in range(100)}


def _lines(form, count=2000):
    return "\n".join(form.replace("§", f"{n:04}") for n in range(count))


DICE = {
    "longest sum": "d6" + "+d6" * 166,
    "expanding label": "d6 " + "ﷺ" * 497,
}
ATTACKS = {
    "most words": ";".join([_WEAPON + " tl" * 61] * 30),
    "a word a line": "\n".join([_WEAPON + "\ntl" * 61] * 30),
    "thirty saved names": ";".join(f"gun {n}" + " tl" * 64 for n in range(30)),
    "endless number": "1" * 5900 + f" gun {_WEAPON}",
}
TARGETS = {
    "most brackets": "T4 3+" + "[" * 5995,
    "longest name": "森" * 5994 + " T4 3+",
}
DECKLISTS = {
    "sparse mana values": "\n".join(f"1 a {{{n * 4999}}}" for n in range(2000)),
    "dense mana values": "\n".join(f"1 a {{{n}}}{{W}}{{U}}{{B}}" for n in range(2000)),
    "longest names": _lines("1 §森" + "😀" * 289 + " {1}"),
    "escaped names": _lines("1 §森" + "😀" * 281 + "\U000f0000" * 8 + " {1}"),
    "accents and slashes": _lines("1 §" + "é/" * 145 + " {1}"),
    "unknown accents and slashes": _lines("1 §" + "é/" * 147),
    "almost a collector number": _lines("1 a (ab) " + "1" * 288 + "!"),
    "unclosed quotes": _lines("1 §" + "《" * 294),
    "longest costs": _lines("1 § " + "{G}" * 97),
    "blank lines": "2 Forest\n" + "0 a\n\n" * 9999,
    "most headings": "2 Forest\n" + "lands & lands\n" * 149_000,
    "expanding comment": "2 Forest\n//" + "ﷺ" * 699_000,
    "most tags": '<Deck><card number="2" name="Forest"/>' + "<a/>" * 500_000 + "</Deck>",
    "most cells": "Count,Name\n2,Forest" + "," * 2_000_000,
}
