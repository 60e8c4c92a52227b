"""Wargear and keywords that the data leaves out. Other slips are in bot/datasheets/checks/."""

import re

from rules.warhammer.armies.sheets import Models, Party, Profile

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
# A Tesseract Vault fires two of these, or one in its Damaged bracket.
POWERS = ("Antimatter Meteor", "Cosmic Fire", "Time’s Arrow")
POWERS_DAMAGED_AT = 8
# In the place of a datasheet's own models: each one's name, least, most and wargear.
_CCW = "Close combat weapon"
MODELS = {
    "aquila-kill-team": (
        ("Watch Sergeant", 1, 1, ("Plasma pistol", "Power weapon")),
        ("Gravis Veteran", 1, 2, ("Infernus heavy bolter", "Bolt pistol", _CCW)),
        ("Deathwatch Veteran", 0, 1, ("Special-issue bolt pistol", "Xenophase blade")),
        ("Deathwatch Veteran", 1, 2, ("Heavy thunder hammer", "Bolt pistol")),
        ("Deathwatch Veteran", 1, 2, ("Deathwatch marksman bolt carbine", "Bolt pistol", _CCW)),
        ("Deathwatch Veteran", 1, 2, ("Stalker bolt rifle", "Bolt pistol", _CCW)),
    ),
    "imperial-navy-breachers": (
        ("Navis Sergeant-at-Arms", 1, 1, ("Navis shotgun", _CCW)),
        ("Navis Armsman", 1, 1, ("Navis heavy shotgun", "Endurant Shield", _CCW)),
        ("Navis Armsman", 1, 1, ("Navis las-volley", _CCW)),
        ("Navis Armsman", 7, 7, ("Navis shotgun", _CCW)),
    ),
    "sanctifiers": (
        ("Missionary", 1, 1, ("Plasma gun", "Sanctifier melee weapon")),
        ("Missionary", 1, 1, ("Ministorum flamer", "Sanctifier melee weapon")),
        ("Miraculist", 1, 1, ("Holy fire", "Burning hands")),
        ("Salvationist", 1, 1, ("Salvationist Medikit", _CCW)),
        ("Death Cult Assassin", 1, 1, ("Death Cult blades",)),
        ("Sanctifier", 4, 4, ("Ministorum hand flamer", "Sanctifier melee weapon")),
    ),
    "tesseract-vault": (
        ("Tesseract Vault", 1, 1, (*POWERS, *["Tesla sphere"] * 4, "Armoured bulk")),
    ),
    "voidsmen-at-arms": (
        ("Voidmaster", 1, 1, ("Artificer shotgun", "Laspistol", _CCW)),
        ("Canid", 1, 1, ("Vicious bite",)),
        ("Voidsman", 1, 1, ("Voidsman rotor cannon", "Laspistol", _CCW)),
        ("Voidsman", 3, 3, ("Lasgun", "Laspistol", _CCW)),
    ),
}  # fmt: skip
# Listed once, though the model has two.
PAIRED_WEAPONS = {
    "gladiator-valiant": "Multi-melta",
    "land-raider": "Godhammer lascannon",
    "land-raider-crusader": "Hurricane Bolter",
    "land-raider-redeemer": "Flamestorm cannon",
}
# Whose options add a weapon, though it takes the place of one of these.
ARMS = dict.fromkeys(("armiger-moirax", "war-dog-moirax"), ("Volkite veuglaire", "Graviton pulsar"))
# Listed as carried, though the unit has it only in a situation.
WAITS_FOR = {"Support turret": "stationary"}
# Wargear that is a weapon, and that the data gives no profile.
UNPROFILED = {
    name: Profile(text=text, is_melee=not reach, reach=reach)
    for name, reach, text in (
        ("gun drone", 20, "A2 BS5+ S5 AP0 Dam1 [Twin-linked, Assault]"),
        ("missile drone", 30, "A2 BS5+ S7 AP-1 Dam2"),
        ("mv15 gun drone", 10, "A2 BS5+ S6 AP-1 Dam1 [Twin-linked, Assault]"),
        ("tarsis buckler", 0, "A5 WS2+ S5 AP-2 Dam1"),
        ("recon drone", 18, "A4 BS5+ S5 AP0 Dam1"),
    )
}

# Keywords that the data leaves out. The wings' matter only to the Dark Angels, who give them.
_MORE_KEYWORDS = {
    "Big Mek Dakkarig": ["Vehicle"],
    "Kayvaan Shrike": ["Epic Hero", "Chapter Master"],
    "Wardens of Ultramar": ["Psyker"],
}
# Units that are psykers only while this model lives.
_PSYKERS = {
    "Corsair Voidscarred": "Way Seeker",
    "Dark Commune": "Mindwitch",
    "Grimnyr": "Grimnyr",
    "Masters of the Maelstrom": "Garlon",
    "Rubric Marines": "Sorcerer",
    "Scarab Occult Terminators": "Sorcerer",
    "Wardens of Ultramar": "Dainal",
}
_DEATHWING = re.compile(
    "Terminator|Bladeguard|Sternguard|Vanguard|Dreadnought|Land Raider|Repulsor"
)
_RAVENWING = re.compile("Outrider|Invader|on Bike|Storm ?(?:Speeder|hawk|talon|raven)")
_GODS = ("Khorne", "Tzeentch", "Nurgle", "Slaanesh")


def lost_keywords(party: Party, place: int) -> set[str]:
    """Returns those that its datasheet has, and one squad of a party does not."""
    squad = party.squads[place]
    if squad.sheet.name == "Cybernetica Datasmith" and place:
        return {"infantry"}

    def has_its_psyker(models: tuple[Models, ...]) -> bool:
        return any(_PSYKERS.get(squad.sheet.name, "") in each.name for each in models)

    is_gone = has_its_psyker(squad.sheet.models) and not has_its_psyker(squad.models)
    return {"psyker"} if is_gone else set()


def own_keywords(faction: str, name: str, keywords: list[str]) -> list[str]:
    if faction == "chaos-space-marines":  # its sheets have taken gods from the legions' copies
        return [each for each in keywords if each not in _GODS or each in name]
    wings = (
        {"Deathwing": _DEATHWING, "Ravenwing": _RAVENWING} if faction == "adeptus-astartes" else {}
    )
    return [
        *keywords,
        *_MORE_KEYWORDS.get(name, []),
        *(k for k, of in wings.items() if of.search(name)),
    ]
