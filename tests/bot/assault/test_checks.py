"""Checks, rerolls, Success and Last Will, as players meet them."""

import pytest

FULL = "/ae session start rules:full"
OPEN_87 = ("dice 87", "/ae roll 46")


async def test_the_message_tells_the_whole_story(game):
    answer = await game.ok("dice 56 3", '/ae roll 46 "the wall"', "as bob", "click reroll tens")
    assert answer.text.splitlines() == [
        "✅ **Success** · 36 vs 46 · alice · the wall",
        "🔁 56 → **36** · Tens rerolled by bob (5 Will left)",
    ]


async def test_an_open_check_advises(game):
    answer = await game.ok("dice 49", "/ae roll 46")
    assert answer.text.splitlines()[1:] == [
        "6 Will · 2 rerolls left",
        "Public rolls are logged from here: /log",
    ]
    # 40 to 46 succeed, 44 is no fumble, and a second try is 70% again.
    assert answer.buttons[1:] == ["Reroll ones 91%", "Success, 3 Will", "Accept", "Details"]
    assert "(70.00% at once, 0.00% to fumble)" in (await game.ok("click details")).text
    assert "Success, 10 Will: 4 from Last Will" in (await game.ok("dice 56", "/ae roll 46")).buttons


async def test_a_bare_reroll_declares_the_best_digit(game):
    answer = await game.ok("dice 49 4", "/ae roll 46", "/ae reroll")
    assert "**Critical** · 44" in answer.text and "Ones rerolled" in answer.text
    assert "best digit" in answer.text


async def test_a_reroll_can_fumble(game):
    answer = await game.ok(*OPEN_87, "dice 7", "/ae reroll tens")
    assert "**Fumble** · 77" in answer.text and not answer.buttons


async def test_a_boost_turns_the_next_double_into_a_critical(game):
    answer = await game.ok("dice 44", "/ae roll 42 boost:2")
    assert "**Critical** · 44 vs 44" in answer.text and await game.will() == {"alice": 4}


@pytest.mark.parametrize("line", ["/ae success", "click success", "/ae success 6"])
async def test_success_pays_the_gap_and_no_more(game, line):
    assert "**Success** · 49 vs 49" in (await game.ok("dice 49", "/ae roll 46", line)).text
    assert await game.will() == {"alice": 3}


async def test_success_can_be_bought_before_a_reroll(game):
    answer = await game.ok("dice 84 4", "/ae roll 43", "/ae success 1", "/ae reroll tens")
    assert "**Critical** · 44 vs 44" in answer.text


async def test_a_check_closes_when_nobody_can_afford_to_change_it(game):
    far = await game.ok(*OPEN_87, "dice 9 8", "/ae reroll tens", "/ae reroll tens")
    assert "nobody can afford" in far.text and not far.buttons
    near = await game.ok("dice 47 8 9", "/ae roll 46", "/ae reroll ones", "/ae reroll ones")
    assert near.buttons == ["Success, 3 Will: 1 from Last Will", "Accept", "Details"]


async def test_last_will_is_offered_and_spent_once_on_the_players_word(game):
    await game.ok("/ae join will:1", "dice 49", "/ae roll 46")
    assert "Spend 2 of your 10 Last Will?" in await game.refused("/ae success")
    agree = game.button("Last Will")
    answer = await game.ok("click last will")
    assert not answer.private and "(2 from Last Will; 0 Will left)" in answer.text
    assert "done already" in (await game.click_as_drawn(agree)).text
    assert "0 Will · 8 Last Will" in (await game.ok("/ae status")).text


@pytest.mark.parametrize(
    ("line", "dice"),
    [("/ae reroll tens", "3"), ("/ae roll 46 boost:1", "3"), ("/ae will spend 1", "")],
)
async def test_last_will_pays_for_the_same_things(game, line, dice):
    await game.ok("/ae join will:0", *OPEN_87)
    await game.refused(line)
    await game.ok(f"dice {dice}", "click last will")
    assert (await game.session()).seats[0].last_will == 9


async def test_an_offer_of_last_will_is_for_that_player_and_that_check(game):
    await game("/ae join will:0", *OPEN_87, "/ae reroll tens")
    agree = game.button("Last Will")
    await game("as bob")
    assert "another player" in (await game.click_as_drawn(agree)).text
    await game.ok("as alice", *OPEN_87)
    assert "nothing was changed" in await game.refused("click spend 1")


async def test_a_reroll_goes_to_the_obvious_check_or_asks(game):
    await game.ok(*OPEN_87, "as bob", "dice 78", "/ae roll 30")
    assert "68 vs 30 · bob" in (await game.ok("dice 6", "/ae reroll tens")).text
    assert "97 vs 46 · alice" in (await game.ok("dice 9", "/ae reroll tens alice")).text
    asked = await game("as carol", "/ae reroll tens")
    assert asked.private and asked.buttons == ["alice: 97 vs 46", "bob: 68 vs 30"]
    answer = await game.ok("dice 1", "click bob")
    assert "**Success** · 18 vs 30" in answer.text and not answer.private


async def test_full_rules_show_both_results_and_bar_a_failing_double(game):
    assert (await game.ok(FULL, *OPEN_87)).buttons[0].startswith("Reroll ")
    pending = await game.ok("as bob", "dice 7", "/ae reroll")
    assert pending.buttons == ["Ones → 87: Failure · then 40%", "Details"]
    assert "must choose" in await game.refused("as alice", "/ae accept")
    assert "must choose" in await game.refused("as carol", "click ones")
    assert "failing double" in await game.refused("as bob", "/ae reroll tens")
    await game.ok("click ones")
    assert "different ally" in await game.refused("/ae reroll")
    assert "ally must pay" in await game.refused("as alice", "/ae reroll")
    assert (
        "**Success** · 27" in (await game.ok("as carol", "dice 2", "/ae reroll", "click tens")).text
    )


async def test_full_rules_take_the_other_digit_rather_than_a_failing_double(game):
    answer = await game.ok(FULL, *OPEN_87, "as bob", "dice 7", "/ae reroll tens")
    assert "Ones rerolled" in answer.text and "Failure" in answer.text


async def test_a_check_that_must_close_takes_the_better_digit(game):
    await game.ok(FULL, "as bob", "/ae bet alice 2", "as alice", *OPEN_87)
    answer = await game.ok("as bob", "dice 2 99", "/ae reroll", "as alice", "/ae roll 46")
    assert "**Success** · 27" in answer.text and (await game.will())["bob"] == 7


async def test_two_players_click_for_the_last_reroll_and_one_pays(game):
    await game.ok("as bob", "/ae join", "as carol", "/ae join", "as alice")
    await game.ok("dice 47 8", "/ae roll 46", "/ae reroll ones")
    await game("dice 9")
    answers = await game.together(("bob", "click reroll ones"), ("carol", "click reroll ones"))
    assert [answer.private for answer in answers] == [False, True]
    assert "changed before your click" in answers[1].text and "49 vs 46" in answers[1].text
    assert await game.will() == {"alice": 5, "bob": 5, "carol": 6}


async def test_a_double_click_pays_once(game):
    await game(*OPEN_87, "dice 9")
    address = game.button("Reroll tens")
    await game.together(*[("alice", "click reroll tens")] * 2)
    assert (await game.click_as_drawn(address)).private
    assert await game.will() == {"alice": 5}


async def test_buttons_are_taken_off_a_message_that_a_command_has_outdated(game):
    await game.ok("dice 56 3", "/ae roll 46", "/ae status", "/ae reroll tens")
    assert [button["label"] for _, button in game.table.clickable()] == ["Details"]  # the table's


async def test_a_button_does_not_work_in_another_channel(game):
    await game.ok(*OPEN_87)
    address = game.button("Reroll tens")
    game.table.channel = game.table.guild.create_text_channel("other")
    await game.ok(*OPEN_87)
    assert "not running here" in (await game.click_as_drawn(address)).text


async def test_an_enemy_shows_both_readings_and_opens_no_session(game):
    secret = await game.ok("dice 63", "/ae enemy 46 swap:true secret:true")
    assert (
        secret.private and "**Failure** · 63" in secret.text and "**Success** · 36" in secret.text
    )
    assert not (await game.ok("click reveal")).private
    assert await game.session() is None


@pytest.mark.parametrize(
    ("lines", "reason"),
    [
        (("dice 47 8 9", "/ae roll 46", *["/ae reroll ones"] * 3), "rerolled twice"),
        (("dice 87 9 8", "/ae roll 46", *["/ae reroll tens"] * 3), "rerolled twice"),
        (("dice 55", "/ae roll 46", "/ae reroll tens"), "55, Fumble"),
        (("dice 12", "/ae roll 46", "/ae reroll tens"), "12, Success"),
        (("/ae reroll tens",), "no open check"),
        (("/ae accept",), "no open check"),
        ((*OPEN_87, "/ae reroll tens bob"), "bob has no check"),
        ((*OPEN_87, "/ae success"), "costs 41"),
        ((*OPEN_87, "as bob", "click accept"), "alice's"),
        ((*OPEN_87, "as bob", "/ae accept"), "alice's"),
        ((*OPEN_87, "as bob", "/ae success 1"), "alice's"),
        (("/ae bet alice 1",), "your own check"),
        ((*OPEN_87, "as bob", "/ae bet alice 1"), "already rolled"),
        (("/ae bet bob 7",), "only 6 Will"),
        (("/ae bet bob 0",), "no stake"),
        (("/ae session start stake_limit:2", "/ae bet bob 3"), "limit at this table is 2"),
        (("/ae call 46 bob", "click roll"), "bob's"),
        (("/ae join will:23",), "cap of 22"),
        (("/ae session start will:30",), "more than the cap"),
        (("as bob", *OPEN_87, "/ae undo"), "none yet"),
        (("/ae session start", "/ae undo"), "nothing left"),
        (("/ae session start", "/ae will spend 7 player:bob"), "own word"),
        (("/ae status",), "no session"),
        *(
            (("/ae session start", "/ae join", "as bob", line), "Only the GM, alice")
            for line in (
                "/ae undo",
                "/ae refresh",
                "/ae session end",
                "/ae session start",
                "/ae session gm",
                "/ae session settings cap:9",
                "/ae will give 1 player:alice",
            )
        ),
    ],
)
async def test_an_illegal_move_is_refused_in_private_and_changes_nothing(game, lines, reason):
    assert reason in await game.refused(*lines)


async def test_rerolling_your_own_closed_check_never_pays_for_someone_elses(game):
    await game.ok("as bob", *OPEN_87, "as alice", "dice 55", "/ae roll 46")
    assert "Your own check is closed" in await game.refused("/ae reroll tens")
    assert "**Success** · 27" in (await game.ok("dice 2", "click bob")).text


@pytest.mark.parametrize("between", ["/ae bet bob 1", "/ae call 90", "/ae session start"])
@pytest.mark.parametrize("seated", [False, True])
async def test_an_offer_of_last_will_lapses_when_things_move_on(game, seated, between):
    await game(*["/ae join"] * seated)
    await game.refused("/ae roll 30 boost:8")
    await game.ok(between, "/ae will give 1")
    assert (await game.refused("click last will")).startswith(("⚠️ Things", "⚠️ That button"))


async def test_a_command_typed_twice_is_paid_for_once(game):
    await game("/ae join", "/ae will spend 8", "/ae will spend 8")
    await game.ok("click last will", "/ae refresh")
    assert "moved on" in await game.refused("click last will")
