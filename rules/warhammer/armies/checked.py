"""What the data cannot be trusted for: which abilities always apply, and its known slips.

Its structured abilities often lose their conditions. Each ability here was compared with its text
in BSData's catalogues, and is keyed by `slug` of its name.
"""

import re

from rules.warhammer.armies.sheets import Ability, Phase, Profile

_OWN = {
    "-1 damage": "armoured-resilience duty-eternal guardian-eternal implacable-resilience"
    " inner-circle necrodermis stimulated-by-pain wall-of-muscle",
    "half damage": "formidably-resilient molten-form refuse-to-yield",
    "FNP 4+ against mortal wounds": "advanced-armour",
    "FNP 2+ against psychic": "abomination",
    "FNP 3+ against psychic and mortal wounds": "daughter-of-the-abyss",
    "stealth": "stealth",
    **{f"{need}+++": f"feel-no-pain-{need}" for need in range(2, 7)},
}
_BEARER = {
    "4++": "astartes-shield blizzard-shield brute-shield dispersion-shield endurant-shield"
    " forceshield mistshield shield-generator shimmershield",
    "5++": "refractor-field shield-dome",
    "5+++": "nanoscarab-amulet",
    "Sv3+": "shieldvanes shining-aegis",
    "W4": "tarsis-buckler",
    "W6": "terminator-storm-shield",
    "+1 W": "praesidium-shield relic-shield shield-drone slabshield",
}
_PROTECTS = {
    "-1 damage": "guardian-of-the-lost",
    "5+++": "dok-s-toolz failure-is-not-an-option medicus-ministorum rites-of-reanimation"
    " rites-of-tempering sanguinary-priest",
    "FNP 4+ against psychic": "psychic-hood sanctic-hood",
    "FNP 4+ against mortal wounds": "recitation-of-faith",
    "4++": "blessed-by-the-plague-god master-chronomancer mental-fortress-psychic the-lion-helm",
    "5++": "faithful-flock",
    "-1 hit": "prescience-psychic",
}
_INSPIRES: dict[tuple[str, Phase | None], str] = {
    ("lethal hits", None): "empyric-guidance-psychic fury-of-the-righteous galvanic-field"
    " kindred-hero perfectionists surgical-precision tactical-instinct tactical-precision",
    ("lethal hits", "melee"): "fury-unbound hammerhand-psychic twisted-science"
    " united-in-destruction",
    ("lethal hits, crit 5+", None): "foul-infusion",
    ("sustained hits 1", None): "alpha-warrior malefic-maelstrom-psychic supreme-grand-master"
    " tempered-ferocity veil-of-time-psychic",
    ("sustained hits 1", "shooting"): "changecaster senior-officer",
    ("sustained hits 1", "melee"): "holy-hatred keep-counting lost-to-fury ritual-butchery"
    " storm-of-blades war-hymns",
    ("sustained hits 1, lance", "melee"): "vector-of-disease",
    ("sustained hits 1, +1 hit", None): "piratical-hero",
    ("dev wounds", None): "auto-tapestry-of-the-emperor-s-judgement vicious-insight",
    ("dev wounds", "melee"): "lord-of-decapitations might-from-beyond",
    ("reroll hits", None): "alpha-leader control-edict",
    ("reroll hits, reroll wounds", None): "abbess-sanctorum",
    ("reroll hit 1s, reroll wound 1s", "melee"): "legendary-killer",
    ("crit 5+", None): "poxbringer",
    ("+1 hit", None): "bestial-prophet",
    ("+1 hit", "melee"): "might-is-right",
    ("+1 wound", None): "bloodmaster",
    ("+1 wound", "melee"): "litany-of-hate",
    ("+1 A", "shooting"): "volley-fire",
    ("+1 A", "melee"): "book-of-salvation",
    ("+1 A, +1 S", "melee"): "crusade-of-wrath",
    ("+1 AP", "melee"): "blood-chalice",
}
_CHECKED = {
    name: ability.but(is_checked=True)
    for names, ability in (
        *((names, Ability(name="", target=w)) for w, names in _OWN.items()),
        *((names, Ability(name="", target=w, scope="bearer")) for w, names in _BEARER.items()),
        *((names, Ability(name="", target=w, scope="led")) for w, names in _PROTECTS.items()),
        *((n, Ability(name="", attack=w, phase=p, scope="led")) for (w, p), n in _INSPIRES.items()),
    )
    for name in names.split()
}

# Left out of every model's default loadout.
MISSING_WEAPONS = {
    "ancient-in-terminator-armour": "Power fist",
    "captain": "Master-crafted power weapon",
    "captain-with-jump-pack": "Astartes chainsword",
    "chaplain-with-jump-pack": "Bolt pistol",
    "repulsor-executioner": "Macro plasma incinerator",
    "scout-squad": "Combat knife",
    "terminator-squad": "Storm bolter",
}
# Listed once, though the model has two.
PAIRED_WEAPONS = {"Godhammer lascannon"}
# Wargear that is a weapon, and that the data gives no profile.
DRONES = {
    "gun drone": Profile(text="A2 BS5+ S5 AP0 Dam1 [Twin-linked, Assault]", is_melee=False),
    "missile drone": Profile(text="A2 BS5+ S7 AP-1 Dam2", is_melee=False),
}


def slug(name: str) -> str:
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")


def checked_ability(name: str) -> Ability | None:
    found = _CHECKED.get(slug(name))
    return found and found.but(name=name)
