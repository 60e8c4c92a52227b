"""/ae enemy: checks with no Will, for one enemy or several."""

import re
from contextlib import suppress

from bot.common.assault.targets import has_names, read_target, with_notes_on
from bot.common.characters.service import NOBODY, sheet_of
from bot.common.d100_view import verdict_line
from bot.common.scene import service as scenes
from bot.common.scene.actors import acting, as_figure, with_its_sheet
from bot.common.secret import keep_secret
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined, one_line
from rules.assault.d100 import d100, effective, judge, swapped
from rules.characters.pools import is_hp_or_mp
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.secrecy import hiding_words
from rules.scene import finding
from rules.scene.journal import Event, Happening
from rules.text import tidy

_SWAP = re.compile(r"(?:^| )(?:swap|入れ替え)(?: |$)", re.I)


async def _sheet_named(request: Request, label: str) -> Sheet | None:
    """Finds an enemy in the order, or a character, with or without a number after its name."""
    scene = await scenes.look(request)
    figures = finding.fitting(scene.order, label) if scene.order else []
    if len(figures) == 1 and finding.key_of(figures[0].name) == finding.key_of(label):
        with suppress(Refusal):
            return (await as_figure(request, scene, figures[0])).sheet
    return await sheet_of(request, label) or await sheet_of(request, finding.without_number(label))


async def _who(request: Request, target: str, label: str) -> tuple[Sheet, str]:
    """Returns the sheet that gives the values, and the name to show."""
    if label and (sheet := await _sheet_named(request, label)):
        return sheet, label
    actor = await acting(request)
    if not has_names(target):
        return NOBODY, label or (actor.plain_name if actor.enemy else "")
    if not label:
        actor = await with_its_sheet(request, actor, label)
        return actor.sheet, actor.sheet.name
    raise Refusal("ae-enemy-has-no-sheet", label=label, target=target)


async def roll_for_enemies(
    request: Request, target: str, label: str, count: int, *, swaps: bool
) -> Reply:
    label, times_said = _SWAP.subn(" ", label)
    swaps = swaps or bool(times_said)
    hiding = hiding_words(text := " " + tidy(label))
    request.private, t = request.private or bool(hiding), request.words
    sheet, who = await _who(
        request, target, text[: hiding.start()].strip() if hiding else one_line(label)
    )
    aimed = read_target(target, sheet, t)
    if any(map(is_hp_or_mp, aimed.names)) and not request.private:
        order = await scenes.running(request)
        if order and any(each.hidden for each in finding.fitting(order, who)):
            raise Refusal("init-would-show", name=who)
    value, who = effective(aimed.value), who or t("ae-enemy")
    rolls = [d100(request.dice) for _ in range(count)]
    names = [f"{who} {number}" for number in range(1, count + 1)] if count > 1 else [who]
    lines = []
    for name, face in zip(names, rolls, strict=True):
        skill = escape(aimed.label) if count == 1 else ""
        lines.append(joined(verdict_line(face, value, t), escape(name), skill))
        if swaps:
            other = joined(verdict_line(swapped(face), value, t), t("ae-swapped"))
            lines.append(f"└ {other}" if count > 1 else other)
    reply = Reply("\n".join(lines))
    if count > 1:
        wins = t("dice-wins", wins=sum(judge(n, value).succeeded for n in rolls), rolls=count)
        reply = Reply(joined(f"🎲 **{wins}**", escape(who), escape(aimed.label)), lines)
    if request.private:
        return await keep_secret(request, reply)
    about = Event(kind=Happening.ROLL, label=aimed.label, dice=f"AE{value}")
    events = [
        about.but(name=name, result=verdict_line(n, value, t), succeeded=judge(n, value).succeeded)
        for name, n in zip(names, rolls, strict=True)
    ]
    await scenes.record(request, events)
    return with_notes_on(reply, aimed, label, t)
