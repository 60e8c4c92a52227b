"""Two endless fights of actions and undo, and their audit. The same players are in both."""

import json
import re
from collections import Counter

from storage.repositories.journal import UNDO_DEPTH

FULL = 999_999
_POOLS = {9001: "Red", 9002: "Blue"}  # what an action costs in each channel
_GM, *_PLAYERS = range(90_000, 90_004)


async def begin(discord):
    async def ask(*command, **options):
        assert not (await discord.ask(discord.command(*command, **options))).refused

    for channel, pool in _POOLS.items():
        await ask("ae session start", _GM, channel)
        await ask("init add", _GM, channel, name="Ogre", initiative="1", hp=str(FULL))
        for player in _PLAYERS:
            await ask("char set", player, channel, name=pool, value=f"{FULL}/{FULL}")
            for name, check in (("art", "AE60"), ("bolt", "1d20>=8")):
                action = {"check": check, "damage": "2d6", "cost": f"{pool} 1"}
                await ask("char action", player, channel, name=f"{pool} {name}", **action)
            await ask("init join", player, channel, initiative="5")
        for number in range(UNDO_DEPTH):  # so that none of that can be undone
            await ask("init join", _PLAYERS[0], channel, initiative=str(6 + number))


def move(discord, random):
    channel, player = random.choice([*_POOLS]), random.choice(_PLAYERS)
    action = {"dice": f"{_POOLS[channel]} {random.choice(['art', 'bolt'])}", "at": "Ogre"}
    name, by, options = random.choice(
        [*[("roll", player, action)] * 3, ("ae reroll", player, {}), ("undo", _GM, {})]
    )
    return discord.command(name, by, channel, **options)


def audit_fights(rows, exchanges):
    """HP and costs are the sums of the steps that stand, and each reply is one step."""
    handled = {row[0] for row in rows["handled"]}
    steps = {row["interaction_id"]: row for row in rows["scene_steps"]}
    assert len(steps) == len(rows["scene_steps"]), "a step was logged twice"
    moved, undos = Counter(), Counter()
    for exchange in (each for each in exchanges.values() if each.channel in _POOLS):
        if exchange.name not in ("roll", "ae reroll", "undo"):
            continue
        assert (exchange.id in steps) == (exchange.id in handled)
        assert exchange.id in steps or exchange.refused or not exchange.text, exchange.text
        if not (step := steps.get(exchange.id)):
            continue
        undos[exchange.channel] += exchange.name == "undo"
        events = json.loads(step["step"])["events"]
        counts = [each for each in events if each["kind"] == "counter"]
        assert len([each for each in counts if each["label"] != "HP"]) == (exchange.name == "roll")
        blows = [(str(e["before"]), str(e["after"])) for e in counts if e["label"] == "HP"]
        if exchange.text and not exchange.refused and exchange.name != "undo":
            assert re.findall(r"HP (\d+) → (\d+)", exchange.text) == blows, exchange.text
        for each in () if step["undone"] else counts:
            moved[each.get("user") or exchange.channel, each["label"]] += each["amount"]
    undone = Counter(row["channel_id"] for row in steps.values() if row["undone"])
    undone = Counter({channel: undone[channel] for channel in _POOLS})
    assert +undos == +undone, "an undo took back more or less than one step"
    for row in (each for each in rows["turn_orders"] if each["channel_id"] in _POOLS):
        (ogre,) = [each for each in json.loads(row["state"])["fighters"] if each["name"] == "Ogre"]
        assert ogre["hp"] == FULL + moved[row["channel_id"], "HP"]
    for row in (each for each in rows["characters"] if each["user_id"] in _PLAYERS):
        for pool, counter in json.loads(row["sheet"])["counters"].items():
            assert counter["value"] == FULL + moved[row["user_id"], pool]
