"""Looks for text that a parser is slow on, by repeating fragments up to its size limit.

python -m tests.benchmarks.fuzz [SUBJECT...]   breeds slow inputs, and prints each parser's worst
python -m tests.benchmarks.fuzz --quick        fails if the time on any input outgrows its size
"""

import argparse
import gc
import random
import sys
import tempfile
import threading
import time
import tracemalloc
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from bot.cogs.dice.chat import is_a_roll
from bot.datasheets.cache import load
from bot.play.lines import LineError, read_command
from rules.characters import character
from rules.characters.character import Character
from rules.characters.game_forms import from_form
from rules.characters.importing import read_characters
from rules.characters.saving_throws import save_in
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.magic.building import Catalogue
from rules.magic.card_line import LONGEST_LINE
from rules.magic.cards import MAX_CARDS
from rules.magic.decklist import MAX_BYTES, read_decklist
from rules.magic.names import card_key
from rules.notation.called import choices_in, with_its_target
from rules.notation.line import Setting, folded
from rules.notation.names import Game
from rules.notation.repair import nearest
from rules.notation.scanner import read_line
from rules.notation.tree import MAX_LENGTH
from rules.tables import table
from rules.tables.reading import read_table
from rules.text import tidy
from rules.warhammer.armies.importing import MAX_TEXT as MAX_LIST
from rules.warhammer.armies.importing import mustered, read_listing
from rules.warhammer.mentions.finding import Known
from rules.warhammer.mentions.sides import read_party
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.target_parser import parse_unit
from rules.warhammer.plan import plan_attack
from rules.warhammer.profiles import MAX_TEXT
from tests.rules.worst_inputs import SAVED_ATTACKS, SAVED_TARGETS
from tests.support import read

STEP = 8  # between the two sizes compared
# Over that step, linear work grows as fast as the text, and quadratic work 8 times faster.
STEEPEST = 3.5
MOST_FOR_DOUBLE = 2.8
TOO_BRIEF_TO_JUDGE = 0.002
SERIAL = "§"  # stands for a different number each time


class Pump(NamedTuple):
    before: str
    repeated: str
    after: str

    def text(self, size, measure=len):
        room = size - measure(self.before + self.after)
        first, *rest = self.repeated.split(SERIAL)
        times = room // measure("00000".join([first, *rest]))
        if not rest:
            return self.before + first * times + self.after
        copies = (f"{n % 100_000:05}".join([first, *rest]) for n in range(times))
        return self.before + "".join(copies) + self.after


class Subject(NamedTuple):
    read: Callable
    limit: int
    fragments: str  # divided by ¦
    known: list[Pump]  # valid frames to mutate, and shapes that have been slow
    make: Callable = Pump.text  # from a pump and a size, what `read` takes
    scale: int = 1  # a search runs on inputs this many times smaller
    quick_cases: int = 250


def as_file(pump, size):
    return pump.text(size, lambda text: len(text.encode())).encode()


def as_many_lines(pump, size, lines=MAX_CARDS):
    line = pump.text(size).replace("\n", " ")
    return "\n".join(line.replace("a", f"{n:x}"[-1], 1) for n in range(lines))


def read_dice(text):
    try:
        read(text)
    except Refusal:
        nearest(folded(text), read)


def read_deck(source):
    Catalogue().missing(read_decklist(source).main)


def read_attack(text):
    plan_attack(parse_attack(text, SAVED_ATTACKS).attack, TARGET, 11)


def read_named(text):
    read_line(text, Setting(SHEET))
    read_line(text, Setting(SHEET, "SwordWorld2.5", is_question=True))


def read_on_game_sheets(text):
    for sheet in GAME_SHEETS:
        with suppress(Refusal):
            read_line(text, Setting(sheet))
    with suppress(Refusal):
        choices_in(with_its_target(text))
    save_in(text)


def read_game_form(text):
    for game in (Game.SEVENTH, Game.D20):
        with suppress(Refusal):
            from_form(game, "a", text, japanese=False)


def read_sheets(source):
    for each in read_characters(source, "a").characters:
        Sheet(each)


def read_rows(source):
    read_table(source, "a")


def read_typed_line(text):
    options = [{"name": name, "type": 3} for name in ("dice", "label")]
    read_command(f"/roll {text}", {"roll": {"options": options}}, str)


TARGET = parse_unit("5x T4 3+ W2")
SHEET = Sheet(Character(name="a", values={"a": "1", "a a": "d6+a"}, palette=("CC<={a} 【森】",)))
GAME_SHEETS = [Sheet(from_form(game, "a", "DEX 14", japanese=False)) for game in Game]
CHECK = "stealth¦listen¦目星¦ DC 15¦ dex¦ save¦ vs ¦ or ¦か¦判定¦ bonus¦ to hit¦ 有利¦SANC 1/1d6"
WEAPON = "A1 3+ S4 AP0 D1"
ANYWHERE = (
    " ¦ ¦\t¦\n¦a¦1¦0¦§¦!¦-¦+¦/¦,¦(¦)¦[¦]¦\"¦'¦é¦ﷺ¦森¦ｶﾞ¦\u0315\u0301\u0323\u0334¦\u200b¦😀¦\u1680¦٣"
)
DICE = (
    "d¦d6¦2d6¦3b6>=4¦kh¦ dl1¦ro<3¦*¦x¦>=¦#¦ー¦AE¦AES¦46¦;¦ adv¦x2 ¦S¦CC¦<=¦choice¦ t3¦r1¦e¦[a]¦ a"
)
PROFILE = (
    "A¦D3¦d6+1¦3+¦S4¦AP-1¦Dam¦;¦5x¦x¦×1¦1体¦ tl¦ lh¦ sus 1¦ +1 hit¦anti-¦anti-fly 4+¦"
    "reroll ¦N/A¦「¦.¦2 attacks ¦4+ inv ¦a bs s ¦range "
    f"¦{WEAPON}¦gun¦gun 7¦T4¦ W2¦ cover¦ M6¦ fly¦unit 7"
)
CARD = (
    "4 ¦x¦×¦枚¦Forest¦{¦}¦{G}¦{§}¦{key=0}¦W¦《¦》¦「¦ // ¦ (ab) ¦(あ)¦★¦<¦>¦^¦*F*¦#¦|"
    "¦黒¦2マナ¦土地¦SB:¦\U000f0000"
)
FILE = f"{CARD}¦\r¦\x0c¦\n\n¦//¦```¦Sideboard¦Deck¦Lands¦name¦=¦0 a\n¦1 a\n¦;"
ARMY = "Boyz¦ (80 points)¦• ¦1x ¦Boy¦Choppa¦: ¦ with ¦Attached as: Leader¦\n  ¦\n"
MARKUP = '<a>¦</a>¦<a/>¦<¦>¦ b§=""¦&amp;¦<!--¦-->¦<?a?>¦ xmlns="¦<card number="0" name="a"/>¦<zone>'


@cache
def datasheets():
    with tempfile.TemporaryDirectory() as folder:
        return load(Path(folder))


def files(fragments, *known):
    return Subject(read_deck, MAX_BYTES, fragments, list(known), as_file, 16, 12)


SUBJECTS = {
    "dice": Subject(
        read_dice,
        MAX_LENGTH,
        DICE,
        [Pump("d6", "+d6", ""), Pump("d6 ", "1", "!"), Pump("AE46", "+1", " a")],
    ),
    "hosted": Subject(
        lambda text: read_line(text, Setting(system="SwordWorld2.5")),
        MAX_LENGTH,
        DICE,
        [Pump("K1", " +1", "")],
    ),
    "game-roll": Subject(
        read_on_game_sheets,
        MAX_LENGTH,
        f"{DICE}¦{CHECK}",
        [Pump("stealth", "+1", " DC a"), Pump("listen", " vs", ""), Pump("8d6 ", "dex save ", "")],
        quick_cases=120,
    ),
    "game-form": Subject(
        read_game_form,
        4000,
        f"{CHECK}¦STR ¦ = ¦50%¦ damage ¦Skills ¦16 (+3)¦\n",
        [Pump("", "a 1 ", ""), Pump("STR 1", " a", ""), Pump("", "a§ 1%, ", ""), Pump("", "a", "")],
        quick_cases=120,
    ),
    "attack": Subject(
        read_attack,
        MAX_TEXT,
        PROFILE,
        [
            Pump(WEAPON, " tl", ""),
            Pump("", f"{WEAPON}{' tl' * 60};", ""),
            Pump("", f"{WEAPON}\n{'tl ' * 60}\n", ""),
            Pump("", f"gun 7{' tl' * 64};", ""),
            Pump("", "1", f" a {WEAPON}"),
            Pump("", f"{WEAPON}\n" + "tl\n" * 60, ""),
        ],
        quick_cases=120,
    ),
    "target": Subject(
        lambda text: parse_unit(text, SAVED_TARGETS),
        MAX_TEXT,
        PROFILE,
        [Pump("T4 3+", " fly", ""), Pump("", "a", " T4 3+"), Pump("unit 7", " ", "cover")],
    ),
    "army-list": Subject(
        lambda text: mustered(read_listing(text), datasheets(), "a"),
        MAX_LIST,
        ARMY,
        [
            Pump("Boyz (80 points)\n", "• 1x Choppa, Slugga, zap§\n", ""),
            Pump("", "Boyz (80 points): " + "2x slugga, " * 40 + "\n", ""),
            Pump("", "a (" * 190 + "\n", ""),
        ],
        scale=8,
        quick_cases=30,
    ),
    "unit-name": Subject(
        lambda text: read_party(text, Known(datasheets())),
        1000,
        f"{PROFILE}¦boyz¦ + warboss¦ with ¦slugga",
        [Pump("boyz", " + warbos", ""), Pump("boyz", ", 1 big shoota", "")],
        quick_cases=60,
    ),
    "card-key": Subject(
        card_key, MAX_TEXT, CARD, [Pump("", "é/", ""), Pump("", "\u0315\u0334", "")]
    ),
    "card-lines": Subject(
        read_deck,
        LONGEST_LINE,
        CARD,
        [
            Pump("1 a (ab) ", "1", "!"),
            Pump("1 a", "é/", " {1}"),
            Pump("1 a", "《", ""),
            Pump("1 a", "黒", ""),
            Pump("1 a ", "{G}", ""),
        ],
        as_many_lines,
        40,
        40,
    ),
    "text-list": files(
        FILE,
        Pump("2 Forest\n#😀\n", "// 1 lands and\n", ""),
        Pump("2 Forest\n", "lands & lands\n", ""),
        Pump("2 Forest\n//", "ﷺ", ""),
        Pump("2 Forest\n", "0 a\n\n", ""),
        Pump("2 Forest\nSideboard\n", f"1 {'é/' * 70}§\n", ""),
    ),
    "csv-list": files(
        FILE, Pump("Count,Name\n2,Forest", ",", ""), Pump("Count,Name\n2,Forest\n", "0,a\n", "")
    ),
    "xml-list": files(
        MARKUP,
        Pump('<Deck><card number="2" name="Forest"/>', "<a/>", "</Deck>"),
        Pump('<Deck><card number="2" name="Forest"', ' b§=""', "/></Deck>"),
        Pump("<Deck xmlns='", "a", f"'>{'<a/>' * 200}</Deck>"),
    ),
    "names": Subject(
        read_named,
        MAX_LENGTH,
        f"{DICE}¦{{a}}¦{{¦}}¦+a",
        [Pump("d6", "+a", ""), Pump("森", "+a a", "")],
    ),
    "palette": Subject(
        read_sheets,
        character.MAX_TEXT,
        f"{DICE}¦//¦=¦{{a}}¦{{¦【¦】¦§\n¦:",
        [Pump("", "d6 【a§】\n", ""), Pump("d6 ", "【", "\nd6"), Pump("d6\n", "//a§=1\n", "")],
        as_file,
        8,
        40,
    ),
    "table": Subject(
        read_rows,
        table.MAX_TEXT,
        "1d6¦2d6¦:¦1-3 ¦;¦|¦~¦to¦§,a\n¦\r¦00¦.¦d66",
        [Pump("", "a§\n", ""), Pump("1d2\n1:a\n2", " ", "b"), Pump("1,a\n2,b", ",", "")],
        as_file,
        16,
        40,
    ),
    "chat": Subject(
        lambda text: is_a_roll(tidy(text), has_system=True),
        MAX_LENGTH,
        f"{DICE}¦{{¦}}¦:",
        [Pump("1d6", "{", "森"), Pump("", "1", "森"), Pump(":", "a", "")],
    ),
    "typed-line": Subject(
        read_typed_line,
        MAX_TEXT,
        "dice:¦label:¦:¦\\¦“¦”¦ \"¦ '¦a:¦ab:",
        [Pump('dice:"', "a ", '"'), Pump("", "a ", ""), Pump("", "a:", ""), Pump("", "'a ", "")],
    ),
}


def mutated(pump, subject, chance):
    fragments = f"{subject.fragments}¦{ANYWHERE}".split("¦")
    parts = list(pump)
    for _ in range(chance.randint(1, 3)):
        index = chance.choice([0, 1, 1, 1, 2])
        part, new = parts[index], chance.choice(fragments) * chance.choice([1, 1, 1, 2, 25])
        cut = chance.randint(0, len(part))
        ways = [new, part + new, part[:cut] + new + part[cut:], part[:cut] + new, part[cut:] or new]
        parts[index] = chance.choice(ways)[: min(300, subject.limit // STEP // 3)]
    return Pump(*parts)


def cpu_seconds(subject, source, tries=1):
    times = []
    for _ in range(tries):
        started = time.thread_time()
        with suppress(Refusal, LineError):
            subject.read(source)
        times.append(time.thread_time() - started)
    return min(times)


def sample(subject, pump, step=1):
    """The input at the size that a search uses, or `step` times smaller."""
    if subject.make is as_many_lines:
        return as_many_lines(pump, subject.limit // step, MAX_CARDS // subject.scale)
    return subject.make(pump, subject.limit // subject.scale // step)


def growth(subject, pump):
    """How many times faster than the text the time grows.

    0 unless that is too steep in each of three measurements, each of more tries than the last.
    """
    long, short = sample(subject, pump), sample(subject, pump, STEP)
    # Only whole copies fit, so the short text may be far shorter than was asked for.
    step = max(STEP, len(long) / max(len(short), 1))
    for tries in (1, 3, 9):
        large = cpu_seconds(subject, long, tries)
        if large < TOO_BRIEF_TO_JUDGE:
            return 0
        steepness = large / cpu_seconds(subject, short, tries) / step
        # A slower path that only long text takes is a step, and is linear from there on.
        half = sample(subject, pump, 2)
        if steepness < STEEPEST or large < MOST_FOR_DOUBLE * cpu_seconds(subject, half, tries):
            return 0
    return steepness


def check_growth(name, subject, chance):
    mutants = [
        mutated(chance.choice(subject.known), subject, chance) for _ in range(subject.quick_cases)
    ]
    steep = {pump: ratio for pump in subject.known + mutants if (ratio := growth(subject, pump))}
    for pump, ratio in steep.items():
        print(f"{name}: the time grows {ratio:.1f} times faster than the text: {pump!r}")
    return not steep


def longest_hold(subject, source):
    """The most CPU time that passes while another thread cannot get the GIL."""
    gaps, done = [0.0], threading.Event()

    def watch():
        before = time.process_time()
        while True:
            finished = done.wait(0.0005)
            gaps.append((now := time.process_time()) - before)
            before = now
            if finished:
                return

    sys.setswitchinterval(0.0005)
    watcher = threading.Thread(target=watch)
    watcher.start()
    cpu_seconds(subject, source)
    done.set()
    watcher.join()
    return max(gaps)


def peak_bytes(subject, source):
    tracemalloc.start()
    cpu_seconds(subject, source)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def search(name, subject, chance, seconds):
    """Each known shape breeds apart, so that one slow family does not hide the others."""
    best = [(cpu_seconds(subject, sample(subject, pump), 2), pump) for pump in subject.known]
    deadline, cases = time.monotonic() + seconds, 0
    while time.monotonic() < deadline:
        family = (cases := cases + 1) % len(best)
        record, parent = best[family]
        pump = mutated(chance.choice([parent, parent, subject.known[family]]), subject, chance)
        source = sample(subject, pump)
        if cpu_seconds(subject, source) > record:
            best[family] = max(best[family], (cpu_seconds(subject, source, 2), pump))
    print(f"{name}, {cases} cases")
    for _, pump in sorted(best, reverse=True):
        source = subject.make(pump, subject.limit)
        print(
            f"  {1000 * cpu_seconds(subject, source, 2):7.1f} ms"
            f" {peak_bytes(subject, source) / 1e6:5.1f} MB"
            f"  GIL {1000 * min(longest_hold(subject, source) for _ in range(2)):4.1f} ms"
            f"  {tuple(pump)!r}",
            flush=True,
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("subjects", nargs="*", metavar="SUBJECT", help=", ".join(SUBJECTS))
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--seconds", type=float, default=30, help="of search for each subject")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    if unknown := set(options.subjects) - SUBJECTS.keys():
        parser.error(f"no such subject: {', '.join(unknown)}")
    read_deck("2 Forest é".encode())  # loads the decoder's models
    gc.freeze()
    passed = True
    for name in options.subjects or SUBJECTS:
        chance = random.Random(f"{options.seed} {name}")
        if options.quick:
            passed &= check_growth(name, SUBJECTS[name], chance)
        else:
            search(name, SUBJECTS[name], chance, options.seconds)
    if options.quick:
        print("No parser's time outgrows its input." if passed else "Too slow.")
    sys.exit(not passed)


if __name__ == "__main__":
    main()
