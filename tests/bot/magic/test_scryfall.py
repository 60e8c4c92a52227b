"""The Scryfall client over real HTTP, and bulk data."""

import asyncio
import gzip
import json
import time
from contextlib import aclosing
from itertools import pairwise

import pytest

from bot.scryfall import client
from bot.scryfall.bulk import BulkReader, load_cards
from bot.scryfall.client import Outage, Scryfall
from bot.scryfall.lookup import Lookup
from bot.scryfall.objects import card_record
from bot.settings import HostError, Settings
from rules.magic.cards import Card
from rules.magic.decklist import read_decklist
from storage.repositories.cards import CARD_CACHE, Cards
from storage.sqlite.driver import SQLiteDatabase
from tests.rules.test_decklist_parser import SHARED_COUNTS
from tests.scryfall import card, serving, shared_cards
from tests.support import SHARED, needs_shared

CARDS = [
    *(card(f"Card {n}", n % 7, "U") for n in range(160)),
    *(card(f"Bolt {n}", 2, "R", f"稲妻の{n}") for n in range(5)),
    card("Lightning Bolt", 1, "R", "稲妻"),
    card("Fire // Ice", 4, "UR", layout="split"),
    card("New Card", 5, "G", set="tdm", collector_number="8"),
    card(
        "Old Name", 3, "B", set="om1", collector_number="140", printed_name="Kavaero, Mind-Bitten"
    ),
    card("Big Beast", 6, "G", set="iko", collector_number="275", flavor_name="Film Monster"),
]


@pytest.fixture
async def scryfall():
    async with serving(CARDS) as stand_in:
        yield stand_in


@pytest.fixture
async def look_up(scryfall, database, monkeypatch):
    monkeypatch.setattr(client, "_SPACING_SECONDS", 0)
    async with aclosing(Scryfall(scryfall.url, database.peers)) as api:

        async def run(text):
            lines = read_decklist(text).main
            lookup = Lookup(database, api, lines)
            await lookup.run()
            return [lookup.catalogue.resolve(line) for line in lines], lookup.outage

        yield run


async def test_names_go_in_batches_and_come_back_from_the_cache(look_up, scryfall):
    text = "\n".join(["1 No Such Card", *(f"1 card {n}" for n in range(160))])
    cards, outage = await look_up(text)
    assert cards == [None, *(Card(f"Card {n}", n % 7, "U") for n in range(160))] and not outage
    assert [len(body["identifiers"]) for *_, body in scryfall.requests] == [75, 75, 11]
    headers = scryfall.requests[0][2]
    assert headers["User-Agent"].startswith("Zorome/") and headers["Accept"] == "application/json"
    assert (await look_up(text.partition("\n")[2]))[0] == cards[1:] and len(scryfall.requests) == 3


async def test_the_front_face_is_what_is_sent(look_up, scryfall):
    assert (await look_up("2 Fire // Ice"))[0] == [Card("Fire // Ice", 4, "UR")]
    assert scryfall.requests[0][3] == {"identifiers": [{"name": "Fire"}]}


async def test_japanese_names_go_by_number_or_by_a_paged_search(look_up, scryfall):
    cards, _ = await look_up("1 新（あたら）しい札 (TDM) 8\n1 稲妻")
    assert cards == [
        Card("New Card", 5, "G", "", "新しい札"),
        Card("Lightning Bolt", 1, "R", "", "稲妻"),
    ]
    assert [path for _, path, *_ in scryfall.requests] == [
        "/cards/collection",
        *["/cards/search"] * 3,
    ]
    # One player's spelling must not become everyone's, and a 404 is only a miss.
    assert await look_up("2 新しい札") == ([None], None)


@pytest.mark.parametrize(
    "faults", [[500, 503], [404], ["hang"], ["{broken"], ["[]"], ['{"data": 1}']]
)
async def test_when_scryfall_fails_cached_and_self_describing_lines_still_work(
    look_up, scryfall, faults, monkeypatch
):
    await look_up("2 Card 1")
    monkeypatch.setattr(client, "_TIMEOUT_SECONDS", 0.5 if faults == ["hang"] else 8)
    scryfall.faults = list(faults)
    cards, outage = await look_up("1 Card 1\n1 Mine {B}\n1 Card 2")
    assert (cards, outage) == ([Card("Card 1", 1, "U"), Card("Mine", 1, "B"), None], Outage.DOWN)


async def test_an_english_printing_goes_by_its_printed_or_flavour_name(look_up):
    text = "1 Kavaero, Mind-Bitten (OM1) 140\n1 Film Monster (IKO) 275\n1 A Typo (TDM) 8"
    cards, outage = await look_up(text)
    assert ([each and each.name for each in cards], outage) == (
        ["Old Name", "Big Beast", None],
        None,
    )


async def test_one_bad_identifier_fails_no_other(look_up, scryfall):
    scryfall.malformed = {"Card 5"}
    lines = ["1 稲妻 (7E) 1", "1 新しいカード (TDM) 8", *(f"1 Card {n}" for n in range(70))]
    cards, outage = await look_up("\n".join(lines))
    assert (cards.index(None), cards.count(None), outage) == (7, 1, None)


@pytest.mark.parametrize("order", [1, -1])
async def test_a_playtest_card_never_replaces_a_real_one(database, order):
    both = [
        card("Pick Your Poison", 1, "G"),
        card("Pick Your Poison", 4, "BG", promo_types=["playtest"]),
    ]
    async with database.write(CARD_CACHE) as transaction:
        await Cards(transaction).save([card_record(each) for each in both[::order]])
        found = await Cards(transaction).find(["pick your poison"], [])
    assert found.names == {"pick your poison": Card("Pick Your Poison", 1, "G")}


async def test_one_server_error_is_tried_again(look_up, scryfall):
    scryfall.faults = [502]
    assert await look_up("2 Card 2") == ([Card("Card 2", 2, "U")], None)


async def test_after_a_429_nothing_is_sent_for_a_while(look_up, scryfall):
    scryfall.faults = [429]
    assert await look_up("2 Card 2") == await look_up("2 Card 3") == ([None], Outage.LIMITED)
    assert len(scryfall.requests) == 1


async def test_players_share_the_rate_of_two_a_second(scryfall, database):
    async with aclosing(Scryfall(scryfall.url, database.peers)) as api:
        started = time.monotonic()
        await asyncio.gather(*(api.collection([{"name": "Card 1"}]) for _ in range(3)))
    assert [request[0] - started >= n / 2 for n, request in enumerate(scryfall.requests)] == [
        True
    ] * 3


def test_an_adventure_counts_as_its_main_face_and_a_token_as_nothing():
    faces = [{"name": "Elf", "mana_cost": "{1}{G}"}, {"name": "Zap", "mana_cost": "{R}"}]
    record = card_record(card("Elf // Zap", 2, "GR", layout="adventure", card_faces=faces))
    assert record.card == Card("Elf", 2, "G") and set(record.ranks) == {"elf", "zap", "elf/zap"}
    assert card_record(card("Elf", layout="token")) is None


@needs_shared
@pytest.mark.parametrize(
    ("name", "facts"),
    [
        ("normal", Card("Anaconda", 4, "G")),
        ("split", Card("Driven // Despair", 4, "BG")),
        ("flip", Card("Orochi Eggwatcher", 3, "G")),
        ("transform", Card("Arlinn, the Pack's Hope", 4, "RG")),
        ("modal_dfc", Card("Turntimber Symbiosis", 7, "G")),
        ("reversible_card", Card("Zndrsplt, Eye of Wisdom", 5, "U")),
        ("transform_chinese", Card("Growing Rites of Itlimoc", 3, "G")),
        ("japanese", Card("Zameck Guildmage", 2, "UG", "", "ザーメクのギルド魔道士")),
    ],
)
def test_real_card_objects(name, facts):
    assert (
        card_record(json.loads((SHARED / "scryfall" / f"{name}.json").read_bytes())).card == facts
    )


@needs_shared
async def test_real_decklists_resolve_against_the_whole_card_table(database, monkeypatch):
    monkeypatch.setattr(client, "_SPACING_SECONDS", 0)
    async with (
        serving(shared_cards()) as stand_in,
        aclosing(Scryfall(stand_in.url, database.peers)) as api,
    ):
        # The table has neither the numbers nor the Japanese names of the Arena list's 2025 set.
        for name in SHARED_COUNTS.keys() - {"arena_ja_furigana.txt"}:
            lookup = Lookup(
                database, api, read_decklist((SHARED / "decks" / name).read_bytes()).main
            )
            await lookup.run()
            assert lookup.missing == []


LINES = "\n".join(json.dumps(each, ensure_ascii=False) for each in CARDS).encode()


@pytest.mark.parametrize(
    "data",
    [LINES, json.dumps(CARDS, indent=1).encode(), gzip.compress(LINES),
     gzip.compress(LINES[:999]) + gzip.compress(LINES[999:])],
    ids=["lines", "array", "gzip", "two gzip members"],
)  # fmt: skip
@pytest.mark.parametrize("size", [1, 7, 1 << 16])
def test_bulk_data_in_any_form_and_any_size_of_piece(data, size):
    reader = BulkReader()
    pieces = [data[a:b] for a, b in pairwise(range(0, len(data) + size, size))]
    records = [*(record for piece in pieces for record in reader.feed(piece)), *reader.finish()]
    assert [record.card.name for record in records] == [each["name"] for each in CARDS]


async def test_cards_sync(scryfall, tmp_path, capsys):
    settings = Settings(database=tmp_path / "z.db", scryfall_url=scryfall.url)
    await asyncio.to_thread(load_cards, settings, None, japanese=True)
    assert "170 cards, 6 with Japanese names" in capsys.readouterr().out
    scryfall.faults = [None, 503]
    with pytest.raises(HostError, match="503"):
        await asyncio.to_thread(load_cards, settings, None, japanese=False)


@pytest.mark.parametrize("data", [LINES[:5000], gzip.compress(LINES)[:-300]], ids=["plain", "gzip"])
async def test_an_import_that_is_cut_short_leaves_the_cache_usable(tmp_path, data):
    (tmp_path / "bulk").write_bytes(data)
    settings = Settings(database=tmp_path / "z.db", scryfall_url="off")
    with pytest.raises(HostError, match="cut short"):
        await asyncio.to_thread(load_cards, settings, tmp_path / "bulk", japanese=False)
    async with (
        aclosing(await SQLiteDatabase.open(settings.database)) as database,
        database.read() as read,
    ):
        assert (await Cards(read).find(["card 3"], [])).names == {"card 3": Card("Card 3", 3, "U")}
