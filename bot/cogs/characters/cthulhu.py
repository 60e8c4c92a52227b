"""/char grow and /char day, for Call of Cthulhu."""

from bot.common.channels import save_day
from bot.common.characters import service as characters
from bot.common.scene import service as scenes
from bot.common.secret import keep_secret
from bot.interactions.cog import command
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined
from rules.characters.character import Character
from rules.characters.counting import Delta
from rules.characters.growth import MASTERY, Growth, GrowthSettings, growth, ready_to_grow
from rules.characters.sheet import Sheet
from rules.errors import Refusal


def _growth_line(each: Growth, t: Words) -> str:
    name, now = escape(each.name), each.skill + each.gain
    if not each.gain:
        return t("coc-no-growth", name=name, skill=each.skill, roll=each.roll)
    line = t("coc-grew", name=name, skill=each.skill, roll=each.roll, gain=each.gain, now=now)
    return joined(line, t("coc-mastered") if each.skill < MASTERY <= now else "")


def _extremes(character: Character, t: Words) -> list[str]:
    lines = []
    for kind, key in (("criticals", "coc-criticals"), ("fumbles", "coc-fumbles")):
        counts = {name: getattr(marks, kind) for name, marks in character.marks.items()}
        if names := [f"{escape(name)} ×{count}" for name, count in counts.items() if count]:
            lines.append(t(key, names=t.join(names)))
    return lines


class CthulhuCommands:
    @command()
    async def grow(self, request: Request) -> Reply:
        t, user, played = request.words, request.user_id, await characters.find(request, "")
        name, earning = played.name, request.settings.of(GrowthSettings).growth
        request.private |= any(each.is_secret for each in played.character.marks.values())
        async with scenes.step(request, user, is_secret=request.private) as stage:
            if not (character := await stage.character(user, name)):
                raise Refusal("char-gone")
            if not character.marks:
                raise Refusal("coc-no-ticks", name=name)
            sheet = (await request.aside(Sheet, character)).under(request.channel.system)
            rolled = await request.aside(growth, sheet, earning, request.dice)
            gains = [Delta(each.name, each.gain) for each in rolled if each.gain]
            settled = await request.aside(ready_to_grow, sheet, rolled)
            await stage.count(user, settled, gains)
            stage.is_final = True  # its ticks are spent
        lines = [*(_growth_line(each, t) for each in rolled), *_extremes(character, t)]
        headline = t("coc-growth", name=escape(name), grown=len(gains), ticked=len(rolled))
        reply = Reply(headline, lines, footer=t("coc-earning", earning=t(f"choice-{earning}")))
        return await keep_secret(request, reply) if request.private else reply

    @command()
    async def day(self, request: Request) -> Reply:
        request.require_install()
        if (scene := await scenes.look(request)).runner:
            scene.require_runner(request)
        await save_day(request)
        t = request.words
        return Reply(t("coc-new-day", name=escape(request.name)), [t("coc-new-day-means")])
