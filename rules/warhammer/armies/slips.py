"""Wargear that the data leaves out. Its other slips are corrected in bot/datasheets/checks/."""

from rules.warhammer.armies.sheets import Profile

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
# Listed as carried, though the unit has it only in a situation.
WAITS_FOR = {"Support turret": "stationary"}
# Wargear that is a weapon, and that the data gives no profile.
DRONES = {
    name: Profile(text=text, is_melee=False, reach=reach)
    for name, reach, text in (
        ("gun drone", 20, "A2 BS5+ S5 AP0 Dam1 [Twin-linked, Assault]"),
        ("missile drone", 30, "A2 BS5+ S7 AP-1 Dam2"),
        ("mv15 gun drone", 10, "A2 BS5+ S6 AP-1 Dam1 [Twin-linked, Assault]"),
        ("recon drone", 18, "A4 BS5+ S5 AP0 Dam1"),
    )
}

_GODS = ("Khorne", "Tzeentch", "Nurgle", "Slaanesh")


def own_keywords(faction: str, name: str, keywords: list[str]) -> list[str]:
    """Drops the gods that a Chaos Space Marine sheet has taken from the legions' copies of it."""
    if faction != "chaos-space-marines":
        return keywords
    return [each for each in keywords if each not in _GODS or each in name]
