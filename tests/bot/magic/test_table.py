"""A game with hands: where the cards are, and who may know."""

import random
import re

import pytest

from rules.magic.library import singles
from storage.repositories.games import Games
from storage.repositories.magic import Decks

DECK = "7 Mountain\\n4 Shock {R}\\n2 Dragon {4}{R}{R} {key=2}\\nSideboard\\n1 Wish {U}"
SEATED = ["/mtg deck import", f'fill list:"{DECK}" name:burn']
MOVES = [
    *("/mtg draw", "/mtg draw 2", "/mtg play Mountain", "/mtg play Shock", "/mtg shuffle"),
    *("/mtg move Mountain bottom hand", "/mtg move Shock top hand", "/mtg move Wish top"),
    *("/mtg move Mountain graveyard", "/mtg move Shock hand library", "/mtg life -1"),
    *("/mtg token Wolf", "/mtg token Wolf -1", "/mtg counter name:charge card:Mountain"),
    *("/mtg check red 3", "/mtg check red 3", "/mtg undo", "click Scry", "click Mulligan"),
    *("/mtg mill", "/mtg move Mountain shuffle hand", "/mtg life -1 all"),
]
BY_THE_GM = ["/mtg scene", "/mtg scene boss", "/mtg undo bob"]


async def state(game):
    """Returns what an undo must give back, having checked that each card is in one place."""
    channel, found = game.table.channel.id, []
    async with game.database.read() as sql:
        running = await Games(sql).find(channel)
        for name in ("bob", "carol"):
            deck, library, _ = await Decks(sql).seat(game.table.player(name).id, channel, running)
            zones = library.zones
            places = [*library.seen, *library.unseen(deck), *sum(zones.cards.values(), ())]
            assert sorted(places) == list(range(len(singles(deck))))
            found.append((library.seen, zones.but(revision=0)))
    return running, found


async def begun(game):
    await game.ok("as GM", "/mtg start")
    for name in ("bob", "carol"):
        await game.ok(f"as {name}", *SEATED, "/mtg hand")


async def step(game, dice, moves):
    """Makes a random move, and says whether it was made."""
    line = dice.choice(moves)
    await game(f"as {'GM' if line in BY_THE_GM else dice.choice(['bob', 'carol'])}")
    if line.startswith("click") and line[6:] not in (await game("/mtg hand")).buttons:
        return False
    text = (await game(line)).text
    assert "error id" not in text
    return not text.startswith("⚠️")


@pytest.mark.parametrize("seed", range(3))
async def test_any_run_of_moves_undone_gives_back_the_cards(game, seed):
    await begun(game)
    dice = random.Random(seed)
    for _ in range(3):
        states = []
        for _ in range(16):
            before = await state(game)
            states += [before] if await step(game, dice, MOVES + BY_THE_GM) else []
        for before in states[:3:-1]:
            await game.ok("as GM", "/undo")
            assert await state(game) == before


@pytest.mark.parametrize("seed", range(3))
async def test_each_card_is_in_one_place_through_secrets_and_undo(game, seed):
    await begun(game)
    dice = random.Random(seed)
    for _ in range(60):
        await step(game, dice, [*MOVES, *BY_THE_GM, *["/mtg check red 3 secret"] * 4])
        if dice.random() < 0.2 and await step(game, dice, ["/mtg draw"]):
            await game.ok("/mtg life +1")
            await game("/mtg check red 3 secret")
            await game.ok("as GM", "/undo", "/undo")
        await state(game)


async def test_games_that_differ_only_in_hidden_cards_look_the_same(game):
    async def seen_by_others(hand, top, secret):
        await game.ok("as GM", "/mtg start", "as bob", f"dice 1 {hand}", "/mtg hand")
        await game.ok(f"dice {top}", "click Scry", f"dice {secret}", "/mtg check red 3 secret")
        texts = [(await game.ok("/mtg play Swamp")).text, (await game.ok("/mtg odds red 3")).text]
        own = (await game.ok("/mtg odds red 3 private:True")).text
        await game("as GM")
        for line in ("odds red 3 player:bob", "odds player:bob", "call red", "board", "undo bob"):
            texts.append((await game(f"/mtg {line}")).text)
        await game.ok("/mtg end", "click End the game")
        return texts, own

    lands, own_lands = await seen_by_others("2 2 2 2 2 2", "1", "1 1")
    spells, own_spells = await seen_by_others("50 50 50 50 50 50", "40", "45 45")
    assert lands == spells and own_lands != own_spells


async def test_the_gms_deck_is_secret_until_it_is_revealed(game):
    assert (await game.ok("as GM", "/mtg shuffle", *SEATED)).private
    assert "private" in await game.refused("as bob", "/mtg deck show player:GM")
    await game.ok("as GM", "/mtg start")
    for line in ("deck use burn", "odds", "compare", "deck keys", "odds suggest", "deck show"):
        assert (await game.ok(f"/mtg {line}")).private
    for line in ("check red 3", "shuffle", "board"):
        assert not re.search("burn|%", (await game.ok(f"/mtg {line}")).text)
    assert "GM" not in (await game.ok("as bob", "/mtg call red")).text
    assert "secret" in await game.refused("/mtg odds player:GM")
    assert not (await game.ok("as GM", "/mtg deck show", "click Reveal it")).private
    assert "Dragon" in (await game.ok("as bob", "/mtg deck show player:GM")).text


async def test_a_game_keeps_its_deck_and_a_change_elsewhere_shuffles(game):
    await game.ok("/mtg check red 3", *SEATED, "/mtg deck use sample")
    assert "unseen" not in (await game.ok("/mtg odds red 3")).text
    await game.ok("/mtg start", "as bob", "/mtg hand")
    assert "as it was dealt" in (await game.ok(*SEATED)).text
    assert "library 53" in (await game.ok("/mtg hand")).text
    assert "library 6" in (await game.ok("click Start again")).text


async def test_a_stale_pad_draws_nothing_and_only_the_gm_moves_on(game):
    await begun(game)
    draw = game.button("Draw")
    await game.click_as_drawn(draw)
    assert "nothing was done" in (await game.click_as_drawn(draw)).text
    assert "hand 8" in (await game.ok("/mtg hand")).text
    for line in ("/mtg scene", "/mtg end", "/mtg start", "/undo", "/mtg undo bob"):
        assert "GM" in await game.refused(line)


async def test_forgetting_a_player_takes_them_out_of_the_game(game):
    await begun(game)
    assert b"magic_games" in (await game.ok("/mydata export")).files[0][1]
    await game.ok("/mydata delete", "click Delete")
    assert "carol" not in (await game.ok("as bob", "/mtg board")).text
