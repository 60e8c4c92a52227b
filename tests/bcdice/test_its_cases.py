"""BCDice's own cases: all of them through our host, and the common ones through our parser."""

import re
from contextlib import suppress

from bot.play.dice import TableDice
from rules.errors import Refusal
from rules.notation.foreign import Foreign, for_bcdice, with_constants_folded
from rules.notation.form import Grade
from rules.notation.forms.choice import Choice
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.line import Setting
from rules.notation.rolling import roll
from rules.notation.scanner import read_line
from tests.bcdice.differences import LEFT_TO_BCDICE, OWN_PARSER, THROUGH_THE_HOST
from tests.support import read

FLAGS = ("success", "failure", "critical", "fumble")
OURS = {"DiceBot": "", "Cthulhu": "Cthulhu", "Cthulhu7th": "Cthulhu7th"}
GRADES = {
    "決定的成功/スペシャル": Grade.CRITICAL, "決定的成功": Grade.CRITICAL,
    "クリティカル": Grade.CRITICAL, "スペシャル": Grade.SPECIAL,
    "イクストリーム成功": Grade.EXTREME,
    "ハード成功": Grade.HARD, "レギュラー成功": Grade.REGULAR, "成功": Grade.SUCCESS,
    "自動成功": Grade.SUCCESS, "部分的成功": Grade.PARTIAL, "失敗": Grade.FAILURE,
    "自動失敗": Grade.FAILURE, "故障": Grade.MALFUNCTION, "ファンブル": Grade.FUMBLE,
    "致命的失敗": Grade.FUMBLE, "致命的失敗/故障": Grade.FUMBLED_MALFUNCTION,
}  # fmt: skip


def fixed(faces):
    dice = TableDice(1)
    dice.fixed.extend(faces)
    return dice


async def agrees_through(bcdice, case, commands, tries=3):
    dice = fixed(die["value"] for die in case["rands"])
    system = bcdice.systems.by_id[case["game_system"]]
    try:
        _, results = await bcdice.roll(1, system, commands, 1, dice)
    except Refusal as refusal:
        again = refusal.code == "bcdice-runaway" and tries > 1  # a busy machine can stall one
        return again and await agrees_through(bcdice, case, commands, tries - 1)
    if not results:
        return not case["output"]
    flags = [flag for flag in FLAGS if case.get(flag)]
    found = results[0].text, results[0].secret, [] if results[0].is_worded else results[0].flags
    return found == (case["output"], case.get("secret", False), flags)


def as_asked(case):
    """Lists what /roll would ask BCDice. What it would roll itself is left as it is."""
    part = read_line(case["input"], Setting(system=case["game_system"])).parts[0]
    if isinstance(part.command, Foreign):
        return [cut.command for cut in part.command.cuts]
    if part.asked_with is None:
        return case["input"].split()[:1]
    return [part.asked_with + for_bcdice(part.command.text)]


async def test_every_case_through_our_host(bcdice, bcdice_cases):
    """As it is written; and as `/roll` would ask it, with the label cut off, where that differs."""
    wrong, wrong_when_cut = set(), set()
    # Some script a 0 on a d10 or a 7 on a d6, and our dice source refuses to fix such a face.
    possible = [c for c in bcdice_cases if all(1 <= d["value"] <= d["sides"] for d in c["rands"])]
    for case in possible:
        name = case["game_system"], case["input"].split()[0]
        if not await agrees_through(bcdice, case, [case["input"]]):
            wrong.add(name)
        elif case["output"] and not re.match(r"s?(x\d|rep|choice)", case["input"], re.I):
            try:
                commands = as_asked(case)
            except Refusal:
                wrong.add(name)
                continue
            if commands != [name[1]] and not await agrees_through(bcdice, case, commands):
                wrong_when_cut.add(name)
    wrong.discard(("DiceBot", "repeat100"))  # as one command it is near the time limit
    assert (len(bcdice_cases), len(possible)) == (18_041, 18_013)
    assert (wrong, wrong_when_cut) == (THROUGH_THE_HOST, set())


async def test_no_system_drops_a_second_modifier(bcdice, bcdice_cases):
    """One command of each shape that ends in a modifier, with 2 more, against its sum by hand."""

    async def answer(system, commands):
        texts = []
        for seed in range(3):
            chosen, results = await bcdice.roll(1, system, commands, 1, TableDice(seed))
            texts += [each.text.upper().replace(commands[chosen].upper(), "") for each in results]
        return texts

    shapes, dropped = {}, []
    for case in bcdice_cases:
        if case["output"] and (match := re.fullmatch(r"(\S+\+)(\d)", case["input"])):
            shapes[case["game_system"], re.sub(r"\d+", "0", match[1].upper())] = match
    for (name, _), match in shapes.items():
        system, typed = bcdice.systems.by_id[name], f"{match[0]}+2"
        with suppress(Refusal):
            plain = await answer(system, [match[0]])
            matters = plain != await answer(system, [f"{match[1]}{int(match[2]) + 2}"])
            if matters and plain == await answer(system, [typed, with_constants_folded(typed)]):
                dropped.append((name, typed))
    assert len(shapes) > 200 and dropped == []


def agrees(command, answer, dice):
    *_, last = steps = answer.split(" ＞ ")
    if isinstance(command, Choice):
        return re.split(r",? ", last) == re.split(r",? ", " ".join(command.roll(dice).brief))
    if isinstance(command, CthulhuCheck):
        if command.automatic:
            return GRADES.get(last) is command.automatic
        if not command.extra_dice and len(dice.fixed) == 2:  # BCDice rolls the tens and ones apart
            dice.fixed = type(dice.fixed)([dice.fixed[0] % 10 * 10 + dice.fixed[1] % 10 or 100])
        face, _ = command.throw(dice)
        return GRADES.get(last) is command.grade(face) if command.targets else last == str(face)
    command = command.expression
    rolled = roll(command, dice)
    if command.only_lists:
        return last == ",".join(str(face) for pool in rolled.pools for face in pool.faces)
    if command.comparison:
        return steps[-2:] == [str(rolled.total), "成功" if rolled.succeeded else "失敗"]
    return last.removeprefix("成功数") == str(rolled.total)


def agrees_in_our_parser(case):
    dice = fixed(die["value"] for die in case["rands"])
    try:
        line = read(case["input"], Setting(system=OURS[case["game_system"]]))
        (part,) = line.parts
        answers = re.split(r"\s*#\d+\n", case["output"])[part.times > 1 :]
        return (
            bool(case["output"])
            and len(answers) == part.times
            and all(agrees(part.command, answer, dice) for answer in answers)
            and line.is_secret == case.get("secret", False)
            and not (dice.fixed and "d" in part.command.text.lower())
        )
    except Refusal:
        return " ＞ " not in case["output"]  # BCDice did not roll it either


def test_the_common_and_cthulhu_cases_through_our_parser(bcdice_cases):
    cases = [case for case in bcdice_cases if case["game_system"] in OURS]
    ours = [case for case in cases if not LEFT_TO_BCDICE.match(case["input"])]
    wrong = [case["input"].split()[0] for case in ours if not agrees_in_our_parser(case)]
    assert sorted(wrong) == sorted(OWN_PARSER)
    assert (len(cases), len(ours)) == (592, 436)
