"""A call, sanity checks and a pack of cards, and their audit: each counts once, or not at all."""

import json
from collections import Counter

_CHANNEL, _SANITY = 9100, 200
_GM, *_PLAYERS = range(91_000, 91_007)


async def begin(discord):
    """Returns the address of the call's Roll button."""

    async def ask(*command, **options):
        exchange = await discord.ask(discord.command(*command, **options))
        assert not exchange.refused
        return exchange

    await ask("init add", _GM, _CHANNEL, name="Ghoul", initiative="1")
    for player in _PLAYERS:
        await ask("char set", player, _CHANNEL, name="SAN", value=str(_SANITY))
    return (await ask("call", _GM, _CHANNEL, dice="SANC 1/1")).buttons[0]


def move(discord, random, button):
    player, share = random.choice(_PLAYERS), random.random()
    if share < 0.3:
        return discord.click(button, player, _CHANNEL)
    if share < 0.6:
        return discord.command("table draw", player, _CHANNEL, name="cards")
    return discord.command("roll", player, _CHANNEL, dice="SANC 1/1")


def audit_horror(rows, exchanges):
    handled = {row[0] for row in rows["handled"]}
    saved = [e for e in exchanges.values() if e.channel == _CHANNEL and e.id in handled]
    answered = [each.user for each in saved if each.name.startswith("call.roll")]
    assert sorted(answered) == sorted(row["user_id"] for row in rows["answers"])
    losses = Counter([*answered, *(each.user for each in saved if each.name == "roll")])
    for row in (each for each in rows["characters"] if each["user_id"] in _PLAYERS):
        assert int(json.loads(row["sheet"])["values"]["SAN"]) == _SANITY - losses[row["user_id"]]
    decks = [row for row in rows["table_draws"] if row["channel_id"] == _CHANNEL]
    drawn = [n for row in decks for n in json.loads(row["drawn"])["rows"].values()]
    assert drawn == [1] * len([each for each in saved if each.name == "table draw"])
