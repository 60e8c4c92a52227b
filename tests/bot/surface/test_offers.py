"""Whatever is suggested is accepted, and a button that has aged does no harm."""

import json

import pytest

from bot.interactions.suggestions import BRACKETS, EQUALS, Noted, labelled
from rules.errors import Refusal
from rules.magic.library import Library
from rules.magic.sample import SAMPLE_DECK
from storage.database import Scope
from storage.repositories.memos import Memo, Memos

NAMES = ["dark_lord", "Goblin 2", "d20", "2+", "血の軍団！"]


async def offered(game, command, option, typed=""):
    return await game.table.actor.autocomplete(game.table.channel, command, option, typed)


async def send(game, command, **options):
    return game.table.answer(await game.table.actor.slash(game.table.channel, command, **options))


async def old_button(game, route, *values):
    """Returns the address of a button whose memo is a plain list."""
    user, channel = game.table.actor.id, game.table.channel.id
    async with game.database.write(Scope.user(user)) as transaction:
        key = await Memos(transaction).keep(Memo(user, channel, json.dumps(values)))
    return f"{route}:en:{key}"


@pytest.mark.parametrize(
    ("suggestion", "style", "limit", "expected"),
    [
        (Noted("axe", "1d8+3"), BRACKETS, 100, ("axe ⟨1d8+3⟩", "axe")),
        (Noted("axe", "1d8+3"), BRACKETS, 9, ("axe ⟨1d…⟩", "axe")),
        (Noted("axe", "1d8+3"), BRACKETS, 6, ("axe", "axe")),
        (Noted("axe", "a⟩b"), BRACKETS, 100, ("axe", "axe")),
        (Noted("axe", "1d8+3"), None, 100, ("axe", "axe")),
        (Noted("Melee", "100"), EQUALS, 10, ("Melee", "Melee")),
        ("axe ⟨old⟩", BRACKETS, 100, None),
        ("axe", None, 2, None),
    ],
)
def test_a_note_is_cut_and_a_value_never(suggestion, style, limit, expected):
    assert labelled(suggestion, style, limit) == expected


@pytest.mark.parametrize("name", NAMES)
async def test_every_label_does_what_its_value_does(game, name):
    await send(game, "char new", name=name)
    await game("/char edit")
    values = f"{name} = 1d1+100\nMelee = 64\nMelee attack = 9\nlong = 1d1{'+1' * 60}\nHP = 5/9"
    await game.table.submit({"name": name, "values": values, "palette": ""})
    await send(game, "table add", name=f"{name} wild")
    await game.table.submit({"name": f"{name} wild", "rows": "Frogs\nFrogs"})
    await game("/mtg deck import")
    await game.table.submit({"name": name, "list": "4 Bolt {R}"})
    await send(game, "init add", name=name, initiative="3", hp="9")
    await game.ok("/ae join")
    await game.restart()
    for command, option in [
        ("roll", "dice"),
        ("ae odds", "target"),
        ("ae log", "session"),
        ("system", "name"),
        ("char show", "name"),
        ("table show", "name"),
        ("mtg deck show", "name"),
        ("init note", "name"),
    ]:
        choices = await offered(game, command, option)
        assert choices
        for choice in choices:
            answers = []
            for text in (choice["name"], choice["value"]):
                game.table.dice.fixed.clear()
                game.table.dice.fixed.append(1)
                answers.append((await send(game, command, **{option: text})).text)
            assert answers[0] == answers[1] and not answers[0].startswith("⚠️"), (choice, answers)
    game.table.dice.fixed.clear()
    first = await offered(game, "roll", "dice", name[:2])
    rolled = [(await send(game, "roll", dice=choice["name"])).text for choice in first[:2]]
    assert any("**101**" in text for text in rolled)
    assert not (await send(game, "char set", name=name, value="1d4")).text.startswith("⚠️")
    await send(game, "table roll", name=f"{name} wild")
    assert "Frogs" in (await game.ok("click roll again")).text


async def test_nothing_is_suggested_that_cannot_be_deleted(game):
    await game.ok("/table add ours share:true", r'fill rows:"a\nb"', "as bob")
    for command in ("table delete", "mtg deck delete", "char unset"):
        assert await offered(game, command, "name") == []


async def test_a_refused_edit_still_knows_what_it_was_opened_on(game):
    await game.ok("/char set HP 20/25", "/char edit")
    await game(r'fill values:"HP = 20/30\noops"')
    await game.ok("/roll :HP-15")
    await game.restart()
    assert "5/30" in (await game.ok("click edit", 'fill values:"HP = 20/30"')).text


async def test_buttons_that_carry_a_list_still_work(game):
    for route, values, text in [
        ("table.again", (0, "loot", "Frogs"), "Frogs"),
        ("char.refill", ("Aki", "Melee = x", ""), "Melee = x"),
        ("mtg.correct", ("Burn", "", "4 Blot", ""), "4 Blot"),
        ("mtg.reading", ("Burn", "", "4 Bolt {R}", []), "Burn"),
    ]:
        assert text in (await game.click_as_drawn(await old_button(game, route, *values))).text


async def test_two_magic_calls_are_each_answered_once(game):
    await game.ok("/mtg call red 1")
    first = game.button("Reveal")
    await game.ok("/mtg call blue 2")
    second = game.button("Reveal")

    async def click(address):
        return (await game.click_as_drawn(address)).text

    assert "⚠️" not in await click(first) + await click(second)
    assert await click(first) == "⚠️ You have answered that call."
    assert "/mtg undo" in await click(second)
    await game.ok("/mtg undo")
    assert "/mtg undo" in await click(first)
    assert "⚠️" not in await click(second)


def test_a_call_is_never_forgotten_into_being_open():
    library = Library(call=1, answer=(0, 1))  # as it was stored with only its last answer
    for call in range(2, 53):
        library = library.answering(call)
    for call, code in [
        (1, "mtg-call-too-old"),
        (2, "mtg-call-too-old"),
        (3, "mtg-answered-earlier"),
    ]:
        with pytest.raises(Refusal) as refused:
            library.require_unanswered(call, SAMPLE_DECK)
        assert refused.value.code == code
    library.require_unanswered(53, SAMPLE_DECK)


async def test_an_old_reading_does_not_replace_a_newer_deck(game):
    await game("/mtg deck import", r'fill list:"4 Bolt {R}\n4 No Such Card" name:Burn')
    await game.ok("/mtg deck import", 'fill list:"9 Elf {G}" name:Burn')
    assert "has changed" in await game.refused("click go on without")
    assert "Elf" in (await game.ok("/mtg deck show Burn")).text


async def test_a_replaced_deck_is_handed_back_in_private(game):
    await game.ok("/mtg deck import", 'fill list:"9 Elf {G}" name:Burn')
    answer = await game.ok("/mtg deck import", 'fill list:"4 Bolt {R}" name:Burn')
    assert b"Elf" in answer.files[0][1]
    await game("as bob")
    seen = game.table.simulator.messages(game.table.channel, game.table.actor)
    assert not any(message.attachments for message in seen)


async def test_a_call_for_everyone_waits_for_ones_own(game):
    await game.ok(
        "/ae session start", "as bob", "/ae join", "as alice", "/ae call 50 everyone:true"
    )
    everyone = game.button("Roll")
    await game.ok("/ae call 30 player:bob", "as bob")
    assert "at 30" in (await game.click_as_drawn(everyone)).text
    assert "vs 30" in (await game.ok("dice 10", "click roll")).text


async def test_a_stale_click_offers_only_what_that_player_may_do(game):
    await game.ok("as bob", "/ae join", "as alice", "dice 56", "/ae roll 54")
    tens = game.button("tens")
    await game.ok("dice 8", "/ae reroll ones", "as bob")
    labels = " ".join((await game.click_as_drawn(tens)).buttons)
    assert "tens" in labels and "Accept" not in labels and "Success" not in labels


async def test_an_old_button_starts_no_other_combat(game):
    await game.ok("/ae session start", "/init add name:Goblin initiative:3")
    start = next(b["custom_id"] for _, b in game.table.clickable() if "ae." in b["custom_id"])
    await game.ok("/init end")
    assert "moved on" in (await game.click_as_drawn(start)).text
