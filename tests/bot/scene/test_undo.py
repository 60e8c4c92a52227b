"""Any run of steps, undone, gives back the state before it."""

import random

import pytest

from storage.repositories.characters import Characters
from storage.repositories.journal import Journal
from storage.repositories.magic import Decks
from storage.repositories.turns import TurnOrders
from tests.bot.scene.party import FIGHT, HEROES

PLAYERS_LINES = [
    *["/roll Flame at:ENEMY", "/ae roll Melee at:ENEMY", "/roll Flame", "/ae roll 35"] * 2,
    *["/ae reroll", "/ae reroll tens", "/ae success", "/ae accept", "click hit", "click damage"],
    *["/roll Mend at:HERO", "/roll :HP-1d6; :MP+2", "/roll :Will-1", "/ae bet ALLY 1"],
    *["/mtg check red 2", "/mtg shuffle", "/mtg undo", "/char rest", "/init join 1d20"],
    *["/init note ENEMY slowed 1", "click addition"],
]
GMS_LINES = [
    *["/init next"] * 4,
    *["/ae roll Melee who:ENEMY at:HERO", "/init hp enemies -1d4", "/init hp HERO +3"],
    *[
        "/ae fix 5",
        "/ae fix 95",
        "/ae call 40 everyone:true",
        "/ae refresh",
        "/char rest party:true",
    ],
    *["/init add Rat 1d20 5", "/init remove ENEMY", "/init show hidden:true", "/init reroll"],
    *["/ae will give 2 everyone:true", "/roll :HP-3 who:ENEMY"],
]


async def state(game):
    """All that a player could see, without the numbers that only make old buttons stale."""
    channel, session = game.table.channel.id, await game.session()
    async with game.database.read() as sql:
        order, own = await TurnOrders(sql).find(channel), []
        for player, name in HEROES.items():
            user = game.table.players[player].id
            _, library, _ = await Decks(sql).seat(user, channel, None)
            own += [await Characters(sql).find(user, name), library.seen]
    checks = [each.but(revision=0) for each in session.checks]
    table = session.seats, session.stakes, session.calls, session.table_call
    return own, checks, table, order.but(revision=0, turns=0, last_id=0)


async def last_step(game):
    return await Journal(game.database.glance()).id_to_undo(game.table.channel.id)


def some_line(rng):
    player = rng.choice([*HEROES, "GM", "GM"])
    line = rng.choice(GMS_LINES if player == "GM" else PLAYERS_LINES)
    line = line.replace("ENEMY", rng.choice(["Wolf 1", "Wolf 2", "Ogre"]))
    line = line.replace("HERO", rng.choice([*HEROES.values()]))
    return player, line.replace("ALLY", rng.choice([*HEROES]))


@pytest.mark.parametrize("seed", range(4))
async def test_random_play_is_undone_step_by_step(game, seed):
    rng, history = random.Random(seed), []
    await game.ok(*FIGHT)
    for length in (20, 7, 12):
        goal = len(history) + length
        while len(history) < goal:
            before, step, (player, line) = await state(game), await last_step(game), some_line(rng)
            await game(f"as {player}")
            labels = [button["label"].lower() for _, button in game.table.clickable()]
            if line.startswith("/") or any(line.removeprefix("click ") in each for each in labels):
                await game(line)
            if await last_step(game) != step:
                history.append((before, line))
            else:
                assert await state(game) == before, f"{line} cannot be undone"
        for _ in range(length if length == 20 else length - 3):
            await game.ok("as GM", rng.choice(["/undo", "/ae undo", "/init undo"]))
            before, line = history.pop()
            assert await state(game) == before, line


async def test_undo_says_what_it_took_back(game):
    await game.ok(*FIGHT, "as bob", "dice 58 2 3", "/roll Flame at:Ogre")
    text = (await game.ok("as GM", "/undo")).text
    assert all(part in text for part in ("**bob**", "Flame", "MP 9 → 6", "HP 60 → 46"))


async def test_a_player_cannot_take_back_their_dice(game):
    await game.ok(*FIGHT, "as bob", "/roll :MP-2", "/undo", "dice 99", "/roll Flame at:Ogre")
    assert "Only the GM" in await game.refused("/undo")


async def test_a_double_click_takes_back_one_step(game):
    await game.ok(*FIGHT, "/init hp Ogre -1", "/init hp Ogre -2")
    await game.together(("gm", "click undo"), ("gm", "click undo"))
    assert "HP 59/60" in (await game.ok("/init show")).text
