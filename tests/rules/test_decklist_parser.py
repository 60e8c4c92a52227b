import pytest

from rules.magic.building import Catalogue, build_deck, described_list
from rules.magic.card_line import read_card_line
from rules.magic.cards import Card, DeckRow
from rules.magic.decklist import MAX_BYTES, read_decklist
from rules.magic.listing import size_of
from rules.magic.names import card_key
from rules.magic.sample import SAMPLE_DECK
from tests.support import SHARED, needs_shared, refusal_from

SHARED_COUNTS = {
    "article_hunting_pack.txt": 60,
    "forge_hunting_pack.dck": 60,
    "arena_ja_furigana.txt": 40,
    "arena_en_2019.txt": 59,
    "mtgo_blank_lines.txt": 60,
    "moxfield_commander.txt": 100,
    "cockatrice.cod": 60,
    "mtgo.dek": 5,
    "apprentice_sb.dec": 60,
}
BOLTS = [(4, "lightning bolt"), (20, "mountain")]


def main_deck(source):
    return [(line.copies, card_key(line.names[0])) for line in read_decklist(source).main]


def offline(source):
    return build_deck("", read_decklist(source).main, Catalogue())


@pytest.mark.parametrize(
    "line",
    ["4 Lightning Bolt", "4x Lightning Bolt", "4 x lightning  bolt", "x4 Lightning Bolt", "Lightning Bolt x4",
     "4\tLightning Bolt", "4 Lightning" + " " * 400 + "Bolt", "4,Lightning Bolt", '4;"Lightning Bolt"', "４　Ｌｉｇｈｔｎｉｎｇ　Ｂｏｌｔ",
     "4 Lightning Bolt (M10) 146", "4 Lightning Bolt (331)", "4 Lightning Bolt (SLD) 820★ *F*",
     "4 Lightning Bolt (PLST) CMR-162 *E*", "4 Lightning Bolt 820★", "4 Lightning Bolt #burn #!fast",
     "4 Lightning Bolt+|M10|1", "4 [M10] Lightning Bolt", "4 [M10:146] Lightning Bolt",
     "4x Lightning Bolt (m10) 146 [Ramp,Land] ^Have,#37d67a^", "4 《稲妻/Lightning Bolt》",
     "4枚「Lightning Bolt」", "《稲（いな）妻（ずま）/Lightning Bolt》×4"],
)  # fmt: skip
def test_what_exporters_put_round_a_name(line):
    (read,) = read_decklist(line).main
    assert read.copies == 4 and "lightning bolt" in map(card_key, read.names)


@pytest.mark.parametrize("name", ["Fire // Ice", "Fire/Ice", "Fire /// Ice", "《火+氷/Fire+Ice》"])
def test_two_faces_are_tried_whole_and_then_by_the_front(name):
    keys = [card_key(each) for each in read_card_line(f"1 {name}").names]
    assert keys[0] == "fire/ice" and "fire" in keys


@pytest.mark.parametrize("name", ["SP//dr, Piloted by Peni", "Hazmat Suit (Used)", "+2 Mace", "Xenagos, the Reveler", "Spider-Man 2099"])  # fmt: skip
def test_a_real_name_is_tried_whole_first(name):
    assert read_card_line(f"1 {name}").names[0] == name


def test_accents_and_apostrophes_fold():
    assert card_key("Lim-Dûl’s ÆTHER") == card_key("lim-dul's aether")
    assert card_key("ガ") != card_key("カ")


@pytest.mark.parametrize(
    ("line", "facts"),
    [("4 Bolt {R}", (1, "R", "")), ("1 Ball {x}{2}{G/U}{2/W}{B/P}", (6, "WUBG", "")), ("1 Rock {0}", (0, "", "")),
     ("1 A // B {1}{R} // {1}{U}", (4, "UR", "")), ("2 黒緑3マナ《群れ》", (3, "BG", "")), ("1 《沼地》 土地", (0, "", "")),
     ("1 《岩》 無色2マナ", (2, "", "")), ("1 Arbor {mv=0 c=G land=G}", (0, "G", "G"))],
)  # fmt: skip
def test_a_line_can_carry_its_own_facts(line, facts):
    assert read_card_line(line).facts[1:4] == facts


@pytest.mark.parametrize("end", ["{Q}", "{12345678}", "{9999999}{1}", "\u0301" * 16 + "{G}", "\ue000" * 20 + "{G}"])  # fmt: skip
def test_a_bad_cost_or_a_garbled_name_leaves_the_line_unresolved(end):
    assert Catalogue().resolve(read_card_line(f"4 Forest {end}")) is None


@pytest.mark.parametrize(
    ("text", "sections"),
    [
        ("About\nName Burn\n\nCompanion\n1 Jegantha\n\nDECK\n4 Lightning Bolt\n\n20 Mountain\nSideboard (2):\n2 Duress", {"companion": 1, "sideboard": 2}),
        ("Commander\n1 Krenko\n\n4 Lightning Bolt\n20 Mountain\nmaybeboard:\n3 Shock", {"commander": 1, "maybeboard": 3}),
        ("デッキ\n1マナ:4枚\n4 Lightning Bolt\n土地×20\n20 Mountain\nサイドボード\n2 強迫", {"sideboard": 2}),
        ("4 Lightning Bolt\n-呪文(4)-\n20 Mountain\n-土地(20)-\n2 強迫\n-サイドボード(2)-", {"sideboard": 2}),
        ("// Spells\n4 Lightning Bolt\n0 Shock\nSB: 2 Duress\n\nLands (20)\n20 Mountain", {"sideboard": 2}),
        ("4 Lightning Bolt\n20 Mountain\n1 Krenko [Commander{top}]\n1 Shock [Burn{noDeck}]\n2 Duress [Sideboard]", {"commander": 1, "maybeboard": 1, "sideboard": 2}),
        ("[metadata]\nName=Burn\n[Main]\n4 Lightning Bolt|M10\n20 Mountain|M10|1\n[Sideboard]\n2 Duress", {"sideboard": 2}),
        ("4 Lightning Bolt\n20 Mountain\n\n2 Duress", {"sideboard": 2}),
        ("4 Lightning Bolt\n\n20 Mountain\n", {}),
        ("Sideboard\n2 Duress\n2 Sideboard Cards\n\nRemoval (4)\n4 Lightning Bolt\n\nLands\n20 Mountain", {"sideboard": 2}),
        ("```csv\nCount,Name\n4,Lightning Bolt\n20,Mountain\n```", {}),
        ('My deck\nQty;Card;Board\n4;"Lightning Bolt";main\n;;\n20.0;Mountain;\n2;Duress;side', {"sideboard": 2}),
        ('"Count","Tradelist Count","Name"\n4,0,Lightning Bolt\n20,0,Mountain', {}),
        ('<?xml version="1.0" encoding="UTF-8"?><cockatrice_deck><zone name="main"><card number="4" name="Lightning Bolt"/><card number="20" name="Mountain"/></zone><zone name="side"><card number="2" name="Duress"/></zone></cockatrice_deck>', {"sideboard": 2}),
        ('<Deck><Cards Quantity="4" Sideboard="false" Name="Lightning Bolt"/><Cards Quantity="20" Name="Mountain"/><Cards Quantity="2" Sideboard="true" Name="Duress"/></Deck>', {"sideboard": 2}),
    ],
)  # fmt: skip
@pytest.mark.parametrize(
    "save",
    [str.encode, lambda t: t.upper().encode("utf-16"), lambda t: t.replace("\n", "\r").encode("utf-16-be"),
     lambda t: t.lower().replace("\n", "\r\n").encode("cp932"), lambda t: t.encode("utf-8-sig")],
)  # fmt: skip
def test_only_the_main_deck_is_the_library(text, sections, save):
    assert main_deck(save(text)) == BOLTS
    assert read_decklist(save(text)).sections == sections


@pytest.mark.parametrize(
    ("groups", "size"),
    [(["24 Forest", "26 Elf", "10 Growth"], 60), (["45 Elf", "15 Forest"], 60), (["40 Elf", "20 Grove"], 60),
     (["36 Elf", "24 Grove", "8 Fog", "7 Gust"], 60), (["17 Forest\n23 Elf", "30 Chaff"], 40),
     (["20 Forest\n28 Elf", "12 Growth"], 60), (["38 Forest", "50 Elf", "12 Growth"], 100)],
)  # fmt: skip
def test_when_a_blank_line_starts_a_sideboard(groups, size):
    assert sum(copies for copies, _ in main_deck("\n\n".join(groups))) == size


def test_windows_1252_is_not_taken_for_shift_jis():
    assert main_deck("2 Séance\n2 Yeva’s Jötun".encode("cp1252")) == [
        (2, "seance"),
        (2, "yeva's jotun"),
    ]


def test_no_counts_and_repeated_names_add_up():
    assert [entry.copies for entry in offline("Forest\n森\nisland\n2 FOREST").entries] == [4, 1]


def test_an_export_imports_again_with_no_look_up():
    odd = [
        Card("Dryad Arbor", 0, "G", "G"),
        Card("Fire // Ice", 4, "UR", "", "火 // 氷"),
        Card("Suit (Used)", 3),
    ]
    entries = (*SAMPLE_DECK.entries, *(DeckRow(card, 2, 1) for card in odd))
    assert offline(described_list(entries)).entries == entries


def test_a_large_list_is_within_the_limits():
    text = "// padding\n" * 100_000 + "".join(f"1 Card {n} {{R}}\n" for n in range(2000))
    assert offline(text.encode()).size == 2000


@pytest.mark.parametrize(
    ("source", "code"),
    [
        (b"1 Forest", "too-few-cards"),
        (b"", "too-few-cards"),
        (b"2001 Forest", "too-many-cards"),
        (b"1 a\n" * 400_000, "too-many-cards"),
        (b" " * (MAX_BYTES + 1), "file-too-big"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not-text"),
        (b"PK\x03\x04\x14\x00", "not-text"),
        (b'<!DOCTYPE d [<!ENTITY a "aaaa">]><Deck><Cards Quantity="4" Name="&a;"/></Deck>', "xml-entities"),
        (b"<Deck><Cards", "bad-xml"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)  # fmt: skip
def test_refusals(source, code):
    assert refusal_from(read_decklist, source).code.removeprefix("mtg-") == code


@needs_shared
@pytest.mark.parametrize(("name", "size"), SHARED_COUNTS.items())
def test_real_decklists_give_their_counts_however_they_are_saved(name, size):
    text = (SHARED / "decks" / name).read_text("utf-8")
    deck = main_deck(text.encode())
    assert sum(copies for copies, _ in deck) == size
    assert "subtotal" not in [doubt.kind for doubt in read_decklist(text).doubts]
    wide = "".join(chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text)
    for variant in (
        text.upper(),
        text.lower(),
        wide,
        text.replace("\n", "\r\n"),
        text.replace(" ", "\t"),
    ):
        assert main_deck(variant.encode("utf-16")) == deck


@needs_shared
@pytest.mark.parametrize("name", ["article_hunting_pack.txt", "forge_hunting_pack.dck"])
def test_the_articles_deck_imports_offline(name):
    def facts(deck):
        return sorted(
            (entry.card.japanese, *entry.card[1:4], entry.copies) for entry in deck.entries
        )

    assert facts(offline((SHARED / "decks" / name).read_bytes())) == facts(SAMPLE_DECK)


@pytest.mark.parametrize(
    "text",
    ["《Lightning Bolt》4\n《Mountain》 20", "《Lightning Bolt》×4(除去)\n「Mountain」20枚 基本",
     "《Lightning Bolt》4《Mountain》20", "4《Lightning Bolt》、20《Mountain》", "Lightning Bolt 4\nMountain 20",
     "4 Lightning Bolt, 20 Mountain", "4 Lightning Bolt {R} 20 Mountain {0}",
     "Burn, by somebody\n\n4 Lightning Bolt (M10) 146/249 (F)\n20 Mountain - Foil",
     "NAME:Burn\n4 [M10:146] Lightning Bolt\n20 Mountain\nLAYOUT SIDEBOARD:(0,0)",
     "4 Lightning Bolt\n20 Mountain\n// Wishboard\n2 Duress",
     "// Commander\n1 Krenko\n// Cheap things\n4 Lightning Bolt\n20 Mountain",
     "Commander\n1 Krenko\n4 Lightning Bolt\n20 Mountain",
     "-呪文(4)-\n4 Lightning Bolt\n-土地(20)-\n20 Mountain\n-サイドボード(20)-\n20 Duress",
     "・Lightning Bolt×4\n・Mountain 20枚", "4\tLightning Bolt\t\t$ 3.50\n20\tMountain\t\t$ 0.00",
     "2024 Mono Red\n4 Lightning Bolt\n20 Mountain", "Tokens\n1 Goblin\n\n4 Lightning Bolt\n20 Mountain",
     "4 Lightning Bolt\n20 Mountain\n2 Duress (SB)\n1 《クレンコ》(統率者)",
     "4 Lightning Bolt\n呪文(4)\n20 Mountain\n土地(20)\nメインボード(24)\n2 Duress\nサイドボード(2)",
     "Name,Reg Qty,Foil Qty\nLightning Bolt,0,4\nMountain,20,0",
     "Name,Reg Qty,Foil Qty,Total Qty\nLightning Bolt,1,3,4\nMountain,20,0,20",
     "Folder Name,Quantity,Card Name\nBurn,4,Lightning Bolt\nBurn,20,Mountain\nBurn Sideboard,2,Duress",
     "Card Name,Quantity,Sideboarded\nLightning Bolt,4,No\nMountain,20,No\nDuress,2,Yes",
     "Name,Main,Side\nLightning Bolt,4,1\nMountain,20,\nDuress,0,2",
     'Total Qty,Card,Categories\n4,Lightning Bolt,Burn\n20,Mountain,Land\n2,Duress,"Hate,Maybeboard"',
     "Copies,Title,Board\n4,Lightning Bolt,spells\n20,Mountain,mainboard\n2,Duress,binder"],
)  # fmt: skip
def test_lists_as_people_write_them(text):
    assert main_deck(text) == BOLTS


@pytest.mark.parametrize("line", ["《稲妻》は強い", "《山》と《島》 土地", "《山》 土地 4 くらい", "4 Shock (M21) 4 Opt"])  # fmt: skip
def test_a_line_that_may_hold_more_is_never_one_card(line):
    names = {"shock": Card("Shock", 1), "稲妻": Card("Bolt", 1)}
    assert Catalogue(names).resolve(read_decklist(f"2 Forest\n2 Island\n{line}").main[-1]) is None


@pytest.mark.parametrize(
    ("text", "doubts", "other"),
    [
        ("Spells (36)\nCreatures (20)\n20 Elf\n1マナ:16枚\n16 Fog\n24 Lands\n24 Forest\n合計60枚", [], 0),
        ("Creatures (38)\n36 Elf\nLands (24)\n24 Forest", [("subtotal", "Creatures (38)", 38, 36)], 0),
        ("36 Elf\n24 Forest\n\n15 Fog", [("blank", "", 0, 15)], 75),
        ("36 Elf\n\n24 Forest\n\n1 Fog", [("size", "", 0, 61)], 60),
        ("36 Elf\n24 Forest\n// For later\n9 Fog", [("size", "", 0, 69)], 60),
        ("17 Forest\n23 Elf\n\n20 Fog", [("kept", "", 0, 20)], 40),
        ("Deck\n40 Forest\nDeck\n40 Island", [("second-deck", "Deck", 0, 0)], 40),
        ("Living End\n35 Elf\n24 Forest", [("title", "Living End", 0, 0), ("size", "", 0, 59)], 60),
        ("Qty,Name,Board\n60,Forest,main\n2,Fog,binder", [("section", "", 0, 0)], 62),
    ],
)  # fmt: skip
def test_a_guess_or_a_miscount_is_told_with_the_other_reading(text, doubts, other):
    read = read_decklist(text)
    assert (read.doubts, size_of(read.other)) == (doubts, other)
