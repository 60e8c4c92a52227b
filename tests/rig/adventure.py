"""An endless game of Magic, with moves and undo, and its audit."""

import json

CHANNEL = 9003
_GM, *_PLAYERS = range(91_000, 91_003)
_SAMPLE_SIZE = 60


async def begin(discord):
    await discord.ask(discord.command("mtg start", _GM, CHANNEL))
    for player in _PLAYERS:
        assert not (await discord.ask(discord.command("mtg hand", player, CHANNEL))).refused
    await discord.ask(discord.command("init gm", _GM, CHANNEL))


def move(discord, random):
    player = random.choice(_PLAYERS)
    name, by, options = random.choice(
        [
            ("mtg draw", player, {}),
            ("mtg mill", player, {}),
            ("mtg play", player, {"card": "Swamp"}),
            ("mtg move", player, {"card": "Forest", "zone": random.choice(["top", "exile"])}),
            ("mtg check", player, {"colour": "red", "difficulty": 3}),
            ("mtg life", player, {"change": "-1"}),
            ("mtg scene", _GM, {"boss": random.random() < 0.2}),
            ("undo", _GM, {}),
        ]
    )
    return discord.command(name, by, CHANNEL, **options)


def audit_adventure(rows):
    """No card is in two places, and life is the sum of the steps that stand."""
    for row in (each for each in rows["mtg_libraries"] if each["channel_id"] == CHANNEL):
        library = json.loads(row["library"])
        zones = library["zones"]["cards"].values() if library["zones"] else ()
        places = [*library["seen"], *(place for zone in zones for place in zone)]
        assert len(places) == len(set(places)) and set(places) <= set(range(_SAMPLE_SIZE))
    steps = [e for e in rows["scene_steps"] if e["channel_id"] == CHANNEL and not e["undone"]]
    events = [event for step in steps for event in json.loads(step["step"])["events"]]
    for row in (each for each in rows["mtg_games"] if each["channel_id"] == CHANNEL):
        for seat in json.loads(row["state"])["seats"]:
            losses = sum(e.get("code") == "life" and e["user"] == seat["user"] for e in events)
            assert seat["life"] == 20 - losses
