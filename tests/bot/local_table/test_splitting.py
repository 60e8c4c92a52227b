"""Where the words of a line are split."""

import random

import pytest

from bot.play.errors import AmbiguousLineError, LineError
from bot.play.scanning import quoted


@pytest.fixture
async def table(game):
    await game.ok("/char new Aki ae", r'fill values:"Melee = 64\nMelee evasion = 40"')
    await game.ok("/table add d20 wild", r'fill "Sparks\nFrogs"')
    await game.ok("/init add name:Goblin initiative:12 hp:17 count:2")
    return game.table


READ = {
    "/ae roll Melee evasion": {"target": "Melee evasion"},
    "/ae roll Melee evasion leap": {"target": "Melee evasion", "label": "leap"},
    "/ae roll Melee big leap": {"target": "Melee", "label": "big leap"},
    "/ae roll 白兵 半分": {"target": "白兵 半分"},
    '/ae roll "Melee evasion" + 10': {"target": "Melee evasion + 10"},
    "/ae roll 46 climb 2": {"target": "46", "label": "climb", "boost": 2},
    "/ae roll 46 label:room 2": {"target": "46", "label": "room 2"},
    "/ae roll label:climb 46": {"target": "46", "label": "climb"},
    "/ae roll target:46 climb": {"target": "46", "label": "climb"},
    "/ae enemy 50 goblin archer": {"target": "50", "label": "goblin archer"},
    "/ae call 30 dave leap": {"target": "30", "player": "dave", "label": "leap"},
    "/ae will give 1 a b bob": {"action": "give", "amount": 1, "reason": "a b", "player": "bob"},
    "/table roll d20 wild 2": {"name": "d20 wild", "repeat": 2},
    "/table add Wild magic t.txt": {"name": "Wild magic", "file": "t.txt"},
    "/char new Sir Reginald": {"name": "Sir Reginald"},
    "/char new Aki sheet:Assault Engine": {"name": "Aki", "sheet": "ae"},
    "/char set Sneak Attack 3d6 + 2": {"name": "Sneak Attack", "value": "3d6 + 2"},
    "/char set Melee bonus 5": {"name": "Melee bonus", "value": "5"},
    "/char import name:Aki a.txt": {"name": "Aki", "file": "a.txt"},
    "/init add Goblin Boss 12": {"name": "Goblin Boss", "initiative": "12"},
    "/init add Rat Melee 7": {"name": "Rat", "initiative": "Melee", "hp": "7"},
    "/init add name:Rat 2 initiative:9": {"name": "Rat 2", "initiative": "9"},
    "/init hp Goblin 1 -3": {"name": "Goblin 1", "change": "-3"},
    "/init hp name:Goblin 1 -3": {"name": "Goblin 1", "change": "-3"},
    "/init note Goblin 2 on fire 2": {"name": "Goblin 2", "text": "on fire", "rounds": 2},
    "/roll d20+5 attack 1": {"dice": "d20+5 attack 1"},
    "/roll secret:true 1d20 + 5": {"dice": "1d20 + 5", "secret": True},
    '/roll 1d20 label:the "big" one': {"dice": "1d20", "label": 'the "big" one'},
    "/mtg check red 3 goblin 1": {"colour": "red", "difficulty": 3, "label": "goblin 1"},
    "/40k odds 10 Boyz + Warboss T4 3+": {"attack": "10 Boyz + Warboss", "target": "T4 3+"},
    "/40k odds Boyz Boyz + Warboss": {"attack": "Boyz", "target": "Boyz + Warboss"},
    "/40k odds Necron Warriors": {"attack": "Necron Warriors"},
    '/40k odds "10 Boyz" + Warboss': {"attack": "10 Boyz + Warboss"},
    '/40k odds "A1 3+" led': {"attack": "A1 3+", "target": "led"},
    "/40k odds attack:boyz termagants": {"attack": "boyz", "target": "termagants"},
    "/40k matrix against:10 Termagants": {"against": "10 Termagants"},
}


async def test_words_are_split_where_the_values_make_sense(table):
    assert {line: (await table.read(line))[1] for line in READ} == READ


async def test_two_plausible_splits_are_both_offered_as_lines_that_work(game, table):
    await game.ok("/table add loot", r'fill "a\nb"', '/table add "loot 2"', r'fill "c\nd"')
    for line, meanings in {
        "/table roll loot 2": [{"name": "loot", "repeat": 2}, {"name": "loot 2"}],
        "/init add name:Rat 12": [{"name": "Rat 12"}, {"name": "Rat", "initiative": "12"}],
        "/char new Player A": [{"name": "Player", "sheet": "ae"}, {"name": "Player A"}],
    }.items():
        with pytest.raises(AmbiguousLineError) as asked:
            await table.run(line)
        assert [(await table.read(each))[1] for each in asked.value.lines] == meanings


async def test_a_slip_is_named_and_seats_nobody(table):
    for line, said in {
        "/ae odds 46 fill": "rules takes one of",
        "/char new Aki sheet:": "needs sheet",
        "/ae will spend 1 extra attack": "two ways",
    }.items():
        with pytest.raises(LineError, match=said):
            await table.run(line)
    assert list(table.players) == ["alice"]


NAMES = ["Rat", "Sir Reginald", "dark_lord", "血の軍団！", "Half-Orc the Bold"]
AMOUNTS = ["12", "1d20+2", "2d6 + 3"]
LABELS = ["leap", "over the wall", "罠 解除"]
COMMANDS = {
    "ae roll": {"target": ["46", "Melee", "Melee evasion", "Melee + 10"], "label": LABELS},
    "char set": {"name": NAMES, "value": AMOUNTS},
    "init add": {"name": NAMES, "initiative": AMOUNTS, "hp": AMOUNTS, "count": [2]},
    "init hp": {"name": ["Goblin 1", "Goblin 2"], "change": ["-3", "+1d4 + 1", "=5"]},
    "init note": {"name": ["Goblin 1"], "text": ["prone", "on fire"], "rounds": [3]},
    "table roll": {"name": ["d20 wild"], "repeat": [1, 12], "secret": [True, False]},
    "mtg check": {"colour": ["red"], "difficulty": [3], "label": LABELS, "secret": [True]},
}


async def test_values_come_back_however_they_are_written(table):
    chance = random.Random(1)
    for _ in range(400):
        command, pools = chance.choice(list(COMMANDS.items()))
        names = list(pools)[: chance.randint(2, len(pools))]
        meant = {name: chance.choice(pools[name]) for name in names}
        texts = {name: chance.choice([str, quoted])(str(value)) for name, value in meant.items()}
        by_place = chance.randint(0, len(names))
        named = [f"{name}:{texts[name]}" for name in names[by_place:]]
        chance.shuffle(named)
        line = " ".join([f"/{command}", *(texts[name] for name in names[:by_place]), *named])
        assert await table.read(line) == (command, meant), line
