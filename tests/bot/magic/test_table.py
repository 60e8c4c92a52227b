"""The GM's commands, and imports that need a choice."""

# Under `simple`, a red check has Bolt at 1 + 3 and Mountain at 0 + 1.
DECK = r'fill "2 Bolt {R}\n2 Mountain" Burn'


async def test_a_call_shows_the_gm_each_players_chances_and_gives_them_a_button(game):
    await game.ok("as bob", "/mtg deck import", DECK, "/mtg shuffle", "as alice")
    table = await game.ok("/mtg call red")
    # Of 12 ordered pairs, the margins are 4 (×4), 3 (×2), 1 (×2) and 0 (×4).
    assert table.private and "bob\n` 100  67  50  50  33   0   0   0   0`" in table.text
    posted = await game.ok("click Difficulty 2")
    assert not posted.private and posted.buttons == ["Reveal"] and "%" not in posted.text
    made = await game.ok("as bob", "dice 3 1", "click reveal")
    assert "**Success** · result 4 vs target 2 · bob" in made.text and "50.00%" in made.text
    assert "answered that call" in await game.refused(
        "/mtg check red 0", "/mtg undo", "click reveal"
    )
    assert "Failure" in (await game.ok("/mtg undo", "dice 1 2", "click reveal")).text


async def test_a_call_with_its_difficulty_posts_at_once(game):
    await game.ok("/mtg call red 3", "as bob")
    assert "difficulty 3" in (await game.ok("click reveal")).text


async def test_another_players_deck_is_open_only_where_they_have_played(game):
    await game.ok("as bob", "/mtg deck import", DECK, "as alice")
    for command in ("/mtg odds red 2 player:bob", "/mtg deck show player:bob"):
        assert "not played" in await game.refused(command)
    await game.ok("as bob", "/mtg shuffle", "as alice")
    assert "**50.00%**" in (await game.ok("/mtg odds red 2 player:bob")).text
    assert "**Burn**: 4 cards" in (await game.ok("/mtg deck show player:bob")).text
    assert "active deck" in await game.refused("/mtg deck show other player:bob")


async def test_undo_puts_back_the_last_cards_and_keeps_a_secret(game):
    await game.ok("/mtg deck import", DECK, "dice 1 2", "/mtg check red 0")
    assert (await game.ok("dice 1 1", "/mtg check red 0 secret:true")).private
    undone = await game.ok("/mtg undo")
    assert not undone.private and "secret check: 2 cards unseen" in undone.text
    assert "Bolt, Mountain: 4 cards unseen" in (await game.ok("/mtg undo")).text
    assert "no check here" in await game.refused("/mtg undo")


async def test_a_modifier_moves_the_result_and_the_chance(game):
    await game.ok("/mtg deck import", DECK)
    text = (await game.ok("dice 1 2", "/mtg check red 0 modifier:-1")).text
    assert "result 0 vs target 1" in text and "- 1 modifier" in text and "66.67%" in text
    text = (await game.ok("/mtg shuffle", "dice 1 2", "/mtg check red 0 modifier:2")).text
    assert "result 3 vs target 1" in text and "100" in text


async def test_the_sheet_is_short_and_its_details_are_private(game):
    sheet = await game.ok("/mtg check red 1", "/mtg odds")
    assert len(sheet.text.splitlines()) <= 12
    details = await game.ok("as bob", "click details")
    assert details.private and "58 cards still unseen" in details.text and "41.69%" in details.text


async def test_compare_works_with_any_deck_and_with_the_sample_by_name(game):
    await game.ok("/mtg deck import", DECK)
    text = (await game.ok("/mtg compare")).text
    assert "A: **simple rules** against B: **2018 rules**" in text and "no surviving cell" in text
    text = (await game.ok('/mtg compare deck:"hunting pack"')).text
    assert "A: **the sample deck** against B: **Burn**" in text
    assert "60 cards" in (await game.ok('/mtg deck use "Hunting Pack"')).text


async def test_a_guess_is_told_and_one_click_takes_the_other_reading(game):
    answer = await game.ok("/mtg deck import", r'fill "40 Elf {G}\n20 Forest\n\n15 Fog {G}"')
    assert "**60** cards" in answer.text and "last 15 cards" in answer.text
    assert "another player" in await game.refused("as bob", "click 75 cards")
    assert "**My deck**: **75** cards" in (await game.ok("as alice", "click 75 cards")).text
    assert "**Your decks**: 1" in (await game.ok("/mtg deck list")).text


async def test_an_unknown_line_can_take_its_near_match_or_be_left_out(game):
    paste = r'fill "Deck\n20 Forest\n4 Leaf Guilder\nSideboard\n2 Fog" Elves'
    await game.refused("/mtg deck import", paste)
    taken = (await game.ok("click Use Leaf Gilder")).text
    assert "**Elves**: **24** cards" in taken and "sideboard (2)" in taken
    await game.refused("/mtg deck import", paste)
    without = (await game.ok("click go on without")).text
    assert "**20** cards" in without and "left out (1): `4 Leaf Guilder`" in without
    assert "Nothing was left out" not in without


async def test_an_unknown_heading_offers_the_deck_above_it(game):
    await game.refused("/mtg deck import", r'fill "60 Forest\nCuts\n20 Swamp"')
    assert "**60** cards" in (await game.ok("click as 60 cards")).text
