"""/char rest."""

from bot.common.characters.service import NOBODY, played_sheet
from bot.common.scene import service as scenes
from bot.common.scene.stage import Stage
from bot.common.scene.state import Scene
from bot.interactions.cog import command
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape, joined
from rules.characters.character import entry_key
from rules.characters.games.d20_names import TEMPORARY
from rules.characters.games.knowing import keys
from rules.characters.pools import is_hp_or_mp, rest, without_a_most
from rules.errors import Refusal
from rules.scene.journal import Happening, counter_event

_NAMED = 8


async def _party(request: Request, scene: Scene) -> list[tuple[int, str]]:
    """Lists the characters in the order, and those of anyone else who is seated."""
    figures = scene.order.fighters if scene.order else ()
    party = [(each.user, each.character) for each in figures if each.user and each.character]
    for seat in scene.session.players if scene.session else ():
        if seat.user and seat.in_character and seat.user not in dict(party):
            party.append((seat.user, (await played_sheet(request, seat.user)).name))
    return [(user, name) for user, name in party if name]


def _is_public(counter: str) -> bool:
    return is_hp_or_mp(counter) or entry_key(counter) in keys(TEMPORARY)


async def _rest(stage: Stage, user: int, name: str, *, is_own: bool) -> str:
    """Rests one character. Of another's sheet, only HP and MP are the table's business."""
    t = stage.request.words
    if (character := await stage.character(user, name)) is None:
        return ""
    deltas, left = rest(character)
    deltas = [each for each in deltas if is_own or _is_public(each.counter)]
    done = await stage.count(user, character, deltas, is_told=False) if deltas else []
    shown = done[:_NAMED]
    stage.events += [counter_event(character.name, user, each) for each in shown]
    parts = [f"{escape(each.name)} {each.before.value} → **{each.after}**" for each in shown]
    if len(done) > len(shown):
        parts.append("…")
    if left and is_own:
        parts.append(t("char-rest-left", names=t.join(list(map(escape, left[:_NAMED])))))
    if endless := without_a_most(character):
        parts.append(t("char-rest-no-most", names=t.join(list(map(escape, endless)))))
    return joined(f"**{escape(character.name)}**", *(parts or [t("char-rest-fresh")]))


class RestCommands:
    @command()
    async def rest(self, request: Request, party: bool = False) -> Reply:
        scene, t = await scenes.look(request), request.words
        if party and not (resting := await _party(request, scene)):
            raise Refusal("char-rest-no-party")
        if not party:
            if (sheet := await played_sheet(request)) is NOBODY:
                raise Refusal("char-none")
            if scene.only_runs_it(request.user_id) and await _party(request, scene):
                raise Refusal("char-rest-whom")
            resting = [(request.user_id, sheet.name)]
        async with scenes.step(request, *dict(resting)) as stage:
            if party:
                stage.require_runner(request)
            stage.tell(Happening.RESTED)
            lines = [await _rest(stage, user, name, is_own=not party) for user, name in resting]
        footer = t("char-rest-kept") if party else ""
        return Reply(t("happening-rested"), list(filter(None, lines)), footer=footer)
