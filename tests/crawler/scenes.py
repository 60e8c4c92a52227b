"""Where a crawl starts, in each game. NAME stands for an awkward name, and SECRET for a private one."""

from typing import NamedTuple

NAMES = ["dark_lord", "Goblin 2", "d20", "2+", "血の軍団！", "a", "**@x** (b)"]
SECRET = "zzhidden"

ORKS = r"Boyz (80 points)\nWarboss (75 points)\nTrukk (70 points)"
NECRONS = r"Immortals (70 points)\nOverlord (85 points)"
DECK = r"4 Bolt {R}\n4 《竜/Dragon》 {4}{R}{R}\n4 Elf {G}\n4 Growth {1}{G}\n4 Mountain"


class Scene(NamedTuple):
    """The owner is alice. The stranger, mallory, has no part in it."""

    made: list[str]  # lines that set it up
    asked: list[str]  # lines whose answers are crawled; a slip starts with ?
    later: list[str]  # lines that make those answers stale
    listed: dict[str, str]  # a command that prints names in bold, and one that takes them back
    others: dict[str, object]  # values for required options, beside one that is suggested
    commands: tuple[str, ...]  # whose suggestions are taken


SCENES = {
    "dice": Scene(
        made=['/char new name:"NAME"', "/char set HP 20/25", "/char set str 3",
              '/char set name:"Sneak Attack" value:3d6+str', "/char import",
              r'fill text:"CC<=60 【目星】\nCC<=40 芸術(歌)\n1d8+{str} NAME" name:"NAME"',
              '/table add name:"NAME"', r'fill rows:"Sparks\n2d6 frogs\nSmoke"',
              '/table add name:"d20 wild"', r'fill rows:"Fog\nHail"'],
        asked=["/roll 2d6+4 crit", "/roll Sneak Attack", "/roll 目星 EX", "/roll 2d6 secret",
               "?/roll 2w6", "/odds 2d6>=9 reroll", "/char palette", "/char edit", "/char show",
               '/table roll name:"NAME"', '/table roll name:"d20 wild" secret:true',
               '/table show name:"NAME"', "/table draw cards 2", '/odds dice:"d20 wild"',
               '/table draw name:"NAME" secret:true', "/odds vtm6h2>=3", "/roll gen ggyp",
               "/roll dh+2+1d6>=14", "/odds cards",
               "/help", "/mydata delete", "/system", "/settings"],
        later=['/char delete name:"NAME"', '/table delete name:"NAME"', "/char new SECRET",
               '/table add name:"NAME SECRET"', r'fill rows:"SECRET\nSECRET too"', "/char use none"],
        listed={"/char list": "/char show name:{}", "/table list": "/table roll name:{}"},
        others={"value": "3"},
        commands=("roll", "odds", "char", "table", "system"),
    ),
    "turns": Scene(
        made=['/char new name:"NAME"', "/char set HP 20/25", "/init join 12",
              "/init add name:Wolf initiative:9 hp:17 count:2", "as bob", "/init join 3", "as alice",
              '/init add name:"NAME boss" initiative:5 hp:987 hidden:true'],
        asked=["/init next", "/init show", "/roll 1d6 damage", "/init hp Wolf 1 -1"],
        later=["/init remove Wolf 1", "/init next", "/init end", "/init add name:Rat initiative:1"],
        listed={"/init show": "/init hp name:{} change:-1"},
        others={"change": "-1", "text": "prone"},
        commands=("init",),
    ),
    "fight": Scene(
        made=["as bob", "/char new Aki", "/char set HP 20/25", "/init join 3", "as alice",
              '/char new name:"NAME"', "/char set HP 30/30", "/char set MP 90/90",
              '/char action name:"my NAME bite" check:1d20+5>=2 damage:1d4 cost:"MP 1"',
              "/char action name:Mend heal:1d4", '/init add name:"NAME" initiative:1d20+9 count:2'],
        asked=["/init next", '/roll dice:"my NAME bite"', '/roll dice:"my NAME bite" at:Aki',
               '/odds dice:"my NAME bite"', "/char action Mend", "/char palette", "/init reroll",
               "/char rest party:true", "/log", "/undo"],
        later=["/init remove Aki", "/char unset Mend", "/undo", "/char new SECRET", "/init end"],
        listed={"/init show": "/roll dice:Mend at:{}"},
        others={"change": "-1", "dice": "1d4 heal", "name": "Mend"},
        commands=("roll", "log", "init add"),
    ),
    "cthulhu": Scene(
        made=['/char new name:"NAME" sheet:coc7', r'fill values:"POW = 60\nINT = 99\nLuck = 99"',
              "as bob", "/char new Aki sheet:d20", r'fill values:"HP = 9\nAC = 12\nDEX = 14"',
              "/init join", "as alice", "/init add name:Ghoul initiative:9 hp:90 ac:12 hidden:true"],
        asked=["/roll dice:2d6 save:DEX 12 at:Ghoul", "/odds dice:2d6 DEX save 12 negates at:Ghoul",
               "/roll Listen", "/roll 聞き耳 vs 40", "/roll SANC 5/5", "/odds x2 SANC 1/1d6",
               "/call 1d20+1", "/call Listen or Dodge",
               "/call dice:1d20>=9 secret:true", "/char new Other sheet:coc6",
               "/roll dice:1d20+5 damage:1d4",
               "/odds dice:1d20+5 damage:1d4", "/char day"],
        later=['/char delete name:"NAME"', "/char new SECRET", "/char use none", "/init end"],
        listed={},
        others={},
        commands=(),
    ),
    "assault": Scene(
        made=['/char new name:"NAME" sheet:ae',
              r'fill values:"Melee = 64\nMelee evasion = 40\nRanged = 35\ninitiative = 9"',
              "/ae session start", "as bob", '/ae join name:"NAME 2"', "/ae bet alice 2", "as alice"],
        asked=["/ae roll 5", "/ae roll Melee evasion", "/ae call 30 bob", "/ae call 30", "/ae status",
               "/ae odds 46", "/ae log", "/ae enemy 35 secret:true label:SECRET", "/ae combat",
               "/char palette", "/ae session end"],
        later=["/ae roll 99", "/ae undo", "/ae roll 1", "/char new Other"],
        listed={},
        others={"target": "46"},
        commands=("ae",),
    ),
    "magic": Scene(
        made=["/mtg deck import", f'fill list:"{DECK}" name:"NAME"', "as bob", "/mtg shuffle",
              "as alice"],
        asked=["/mtg check red 3", "/mtg call red 2", "/mtg odds", "/mtg odds red 3", "/mtg deck show",
               "/mtg deck import", "/mtg shuffle", "/mtg rules"],
        later=['/mtg deck delete name:"NAME"', "/mtg deck import", f'fill list:"{DECK}" name:"NAME 2"'],
        listed={"/mtg deck list": "/mtg deck show name:{}"},
        others={},
        commands=("mtg",),
    ),
    "adventure": Scene(
        made=["/mtg deck import", f'fill list:"{DECK}" name:"NAME"', "as GM", "/mtg start", "as bob",
              "/mtg hand", "as alice", "/mtg hand", '/mtg token name:"NAME"'],
        asked=["/mtg hand", "/mtg board", "/mtg life -3", "/mtg odds suggest:True",
               "/mtg chance lands:2", "/mtg check red -1 secret:True", "/mtg draw",
               "/mtg mill", "/mtg call red 2"],
        later=["/mtg undo", "as GM", "/mtg scene boss:True", "as alice"],
        listed={},
        others={},
        commands=(),
    ),
    "warhammer": Scene(
        made=["as dark_lord!", "/40k army import", f'fill text:"{NECRONS}" name:"NAME"',
              "/40k army share", "as alice", "/40k army import", f'fill text:"{ORKS}" name:"NAME"',
              "/40k army attach warboss boyz", '/40k save name:guns attack:"10x A2 3+ S4 AP-1 D1"'],
        asked=['/40k odds attack:"Boyz (NAME)" target:"Immortals (NAME · dark_lord!)" phase:melee',
               '/40k odds attack:"guns; 10 Hellblasters" target:medium-infantry',
               '/40k roll attack:guns target:"5 Terminator Squad"', "/40k odds", "/40k matrix",
               '/40k matrix against:"NAME · dark_lord!"', '/40k matrix against:"10 Termagants"',
               '?/40k odds attack:"Chaos Rhino" target:gaunts',
               '/40k odds attack:"9 boyz, waaagh, war horde, in melee" target:"teq, one on 2 wounds"',
               '/40k matrix situation:"waaagh, charged"', '?/40k odds attack:leman target:knight',
               '/40k compare attack:Boyz attack2:"Boyz, no waaagh" target:meq situation:waaagh',
               '/40k kill target:"Immortals (NAME · dark_lord!)" chance:50', "?/40k kill target:gaunts",
               '/40k kill target:meq situation:"no hazardous, stationary"',
               '/40k odds attack:"10 Boyz" target:meq charge:8',
               '?/40k unit "Chaos Rhino"',
               '?/40k odds attack:"A2 3+ S4 AP-1 D1, -1 AP" target:"T4 3+"'],
        later=['/40k army delete name:"NAME"', "/40k delete guns", "/40k army import",
               f'fill text:"{ORKS}" name:"NAME SECRET"', "as dark_lord!", "/40k army share stop:true",
               "as alice"],
        listed={"/40k army list": "/40k army show name:{}"},
        others={"attack": "guns", "target": "medium-infantry", "leader": "Warboss", "name": "x y",
                "new_name": "another"},
        commands=("40k",),
    ),
}  # fmt: skip
