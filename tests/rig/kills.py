"""SIGKILL in the middle of busy play, of a bot or of their database's server."""

import asyncio
from collections import Counter

from tests.rig.books import audit, open_checks
from tests.rig.traffic import Traffic

_RATE = 400
_AUDIT_EVERY = 100  # it reads everything, and what is once lost or doubled stays so


async def _busy_play(traffic):
    sent = await traffic.play(traffic.random.uniform(0.1, 0.4), _RATE)
    while sum(bool(each.replies) for each in sent) < 20:  # on a busy machine
        sent += await traffic.play(0.1, rate=100)
    return sent


async def _kill_a_bot(bots, traffic, tally):
    discord, bot = traffic.discord, traffic.random.choice(bots)
    sent = await _busy_play(traffic)
    meanwhile = traffic.play(0.2 * (len(bots) > 1), _RATE / 2)  # the other process plays on
    sent += (await asyncio.gather(bot.crash(), meanwhile))[1]
    tally["kills"] += 1
    own = [each for each in sent if discord.shard_of(each.channel) in bot.shards]
    # The gateway may deliver again what the dead process never answered.
    for exchange in (again := [each for each in own if not each.acknowledged][::2]):
        await discord.send(exchange)
    await _all_over([*again, *(each for each in sent if each not in own)])
    posted = {address for exchange in own for address in exchange.buttons}
    for channel, roller, ending in open_checks(bot.database):
        if (address := f"ae.accept:en:{ending}") in posted:
            clicked = await discord.ask(discord.click(address, roller, channel))
            assert "accepted it" in clicked.text or clicked.expired, clicked.text
            tally["old buttons clicked"] += 1


async def _all_over(exchanges):
    """A delivery that finds itself acknowledged and saved says nothing, so not all are answered."""
    waits = [asyncio.create_task(each.done.wait()) for each in exchanges]
    if waits:
        for late in (await asyncio.wait(waits, timeout=4))[1]:
            late.cancel()


async def _kill_the_server(cluster, traffic, tally):
    discord = traffic.discord
    sent = await _busy_play(traffic)
    playing = asyncio.create_task(traffic.play(0.6, _RATE))
    await asyncio.sleep(0.1)
    await asyncio.to_thread(cluster.kill)
    sent += await playing
    for channel in (1, 2):
        assert not (await discord.ask(discord.command("roll", 10, channel, dice="2d6"))).refused
    await asyncio.to_thread(cluster.start)
    await asyncio.gather(*(each.answer(90) for each in sent))
    for channel in (1, 2):
        while "cannot reach" in (await discord.ask(discord.command("ae log", 10, channel))).text:
            await traffic.play(0.1, rate=50)
    tally["server kills"] += 1
    tally["told that it was down"] += sum("cannot reach" in each.text for each in sent)
    tally["told that it was unsure"] += sum("may or may not" in each.text for each in sent)


async def kill_repeatedly(bots, kills, seed, cluster=None, kills_to_a_server_kill=0):
    """The bots must be RESTARTING."""
    discord, tally = bots[0].discord, Counter()
    traffic = Traffic(discord, seed, channels=8)
    await traffic.prepare()
    for number in range(1, kills + 1):
        discord.logins_left = 1000  # or the bot would wait for the next day's, as it should
        await _kill_a_bot(bots, traffic, tally)
        if cluster and number % kills_to_a_server_kill == 0:
            await _kill_the_server(cluster, traffic, tally)
        if number % _AUDIT_EVERY == 0 or number == kills:
            await asyncio.sleep(0.2)
            tally["shown"], tally["saved but not shown"] = audit(
                bots[0].database, discord.exchanges
            )
            print(dict(tally), flush=True)
    for bot in bots:
        _, traceback, rest = "".join(bot.log).partition("Traceback")
        assert not traceback, rest[:5000]
    return tally
