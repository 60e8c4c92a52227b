"""A result that was shown is saved, and nothing is ever charged twice."""

import asyncio
import os
import re
import signal

import psutil
import pytest

from tests.rig.adventure import CHANNEL
from tests.rig.books import audit, connect
from tests.rig.discord import TOKEN, Player
from tests.rig.kills import kill_repeatedly
from tests.rig.process import RESTARTING, running
from tests.rig.traffic import BOLTERS, Traffic

posix = pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")


@pytest.fixture
async def bot(tmp_path):
    """Whatever the test did to it, the books must match the replies, and the log hold no secret."""
    async with running(tmp_path) as started:
        await started.discord.ask(started.discord.command("help", 10, 1))  # tells it the time
        yield started
        audit(started.database, started.discord.exchanges)
    log = "".join(started.log)
    assert TOKEN not in log and "reply-secret" not in log and "Traceback" not in log


def spend(bot):
    return bot.discord.command("ae will", 10, 1, action="spend", amount=1)


async def will(bot):
    status = await bot.discord.ask(bot.discord.command("ae status", 10, 1))
    return int(re.search(r"p10\*\*: (\d+) Will", status.text)[1])


async def open_check(bot):
    for _ in range(200):
        rolled = await bot.discord.ask(bot.discord.command("ae roll", 10, 1, target=0))
        if rolled.buttons:
            return rolled
    raise AssertionError("200 doubles in a row")


@posix
async def test_sigkill_in_busy_play(tmp_path):
    async with running(tmp_path, watch=RESTARTING) as bot:
        tally = await kill_repeatedly([bot], kills=8, seed=1)
    assert tally["shown"] > 20 and bot.discord.syncs == 1


async def test_a_button_works_after_a_kill(bot):
    reroll = (await open_check(bot)).buttons[0]
    await bot.discord.ask(bot.discord.command("ae will", 11, 1, action="set", amount=3))
    await bot.kill()
    await bot.start()
    assert "2 Will left" in (await bot.discord.ask(bot.discord.click(reroll, 11, 1))).text


async def test_the_audit_notices_a_lost_result(bot):
    await bot.discord.ask(spend(bot))
    never_sent = spend(bot)
    never_sent.replies.append({"content": "🪙 **p10** has **4** Will", "embeds": []})
    with pytest.raises(AssertionError, match="shown, but lost"):
        audit(bot.database, bot.discord.exchanges)
    never_sent.replies.clear()


async def test_an_interaction_delivered_twice(bot):
    exchange = await bot.discord.send(spend(bot))
    await bot.discord.ask(exchange)
    await bot.logged("/ae will duplicate")
    await bot.kill()
    await bot.start()
    await bot.discord.send(exchange)
    await bot.logged("/ae will repeated")
    assert await will(bot) == 5 and len(exchange.replies) == 1


async def test_a_replay_is_not_refused_because_of_its_own_change(bot):
    discord = bot.discord
    await discord.ask(discord.command("mtg deck import", 10, CHANNEL, file=b"1 Swamp\n1 Forest"))
    for name in ("mtg start", "mtg hand"):
        await discord.ask(discord.command(name, 10, CHANNEL))
    exchange = await discord.ask(discord.command("mtg play", 10, CHANNEL, card="Swamp"))
    assert not exchange.refused
    await bot.kill()
    await bot.start()
    await discord.send(exchange)
    await bot.logged("/mtg play repeated")


@pytest.mark.parametrize(
    ("clock_error", "first"), [(0, False), (60, False), (-60, False), (60, True), (-7, True)]
)
async def test_only_what_can_be_answered_is_charged(tmp_path, clock_error, first):
    """Whatever the host's clock says, and whether or not the bot has yet heard Discord's."""
    async with running(tmp_path, conditions={"clock_error": clock_error}) as bot:
        discord = bot.discord
        if not first:
            await discord.ask(discord.command("ae join", 10, 1))
        options = {"action": "spend", "amount": 1}
        stalled = [aged(discord, age, "ae will", 10, 1, **options) for age in (7, 3.5, 1.2)]
        for exchange in stalled:
            await discord.ask(exchange)
        assert [exchange.expired for exchange in stalled] == [True, True, False]
        assert "has **5** Will" in stalled[-1].text
        assert "has **4** Will" in (await discord.ask(spend(bot))).text
        audit(bot.database, discord.exchanges)


@posix
async def test_a_change_that_expires_while_it_waits_for_the_database_is_undone(bot):
    with connect(bot.database) as other:
        other.execute("BEGIN EXCLUSIVE")
        frozen = await bot.discord.send(spend(bot))
        await bot.discord.ask(bot.discord.command("roll", 10, 1, dice="1d6"))
        bot.process.send_signal(signal.SIGSTOP)
        await asyncio.sleep(3.2)
    bot.process.send_signal(signal.SIGCONT)
    await bot.logged("/ae will expired")
    assert frozen.expired and "has **5** Will" in (await bot.discord.ask(spend(bot))).text


async def test_it_waits_for_discord_at_start(tmp_path):
    async with running(tmp_path, conditions={"outages": [None, None, 503]}) as bot:
        assert "has **5** Will" in (await bot.discord.ask(spend(bot))).text
    log = "".join(bot.log)
    assert "trying again in 2 s" in log and "Traceback" not in log and "Unclosed" not in log


async def test_it_starts_and_syncs_without_user_install(tmp_path):
    async with running(tmp_path, conditions={"user_install": False}) as bot:
        assert {tuple(c["integration_types"]) for c in bot.discord.commands} == {(0,)}


async def test_a_gateway_drop_and_resume(bot):
    await bot.discord.ask(spend(bot))
    await bot.discord.drop()
    await bot.discord.ask(spend(bot))
    assert bot.discord.resumes == 1 and await will(bot) == 4


@pytest.mark.parametrize("fault", [(429, 0), (502, 0), (500, "after saving")])
async def test_a_reply_that_fails_once_arrives_once(bot, fault):
    exchange = spend(bot)
    exchange.faults = [fault]
    await bot.discord.ask(exchange)
    await bot.logged("/ae will ok")
    assert len(exchange.replies) == 1 and await will(bot) == 5


@pytest.mark.parametrize("fault", [(404, 10062), (401, 50027), (404, 10003), (403, 50001)])
async def test_a_roll_whose_reply_is_lost_stands(bot, fault):
    """An expired token, twice over; a deleted channel; no access."""
    exchange = bot.discord.command("ae roll", 10, 1, target=46)
    exchange.faults = [fault]
    await bot.discord.send(exchange)
    await bot.logged("/ae roll ok,reply-lost")
    status = await bot.discord.ask(bot.discord.command("ae status", 10, 1))
    assert not exchange.replies and re.search(r"p10\*\*: .+ \d\d vs 46", status.text)


async def test_a_deferral_that_only_seemed_to_fail_is_still_followed_by_the_answer(bot):
    exchange = bot.discord.command("roll", 10, 1, dice="2000d1000000", repeat=20)  # a slow upload
    exchange.faults = [(500, "after saving")]
    assert "×20" in (await bot.discord.ask(exchange)).text


@pytest.mark.parametrize("command", ["mydata export", "mtg deck export"])
async def test_an_export_whose_file_is_refused_says_so(bot, command):
    exchange = bot.discord.command(command, 10, 1)
    exchange.faults = [(413, 40005)]
    text = (await bot.discord.ask(exchange)).text
    assert "could not be attached" in text and "everything" not in text


def aged(discord, seconds, *command, **options):
    discord.clock_error += seconds
    exchange = discord.command(*command, **options)
    discord.clock_error -= seconds
    return exchange


async def test_an_answer_whose_deferral_was_deleted_is_a_new_message(bot):
    exchange = aged(bot.discord, 1.2, "ae will", 10, 1, action="spend", amount=1)
    exchange.faults = [(200, 0), (404, 10008)]
    assert "has **5** Will" in (await bot.discord.ask(exchange)).text


async def test_an_expired_roll_stores_nothing(bot):
    await bot.discord.ask(aged(bot.discord, 7, "roll", 10, 1, dice="1d6", secret=True))
    await bot.logged("/roll ok,reply-lost")
    with connect(bot.database) as database:
        assert database.execute("SELECT * FROM memos").fetchall() == []


async def test_a_click_on_a_deleted_message_is_answered_with_a_new_one(bot):
    click = bot.discord.click((await open_check(bot)).buttons[0], 10, 1)
    click.faults = [(404, 10008)]
    assert "rerolled by p10" in (await bot.discord.ask(click)).text


async def test_without_permission_to_attach_the_answer_still_comes(bot):
    await bot.discord.ask(bot.discord.command("odds", 11, 1, dice="2d6"))  # starts the worker
    # Made afterwards: an old command is deferred, and the deferral would take the fault.
    exchange = bot.discord.command("40k odds", 10, 1, **BOLTERS)
    exchange.faults = [(403, 50013)]
    (reply,) = (await bot.discord.ask(exchange)).replies
    assert (
        "mean damage" in reply["content"]
        and "not be attached" in reply["embeds"][0]["footer"]["text"]
    )


@pytest.mark.skipif(not hasattr(psutil.Process, "rlimit"), reason="needs Linux's prlimit")
async def test_a_full_disk(bot):
    await bot.discord.ask(spend(bot))
    process, unlimited = psutil.Process(bot.process.pid), psutil.RLIM_INFINITY
    # Room for part of the next transaction, so that it fails half-written.
    room = bot.database.with_name("zorome.db-wal").stat().st_size + 6000
    process.rlimit(psutil.RLIMIT_FSIZE, (room, unlimited))
    for exchange in (spend(bot), bot.discord.command("ae bet", 10, 1, player=Player(11), amount=2)):
        assert "disk may be full. Nothing was changed" in (await bot.discord.ask(exchange)).text
    assert not (await bot.discord.ask(bot.discord.command("40k roll", 10, 1, **BOLTERS))).refused
    process.rlimit(psutil.RLIMIT_FSIZE, (unlimited, unlimited))
    await bot.discord.ask(spend(bot))
    assert await will(bot) == 4


async def test_a_database_locked_by_another_process(bot):
    await bot.discord.ask(spend(bot))
    with connect(bot.database) as other:
        other.execute("BEGIN EXCLUSIVE")
        blocked = await asyncio.gather(*(bot.discord.ask(spend(bot)) for _ in range(60)))
        assert all("locked Zorome's database" in exchange.text for exchange in blocked)
        assert await will(bot) == 5
    await bot.discord.ask(spend(bot))
    assert await will(bot) == 4


async def test_a_dead_worker_is_replaced(bot):
    await bot.discord.ask(bot.discord.command("odds", 10, 1, dice="2d6"))
    for child in psutil.Process(bot.process.pid).children():
        if "bot.workshop.worker" in " ".join(child.cmdline()):
            child.kill()
    assert "7.00" in (await bot.discord.ask(bot.discord.command("odds", 10, 1, dice="2d6"))).text


@posix
@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_finishes_what_is_in_flight(bot, number):
    await bot.discord.ask(bot.discord.command("odds", 10, 1, dice="2d6"))
    with connect(bot.database) as other:
        other.execute("BEGIN EXCLUSIVE")  # holds the command in flight
        in_flight = await bot.discord.send(spend(bot))
        await bot.discord.ask(bot.discord.command("roll", 10, 1, dice="1d6"))
        os.killpg(bot.process.pid, number)  # the whole group, as a terminal and systemd do
        await asyncio.sleep(0.1)
    assert await bot.exit_code() == 0
    assert "has **5** Will" in in_flight.text
    assert not bot.database.with_name("zorome.db-wal").exists(), "the database was not closed"


async def test_backup_while_running_and_restore_only_when_stopped(bot, tmp_path):
    await bot.discord.ask(spend(bot))
    traffic = Traffic(bot.discord, seed=2, channels=5)
    playing = asyncio.create_task(traffic.play(1.5, rate=100))
    assert (await bot.run("backup", "busy.db"))[0] == 0
    await asyncio.gather(*(exchange.answer() for exchange in await playing))
    with connect(tmp_path / "busy.db") as copy:
        assert copy.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    await bot.discord.ask(bot.discord.command("ae will", 10, 1, action="set", amount=9))
    assert (await bot.run("backup", "quiet.db"))[0] == 0
    undone = await bot.discord.ask(spend(bot))
    for arguments in (("restore", "quiet.db"), ()):
        code, output = await bot.run(*arguments)
        assert code == 1 and output.count("\n") == 1 and "Zorome is running" in output
    await bot.kill()  # leaves a WAL, which must not be replayed into the restored file
    code, output = await bot.run("restore", "quiet.db")
    assert code == 0
    del bot.discord.exchanges[undone.id]
    await bot.start()
    assert await will(bot) == 9
    with connect(output.split()[-1]) as replaced:
        assert replaced.execute(
            "SELECT 1 FROM handled WHERE interaction_id = ?", [undone.id]
        ).fetchall()


async def test_it_shards_as_discord_says_and_logs_each_command(tmp_path):
    async with running(tmp_path, shards=2) as bot:
        identified = [(each["shard"], each["intents"]) for each in bot.discord.identified]
        assert identified == [([0, 2], 1), ([1, 2], 1)]
        await bot.discord.ask(bot.discord.command("ae accept", 10, 1))
        await bot.logged("/ae accept refused:ae-no-open-check")
        assert re.search(r"open-check \d+ ms", "".join(bot.log))


async def test_a_short_burst_of_mixed_load_is_all_answered(bot):
    sent = await Traffic(bot.discord, seed=3, channels=50, charts=0.02).play(3, rate=200)
    await asyncio.gather(*(exchange.answer(60) for exchange in sent))
    assert audit(bot.database, bot.discord.exchanges)[1] == 0
