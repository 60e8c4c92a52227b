"""One error path serves commands, buttons and forms."""

import asyncio
import re

import pytest

from bot.interactions import responder
from bot.play.lines import LineError


def explode(*_):
    raise RuntimeError("secret internals")


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("before", "line"),
    [
        ((), "/ae roll 46"),
        (("dice 56", "/ae roll 46"), "click reroll tens"),
        (("/40k roll",), "fill"),
    ],
)
async def test_an_unexpected_error_is_logged_under_the_id_shown(game, caplog, before, line):
    await game(*before)
    game.table.dice.roll = explode
    reason = await game.refused(line)
    (error_id,) = re.findall(r"`(\w{8})`", reason)
    assert "secret internals" not in reason
    assert f"Error {error_id}" in caplog.text and "secret internals" in caplog.text


@pytest.mark.parametrize("address", ["gone:en:1", "ae.accept:en:one:2:3", "ae.accept:en", "x"])
async def test_a_button_that_means_nothing_is_answered(game, address):
    answer = await game.click_as_drawn(address)
    assert answer.private and "no longer works" in answer.text


async def test_a_command_that_no_longer_exists_is_answered(game):
    with game.amending(lambda payload: payload["data"].update(name="gone")):
        assert "updated" in await game.refused("/ae status")


async def test_an_interaction_delivered_again_changes_nothing(game):
    await game.ok("dice 87", "/ae roll 46")
    sent = []
    with game.amending(sent.append):
        await game.ok("dice 9", "/ae reroll tens")
    for _ in range(2):  # remembered in memory, and then only in the database
        game.env.backend.emit("INTERACTION_CREATE", sent[0])
        await game.env.settle()
        assert await game.will() == {"alice": 5}
        await game.restart()


@pytest.mark.parametrize(
    ("line", "private", "text", "then"),
    [
        ("/ae odds 46", False, "81.64%", ["PATCH"]),
        ("/ae odds 46 private:true", True, "81.64%", ["PATCH"]),
        ("/roll 1d6 secret:true", True, "1d6", ["PATCH"]),
        ("fill", True, "20.74", ["PATCH"]),
        ("click accept", False, "accepted it", ["PATCH"]),
        # A refusal is private, and the deferral was not.
        ("/ae bet alice 1", True, "your own check", ["PATCH", "POST", "DELETE"]),
    ],
)
@pytest.mark.sqlite  # whose one lock makes every answer slow
async def test_a_slow_answer_is_deferred_and_keeps_its_privacy(
    game, monkeypatch, line, private, text, then
):
    await game.ok("dice 56", "/ae roll 46", "/40k odds private:true")
    monkeypatch.setattr(responder.Responder, "patience", lambda self: 0)
    requests = game.env.http_requests
    first = len(requests)
    async with game.database.read():
        answering = asyncio.create_task(game(line))
        for _ in range(1000):
            await asyncio.sleep(0.005)
            if requests[first:]:
                break
    answer = await answering
    assert requests[first].json["type"] in (5, 6)
    assert [request.method for request in requests[first + 1 :]] == then
    assert answer.private is private and text in answer.text and "…" not in answer.text


async def test_a_roll_whose_reply_was_lost_stands(game):
    game.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    with pytest.raises(LineError, match="did not answer"):
        await game("dice 56", "/ae roll 46")
    status = await game.ok("/ae status")
    assert "56 vs 46" in status.text and "Accept" in status.buttons
