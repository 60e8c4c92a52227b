"""Seeded play: four players to a channel, typing commands and clicking what they were shown."""

import asyncio
import random
import time
from collections import deque

from tests.rig.books import audit, open_checks
from tests.rig.discord import Player

BOLTERS = {"attack": "10x A2 3+ S4 AP-1 D1 [lethal]", "target": "medium-infantry"}
CHARTS = [("40k odds", BOLTERS), ("odds", {"dice": "4d6kh3>=12"}), ("mtg odds", {})]


class Traffic:
    def __init__(self, discord, seed, channels, charts=0.0):
        self.discord, self.channels, self.charts = discord, channels, charts
        self.random = random.Random(seed)
        self._recent = deque(maxlen=30)

    def next(self):
        pick, discord = self.random.choice, self.discord
        channel = self.random.randrange(1, self.channels + 1)
        by, ally = self.random.sample(range(10 * channel, 10 * channel + 4), 2)
        if self.random.random() < self.charts:
            name, options = pick(CHARTS)
            return discord.command(name, by, channel, **options)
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
                ("40k roll", BOLTERS),
            ]
        )
        exchange = discord.command(name, by, channel, **options)
        if name in ("ae roll", "ae reroll", "ae call", "ae combat", "init next"):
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


async def kill_repeatedly(bot, kills, seed):
    """Returns the changes shown, those saved but never shown, and the old buttons that worked."""
    discord, clicked = bot.discord, 0
    traffic = Traffic(discord, seed, channels=8)
    for _ in range(kills):
        sent = await traffic.play(traffic.random.uniform(0.1, 0.6), rate=400)
        while sum(bool(each.replies) for each in sent) < 20:  # on a busy machine
            sent += await traffic.play(0.1, rate=100)
        await bot.kill()
        await bot.start()
        # The gateway may deliver again what the dead process never answered.
        unanswered = [exchange for exchange in sent if not exchange.acknowledged]
        for exchange in unanswered[::2]:
            await discord.ask(exchange)
        posted = {address for exchange in sent for address in exchange.buttons}
        for channel, roller, ending in open_checks(bot.database)[:5]:
            if (address := f"ae.accept:en:{ending}") in posted:
                assert (
                    "accepted it"
                    in (await discord.ask(discord.click(address, roller, channel))).text
                )
                clicked += 1
        audit(bot.database, discord.exchanges)
    return *audit(bot.database, discord.exchanges), clicked
