import asyncio

import aiohttp
import pytest
from prometheus_client.parser import text_string_to_metric_families

from bot.app.monitoring import monitoring
from bot.settings import HostError, Settings
from tests.rig.process import running


async def test_the_real_process_reports_its_shards_and_commands(tmp_path, unused_tcp_port):
    (tmp_path / ".env").write_text(f"ZOROME_METRICS={unused_tcp_port}")
    async with (
        running(tmp_path, shards=2) as bot,
        aiohttp.ClientSession(f"http://127.0.0.1:{unused_tcp_port}") as session,
    ):
        for dice in ("1d6", "2d6", "1d0"):
            await bot.discord.ask(bot.discord.command("roll", 10, 1, dice=dice))
        await bot.logged("/roll refused")
        async with asyncio.timeout(30):
            while (await session.get("/health")).status != 200:  # noqa: ASYNC110
                await asyncio.sleep(0.1)
        text = await (await session.get("/metrics")).text()
    found = {
        (sample.name, *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
    }
    assert (found["zorome_shards_up",], found["zorome_queue_depth",]) == (2, 0)
    assert [found["zorome_commands_total", "/roll", each] for each in ("ok", "refused")] == [2, 1]
    assert found["zorome_acknowledge_seconds_bucket", "3.0"] == 3


async def test_it_is_unhealthy_before_it_connects_and_a_taken_port_is_named(unused_tcp_port):
    address = f"127.0.0.1:{unused_tcp_port}"
    async with monitoring(address), aiohttp.request("GET", f"http://{address}/health") as answer:
        assert answer.status == 503
        with pytest.raises(HostError, match="Cannot listen on ZOROME_METRICS"):
            async with monitoring(address):
                pass


@pytest.mark.parametrize(
    ("typed", "address"),
    [
        ("９４６４", "127.0.0.1:9464"),
        (":80", "127.0.0.1:80"),
        ("[::1]:80", "[::1]:80"),
        ("Off", None),
    ],
)
def test_a_port_alone_is_on_loopback(typed, address):
    assert Settings(metrics=typed).metrics == address and Settings().metrics is None


@pytest.mark.parametrize("typed", ["yes", "0", "70000", "http://a:1"])
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ValueError, match="must be a port"):
        Settings(metrics=typed)
