"""What players call units. Each stands for words of a datasheet's name."""

NICKNAMES = {
    "termy": "terminator", "termi": "terminator", "term": "terminator", "termie": "terminator",
    "gaunt": "termagant|hormagaunt", "gant": "termagant", "horma": "hormagaunt",
    "horm": "hormagaunt", "stealer": "genestealer", "fex": "carnifex", "tfex": "tyrannofex",
    "zoan": "zoanthrope", "zoey": "zoanthrope", "flyrant": "winged hive tyrant",
    "nid": "tyranid", "russ": "leman russ", "dorn": "rogal dorn", "guardsmen": "cadian shock troop",
    "scion": "tempestus scion", "lt": "lieutenant", "libby": "librarian", "apoth": "apothecary",
    "cap": "captain", "capt": "captain", "chappy": "chaplain", "dread": "dreadnought",
    "dready": "dreadnought", "bladeguard": "bladeguard veteran", "bgv": "bladeguard veteran",
    "dwk": "deathwing knight", "icc": "inner circle companion", "jpi": "assault intercessor jump",
    "aiwjp": "assault intercessor jump", "vanvet": "vanguard veteran", "vet": "veteran",
    "twc": "thunderwolf cavalry", "dc": "death company marine", "repex": "repulsor executioner",
    "lr": "land raider", "bobby g": "guilliman", "gman": "guilliman", "erad": "eradicator",
    "zerker": "berzerker", "berserker": "berzerker", "oblit": "obliterator", "dp": "daemon prince",
    "morty": "mortarion", "abby": "abaddon", "pbc": "plagueburst crawler", "guo": "great unclean",
    "loc": "lord of change|lord of contagion", "kos": "keeper of secret",
    "letter": "bloodletter", "mvb": "mutalith vortex", "csm": "legionary", "dda": "doomsday ark",
    "lhd": "lokhust heavy", "tsk": "silent king", "cron": "necron", "ndk": "nemesis dreadknight",
    "gmndk": "grand master nemesis", "ghaz": "ghazghkull", "ghazzy": "ghazghkull",
    "manz": "meganob", "grot": "gretchin", "fire warrior": "strike team|breacher team",
    "suit": "battlesuit", "custode": "custodian", "sob": "battle sister", "bss": "battle sister",
    "vahl": "morvenn vahl", "chicken": "ironstrider", "beserker": "berzerker",
    "zerk": "berzerker", "juggerlord": "lord juggernaut",
    "hammernator": "terminator assault", "thirster": "bloodthirster",
    "dc dread": "death company dreadnought", "dc dreadnought": "death company dreadnought",
    "dc captain": "death company captain", "pred": "predator", "vindi": "vindicator",
    "meph": "mephiston", "kab": "kabalite", "sorc": "sorcerer", "8bound": "eightbound",
}  # fmt: skip

MODEL_NICKNAMES = {"sarge": "sergeant", "sgt": "sergeant", "gemina": "geminae"}

RULE_NICKNAMES = {
    "oom": "oath of moment", "waagh": "waaagh", "wagh": "waaagh", "waaaagh": "waaagh",
    "ftgg": "for the greater good", "frfsrf": "first rank fire", "katah": "martial katah",
    "pact": "dark pact", "bracketed": "damaged",
    "gtf": "gladius task force", "oathed": "oath of moment", "contagion range": "afflicted",
    "twist of fate on 12": "twist on 12", "destiny's ruin on 10": "ruin on 10",
    "guided by stealth": "forward observers", "guided by stealth suits": "forward observers",
    "vowed objective": "vowed target", "pain token": "empowered",
}  # fmt: skip

# The one that is meant, unless the player's army has another of the kind.
USUAL = {"leman russ": "leman russ battle tank", "rogal dorn": "rogal dorn battle tank"}
