import pytest

from bot.scryfall import client
from rules.magic.decklist import MAX_BYTES
from tests.scryfall import card, serving

BURN = r'fill list:"4 Bolt {R}\n4 Dragon {4}{R}{R}\n2 Mountain\nSideboard\n3 Duress" name:Burn'
IMPORT_BURN = ("/mtg deck import", BURN)


async def test_a_pasted_deck_is_reported_and_becomes_active(game):
    report = (await game.ok(*IMPORT_BURN)).text
    assert "**Burn**: **10** cards" in report and "red 8" in report and "sideboard (3)" in report
    check = await game.ok("dice 5 1", "/mtg check red 1 dodge")
    assert check.text.startswith("❌ **Failure** · result 4 vs target 7 · alice · dodge")
    assert "sample" not in check.text


async def test_a_file_is_looked_up_corrected_and_then_needs_no_network(
    open_game, tmp_path, monkeypatch
):
    monkeypatch.setattr(client, "_SPACING_SECONDS", 0)
    path = tmp_path / "izzet.txt"
    path.write_text("4 Lightning Bolt\n4 Countrespell\n8 Island", "utf-16")
    async with serving([card("Lightning Bolt", 1, "R"), card("Counterspell", 2, "U")]) as scryfall:
        game = await open_game(scryfall_url=scryfall.url)
        reason = await game.refused(*IMPORT_BURN, f'/mtg deck import file:"{path}"')
        assert "`4 Countrespell` Did you mean: Counterspell?" in reason
        assert "izzet" not in (await game.ok("/mtg deck list")).text
        assert "4 Lightning Bolt\n4 Countrespell" in (await game.ok("click correct")).text
        report = await game.ok(r'fill list:"4 Lightning Bolt\n4 Counterspell\n8 Island"')
    assert "**izzet**: **16** cards" in report.text and report.private
    assert "Counterspell" in (await game.ok("dice 5 1", "/mtg check blue 0")).text


async def test_a_hanging_scryfall_is_timed_out_and_explained(open_game, monkeypatch):
    monkeypatch.setattr(client, "_TIMEOUT_SECONDS", 0.2)
    async with serving([]) as scryfall:
        scryfall.faults = ["hang"]
        game = await open_game(scryfall_url=scryfall.url)
        assert "Scryfall is down" in await game.refused("/mtg deck import", 'fill "4 Shock"')


async def test_a_list_too_long_for_the_form_offers_only_its_bad_lines(game, tmp_path):
    path = tmp_path / "cube.txt"
    path.write_text("".join(f"1 Card number {n} {{G}}\n" for n in range(999)) + "1 Mystery")
    assert "look-ups are off" in await game.refused(f'/mtg deck import file:"{path}"')
    assert "Card number" not in (await game.ok("click correct")).text
    assert "**1,000** cards" in (await game.ok('fill "1 Mystery {2}"')).text


async def test_a_file_past_the_limit_is_not_downloaded(game, tmp_path):
    path = tmp_path / "big.txt"
    path.write_bytes(b" " * (MAX_BYTES + 1))
    game.env.backend.cdn.get = None
    assert "too large" in await game.refused(f'/mtg deck import file:"{path}"')


async def test_decks_follow_the_player_and_are_managed_by_name(game, tmp_path):
    await game.ok(
        *IMPORT_BURN, "/mtg deck import", 'fill "9 Forest"', "/mtg deck import", 'fill "8 森"'
    )
    assert "**My deck 2** (active)" in (await game.ok("/mtg deck list")).text
    assert "no deck called" in await game.refused("as bob", "/mtg deck use burn")
    assert (
        "4 **Dragon** · 6, red"
        in (await game.ok("as alice", "/mtg deck use burn", "/mtg deck show")).text
    )
    assert "Burn" in (await game.table.actor.user.slash("mtg deck show")).response.content
    (_, described), (_, plain) = (await game.ok("/mtg deck export")).files
    assert plain == b"4 Bolt\n4 Dragon\n2 Mountain\n"
    assert "the sample deck" in (await game.ok("/mtg deck delete Burn")).text
    (tmp_path / "again.txt").write_bytes(described)
    assert (
        "**10** cards" in (await game.ok(f'/mtg deck import file:"{tmp_path / "again.txt"}"')).text
    )


async def test_replacing_a_deck_hands_back_the_old_one(game):
    answer = await game.ok(*IMPORT_BURN, "/mtg deck import name:burn", 'fill "9 Mountain"')
    assert b"Dragon" in answer.files[0][1]


async def test_the_library_persists_per_channel_until_shuffled(game):
    await game.ok(*IMPORT_BURN, "dice 5 5", "/mtg check red 0")
    await game.restart()
    # Two Dragons are gone. Only a Dragon against a Bolt or Mountain fails: 2 × 6 of 56.
    odds = (await game.ok("/mtg odds red 0")).text
    assert "8 cards still unseen: **78.57%**" in odds and "Fresh shuffle: **73.33%**" in odds
    home, game.table.channel = game.table.channel, game.table.guild.create_text_channel("other")
    assert "unseen" not in (await game.ok("/mtg odds red 0")).text
    game.table.channel = home
    assert "unseen" not in (await game.ok("/mtg shuffle", "/mtg odds red 0")).text


@pytest.mark.parametrize(
    ("dice", "verdict", "note"),
    [
        ("1 5", "Failure", "came first"),
        ("5 1", "Success", "came second"),
        ("1 1", "Success", "cancel"),
    ],
)
async def test_key_cards(game, dice, verdict, note):
    await game.ok(*IMPORT_BURN, "/mtg rules 2018", "/mtg deck keys bolt Bolt bolt")
    answer = await game.ok(f"dice {dice}", "/mtg check red 1")
    assert f"**{verdict}**" in answer.text and note in answer.text


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        ("bolt", "or 3 key cards"),
        ("bolt bolt shock", "not in your"),
        ("mountain 山 mountain", "only 2"),
    ],
)
async def test_keys_are_three_copies_from_the_deck(game, names, reason):
    assert reason in await game.refused(*IMPORT_BURN, f"/mtg deck keys {names}")


async def test_a_manager_sets_the_table_and_supplies_a_missing_cell(game):
    assert "manage this channel" in await game.refused("as bob", "/mtg rules classic")
    assert "R   ?   ?  +3   ?  +2  +1" in (await game.ok("as alice", "/mtg rules classic")).text
    assert "41.69%" in (await game.ok("/mtg odds red 3")).text
    assert "red cards in the red check" in await game.refused(*IMPORT_BURN, "/mtg check red 0")
    await game.ok("/mtg rules check:red card:red bonus:9")
    assert "+ 9 red bonus" in (await game.ok("dice 1 1", "/mtg check red 0")).text
    assert "all three" in await game.refused("/mtg rules check:red")


async def test_the_character_sheet(open_game):
    answer = await (await open_game(charts=True)).ok("/mtg odds")
    assert all(f"· **{each}%** ·" in answer.text for each in (34.04, 37.34, 38.39, 38.93))
    assert answer.files[0][1].startswith(b"\x89PNG")


async def test_classic_against_simple_reproduces_the_article_with_its_slips_corrected(game):
    assert "37.75%" in (await game.ok("/mtg odds red 3 replacement:true")).text
    text = (await game.ok("/mtg compare classic simple replacement:true")).text
    assert "0 76.67% 75.67%" in text and "3 41.42% 37.75%" in text
    assert "A: results 1–8" in text and "told apart at every check" in text


async def test_black_and_green_decks_are_the_same_at_the_red_check(game):
    for name, cost in (("Black", "B"), ("Green", "G")):
        await game.ok(
            "/mtg deck import", rf'fill "9 One {{{cost}}}\n9 Three {{2}}{{{cost}}}" {name}'
        )
    assert "these checks: **red**" in (await game.ok("/mtg compare deck:black deck2:green")).text


async def test_marking_the_sample_deck_replaces_no_deck_of_that_name(game):
    await game.ok(
        "/mtg deck import name:sample", 'fill "9 Forest"', *IMPORT_BURN, "/mtg deck delete burn"
    )
    assert "**sample 2**: 60 cards" in (await game.ok("/mtg deck keys 森 森 沼")).text
