"""Characters at the table, calls for everyone, corrections, combat and the summary."""

import pytest

HOMURA = r'fill "速 = ４３％\n体=38\n白兵 = 46\n射撃 = \n白兵攻撃力 = 8\n行動値 = 7\nHP = 22\nウィル = 7\nウィル上限 = 24"'  # noqa: E501
MIST = r'fill "Speed = 35\nInitiative = 9\nHP = 30\nWill = 6/9"'
# Made-up figures in the layout of charasheet.vampire-blood.net's text export.
SHEET_TEXT = """タイトル：試験
キャラクター名：灯里
■能力値■
HP：31
MP：18
ウィル最大値： 移動時7 / 戦闘時24
　　　　　体　　知　　速　　運　　HP　　MP
=合計=　　14　　 5　　11　　 8　　31　　18　　 7
＜一般判定成功率＞
体　49%　知　40%　速　46%　運　43%
■戦闘■ [キャラシート版]
　　　　　能力　装備右/左　スキル　　他　　合計右/左
[白兵攻撃]
命中判定　　41　　-2/　 0　　　5　　　　 44%/ 46%
攻撃力　　--　　 9/　 4　　　　　　　　12/　 7
回避判定　　 9　　　-1　　　　　　　　　 8%
[射撃攻撃]
命中判定　　20　　 0/　 0　　　　　　　 20%/ 20%
攻撃力　　--　　 0/　 0　　　　　　　　 0/　 0
回避判定　　 4　　　 0　　　　　　　　　 4%
行動値　　　11　　　-1　　　　　　　　　10
防御力　　　　　　　 5　　　　　　　　　 5
■戦闘■ [全項目版]
"""


@pytest.fixture
async def party(game):
    """alice is the GM; bob plays 焔, and carol Mist."""
    await game.ok("/ae session start", "as bob", "/char new 焔 ae", HOMURA, "/ae join")
    await game.ok("as carol", "/char new Mist ae", MIST, "/ae join", "as alice")
    return game


def posted(game):
    """The public messages as they now read, oldest first."""
    messages = game.table.simulator.messages(game.table.channel, game.table.actor)[::-1]
    return [game.table._answer_from([m]).text for m in messages if not m.ephemeral]


async def test_targets_as_players_type_them(party):
    await party("as bob")
    for typed, shown in [
        ("白兵+10", "56 · 焔 · 白兵+10"),
        ("白兵 ＋ １０", "56 · 焔 · 白兵+10"),
        ("【白兵】ー10", "36 · 焔"),
        ("melee/2", "23 · 焔"),
        ("35+10", "45 · 焔"),
        ("35 + 10 leap", "45 · 焔 · leap"),
        ("４６％", "46 · 焔"),
        ("体+速", "81 · 焔"),
        ("速-50", "0 · 焔"),
        ("AE46", "46 · 焔"),
    ]:
        assert f"00 vs {shown}" in (await party.ok("dice 0", f"/ae roll {typed}")).text
    assert "`白兵`" in await party.refused("/ae roll 白平")
    for typed in ("1d100", "1000", "-1", "+10", '"46 50"', "46;50", "46>3", "4.6", "46)+(1"):
        assert "not a target" in await party.refused(f"/ae roll {typed}")
    assert "needs a character" in await party.refused("as dave", "/ae roll 白兵")


async def test_completion_shows_the_value(party):
    async def offered(typed):
        bob = party.table.players["bob"]
        choices = await bob.autocomplete(party.table.channel, "ae roll", "target", typed)
        return [choice["name"] for choice in choices]

    assert (await offered(""))[:3] == ["体 = 38", "速 = 43", "白兵 = 46"]
    assert await offered("白兵+10") == ["白兵+10 = 56"]
    assert (await offered("5+白"))[0] == "5+白兵 = 51"
    assert (await offered("46"))[0] == "46"


@pytest.mark.parametrize("spaced", [str, lambda text: " ".join(text.split())])
@pytest.mark.parametrize("line", ["/char new 灯里 ae", "/char import"])
async def test_a_pasted_sheet_gives_its_printed_figures(game, spaced, line):
    pasted = spaced(SHEET_TEXT).replace("\n", r"\n")
    text = (await game.ok(line, f'fill text:"{pasted}" name:灯里')).text
    for figure in (
        *("HP **31/31**", "MP **18/18**", "ウィル **7**", "ウィル上限 **24**", "体 **49**"),
        *("運 **43**", "白兵 **44**", "左手白兵 **46**", "白兵攻撃力 **12**", "白兵回避 **8**"),
        *("射撃 **20**", "射撃回避 **4**", "行動値 **10**", "防御力 **5**"),
    ):
        assert figure in text


async def test_a_mistake_in_the_form_loses_nothing(game):
    assert "one number" in await game.refused("/char new Kai ae", 'fill "Body = 38 40"')
    assert "Body = 38 40" in (await game.ok("click edit")).text
    assert "not its address" in await game.refused('fill values:"" text:http://x/1.txt')


async def test_a_seat_follows_its_character_in_every_session(party):
    assert await party.will() == {"焔": 7, "Mist": 6}
    await party.ok("/ae will give 30 everyone:true")
    assert await party.will() == {"焔": 24, "Mist": 9}
    await party.ok("as bob", "/char use none", "/ae will spend 1")
    assert (await party.will())["bob"] == 23  # a change of character takes nothing
    await party.ok("/char use 焔", "as alice", "/ae session end", "click end session")
    await party.ok("as bob", "/char palette", "dice 0", "click 白兵 46")
    assert await party.will() == {"焔": 7}


async def test_one_call_for_everyone(party):
    call = await party.ok("as dave", "/ae join", "as alice", "/ae call 速-3")
    assert "焔 **40**" in call.text and "Mist **32**" in call.text and "yet: dave" in call.text
    await party.ok("as carol", "click stake on 焔", "click stake 2")
    address = party.button("Roll")
    rolled = await party.ok("as bob", "dice 12", "click roll")
    assert "12 vs 40 · 焔 · 速-3" in rolled.text and "Mist staked 2 and won 2" in rolled.text
    assert "already rolled" in (await party.click_as_drawn(address)).text
    assert "needs a character" in await party.refused("as dave", "click roll")
    await party.ok("/char set Speed 50", "dice 20", "click roll")
    (shown,) = [text for text in posted(party) if "Everyone" in text]
    assert "12 vs 40 · 焔" in shown and "20 vs 47 · dave" in shown and "yet" not in shown
    assert "alice" not in await party.will()
    assert "no value called" in await party.refused("as alice", "/ae call Sped")


async def test_a_stake_rides_only_on_the_check_that_was_called(party):
    await party.ok("/ae call 35 bob", "as carol", "click stake 2", "as bob")
    assert "stakes are refunded: Mist 2" in (await party.ok("dice 12", "/ae roll 80")).text
    assert await party.will() == {"焔": 7, "Mist": 6}


async def test_a_call_lists_all_its_stakes_and_can_be_cancelled(party):
    await party.ok("/ae call 35 bob", "as carol", "click stake 2", "as dave", "/ae bet bob 1")
    assert "Stakes: Mist 2, dave 1" in posted(party)[-2]
    assert "Only the GM" in await party.refused("click cancel")
    await party.ok("as alice", "/ae cancel bob")
    assert await party.will() == {"焔": 7, "Mist": 6, "dave": 6}
    assert "Cancelled" in posted(party)[-3] and party.table.clickable() == []


async def test_a_call_offers_the_early_purchase(party):
    call = await party.ok("as bob", "/ae will set 6", "as alice", "/ae call 43 bob")
    assert "Buy +1 and roll: 83%" in call.buttons
    assert "焔's" in await party.refused("as carol", "click buy")
    assert "**Critical** · 44 vs 44" in (await party.ok("as bob", "dice 44", "click buy")).text
    assert not any("Buy" in label for label in (await party.ok("/ae call 46")).buttons)


async def test_details_plans_with_the_will_that_the_table_has(party):
    await party.ok("as bob", "/ae will set 6", "dice 64", "/ae roll 43")
    details = await party.ok("click details")
    assert details.private and "**75.00%** at best, for 2.50 Will" in details.text
    await party.ok("as carol", "/ae leave", "as bob", "/ae will set 2", "/ae status")
    # Two Will: 1 for the 44 and one reroll, 50%; or two rerolls, 40% and then half of 40%.
    assert "**60.00%** at best" in (await party.ok("click details")).text


async def test_what_nobody_can_pay_for_is_not_offered(game):
    await game.ok("/ae session start will:0 last_will:1")
    poor = await game.ok("dice 56", "/ae roll 46")
    assert poor.buttons == [
        "Reroll tens 50% · from Last Will",
        "Reroll ones 0% · from Last Will",
        "Accept",
        "Details",
    ]
    await game.ok(
        "/ae session settings rules:full",
        "/ae will set 10",
        "/ae will set 0 player:bob last_will:true",
    )
    assert (await game.ok("dice 56", "/ae roll 46")).buttons == [
        "Success, 10 Will",
        "Accept",
        "Details",
    ]


async def test_the_odds_can_be_turned_off(party):
    await party.ok("/settings odds:false")
    for lines in (
        *("/ae call 43 bob", "click details", "/ae call 速", "dice 64|/ae roll 43"),
        *("click details", "/ae status", "/mtg check red 3"),
    ):
        answer = await party.ok(*lines.split("|"))
        assert "%" not in answer.text + "".join(answer.buttons)
    assert "81.64%" in (await party.ok("/ae odds 46")).text


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_replies_are_short(party, language):
    await party.ok("/settings " + language, "as erin", "/ae bet bob 1", "/ae bet dave 1")
    for player in ("bob", "carol", "dave"):
        await party.ok(f"as {player}", "dice 57 8", "/ae roll 46 boost:1", "/ae reroll ones")
        assert len((await party.ok("as alice", "/ae fix 45")).text.splitlines()) <= 4
    assert len((await party.ok("/ae status")).text.splitlines()) <= 12


async def test_a_superseded_message_says_so(game):
    await game.ok("dice 56 3 87 12", "/ae roll 46", "/ae reroll tens", "/ae roll 46", "/ae roll 46")
    first, _, third, _ = posted(game)
    assert "Superseded. It became: ✅ **Success** · 36 vs 46" in first and "rolled again" in third
    assert "rerolls left" not in first + third


async def test_a_message_is_amended_after_its_token_has_expired(game):
    await game.ok("dice 56", "/ae roll 46")
    await game.env.advance_time(20 * 60)
    await game.ok("dice 3", "/ae reroll tens")
    assert "Superseded" in posted(game)[0]


@pytest.mark.parametrize(
    ("lines", "fixed", "headline", "will"),
    [
        (["dice 56", "/ae roll 46"], 64, "**Success** · 56 vs 64", (7, 8)),
        (["dice 56", "/ae roll 46", "/ae accept"], 64, "**Success** · 56 vs 64", (7, 8)),
        (["dice 56", "/ae roll 46", "/ae accept"], 40, "**Failure** · 56 vs 40", (7, 4)),
        (["dice 56", "/ae roll 64"], 46, "**Failure** · 56 vs 46", (7, 4)),
        (["dice 55", "/ae roll 64"], 46, "**Fumble** · 55 vs 46", (7, 4)),
        (["dice 12", "/ae roll 64"], 46, "**Success** · 12 vs 46", (7, 8)),
        # Neither the reroll nor all of the Success would have been needed.
        (["dice 56 8", "/ae roll 46", "/ae reroll tens"], 64, "**Success** · 56 vs 64", (7, 8)),
        (["dice 50", "/ae roll 46", "/ae success"], 49, "**Success** · 50 vs 50", (6, 8)),
        (["dice 50", "/ae roll 46", "/ae success"], 40, "**Failure** · 50 vs 44", (3, 4)),
    ],
)
async def test_a_fix_keeps_the_dice_and_settles_again(party, lines, fixed, headline, will):
    await party.ok("as carol", "/ae bet bob 2", "as bob", *lines, "as alice")
    before = await party.will()
    assert headline in (await party.ok(f"/ae fix {fixed} bob")).text.splitlines()[0]
    assert tuple((await party.will()).values()) == will
    await party.ok("/ae undo")
    assert await party.will() == before


async def test_who_may_fix(game):
    await game.ok("dice 56", "/ae roll 46")
    assert "only they can correct" in await game.refused("as bob", "/ae fix 64")
    assert "already against 46" in await game.refused("as alice", "/ae fix 46")
    await game.ok("/ae fix 50", "as bob", "/ae session start")
    assert "Only the GM" in await game.refused("as alice", "/ae fix 64")


async def test_winnings_that_were_spent_are_not_chased(party):
    await party.ok("as carol", "/ae bet bob 2", "as bob", "dice 55", "/ae roll 64")
    fixed = await party.ok("as carol", "/ae will spend 7", "as alice", "/ae fix 46")
    assert "left as settled" in fixed.text
    await party.ok("/ae fix 64")
    assert (await party.will())["Mist"] == 1


async def test_a_lost_stake_is_not_charged_again_at_the_cap(party):
    await party.ok("as carol", "/ae bet bob 5", "as bob", "dice 87", "/ae roll 46", "/ae accept")
    await party.ok("as alice", "/ae will set 9 player:carol", "/ae fix 50", "/ae accept bob")
    assert (await party.will())["Mist"] == 9


async def test_fixing_back_brings_the_reroll_back(game):
    await game.ok("dice 56 6", "/ae roll 46", "/ae reroll tens", "/ae fix 64")
    assert "**Fumble** · 66 vs 46" in (await game.ok("/ae fix 46")).text
    assert await game.will() == {"alice": 5}


async def test_a_typo_fixed_to_the_called_target_answers_the_call(party):
    await party.ok("/ae call 40", "as carol", "/ae bet bob 2", "as bob", "dice 12", "/ae roll 4")
    assert "Mist staked 2 and won 2" in (await party.ok("as alice", "/ae fix 40")).text
    await party.ok("/ae cancel carol")
    assert "already rolled" in await party.refused("as bob", "click roll")
    assert "cancelled" in await party.refused("as carol", "click roll")


async def test_the_gm_accepts_for_an_absent_player_who_then_leaves_and_returns(party):
    await party.ok(
        "as carol", "/ae bet bob 2", "as bob", "dice 87 9", "/ae roll 46", "/ae reroll tens"
    )
    accepted = await party.ok("as alice", "/ae accept bob")
    assert "the GM accepted" in accepted.text and "Mist lost a stake of 2" in accepted.text
    await party.ok("/ae leave bob")
    assert await party.will() == {"Mist": 4}
    await party.ok("as bob", "/ae join")
    assert (await party.will())["焔"] == 6


async def test_a_gm_who_names_nobody_is_asked_and_not_seated(party):
    assert "Whose Will" in await party.refused("/ae will give 2")
    await party.ok("click everyone")
    assert await party.will() == {"焔": 9, "Mist": 8}
    assert "Will and stakes were kept" in (await party.ok("/ae session start")).text


async def test_combat(party):
    await party.ok("/ae will set 1 everyone:true", "/init add Goblin 8 20")
    order = await party.ok("click assault engine combat")
    assert [line.split("`")[1] for line in order.text.splitlines()[-3:]] == ["9", "8", "7"]
    assert await party.will() == {"焔": 7, "Mist": 6}
    assert "does not roll" in await party.refused("/init add Orc")
    await party.ok("click next")
    addition = party.button("Addition")
    assert "Mist's turn" in await party.refused("as bob", "click addition")
    assert "Addition, 1 Will" not in (await party.ok("as carol", "click addition")).buttons
    assert "once a turn" in (await party.click_as_drawn(addition)).text
    assert (await party.will())["Mist"] == 5
    await party.ok(
        "as alice",
        "/init next",
        "/init next",
        "as bob",
        "dice 12 3 4",
        "/ae roll 白兵",
        "click damage",
    )
    assert "Goblin** HP 20 → 5/20" in (await party.ok("click hit goblin")).text
    assert "already been dealt" in await party.refused("click hit goblin")
    assert "Hit Mist" not in [button["label"] for _, button in party.table.clickable()]
    assert "🎲 **13**" in (await party.ok("dice 1 1", "/ae damage 白兵+3")).text
    assert "🎲 **7**" in (await party.ok("dice 1 1", "/ae damage ー３")).text
    await party.ok("as alice", "dice 2 3", "/ae damage 4", "click hit 焔")
    assert "HP **13/22**" in (await party.ok("as bob", "/char show")).text
    assert "under way" in await party.refused("as alice", "/ae combat")
    assert "Goblin" not in (await party.ok("click new combat")).text


async def test_addition_from_last_will_takes_the_players_word(party):
    await party.ok("/ae combat", "/init next", "/ae will set 0 player:carol", "as carol")
    assert "Spend 1 of your 10" in await party.refused("click addition")
    assert "9 Last Will left" in (await party.ok("click spend 1")).text


async def test_several_enemies(game):
    answer = await game.ok("dice 12 55 40", "/ae enemy 30+5 label:Goblin count:3")
    assert "1 of 3" in answer.text and "**Fumble** · 55 vs 35 · Goblin 2" in answer.text


async def test_the_summary_tells_each_players_luck(party):
    await party.ok(
        "as bob", "dice 7", "/ae roll 9 leap", "dice 56 3", "/ae roll 46", "/ae reroll tens"
    )
    await party.ok("dice 95", "/ae roll 89 stairs", "as alice", "/ae session end")
    summary = (await party.ok("click end session")).text
    # 10% + 47% + 50% for the reroll + 90%.
    assert "2 of 3 succeeded" in summary and "2 of 4 throws, against 1.97 expected" in summary
    assert "Best, a 10% chance: ✅ **Success** · 07 vs 9 · leap" in summary
    assert "Worst, a 10% chance: ❌ **Failure** · 95 vs 89 · stairs" in summary


async def test_odds_with_will(game):
    text = (await game.ok("/ae odds 43 will:6")).text
    assert text.startswith("🎯 **82.75%**") and "Buy **+1** before" in text
    assert "**1.81** Will" in text and "outright: 81.00%" in text and "7 → " in text
    text = (await game.ok("/ae odds 43 will:6 roll:64")).text
    assert text.startswith("🎯 **75.00%**") and "outright: 60.00%" in text
