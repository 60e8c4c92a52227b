"""Any text gives a result or a typed refusal, from each of the three parsers."""

from contextlib import suppress

from hypothesis import given, settings
from hypothesis import strategies as st

from bot.play.dice import TableDice
from rules.errors import Refusal
from rules.magic.building import Catalogue, build_deck, described_list
from rules.magic.decklist import read_decklist
from rules.notation.odds import summarise
from rules.notation.parser import parse
from rules.notation.rolling import roll
from rules.warhammer.attack_parser import parse_attack
from rules.warhammer.odds import attack_odds
from rules.warhammer.plan import plan_attack
from rules.warhammer.spelling import spell_attack, spell_target
from rules.warhammer.target_parser import parse_target


def text_from(pieces, start=""):
    """Mostly the notation's own pieces, which reach far deeper than random characters."""
    piece = st.sampled_from(
        [*pieces.split("¦"), " ", " ", "0", "1", "2", "6", "12", "999999999999"]
    )
    jumble = st.lists(piece | piece | piece | st.text(max_size=2), max_size=10).map("".join)
    return (
        st.text(max_size=40)
        | jumble
        | st.tuples(jumble, st.just(start), jumble).map("".join)
        | jumble.map(start.__add__)
    )


DICE = text_from("d¦D6¦2d6¦3b6>=4¦dF¦d66¦kh¦dl1¦ro<3¦!¦+¦-¦*¦/¦(¦)¦>=¦=¦%¦３¦²¦٣", "3d6")
ATTACKS = text_from(
    'A¦D3¦d6+1¦3+¦S4¦AP-1¦Dam¦[¦]¦(¦)¦;¦\n¦\t¦"¦18"¦N/A¦-¦5x¦sus¦ dev¦ tl¦ blast¦ melta 2¦ torrent'
    "¦ anti-fly 4+¦ +1 hit¦ melee¦ gun¦連続命中¦回¦「¦」¦ſ",
    " A2 3+ S4 AP0 D1 ",
)
TARGETS = text_from(
    'T¦3+¦4++¦5+++¦W¦ W3¦5x¦ cover¦ -1 damage¦[¦]¦"¦6"¦ Ld6+¦ tank¦ vehicle¦耐¦\t', " T4 3+ "
)
DECKS = text_from(
    "\n¦\n\n¦4 ¦x¦Forest¦森¦Elf¦ {G}¦{¦}¦{key=1}¦《¦》¦/¦ // ¦(M10) 1¦[¦]¦Sideboard¦SB:¦#"
    '¦黒2マナ¦土地¦,¦"'
    '¦Count,Name\n¦<¦>¦<Deck>¦</Deck>¦<card number="2" name="Forest"/>¦|¦*F*',
    "\n2 Forest\n",
)


@settings(max_examples=1000)
@given(DICE)
def test_dice(text):
    with suppress(Refusal):
        expression = parse(text)
        total, odds = roll(expression, TableDice(1)).total, summarise(expression)
        assert odds.low <= total <= odds.high


@settings(max_examples=1000)
@given(ATTACKS, st.sampled_from([10, 11]))
def test_attacks(text, edition):
    try:
        attack = parse_attack(text).attack
        odds = attack_odds(plan_attack(attack, parse_target("5x T4 3+ W2"), edition))
    except Refusal:
        return
    assert abs(odds.damage.mean - odds.mean_damage) < 1e-6
    assert parse_attack(spell_attack(attack)).attack == attack


@settings(max_examples=1000)
@given(TARGETS)
def test_targets(text):
    try:
        target = parse_target(text)
    except Refusal:
        return
    again = parse_target(spell_target(target))
    assert spell_target(again) == spell_target(target)


@settings(max_examples=1000)
@given(DECKS | DECKS.map(lambda text: text.encode("utf-16", "replace")) | st.binary(max_size=60))
def test_decklists(source):
    try:
        lines = read_decklist(source).main
        if Catalogue().missing(lines):
            return
        deck = build_deck("", lines, Catalogue())
    except Refusal:
        return
    assert deck.size == sum(line.copies for line in lines) >= 2
    again = build_deck("", read_decklist(described_list(deck.entries)).main, Catalogue())
    assert again.size == deck.size
