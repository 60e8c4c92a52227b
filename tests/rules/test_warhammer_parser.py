from dataclasses import replace

import pytest

from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.saved_names import is_notation
from rules.warhammer.notation.spelling import spell_attack, spell_target
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.profiles import Amount, Reroll, Target, Weapon
from tests.support import cases, parse_target, refusal_from

D3, D6 = Amount(0, 1, 3), Amount(0, 1, 6)
BLADE = Weapon(attacks=Amount(5), skill=2, strength=7, ap=2, damage=Amount(2), sustained=Amount(1))
FRAG = Weapon(
    name="Frag cannon", attacks=D3, skill=4, strength=7, ap=1, damage=Amount(2),
    blast=1, heavy=True, rapid_fire=D3,
)  # fmt: skip
FLAMER = Weapon(name="Heavy flamer", attacks=D6, strength=5, ap=1, damage=Amount(1), torrent=True)
GUN = Weapon(attacks=Amount(2), skill=3, strength=4, ap=1, damage=Amount(1))
TANK = Target(toughness=9, save=2, invulnerable=4)


def full_width(text):
    return "".join(
        "\u3000" if c == " " else chr(ord(c) + 0xFEE0) if "!" <= c <= "~" else c for c in text
    )


@pytest.mark.parametrize("style", [str, full_width])
@pytest.mark.parametrize(
    ("text", "weapon"),
    [
        ("A5 / 2+ / S7 / -2 / Dam2 [Sustained Hits 1]", BLADE),
        ("D2, ap2, s7, 2+, a5 (SUSTAINED HITS 1)", BLADE),
        ("A: 5 BS: 2+ S: 7 AP: –2 D: 2 sustained 1", BLADE),
        ("a5 2+ s7ap-2d2 sus1", BLADE),
        ("攻撃回数5回、白兵技能2+、攻撃力7、貫通-2、ダメージ2点、連続命中1", replace(BLADE, melee=True)),
        ("回5 射2+ 攻7 貫ー2 ダ2【連続命中1】", BLADE),
        (
            "A5 / 2+ / S7 / -2 / Dam2 [Sustained Hits 1] 攻撃回数5回、白兵技能2+、攻撃力7",
            replace(BLADE, melee=True),
        ),
        (
            "10x a2 3+ s4 ap1 d1 sus1 lethal dev tl",
            replace(GUN, count=10, sustained=Amount(1), lethal=True, devastating=True, twin_linked=True),
        ),
        ('Frag cannon [blast, heavy, rapid fire d3] 18" D3 4+ 7 -1 2', FRAG),
        ("Frag cannon [blast, heavy, rapid fire d3] 18″ D3 4+ 7 −1 2", FRAG),
        ('Frag cannon blast heavy rapid fire d3 18" D3 4+ 7 -1 2', FRAG),
        ('RANGED WEAPONS RANGE A BS S AP D\nFrag cannon\n[blast, heavy, rapid fire d3]\n18" D3 4+ 7 -1 2', FRAG),
        ('Frag cannon\t18"\tD3\t4+\t7\t-1\t2\tBlast, Heavy, Rapid Fire D3', FRAG),
        ('Heavy flamer [torrent] 12" D6 N/A 5 -1 1', FLAMER),
        ('Heavy flamer\t12"\tD6\tN/A\t5\t-1\t1\tTorrent', FLAMER),
        ("Chainsword\tMelee\t2\t3+\t4\t-1\t1\t-", replace(GUN, name="Chainsword", melee=True)),
        ("Chainsword Melee 2 3+ 4 -1 1", replace(GUN, name="Chainsword", melee=True)),
        ('Plasma gun (standard)\t24"\t2\t3+\t4\t-1\t1\t-', replace(GUN, name="Plasma gun (standard)")),
        ('Plasma gun – standard 24" 2 3+ 4 -1 1', replace(GUN, name="Plasma gun - standard")),
        ('Bright lance 36" 2 3+ 4 -1 1', replace(GUN, name="Bright lance")),
        ('5 Bolters 24" 2 3+ 4 -1 1', replace(GUN, name="Bolters", count=5)),
        ("Bolter x5 A2 3+ S4 AP1 D1", replace(GUN, name="Bolter", count=5)),
        ("メルタガン A2 3+ S4 AP1 D1 ヴィークル特攻4+", replace(GUN, name="メルタガン", anti=(("vehicle", 4),))),
        ("A2 3+ S4 AP1 D6+1 +1 to hit", replace(GUN, damage=Amount(1, 1, 6), hit_modifiers=(1,))),
        ("D6 3+ S4 AP1 D1", replace(GUN, attacks=D6)),
        ("A2 3+ S4 AP1 D1 re-roll hit rolls of 1", replace(GUN, hit_reroll=Reroll.ONES)),
        ("A2 3+ S4 AP1 D1 [Assault, One Shot]", replace(GUN, inert=("Assault", "One Shot"))),
        ("ボルトライフル×10 回2 技能3+ 攻4 貫-1 ダ1", replace(GUN, name="ボルトライフル", count=10)),
        ("ターミネーター5体 回2 射3+ 攻4 貫-1 ダ1", replace(GUN, name="ターミネーター", count=5)),
        ("5体のターミネーター 回2 射3+ 攻4 貫-1 ダ1", replace(GUN, name="ターミネーター", count=5)),
        ('Blast pistol [pistol] 12" 2 3+ 4 -1 1', replace(GUN, name="Blast pistol", inert=("Pistol",))),
        ('Psychic blast\t24"\t2\t3+\t4\t-1\t1\tPsychic', replace(GUN, name="Psychic blast", psychic=True)),
        ("Heavy lance Melee 2 3+ 4 -1 1", replace(GUN, name="Heavy lance", melee=True)),
        ("Laser lance lance Melee 2 3+ 4 -1 1", replace(GUN, name="Laser lance", melee=True, lance=True)),
        ('Bolter\n[heavy]\n24"\n2\n3+\n4\n-1\n1', replace(GUN, name="Bolter", heavy=True)),
        ("2 attacks 3+ S4 -1 AP 1 damage", GUN),
        ("2A 3+ 4S 1AP 1D", GUN),
        ("attacks 2 strength 4 ap 1 damage 1 3+", GUN),
        ("2 shots 3+ S4 AP- D6 damage lethals 5+ crits", replace(GUN, ap=0, damage=D6, lethal=True, critical_hit=5)),
        ("A2 3+ S4 AP1 D1 reroll hits and wounds", replace(GUN, hit_reroll=Reroll.FAILURES, wound_reroll=Reroll.FAILURES)),
        ("A2 3+ S4 AP1 D1 anti-monster/vehicle 3+", replace(GUN, anti=(("monster", 3), ("vehicle", 3)))),
        ("2 3+ 4 -1 1 blast", replace(GUN, blast=1)),
        ('Sonic blast 24" 2 3+ 4 -1 1', replace(GUN, name="Sonic blast")),
        ('Spore cloud blast 24" D6 3+ 4 -1 1', replace(GUN, name="Spore cloud", attacks=D6, blast=1)),
        ('Demolition charge 6" 2 3+ 4 -1 1', replace(GUN, name="Demolition charge")),
        ("Thunder hammer devastating wounds\tMelee\t2\t3+\t4\t-1\t1", replace(GUN, name="Thunder hammer", melee=True, devastating=True)),
        ('Mk 1 gun\t24"\t2\t3+\t4\t-\t1\tHooked', replace(GUN, name="Mk 1 gun", ap=0, uncounted=("Hooked",))),
        ('Zzap gun 36" 2 3+ 2D6 -1 1', replace(GUN, name="Zzap gun", strength=Amount(0, 2, 6))),
        ("A 2 3+ -1 S 4 D 1 (230 points)", replace(GUN, inert=("230 points",))),
        ("A2 3+ S4 AP1 D1 +1 S +1 A +1 AP +1 damage", replace(GUN, more_strength=1, more_attacks=1, more_ap=1, more_damage=1)),
    ],
)  # fmt: skip
def test_weapons_as_players_write_them(style, text, weapon):
    assert parse_attack(style(text)).attack == (weapon,)


@pytest.mark.parametrize("separator", [";", " ; ", "\n", "\r\n\r\n", "；"])
def test_several_weapons(separator):
    text = separator.join(["A2 3+ S4 AP1 D1", "A5 2+ S7 -2 D2 sus1", ""])
    assert parse_attack(text).attack == (GUN, BLADE)


@pytest.mark.parametrize(
    ("text", "damage", "remarks"),
    [
        ("D3", Amount(3), ["bare-d3"]),
        ("D6", D6, ["bare-d6"]),
        ("Dam D3", D3, []),
        ("Dam6", Amount(6), []),
    ],
)
def test_a_bare_d3_or_d6_is_remarked_on(text, damage, remarks):
    reading = parse_attack(f"A2 3+ S4 AP1 {text}")
    assert reading.attack[0].damage == damage
    assert [remark.code for remark in reading.remarks] == remarks


def test_an_ability_taken_into_a_name_is_remarked_on():
    (remark,) = parse_attack("lethal bolter A2 3+ S4 AP1 D1").remarks
    assert remark[:2] == ("name-holds-ability", "lethal")


@pytest.mark.parametrize("style", [str, full_width])
@pytest.mark.parametrize(
    ("text", "target"),
    [
        ("T9 / 2+ / 4++", TANK),
        ("耐久力9、基礎セーブ2+、スペシャルセーブ4+", TANK),
        ("耐9 アーマーセーヴ2+ 特防4+ 傷16 痛みを知らぬ者5+", replace(TANK, wounds=16, feel_no_pain=5)),
        ("T9 2+ save 4+ invuln 5+ fnp 2 wounds", replace(TANK, feel_no_pain=5, wounds=2)),
        ("T9 2+ invuln 4+ fnp 5+ wounds 2", replace(TANK, feel_no_pain=5, wounds=2)),
        ("Boyz (20) T9 2+ 4++", replace(TANK, name="Boyz", count=20)),
        ("ボーイ×20 耐9 防2+ 特防4+ 遮蔽あり", replace(TANK, name="ボーイ", count=20, cover=True)),
        ("inv4 sv2+ t9 fnp5", replace(TANK, feel_no_pain=5)),
        ("T9 2+ 4+ invuln 5+++ x3", replace(TANK, feel_no_pain=5, count=3)),
        ("T9 2+ 4++ 遮蔽、隠密能力、ビークル", replace(TANK, cover=True, stealth=True, keywords=("vehicle",))),
        ('Tank 10" 9 2+ 16 6+ 3 4++', replace(TANK, name="Tank", wounds=16, inert=("LD6+", "OC3"))),
        ('Lord in Heavy Armour 5" 9 2+ 16 6+ 3 4+', replace(TANK, name="Lord in Heavy Armour", wounds=16, inert=("LD6+", "OC3"))),
        ('Jet\t20"+\t9\t2+\t16\t6+\t-\t4+*', replace(TANK, name="Jet", wounds=16, inert=("LD6+",), has_footnote=True)),
        ("T9 2+; 4++\ncover", replace(TANK, cover=True)),
        ("T9 2+ 4++ FNP 4+ against psychic attacks and mortal wounds", replace(TANK, pain_mortal=4, pain_psychic=4)),
        ("T9 2+ 4++ -1 to wound, -1D", replace(TANK, wound_modifiers=(-1,), damage_reduction=1)),
    ],
)  # fmt: skip
def test_targets_as_players_write_them(style, text, target):
    assert parse_target(style(text)) == target


@pytest.mark.parametrize(
    ("parse", "text", "code", "values"),
    [
        (parse_attack, "A2 3+ S4 AP1 D1 [Lethl Hits]", "unknown-word", {"word": "Lethl Hits", "nearest": "Lethal Hits"}),
        (parse_attack, "A2 3+ S4 AP1 D1 [Anti-Vehical 4+]", "unknown-word", {"nearest": "Anti-Vehicle 4+"}),
        (parse_attack, "A2 3+ S4 AP1 D1 [Sustained Hits]", "unknown-word", {"nearest": "Sustained Hits 1"}),
        (parse_attack, "A2 3+ S4 banana AP1 D1", "unknown-word", {"word": "banana"}),
        (parse_attack, "A2 3+ S4 AP1 D1 [cover]", "wrong-side", {"side": "target"}),
        (parse_attack, "A2 S4 AP1 D1", "missing-stat", {"stat": "skill"}),
        (parse_attack, "A2 3+ S4 D1", "missing-stat", {"stat": "ap"}),
        (parse_attack, "A2 3+ S4 AP1", "missing-stat", {"stat": "damage"}),
        (parse_attack, "2 3+ 4 -1", "missing-stat", {"stat": "damage"}),
        (parse_attack, "2 3+ 4 1", "short-row", {}),
        (parse_attack, "", "missing-stat", {"stat": "attacks"}),
        (parse_attack, "A2 3+ S4 AP1 D1 S5", "conflict", {"first": "S4", "second": "S5"}),
        (parse_attack, "A2 3+ S4 AP1 D1 7", "stray-value", {"word": "7"}),
        (parse_attack, "A2 1+ S4 AP1 D1", "out-of-range", {"word": "1+"}),
        (parse_attack, "A D8 3+ S4 AP1 D1", "bad-die", {"word": "D8"}),
        (parse_attack, "A2.5 3+ S4 AP1 D1 [x]", "unknown-word", {}),
        (parse_attack, 'Bolt rifle 5 24" 2 3+ 4 -1 1', "stray-value", {"word": "5"}),
        (parse_attack, "Vortex\t6\"\t1\t2+\t*\t*\t*\t-", "varying-stat", {}),
        (parse_attack, "A2 3+ S4 AP1 D1 [230 banana]", "unknown-word", {"nearest": "none"}),
        (parse_attack, "A2 3+ S4 AP1 D1 D3 mortal wounds", "mortals-apart", {}),
        (parse_attack, "A2 3+ S4 AP-2 D1 -1 AP", "ambiguous-ap", {"ap": 2, "amount": 1}),
        (parse_target, "5x T4 3+ W2; T4 2+", "missing-stat", {"stat": "wounds"}),
        (parse_attack, "A2 3+ S4 AP1 D1 melta", "needs-value", {"word": "melta"}),
        (parse_attack, "A2 3+ S4 AP1 D1 and", "unknown-word", {"nearest": "none"}),
        (parse_attack, "A1 [" + "ﷺ" * 5996, "too-long", {}),
        (parse_target, "5 terminators in covr T5 2+ W3", "unknown-word", {"nearest": "cover"}),
        (parse_attack, "q\n" * 101, "too-many-words", {}),
        (parse_target, "1 " * 101, "too-many-words", {}),
        (parse_target, "3+ W2", "missing-stat", {"stat": "toughness"}),
        (parse_target, "T4 W2", "missing-stat", {"stat": "save"}),
        (parse_target, "T4 3+ 4+", "conflict", {}),
        (parse_target, "T4 3+ [covr]", "unknown-word", {"nearest": "cover"}),
        (parse_target, "marines", "unknown-name", {"name": "marines"}),
    ],
)  # fmt: skip
def test_nothing_is_dropped_or_assumed(parse, text, code, values):
    refusal = refusal_from(parse, text)
    assert refusal.code == f"wh-{code}" and values.items() <= refusal.values.items()


def test_words_after_a_saved_name_add_to_it_or_replace():
    target = parse_target("3x My-Tank [cover] 3+", {"my-tank": "T9 2+ 4++", "my": "T1 7+"})
    assert target == replace(TANK, name="my-tank", count=3, cover=True, save=3)
    attack = parse_attack(
        "guns lethal; A5 2+ S7 -2 D2 sus1", {"guns": "A2 3+ S4 AP1 D1;" * 2}
    ).attack
    assert attack == (*[replace(GUN, lethal=True)] * 2, BLADE)


def test_a_count_of_a_saved_squad_multiplies_it():
    attack = parse_attack("2x squad", {"squad": "9x A2 3+ S4 AP1 D1; A3 3+ S8 AP2 D2"}).attack
    assert [weapon.count for weapon in attack] == [18, 2]


def test_a_whole_profile_is_not_taken_for_a_saved_name():
    (weapon,) = parse_attack('Plasma gun 24" 2 3+ 4 -1 1', {"plasma": "4x A1 2+ S9 AP3 D3"}).attack
    assert weapon == replace(GUN, name="Plasma gun")


@pytest.mark.parametrize("text", ["3 heavy tank", "Heavy Tank x3", "3体の戦車", "戦車3体"])
def test_a_saved_name_with_a_count(text):
    assert parse_target(text, dict.fromkeys(["heavy-tank", "戦車"], "T9 2+")).count == 3


def test_a_mistyped_ability_in_a_name_is_remarked_on():
    remarks = parse_attack('❶ Bolter leathal hits 24" 2 3+ 4 -1 1').remarks
    assert remarks == (("name-holds-ability", "leathal", 0),)


def test_a_name_must_not_be_notation():
    assert all(map(is_notation, ["a5", "T4 marines", "lethal", "a;b", "5x", " "]))
    assert not any(map(is_notation, ["my-terminators", "heavy bolter", "ターミネイター"]))


@pytest.mark.parametrize("japanese", [False, True])
def test_what_is_written_back_reads_the_same(japanese):
    for case in cases("warhammer"):
        attack, target = (*parse_attack(case["attack"]).attack, FRAG), parse_target(case["target"])
        assert parse_attack(spell_attack(attack, japanese=japanese)).attack == attack
        assert parse_target(spell_target(target, japanese=japanese)) == target


@pytest.mark.parametrize(
    ("typed", "plain"),
    [
        ("lethal hits on 5+", "lethal hits, crit 5+"),
        ("+1 to hit and wound", "+1 hit, +1 wound"),
        ("reroll 1 hit", "reroll one hit"),
        ("AP+1", "+1 AP"),
    ],
)
def test_modifiers_as_players_say_them(typed, plain):
    gun = "A2 3+ S4 AP-1 D1"
    assert parse_attack(f"{gun} {typed}").attack == parse_attack(f"{gun} {plain}").attack


@pytest.mark.parametrize("words", ["reroll 1s", "reroll damage 1s"])
def test_a_reroll_that_could_be_several_is_asked_about(words):
    assert refusal_from(parse_attack, f"A2 3+ S4 AP-1 Dam D6 {words}").code == "wh-which-reroll"


@pytest.mark.parametrize(
    "typed", ["5x T4 3+ W2 + T5 2+ W5 character", "5x T4 3+ W2; T5 2+ W5 リーダー"]
)
def test_a_leader_as_players_write_one(typed):
    assert parse_unit(typed) == parse_unit("5x T4 3+ W2; T5 2+ W5 [character]")
