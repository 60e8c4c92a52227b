"""What a host is told when something is wrong, by the bot and by `zorome doctor`."""

import asyncio
import os
import ssl
import sys

import pytest
import trustme

from storage.engines import open_database
from tests.rig.discord import TOKEN, stand_in
from tests.rig.process import Bot, running

pytestmark = pytest.mark.slow
on_posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs signals or a pty")


def tls_of(authority):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    return context


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("options", "conditions", "cure"),
    [
        ({"token": "wrong.token"}, {}, "Reset the token"),
        ({"token": ""}, {}, "DISCORD_TOKEN is not set"),
        ({"ZOROME_CHAT": "all"}, {}, "Message Content Intent"),
        ({"ZOROME_CHAT": "sometimes"}, {}, "ZOROME_CHAT is not valid"),
        ({"ZOROME_DATABASE": ":memory:"}, {}, "it must be a file"),
        ({"ZOROME_DATA": "postgresql://me:wrong.token@db/dice"}, {}, "it must be a folder"),
        ({"ZOROME_DEV_GUILD": "5"}, {}, "not in ZOROME_DEV_GUILD"),
        ({}, {"guild_install": False, "user_install": False}, "Installation page"),
        ({"ZOROME_DATABASE": "."}, {}, "it is a folder"),
        ({}, {"tls": tls_of(trustme.CA())}, "does not trust Discord's certificate"),
    ],
)
async def test_what_no_restart_cures_exits_78_and_the_doctor_agrees(
    tmp_path, options, conditions, cure
):
    (folder := tmp_path / "host").mkdir()
    async with stand_in(**conditions) as discord:
        bot = Bot(discord, folder)
        code, report = await bot.run("doctor", **options)
        assert (code, discord.logins_left, discord.syncs) == (1, 1000, 0) and not files_in(folder)
        assert [cure in line for line in report.splitlines() if line.startswith("FAULT")] == [True]
        code, output = await bot.run(**options)
    assert code == 78 and cure in output.splitlines()[-1] and "Traceback" not in output
    assert TOKEN not in report + output and "wrong.token" not in report + output


async def test_the_doctor_works_beside_a_running_bot(tmp_path):
    async with running(tmp_path, conditions={"has_activities": True}) as bot:
        before = files_in(tmp_path).keys()
        code, report = await bot.run("doctor")
        assert (code, bot.discord.logins_left, bot.discord.syncs) == (0, 999, 1)
        assert files_in(tmp_path).keys() == before
    for text in (
        "they are synced",
        "999 of today's 1,000",
        "at format 3",
        "Warhammer units",
        "is running on it",
    ):
        assert text in report
    assert "client_id=1000" in report.splitlines()[-1]


async def test_the_doctor_tells_its_own_metrics_port_from_another_programs(tmp_path):
    async with running(tmp_path) as bot:
        code, report = await bot.run("doctor", ZOROME_METRICS=bot.discord.url.rpartition(":")[2])
    assert code == 1 and "FAULT  Metrics" in report


async def test_the_doctor_leaves_nothing_beside_a_stopped_bots_database(tmp_path):
    await (await open_database(tmp_path / "zorome.db")).aclose()
    before = files_in(tmp_path)
    async with stand_in() as discord:
        assert (await Bot(discord, tmp_path).run("doctor"))[0] == 0
    assert files_in(tmp_path) == before


async def test_a_portal_with_only_user_install_is_followed(tmp_path):
    async with running(tmp_path, conditions={"guild_install": False}) as bot:
        _, report = await bot.run("doctor")
        assert "Guild Install is off" in report and "integration_type=1" in report
        assert not (await bot.discord.ask(bot.discord.command("roll", 1, 1, dice="2d6"))).refused


async def test_the_days_last_logins_are_not_spent(tmp_path):
    async with stand_in(logins_left=20, logins_back_in=2) as discord:
        bot = Bot(discord, tmp_path)
        assert (await bot.run("doctor"))[0] == 1
        try:
            await bot.launch()
            await bot.logged("Only 20 logins are left")
            assert not discord.identified
            await asyncio.wait_for(discord.online[0].wait(), 30)
        finally:
            await bot.kill()


@on_posix
async def test_it_can_stay_for_a_supervisor_that_would_restart_it(tmp_path):
    async with stand_in() as discord:
        await (bot := Bot(discord, tmp_path)).launch("--stay", token="wrong.token")
        try:
            await bot.logged("Waiting to be stopped")
            await asyncio.sleep(0.2)
            bot.process.terminate()
            assert await bot.exit_code() == 78
        finally:
            await bot.kill()


@on_posix
async def test_a_token_typed_at_a_terminal_is_checked_and_kept(tmp_path):
    (tmp_path / ".env").write_text("# 設定\nDISCORD_TOKEN=\nZOROME_CHAT=off\n", "utf-16")
    keyboard, terminal = os.openpty()
    async with stand_in() as discord:
        await (bot := Bot(discord, tmp_path)).launch(token="", stdin=terminal, PYTHONUNBUFFERED="1")
        try:
            for typed, prompt in (
                ("wrong.token", "needs a bot token"),
                (f" DISCORD_TOKEN={TOKEN}", "no bot's token"),
            ):
                await bot.logged(prompt)
                await asyncio.sleep(0.5)  # the prompt drops what was typed ahead of it
                os.write(keyboard, f"{typed}\n".encode())
            await asyncio.wait_for(discord.online[0].wait(), 60)
        finally:
            await bot.kill()
            os.close(keyboard), os.close(terminal)
    assert (tmp_path / ".env").read_text(
        "utf-8"
    ) == f"# 設定\nZOROME_CHAT=off\nDISCORD_TOKEN={TOKEN}\n"
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0 and TOKEN not in "".join(bot.log)


@on_posix
async def test_the_prompt_does_not_blame_the_token_for_a_certificate(tmp_path):
    keyboard, terminal = os.openpty()
    async with stand_in(tls=tls_of(trustme.CA())) as discord:
        await (bot := Bot(discord, tmp_path)).launch(token="", stdin=terminal, PYTHONUNBUFFERED="1")
        try:
            await bot.logged("needs a bot token")
            await asyncio.sleep(0.5)
            os.write(keyboard, f"{TOKEN}\n".encode())
            await bot.logged("does not trust Discord's certificate")
        finally:
            await bot.kill()
            os.close(keyboard), os.close(terminal)
    assert not (tmp_path / ".env").exists()


@pytest.mark.parametrize("code", [200000, 240000])
async def test_a_blocked_reply_gets_a_private_notice_without_the_text(tmp_path, code):
    async with running(tmp_path) as bot:
        roll = bot.discord.command("roll", 1, 1, dice="2d6 rude")
        roll.faults = [(400, code)]
        (reply,) = (await bot.discord.ask(roll)).replies
    assert "AutoMod" in roll.text and "rude" not in str(reply) and reply["flags"] & 64


async def test_an_old_message_is_not_tried_with_its_token_nor_twice_without_access(tmp_path):
    expiring = "import bot.interactions.posted as posted\nposted._TOKEN_SECONDS = 0\n"
    async with running(tmp_path, watch=expiring) as bot:
        discord = bot.discord
        order = await discord.ask(
            discord.command("init add", 1, 1, name="a", initiative="9", hp="9")
        )
        for _ in range(3):
            await discord.ask(discord.command("init hp", 1, 1, name="a", change="-1"))
            await asyncio.sleep(0.2)
    assert (len(order.replies), discord.refused_edits) == (1, 1)
