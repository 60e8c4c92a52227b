"""Text built from each grammar reads as it was built, and any junk gives a result or a Refusal."""

import random
from contextlib import suppress

import pytest

from bot.play.dice import TableDice
from rules.errors import Refusal
from rules.magic.building import Catalogue, build_deck, described_list
from rules.magic.decklist import read_decklist
from rules.notation.odds import summarise
from rules.notation.rolling import roll
from rules.notation.tree import Expression
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.spelling import spell_attack, spell_target
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.odds.chances import attack_odds
from rules.warhammer.plan import plan_attack
from tests.support import parse, parse_target

CASES = 1000
LEAST_REACHED = 0.8
WIDE = {point: point + 0xFEE0 for point in range(0x21, 0x7F)}


class Writer(random.Random):
    def one(self, choices):
        return self.choice(choices.split("¦"))

    def some(self, choices, most):
        return self.sample(choices.split("¦"), self.randint(0, most))

    def restyled(self, text):
        """Changes that must not change the meaning."""
        text = self.choice([str, str, str.upper, str.lower])(text)
        text = text.replace(" ", self.one(" ¦ ¦  ¦\u3000¦\u00a0"))
        return text.translate(WIDE) if self.random() < 0.2 else text

    def junk(self, pieces):
        if self.random() < 0.2:
            return chr(self.randrange(self.choice([0x80, 0x3100, 0xD800])))
        return self.one(f"{pieces}¦ ¦ ¦0¦1¦2¦6¦12¦999999999999")

    def damaged(self, text, pieces):
        at = self.randint(0, len(text))
        return text[:at] + self.junk(pieces) + text[at + self.randint(0, 2) :]


def dice_term(w, depth):
    if depth and w.random() < 0.3:
        return w.one("({})¦-({})¦({})/2¦({})/3R¦({})%5¦({},4)kh1¦({})*3").format(
            dice_sum(w, depth - 1)
        )
    size = w.randint(2, 5)
    pool = f"{size}d{w.one('4¦6¦10¦20')}{w.one('¦¦!¦ro<2¦ro1¦r2¦rr1¦mi2¦e3¦ e4¦!!')}"
    pool += w.one("¦¦kh¦kl1¦dl1¦ kh2¦max¦ t3¦ [fire]")
    return w.one(f"{pool}¦{pool}¦d6¦{size}dF¦d%¦d66¦({size}b6>=4)¦{w.randint(0, 12)}")


def dice_sum(w, depth):
    terms = [dice_term(w, depth) for _ in range(w.randint(1, 2))]
    return w.one("+¦-¦ + ¦ - ").join(terms)


def write_dice(w):
    comparison = w.choice([None, None, ">=", "<", "=", "!="])
    # After a space, since in 4d6!=8 the ! belongs to the comparison.
    text = dice_sum(w, 1) + (f" {comparison}{w.randint(0, 20)}" if comparison else "")
    return text + w.one("¦¦ damage¦ # to hit¦ 攻撃"), comparison


def check_dice(text):
    expression = parse(text)
    if not isinstance(expression, Expression) or expression.only_lists:
        return None
    total, odds = roll(expression, TableDice(1)).total, summarise(expression)
    assert odds.low <= total <= odds.high
    return expression.comparison


def write_weapon(w):
    count, skill, strength, ap = w.randint(1, 5), w.randint(2, 6), w.randint(1, 14), w.randint(0, 4)
    attacks, damage = w.one("1¦2¦6¦D6¦2D3+1"), w.one("1¦2¦3¦D3¦D6+1")
    stats = w.one(
        'A{} BS{}+ S{} AP-{} Dam {}¦A {} WS{}+ S{} AP-{} D:{}¦24" {} {}+ {} -{} {}'
        "¦回{} 射{}+ 攻{} 貫-{} ダ{}¦{} attacks, {}+, strength {}, ap {}, damage {}"
    ).format(attacks, skill, strength, ap, damage)
    abilities = w.some(
        "sus 1¦lethal hits¦dev wounds¦tl¦blast¦melta 2¦anti-fly 4+¦+1 hit¦reroll hits¦crit 5+"
        "¦rapid fire 1¦half range¦heavy¦ignores cover¦assault¦ランス¦reroll wound 1s",
        3,
    )
    name = w.one('¦¦Bolt rifle ¦"Big gun" ¦ボルター ')
    listed = w.one(" [{}]¦, {}").format(", ".join(abilities)) if abilities else ""
    meant = count, attacks, skill, strength, ap, damage, "tl" in abilities, "blast" in abilities
    return f"{count}x {name}{stats}{listed}", meant


def write_attack(w):
    texts, meant = zip(*(write_weapon(w) for _ in range(w.choice([1, 1, 2]))), strict=True)
    return w.one("; ¦\n").join(texts), list(meant)


def check_attack(text):
    attack = parse_attack(text).attack
    edition = 10 + len(text) % 2
    odds = attack_odds(plan_attack(attack, parse_unit("5x T4 3+ W2"), edition))
    assert abs(odds.damage.mean - odds.mean_damage) < 1e-6
    for japanese in (False, True):
        assert parse_attack(spell_attack(attack, japanese=japanese)).attack == attack
    return [
        (w.count, str(w.attacks), w.skill, w.strength, w.ap, str(w.damage), w.twin_linked, w.blast)
        for w in attack
    ]


def write_target(w):
    count, toughness, save, wounds = (w.randint(*r) for r in ((1, 20), (1, 14), (2, 6), (1, 24)))
    invulnerable = w.choice([None, 4, 5])
    stats = w.one(
        'T{} {}+ W{}¦T{} Sv{}+ W{}¦6" {} {}+ {} 6+ 2¦耐{} 防{}+ 傷{}'
        "¦toughness {}, save {}+, wounds {}"
    ).format(toughness, save, wounds)
    extras = w.some("cover¦stealth¦-1 damage¦vehicle¦fnp 5+¦half damage¦-1 to hit¦歩兵", 3)
    extras += [w.one("{}++¦inv {}+¦特防{}+").format(invulnerable)] * bool(invulnerable)
    name = w.one('¦¦Terminators ¦"Big tank" ¦オルク ')
    meant = count, toughness, save, wounds, invulnerable, "cover" in extras
    return ", ".join([f"{count}x {name}{stats}", *extras]), meant


def check_target(text):
    t = parse_target(text)
    for japanese in (False, True):
        assert spell_target(parse_target(spell_target(t, japanese=japanese))) == spell_target(t)
    return t.count, t.toughness, t.save, t.wounds, t.invulnerable, t.cover


MANA_VALUES = {
    "Forest": 0,
    "森": 0,
    "Island (M10) 234 *F*": 0,
    "Elf {G}": 1,
    "Fire // Ice {1}{R} // {1}{U}": 4,
    "Séance {2}{W}{W}": 4,
    "《稲妻/Bolt》 {R}": 1,
    "黒2マナ《影》": 2,
    "《荒地》 土地": 0,
    "Arbor {mv=0 c=G land=G}": 0,
    "Ball {X}{2/W} #burn": 2,
}
LAYOUTS = [
    ("", "{0} {1}\n", ""),
    ("Deck\r\n", "{0}x {1}\r\n", "\r\nSideboard\r\n2 Duress"),
    ("// My deck\nSB: 1 Duress\n", "{0}\t{1}\n", ""),
    ("Count,Name\n", '{0},"{1}"\n', ""),
    ("Card;Qty;Board\n", "{1};{0};main\n", "Duress;2;side"),
    ('<deck><zone name="main">', '<card number="{0}" name="{1}"/>\n', "</zone></deck>"),
]


def write_decklist(w):
    head, row, tail = w.choice(LAYOUTS)
    cards = [(w.randint(1, 20), name) for name in w.choices(list(MANA_VALUES), k=w.randint(2, 6))]
    meant = sum(n for n, _ in cards), sum(n * MANA_VALUES[name] for n, name in cards)
    return head + "".join(row.format(*card) for card in cards) + tail, meant


def offline(source):
    lines = read_decklist(source).main
    if missing := Catalogue().missing(lines):
        raise Refusal("mtg-unresolved", count=len(missing))
    deck = build_deck("", lines, Catalogue())
    assert deck.size == sum(line.copies for line in lines) >= 2
    return deck.size, sum(card.mana_value * copies for card, copies, _ in deck.entries), deck


def check_decklist(text):
    *totals, deck = offline(text.encode(["utf-8", "utf-8-sig", "utf-16"][len(text) % 3]))
    try:
        assert list(offline(described_list(deck.entries))[:2]) == totals
    except Refusal as refusal:
        pytest.fail(f"its export is refused: {refusal}")
    return tuple(totals)


GRAMMARS = pytest.mark.parametrize(
    ("write", "check", "pieces"),
    [
        (write_dice, check_dice, "d¦D6¦3b6>=4¦dF¦kh¦dl1¦ro<3¦!¦+¦-¦*¦/¦(¦)¦>=¦=¦%¦３¦²¦٣"),
        (
            write_attack,
            check_attack,
            'A¦D3¦d6+1¦3+¦S4¦AP-1¦Dam¦[¦]¦(¦)¦;¦\n¦\t¦"¦18"¦N/A¦-¦5x'
            "¦sus¦ torrent¦ melee¦回¦「¦」¦ſ",
        ),
        (write_target, check_target, 'T¦3+¦4++¦5+++¦W¦ W3¦5x¦[¦]¦"¦6"¦ Ld6+¦ tank¦耐¦\t'),
        (
            write_decklist,
            check_decklist,
            "\n¦\n\n¦4 ¦x¦Forest¦ {G}¦{¦}¦{key=1}¦《¦》¦/¦ // ¦(M10) 1"
            '¦[¦]¦Sideboard¦SB:¦#¦土地¦,¦"¦<¦>¦|',
        ),
    ],
    ids=["dice", "attacks", "targets", "decklists"],
)


@GRAMMARS
def test_written_text_reads_as_it_was_meant(write, check, pieces):
    """One text in eight is damaged. It may be refused, but if it is read it must be consistent."""
    writer, reached = Writer(1), 0
    for number in range(CASES):
        text, meant = write(writer)
        text = writer.restyled(text)
        if number % 8:
            assert check(text) == meant, text
            reached += 1
        else:
            with suppress(Refusal):
                check(writer.damaged(text, pieces))
                reached += 1
    assert reached > LEAST_REACHED * CASES


@GRAMMARS
def test_any_junk_gives_a_result_or_a_refusal(write, check, pieces):
    writer = Writer(2)
    for number in range(CASES):
        text = write(writer)[0] if number % 2 else ""
        for _ in range(writer.randint(1, 3 if text else 12)):
            text = writer.damaged(text, pieces)
        with suppress(Refusal):
            check(text)


def test_any_bytes_give_a_decklist_or_a_refusal():
    writer = Writer(3)
    for _ in range(CASES):
        start = writer.choice([b"", b"2 ", b"<", b"Count,Name\n", b"\xff\xfe", b"\xef\xbb\xbf"])
        with suppress(Refusal):
            read_decklist(start + writer.randbytes(writer.randint(0, 40)))
