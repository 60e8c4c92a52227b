"""Four players and three enemies, at the start of an Assault Engine fight."""

HEROES = {"bob": "Aki", "carol": "Bell", "dave": "Cid", "erin": "Dia"}


def _sheet(name, **figures):
    lines = r"\n".join(f"{key.replace('_', ' ')} = {value}" for key, value in figures.items())
    return [f"/char new {name} sheet:ae", f'fill values:"{lines}"']


# The order is Aki, Bell, Cid, Dia, Wolf 1, Wolf 2, Ogre.
FIGHT = [
    "as GM",
    "/ae session start",
    *_sheet("Wolf", Melee=40, Melee_attack=3, Initiative=9, HP=15),
    *_sheet("Ogre", Melee=70, Melee_attack=10, Initiative=4, HP=60),
    *(
        line
        for place, (player, name) in enumerate(HEROES.items())
        for line in (
            f"as {player}",
            *_sheet(name, Melee=50, Melee_attack=5, Initiative=20 - place, HP=30, MP=9),
            "/char action name:Flame check:Melee+10 damage:2d6+9 cost:MP 3",
            "/char action name:Mend heal:1d6+4 cost:MP 2, Will 1",
            "/ae join",
        )
    ),
    "as GM",
    "/ae combat",
    "/init add Wolf count:2",
    "/init add Ogre",
    "/init next",
]
