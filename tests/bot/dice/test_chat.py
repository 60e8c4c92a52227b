import logging

import pytest

TALK = ["2 more minutes", "3D", ":smile:", ":-)", "10-15", "100", "ok", "ダイス振ります", "dude"]


@pytest.fixture
async def chat(open_game):
    game = await open_game(chat="all")
    await game.ok("/system chat:true")
    return game


@pytest.mark.parametrize(
    ("setting", "mention", "plain"),
    [("off", False, False), ("mentions", True, False), ("all", True, True)],
)
async def test_the_setting_decides_what_is_heard_and_asked_for(
    open_game, caplog, setting, mention, plain
):
    caplog.set_level(logging.INFO)
    game = await open_game(chat=setting)
    assert (game.bot.intents.messages, game.bot.intents.message_content) == (mention, plain)
    # View, send, embed, attach, and send in threads.
    bits = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 38
    assert f"permissions={bits * mention}" in caplog.text
    assert bool((await game("say @Zorome 2d6")).text) == mention
    assert not (await game("say 2d6")).text
    await game("/system chat:true")
    assert bool((await game("say 2d6")).text) == plain


async def test_talk_gets_no_answer_and_is_not_logged(chat, caplog):
    caplog.set_level(logging.INFO)
    caplog.clear()
    for line in TALK:
        assert (await chat(f"say {line}")).text == ""
    assert not [record for record in caplog.records if record.name.startswith("bot")]


async def test_a_pasted_palette_line_is_rolled(chat):
    answer = await chat.ok("/char set STR 11", "dice 50", "say CCB<={STR}*5 【STR×5】")
    assert "Success" in answer.text and "55" in answer.text


async def test_a_secret_roll_is_only_a_notice_with_a_button_for_its_roller(chat):
    notice = await chat.ok("dice 87", "say S1d100 the trap")
    assert "87" not in notice.text and "trap" not in notice.text
    await chat.refused("as bob", "click view")
    seen = await chat.ok("as alice", "click view")
    assert seen.private and "**87**" in seen.text


async def test_a_secret_roll_can_be_shown_to_one_other_person(game):
    await game.ok("dice 87", "/roll 1d100 to:bob")
    await game.refused("as carol", "click view")
    seen = await game.ok("as bob", "click view")
    assert seen.private and "**87**" in seen.text
