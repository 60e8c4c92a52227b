"""Seeded play: four players to two channels, typing commands and clicking what they were shown."""

import asyncio
import random
import time
from collections import deque

from tests.rig import adventure, fights, horror
from tests.rig.books import COUNT
from tests.rig.discord import Player

BOLTERS = {"attack": "10x A2 3+ S4 AP-1 D1 [lethal]", "target": "medium-infantry"}
_GUN = {"attack": BOLTERS["attack"]}
CHARTS = [("40k odds", BOLTERS), ("odds", {"dice": "4d6kh3>=12"}), ("mtg odds", {})]


def players_of(channel):
    """Neighbouring channels are on different shards, so the same players are in both."""
    first = 10 * ((channel + 1) // 2)
    return range(first, first + 4)


class Traffic:
    def __init__(self, discord, seed, channels, charts=0.0):
        self.discord, self.channels, self.charts = discord, channels, charts
        self.random = random.Random(seed)
        self._recent = deque(maxlen=30)
        self._call = None  # its button, once it is prepared

    async def prepare(self):
        channels = range(1, self.channels + 1)
        for player, channel in {p: c for c in channels for p in players_of(c)}.items():
            made = self.discord.command("char set", player, channel, name="Tally", value="0/99999")
            await self.discord.ask(made)
            table = {"name": "loot", "file": b"sword\n2d6 gold"}
            await self.discord.ask(self.discord.command("table add", player, channel, **table))
        await fights.begin(self.discord)
        await adventure.begin(self.discord)
        self._call = await horror.begin(self.discord)

    def next(self):
        pick, discord = self.random.choice, self.discord
        channel = self.random.randrange(1, self.channels + 1)
        by, ally = self.random.sample(players_of(channel), 2)
        if self.random.random() < self.charts:
            name, options = pick(CHARTS)
            return discord.command(name, by, channel, **options)
        if self.random.random() < 0.1:
            return fights.move(discord, self.random)
        if self.random.random() < 0.04:
            return adventure.move(discord, self.random)
        if self._call and self.random.random() < 0.02:
            return horror.move(discord, self.random, self._call)
        shown = [exchange for exchange in self._recent if exchange.buttons]
        if shown and self.random.random() < 0.3:
            source = pick(shown)
            return discord.click(
                pick(source.buttons), pick([source.user, source.user ^ 1]), source.channel
            )
        name, options = pick(
            [
                *[("ae roll", {"target": self.random.randrange(20, 70)})] * 5,
                ("ae reroll", {"digit": pick(["tens", "ones"])}),
                ("ae bet", {"player": Player(ally), "amount": pick([1, 2])}),
                ("ae will", {"action": pick(["give", "give", "spend"]), "amount": 2}),
                ("ae status", {}),
                pick(
                    [
                        ("ae call", {"target": "40+3", "player": Player(ally)}),
                        ("ae call", {"target": "43", "everyone": True}),
                        ("ae cancel", {}),
                        ("ae will", {"action": "give", "amount": 1, "everyone": True}),
                        ("ae leave", {}),
                    ]
                ),
                ("ae fix", {"target": str(self.random.randrange(20, 70))}),
                pick([("ae combat", {}), ("init next", {}), ("init next", {})]),
                *[("roll", {"dice": pick(["2d6+3>=8", "4d6kh3", "1d100<=46 spot"])})] * 2,
                ("mtg check", {"colour": "red", "difficulty": 3}),
                ("40k roll", pick([BOLTERS, {"attack": "10 boyz, waaagh", "target": "meq"}])),
                ("roll", {"dice": pick([COUNT, f"{COUNT}; 2d6 crit"])}),
                pick(
                    [
                        ("char set", {"name": "axe", "value": f"1d8+{self.random.randrange(5)}"}),
                        ("roll", {"dice": "axe"}),
                        ("40k save", {"name": f"gun {self.random.randrange(500)}"} | _GUN),
                        ("roll", {"dice": "loot"}),
                        ("table roll", {"name": "loot"}),
                        ("import", {"text": "1-3 sword\n4-6 gold"}),
                        ("init add", {"name": "Goblin", "initiative": "1d20", "hp": "9"}),
                        ("init hp", {"name": "Goblin", "change": "-1"}),
                    ]
                ),
            ]
        )
        exchange = discord.command(name, by, channel, **options)
        if name in ("ae roll", "ae reroll", "ae call", "ae combat", "init next", "table roll"):
            self._recent.append(exchange)
        return exchange

    async def play(self, seconds, rate):
        """On schedule whatever the bot does, so that a stall counts against every command in it."""
        started, sent = time.perf_counter(), []
        for number in range(int(seconds * rate)):
            due = started + number / rate
            await asyncio.sleep(due - time.perf_counter())
            sent.append(self.next())
            sent[-1].sent = due
            await self.discord.send(sent[-1])
        return sent
