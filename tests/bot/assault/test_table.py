"""Stakes, sessions, the ledger and the odds."""

import csv
import io

import pytest

from tests.support import cases


def rows(answer):
    name, data = answer.files[-1]
    assert name.endswith(".csv") and data.startswith(b"\xef\xbb\xbf") and data.endswith(b"\r\n")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


async def test_a_stake_is_held_changed_and_withdrawn(game):
    assert "4 Will · 10 Last Will · held: 2 on bob" in (await game.ok("/ae bet bob 2")).text
    await game.ok("/ae bet bob 6")
    assert "you have 0 Will" in await game.refused("/ae will spend 1")
    await game.ok("/ae bet bob 0")
    assert await game.will() == {"alice": 6, "bob": 6}


@pytest.mark.parametrize(
    ("lines", "will", "text"),
    [
        (("dice 12", "/ae roll 46"), 8, "staked 2 and won 2: now **8**"),
        (("dice 11", "/ae roll 46"), 9, "won 6: now **9** Will (3 lost at the cap)"),
        (("dice 99", "/ae roll 46"), 4, "lost a stake of 2"),
        (("dice 56", "/ae roll 46"), 4, "Stakes: alice 2"),
        (("dice 56 3", "/ae roll 46", "/ae reroll tens"), 8, "won 2"),
        (("dice 56", "/ae roll 46", "/ae accept"), 4, "lost a stake of 2"),
        (("dice 56 12", "/ae roll 46", "/ae roll 46"), 4, "lost a stake of 2"),
    ],
)
async def test_stakes_settle_when_the_check_closes(game, lines, will, text):
    await game.ok("/ae session start cap:9 critical_payout:3", "/ae bet bob 2")
    assert text in (await game.ok("as bob", *lines)).text
    assert (await game.will())["alice"] == will


async def test_a_call_opens_betting_until_its_player_rolls(game):
    call = await game.ok('/ae call 46 bob "the leap"')
    assert "47.00%" in call.text and "81.64%" in call.text
    await game.ok("as carol", "click stake 3", "as dave", "click stake 1")
    assert "already staked" in await game.refused("click stake 1")
    late = game.button("Stake 2")
    assert "Stakes: carol 3" in (await game.ok("click withdraw")).text
    rolled = await game.ok("as bob", "dice 12", "click roll")
    assert "the leap" in rolled.text and "carol staked 3 and won 3" in rolled.text
    assert "betting on it is closed" in (await game.click_as_drawn(late)).text
    assert await game.will() == {"bob": 6, "carol": 9, "dave": 6}


async def test_the_chair_is_taken_handed_over_and_taken_back_by_a_manager(game):
    await game.ok("as bob", "dice 12", "/ae roll 46", "/ae session start rules:full")
    assert await game.will() == {"bob": 6}
    await game.ok("/ae session gm carol", "as carol", "/ae session settings will:3 cap:4")
    assert await game.will() == {"bob": 4}
    status = await game.ok("as alice", "/ae session gm", "/ae status")
    assert "GM: alice · full rules" in status.text
    assert "Starting Will 3, cap 4" in (await game.ok("as bob", "/ae session settings")).text


async def test_ending_confirms_settles_refunds_and_sums_up(game):
    await game.ok("/ae session start", "as bob", "/ae bet carol 2", "/ae bet dave 1")
    await game("as carol", "dice 11", "/ae roll 46", "as bob", "/ae bet carol 3")
    await game.ok("as carol", "dice 87 9", "/ae roll 46", "/ae reroll tens")
    assert (await game.ok("as alice", "/ae session end")).private
    await game.ok("click cancel")
    summary = await game.ok("/ae session end", "click end session")
    assert not summary.private and await game.session() is None
    assert "**bob**: 5 Will · checks 0, criticals 0, rerolls 0 · Will won 2, lost 3" in summary.text
    assert "**carol**: 5 Will · checks 2, criticals 1, rerolls 1" in summary.text
    assert "bob, stake refunded: +1 Will" in summary.text
    await game.ok("as bob", "/ae join")
    assert await game.will() == {"bob": 6}
    assert rows(await game.ok("/ae log session:1 export:true"))[-1]["Action"] == "session end"


async def test_will_by_hand_is_public_and_refresh_only_tops_up(game):
    await game.ok("/ae session start", "as bob", "/ae join Kai 9", "as carol", "/ae bet bob 2")
    spent = await game.ok("/ae will spend 3 Addition")
    assert not spent.private and "Addition" in spent.text
    await game.ok("as alice", "/ae will set 2 player:dave", "/ae refresh")
    assert await game.will() == {"Kai": 9, "carol": 4, "dave": 6}
    assert (
        "+13 Will, 7 lost at the cap → 22 Will"
        in (await game.ok("/ae will give 20 reward bob")).text
    )


async def test_undo_walks_back_with_compensating_entries(game):
    await game.ok(
        "/ae session start", "as bob", "/ae bet carol 2", "as carol", "dice 56", "/ae roll 46"
    )
    before = game.button("Reroll tens")
    await game.ok("dice 3", "click reroll tens")
    undone = await game.ok("as alice", "/ae undo")
    assert "Reroll tens 70%" in undone.buttons
    assert await game.will() == {"bob": 4, "carol": 6}
    assert (await game.click_as_drawn(before)).private
    await game.ok("/ae undo", "as carol", "dice 12", "/ae roll 46")
    assert await game.will() == {"bob": 8, "carol": 6}
    log = rows(await game.ok("/ae log", "click export"))
    assert sum(int(row["Will"]) for row in log if row["Player"] == "bob") == 8
    assert [row["Reason"] for row in log if row["Player"] == "bob"].count("stake won") == 2


async def test_undo_reaches_back_twenty_actions(game):
    await game.ok("/ae session start cap:99", *["/ae will give 1"] * 25, *["/ae undo"] * 20)
    assert await game.will() == {"alice": 11}
    await game.ok(*["/ae undo"] * 5)
    assert "nothing left" in await game.refused("/ae undo")


async def test_the_log_pages(game):
    latest = await game.ok(*["/ae will give 1"] * 12, "/ae log")
    assert "3–12 of 12" in latest.text and "Newer ▶" not in latest.buttons
    assert "1–2 of 12" in (await game.ok("click older")).text
    assert "3–12 of 12" in (await game.ok("click newer")).text
    offered = await game.table.actor.autocomplete(game.table.channel, "ae log", "session", "")
    assert [choice["value"] for choice in offered] == ["1"]


async def test_names_and_reasons_stay_text_in_the_export(game):
    await game.ok("lang ja", "/ae join =1+1", "/ae will spend 1 '＠SUM(A1),\"罠\"'")
    last = rows(await game.ok("/ae log export:true"))[-1]
    assert (last["プレイヤー"], last["メモ"], last["ウィル"]) == ("'=1+1", '\'＠SUM(A1),"罠"', "-1")


@pytest.mark.parametrize(
    ("options", "expected"),
    [("rules:full", "82.70%"), ("rerolls:1", "70.40%"), ("will:6", "84.58%"), ("roll:56", "70.00%"),
     ("roll:49 will:3", "100.00%"), ("roll:55", "0.00%")],
)  # fmt: skip
async def test_odds_options(game, options, expected):
    assert (await game.ok(f"/ae odds 46 {options}")).text.startswith(f"🎯 **{expected}**")


async def test_odds_follow_the_tables_rules_and_payouts(game):
    answer = await game.ok(
        "/ae session start full success_payout:2 critical_payout:2", "/ae odds 46"
    )
    assert "82.70%" in answer.text and "**+1.48**" in answer.text  # 2 × 0.827 − 0.173


@pytest.mark.parametrize("options", ["", "methods:true will:6"])
async def test_the_table_has_a_chart_and_every_figure(open_game, options):
    game = await open_game(charts=True)
    answer = await game.ok(f"/ae table {options}")
    assert answer.files[0][1].startswith(b"\x89PNG")
    for row, case in zip(rows(answer), cases("assault"), strict=True):
        assert [float(row[f"one_digit_{n}"]) for n in range(3)] == case["one_digit"]


async def test_the_terms_of_a_stake_do_not_change_under_it(game):
    await game.ok("/ae session start success_payout:3", "/ae call 90 bob", "click stake 5")
    assert "stake refunded: +5 Will" in (await game.ok("/ae call 46 bob")).text
    await game.ok("click stake 2", "as bob", "dice 56", "click roll")
    await game.ok("as alice", "/ae session settings success_payout:0")
    assert "staked 2 and won 6" in (await game.ok("dice 3", "/ae reroll tens")).text


async def test_undoing_a_lower_cap_gives_the_will_back(game):
    await game.ok("/ae session start", "/ae join will:20", "/ae session settings cap:8", "/ae undo")
    assert await game.will() == {"alice": 20}


async def test_two_characters_cannot_share_a_name(game):
    assert "already called" in await game.refused("/ae join Kai", "as bob", "/ae join KAI")
