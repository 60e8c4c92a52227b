"""Real processes that share one PostgreSQL."""

import asyncio
import signal

import pytest

from tests.postgres import PASSWORD, connection_to, wired
from tests.rig.discord import stand_in
from tests.rig.kills import kill_repeatedly
from tests.rig.process import RESTARTING, Bot, running, started, two_processes


@pytest.fixture
def url(server, cluster):
    return cluster.url("test")


async def test_kills_of_either_process_and_of_the_server(tmp_path, url, cluster):
    async with two_processes(tmp_path, url, watch=RESTARTING) as bots:
        tally = await kill_repeatedly(bots, 10, 1, cluster, 5)
    assert tally["shown"] > 100 and tally["told that it was down"] > 10
    assert bots[0].discord.syncs == 1 and "Commands are" not in "".join(bots[1].log)
    assert PASSWORD not in "".join(bots[0].log + bots[1].log)


async def test_what_is_changed_in_one_process_holds_in_the_other(tmp_path, url):
    async with two_processes(tmp_path, url) as (bot, _):

        async def say(channel, name, /, **options):
            return (await bot.discord.ask(bot.discord.command(name, 10, channel, **options))).text

        for bonus in range(1, 20):
            await say(bonus % 2 + 1, "char set", name="axe", value=f"1d1+{bonus}")
            assert f"**{1 + bonus}**" in await say(2 - bonus % 2, "roll", dice="axe")
        gun = "A1 3+ S4 AP0 D1"
        saves = [say(n % 2 + 1, "40k save", name=f"gun {n}", attack=gun) for n in range(110)]
        assert sum(text.startswith("⚠️") for text in await asyncio.gather(*saves)) == 10


async def test_logins_keep_five_seconds_apart_across_processes(tmp_path, url):
    async with stand_in(2) as discord:
        bots = [Bot(discord, tmp_path, url=url, shard=shard) for shard in (0, 1)]
        try:
            await asyncio.gather(*(bot.start() for bot in bots))
        finally:
            await asyncio.gather(*(bot.kill() for bot in bots))
    assert sorted(each["shard"] for each in discord.identified) == [[0, 2], [1, 2]]
    assert discord.identified_at[1] - discord.identified_at[0] > 4  # less a busy machine's jitter


async def test_a_standby_takes_over_when_the_running_process_stops(tmp_path, url):
    async with running(tmp_path, url=url) as old:
        discord, new = old.discord, Bot(old.discord, tmp_path, url=url, shard=0)
        await new.launch()
        try:
            await new.logged("Standing by for shards 0-0/1: another process runs shard 0")
            chosen = discord.command("settings", 10, 1, language="ja")
            chosen.payload["member"]["permissions"] = "32"
            assert not (await discord.ask(chosen)).refused and len(discord.identified) == 1
            old.process.send_signal(signal.SIGTERM)
            await new.logs_in(old.exit_code())
            assert "成功" in (await discord.ask(discord.command("roll", 10, 1, dice="d1>0"))).text
        finally:
            await new.kill()


async def test_it_waits_for_the_server_at_start_and_names_a_wrong_password(tmp_path, url, cluster):
    async with stand_in() as discord:
        code, output = await Bot(discord, tmp_path, url=url.replace("p@ss", "wrong")).run()
        assert code == 78 and output.count("\n") == 1 and "password authentication failed" in output
        assert "never-logged" not in output
        bot = Bot(discord, tmp_path, url=url)

        async def start_it_late():
            try:
                await bot.logged("Cannot reach the database")
            finally:
                await asyncio.to_thread(cluster.start)

        cluster.stop()
        late = asyncio.create_task(start_it_late())
        async with started(bot):
            await late
            assert not (await discord.ask(discord.command("ae join", 10, 1))).refused


async def test_a_process_that_is_cut_off_lets_another_answer_first(tmp_path, url, cluster):
    async with wired(cluster, "test") as (wire, relayed):
        address = relayed.url.replace("@", f":{PASSWORD}@")
        async with running(tmp_path, url=address) as bot:
            wire.swallows, wire.is_cut = b"SELECT", True
            await bot.logged("is out of reach")
            exchange = await bot.discord.send(bot.discord.command("ae join", 10, 1))
            await bot.logged("/ae join could not use the database")
            exchange.acknowledged = 1  # by the standby, a moment later
            await bot.logged("/ae join storage:down")
            assert not exchange.replies


async def test_a_process_that_finds_its_shards_taken_stands_by(tmp_path, url, cluster, server):
    async with wired(cluster, "test") as (wire, relayed), connection_to(server) as rival:
        address = relayed.url.replace("@", f":{PASSWORD}@")
        async with running(tmp_path, url=address) as bot:
            wire.is_cut = True
            await rival.execute("SELECT pg_terminate_backend(pid) FROM pg_locks WHERE objsubid = 2")
            await rival.execute("SELECT pg_advisory_lock(1, 0)")  # shard 0 of 1
            wire.is_cut = False
            await bot.logged("another process runs shard 0")
            await bot.logs_in(rival.execute("SELECT pg_advisory_unlock(1, 0)"))
            assert not (await bot.discord.ask(bot.discord.command("ae join", 10, 1))).refused
