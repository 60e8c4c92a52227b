import pytest

from rules.warhammer.profiles import EXAMPLE_ATTACK

EXAMPLE = f'"{EXAMPLE_ATTACK}"'
BOLTERS = '"10x A2 3+ S4 AP0 D1"'


async def test_odds_with_wounds_and_a_described_chart(open_game):
    game = await open_game(charts=True)
    answer = await game.ok(f'/40k odds {EXAMPLE} "T9 2+ 4++ W16"')
    assert "**83.53%** to destroy" in answer.text
    assert "**15.37** of 16 · overkill wasted 5.37" in answer.text
    assert answer.files[0][1].startswith(b"\x89PNG")
    (message, _), *_ = game.table.clickable()
    assert "at least N wounds lost" in message.attachments[0].description


async def test_a_squad_and_its_leader_reduce_to_one_chain(game):
    words = "WS2+ S7 AP-2 Dam2 [sus1, crit 5+, reroll wounds]"
    answer = await game.ok(f'/40k odds "5x A5 {words}; A7 {words}" "T9 2+ 4++ 4+++"')
    assert "`32 × 7/6 × 5/9 × 1/2 × 2 × 1/2 = 10.37`" in answer.text


@pytest.mark.parametrize(
    ("attack", "options", "remark"),
    [
        ("A2 3+ S4 AP0 D3", "", "write `Dam D3`"),
        ("A2 3+ S4 AP0 D1 [Pistol, Hazardous]", "", "No effect on the odds: Pistol"),
        (
            "A18 2+ S4 AP0 D1 [sus3, reroll hits]",
            "",
            "Fishing for criticals does better: **16.00**",
        ),
        ("A2 3+ S4 AP0 D1 [melta 2]", "", "`half range`"),
        ("A2 3+ S4 AP0 D1 [overwatch, lethal]", "edition:11", "unconfirmed"),
        ("; ".join(f"A40 3+ S4 AP0 Dam{1 + n % 3} dev" for n in range(20)), "", "weapon by weapon"),
    ],
)
async def test_the_reply_says_how_it_read_and_ruled(game, attack, options, remark):
    assert remark in (await game.ok(f'/40k odds "{attack}" "100x T4 7+ W5" {options}')).text


async def test_a_refused_input_is_kept_for_the_form(game):
    reason = await game.refused('/40k odds "A6 3+ S4 AP0 D1 [Lethl Hits]" "T4 7+"')
    assert "“Lethl Hits”" in reason and "“Lethal Hits”" in reason
    assert "[Lethl Hits]" in (await game.ok("click edit")).text
    answer = await game.ok('fill attack:"A6 3+ S4 AP0 D1"')
    assert "**2.00** mean damage" in answer.text and not answer.private


async def test_the_buttons_work_for_a_player_without_the_saved_name(game):
    await game.ok(
        '/40k save pistol-guy "A1 3+ S4 AP0 Dam2"', "/40k odds pistol-guy medium-infantry"
    )
    assert "A1 BS3+ S4 AP0 Dam2" in (await game.ok("as bob", "click edit")).text
    rolled = await game.ok("dice 3 4 2", "click roll it")
    assert "**2** damage · **1** of 5 slain" in rolled.text
    assert "percentile **94**" in rolled.text  # 8/9 do less, and half of the other ninth


async def test_a_roll_shows_every_stage(game):
    attack = "A3 3+ S4 AP-1 Dam2 [sus1, lethal, dev, reroll hit 1s]"
    await game("dice 1 6 3 4  6 4 2  3 4  1 2 5 4")
    lines = (await game.ok(f'/40k roll "{attack}" "3x T4 3+ 5+++ W4"')).text.splitlines()
    assert "1 W left" in lines[0]
    assert lines[6:9] == ["Hits (3+): **3**, 1 critical", "└ ~~1~~, **6**, 3", "└ rerolls: 4"]
    assert "Feel No Pain (5+): **3** get through" in lines


async def test_a_huge_roll_keeps_its_total_and_attaches_the_rest(game):
    attack = "; ".join(["10x A D6 3+ S4 AP0 Dam D3 [reroll hits]"] * 30)
    answer = await game.ok(f'/40k roll "{attack}" "300x T4 3+ 5+++ W2"')
    assert "damage" in answer.text.splitlines()[0]
    assert answer.files[0][1].decode().count("Attacks:") == 30


async def test_compare_attacks_then_targets(game):
    answer = await game.ok(f'/40k compare {BOLTERS} "T4 7+" attack2:"A6 3+ S8 AP0 Dam3"')
    assert "**#2**, with **10.00** mean damage" in answer.text and "6.67" in answer.text
    answer = await game.ok(f"/40k compare {BOLTERS} medium-infantry target2:light-infantry")
    assert "**light-infantry**" in answer.text.splitlines()[0] and "2.22" in answer.text


async def test_compare_ranks_the_buffs_of_one_attack(game):
    text = (await game.ok('/40k compare "A32 WS2+ S7 AP-2 Dam2" "T9 2+ 4++"')).text
    assert "Best buff: **Reroll wounds**, for **14.81**" in text
    assert text.index("**12.44** · Lethal Hits") < text.index("**10.67** · Sustained Hits 1")
    assert "**13.33** · Devastating" in text


async def test_the_card_to_memorise(game):
    text = " ".join((await game.ok("/40k table")).text.split())
    assert "2+ 35/36 97.22%" in text and "5+ 5/9 55.56%" in text and "3+ 7/9 77.78%" in text
    assert " 8 2 2 3 3 3 4 5 5 5 5 " in text


async def test_save_list_autocomplete_and_delete(game):
    await game.ok('/40k save My-Terminators target:"5x T5 4+ W3"')
    answer = await game.ok('/40k odds "A36 4+ S5 AP0 D1" "my-terminators [cover]"')
    assert "**3.00** mean damage" in answer.text
    assert "my-terminators" in (await game.ok("/40k list")).text
    for command, option in [
        ("odds", "target"),
        ("roll", "target"),
        ("compare", "target3"),
        ("delete", "name"),
    ]:
        found = await game.table.actor.autocomplete(
            game.table.channel, f"40k {command}", option, "term"
        )
        assert found[0]["value"] == "my-terminators"
    assert "no unit or saved name" in await game.refused(
        "as bob", f"/40k odds {BOLTERS} my-terminators"
    )
    assert "“my-terminators”?" in await game.refused("as alice", f"/40k odds {BOLTERS} my-termies")
    await game.ok("/40k delete my-terminators")
    assert "nothing saved" in await game.refused("/40k delete my-terminators")


async def test_japanese_in_and_out(game):
    attack = "攻撃回数32回、白兵技能2+、攻撃力7、貫通-2、ダメージ2点、"
    attack += "連続命中1、クリティカル5+、ウーンズリロール"
    answer = await game.ok(
        "lang ja", f"/40k odds {attack} 耐久力9、基礎セーブ2+、スペシャルセーブ4+"
    )
    assert "期待ダメージ **20.74**" in answer.text and "耐9 防2+ 特防4+" in answer.text


LED = "2x T3 5+ W1; Captain T6 2+ 4++ W4 [character]"


async def test_a_leader_in_odds_roll_compare_and_save(game):
    await game.ok(f'/40k save led target:"{LED}"')
    odds = await game.ok('/40k odds "A8 BS3+ S6 AP-1 Dam2 [Precision]" "led [cover]" 11')
    assert "to slay Captain" in odds.text.splitlines()[0]
    odds = await game.ok('/40k odds "A8 BS3+ S6 AP-1 Dam2 [Precision]" led')
    assert "**45.24%** to slay Captain" in odds.text
    details = await game.ok("as bob", "click details")
    assert details.private and "Past the save (6+/3+)" in details.text
    # Both saves fail, lowest first; the sniper's wound goes to the leader.
    attack = "A2 S6 AP-1 Dam2 torrent; A1 S9 AP-1 Dam3 torrent precision"
    rolled = await game.ok("as alice", "dice 2 2 5 1 6 1", f'/40k roll "{attack}" led 11')
    assert "**2** of 3 slain · 1 W left on Captain" in rolled.text
    assert "🩸 led: 1☠️, 1☠️" in rolled.text and "🩸 Captain: 3" in rolled.text
    assert "+1 Damage" in (await game.ok(f"/40k compare {BOLTERS} led")).text


@pytest.mark.parametrize("language", ["en", "ja"])
async def test_the_answer_for_one_weapon_is_at_most_eight_lines(game, language):
    attack = "A8 2+ S6 AP-1 D3 [sus3, reroll hits, heavy, melta 2, pistol, 1 mortal on crits]"
    answer = await game.ok(f"lang {language}", f'/40k odds "{attack}" "{LED}"')
    assert len(answer.text.splitlines()) <= 8 and "💡" in answer.text


async def test_a_bare_minus_one_ap_is_asked_about(game):
    await game.ok('/40k save hellblasters "A36 S4 AP-2 Dam1 torrent"')
    for click, damage in (("better", "15.00"), ("worse", "9.00"), ("replace", "9.00")):
        assert "either way" in await game.refused('/40k odds "hellblasters -1 AP" "T4 3+"')
        answer = await game.ok(f"click {click}")
        assert f"**{damage}** mean" in answer.text and not answer.private


async def test_multiplying_a_saved_squad_is_plain(game):
    await game.ok('/40k save eradicators "4x A1 3+ S9 AP-4 Dam D6; 2x A2 4+ S9 AP-4 Dam D6"')
    lines = (await game.ok('/40k odds "6 eradicators" heavy-vehicle')).text.splitlines()
    assert "6 × eradicators" in lines[1] and "**36** weapons" in lines[1]


async def test_compare_names_and_sorts_saved_attacks(game):
    await game.ok(f"/40k save bolters {BOLTERS}", '/40k save plasma "9x A2 3+ S8 AP-3 D2"')
    text = (await game.ok("/40k compare bolters medium-infantry plasma")).text
    assert "Highest: **plasma**" in text and text.index("**plasma**:") < text.index("**bolters**:")
