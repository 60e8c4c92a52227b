FIGHT = ["/init add Goblin 10 7", "as bob", "/char set HP 20/25", "/init join 15", "as alice"]


async def test_turns_go_by_initiative_and_outlive_a_restart(game):
    assert "Round 1: **bob**" in (await game.ok(*FIGHT, "/init next")).text
    await game.restart()
    assert "Round 1: **Goblin**" in (await game.ok("click next")).text
    assert "Round 2: **bob**" in (await game.ok("click next")).text


async def test_initiative_is_the_characters_by_default(game):
    answer = await game.ok("/char set initiative 1d20+4", "dice 9", "/init join")
    assert "joins, at 13" in answer.text


async def test_each_of_several_rolls_its_own(game):
    text = (await game.ok("dice 3 5 18 2", "/init add Rat 1d20 1d6 2")).text
    assert text.index("`18` Rat 2 · HP 2/2") < text.index("`3` Rat 1 · HP 5/5")


async def test_a_double_click_moves_one_turn(game):
    await game.ok(*FIGHT, "/init next")
    await game.together(("alice", "click next"), ("alice", "click next"))
    assert "Round 1: **Goblin**" in (await game.ok("/init show")).text


async def test_a_players_hp_is_their_counter_and_undo_restores_it(game):
    await game.ok(*FIGHT, "dice 3", "/init hp bob -1d6+2")
    assert "15/25" in (await game.ok("as bob", "/char show")).text
    await game.ok("as alice", "/init undo")
    assert "20/25" in (await game.ok("as bob", "/char show")).text
    assert "19/25" in (await game.ok("/roll :HP-1", "/init show")).text


async def test_a_change_with_no_sign_is_not_guessed(game):
    assert "damage or healing" in await game.refused(*FIGHT, "/init hp Goblin 5")


async def test_hidden_hp_is_seen_only_by_whoever_runs_the_order(game):
    answer = await game.ok("/init add Ogre 10 59 hidden:true", "/init hp Ogre -2")
    assert "59" not in answer.text and "57" not in answer.text
    assert "57/59" in (await game.ok("/init show private:true")).text
    assert "59" not in (await game.ok("as bob", "/init show private:true")).text


async def test_a_note_runs_out(game):
    await game.ok(*FIGHT, "/init next", "/init note bob blessed 1")
    assert "blessed (1)" in (await game.ok("/init next")).text
    assert "blessed has run out" in (await game.ok("/init next")).text


async def test_players_end_only_their_own_turn(game):
    await game.ok(*FIGHT, "/init next", "as bob", "/init next")
    for line in ("/init next", "/init end", "/init remove Goblin", "/init add Rat 1"):
        await game.refused(line)


async def test_an_assault_engine_gm_runs_the_order(game):
    await game.ok("/ae session start", "as bob", "/init join 3")
    await game.refused("/init add Rat 1")
    assert "Rat" in (await game.ok("as alice", "/init add Rat 1")).text


async def test_removing_whoever_is_up_passes_the_turn(game):
    answer = await game.ok(*FIGHT, "/init next", "/init remove bob")
    assert "Round 1: **Goblin**" in answer.text
    assert "no turn order" in await game.refused("/init end", "/init next")


async def test_a_note_made_before_the_first_turn_lasts_whole_rounds(game):
    assert "prone (1)" in (await game.ok(*FIGHT, "/init note Goblin prone 1")).text
    assert "prone (1)" in (await game.ok("/init add Bat 30", "/init next")).text
    assert "prone has run out" in (await game.ok(*["/init next"] * 3)).text


async def test_a_renamed_character_keeps_its_place_and_its_hp(game):
    await game.ok(*FIGHT, "as bob", "/char edit", "fill name:Bruno")
    assert "20 → 17/25" in (await game.ok("as alice", "/init hp Bruno -3")).text
