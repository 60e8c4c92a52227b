"""Who a roll is made as. A person rolls; a figure or a character is what they roll as."""

import re
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from bot.common.characters import service as characters
from bot.common.characters.service import NOBODY, is_small, played_sheet, sheet_of
from bot.common.scene import service
from bot.common.scene.state import Scene
from bot.interactions.options import matching
from bot.interactions.request import Request
from rules.characters import assault
from rules.characters.character import Character, entry_key
from rules.characters.games.d20_names import ARMOUR
from rules.characters.games.knowing import keys
from rules.characters.pools import hp_of, is_hp_or_mp
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.scene import finding
from rules.scene.enemies import as_character
from rules.scene.order import Figure
from rules.text import name_key

_ONESELF = ("me", "myself", "gm", "自分")
_AIMED_AT = re.compile(r"(?:\b(?:at|on|vs\.?|against|to)|[→>@]) ?(?:the |all )?$")
_SMALL_WORDS = ("the", "of", "a")


def _is_hidden_with_hp(name: str) -> bool:
    return is_hp_or_mp(name) or entry_key(name) in keys(ARMOUR)


class Actor(NamedTuple):
    scene: Scene
    played: Sheet  # the character that they play here
    sheet: Sheet
    name: str  # on a roll that draws on the sheet
    plain_name: str  # on any other, since a GM's character may be an enemy that is still a secret
    enemy: Figure | None = None
    model: Character | None = None  # what the enemy was made from
    is_npc: bool = False  # and so has no seat, and no Will
    may_be: tuple[str, ...] = ()  # enemies whose numbers a change may be meant for
    is_assumed: bool = False  # for the GM of a fight, who named nobody

    @property
    def is_played(self) -> bool:
        return not self.enemy and self.sheet.name == self.played.name

    def shows_hidden(self, names: Iterable[str]) -> bool:
        """Says whether a roll that uses these names would give a hidden enemy's numbers away."""
        figures = self.scene.order.fighters if self.scene.order else ()
        meant = [self.enemy] if self.enemy else [f for f in figures if f.name in self.may_be]
        return any(each.hidden for each in meant) and any(map(_is_hidden_with_hp, names))

    def require_no_hidden(self, names: Iterable[str], *, is_private: bool) -> None:
        if self.shows_hidden(names) and not is_private:
            raise Refusal("init-would-show", name=self.name)


async def _model_of(request: Request, scene: Scene, enemy: Figure) -> Character | None:
    """Finds an enemy's sheet. One added before its sheet was made goes by its name."""
    owner = enemy.maker or scene.runner
    for name in (enemy.character,) if enemy.character else (enemy.name, finding.kind_of(enemy)):
        if sheet := await sheet_of(request, name, owner):
            return sheet.character
    return None


async def sheet_behind(
    request: Request, scene: Scene, enemy: Figure
) -> tuple[Sheet, Character | None]:
    """Returns an enemy's sheet, with its own counters, and what it was made from."""
    model = await _model_of(request, scene, enemy)
    character = as_character(enemy, model)
    return await request.aside(Sheet, character, quick=is_small(character)), model


async def as_figure(request: Request, scene: Scene, figure: Figure) -> Actor:
    """Acts as a figure of one's own, or as an enemy in a scene that one runs."""
    played = await played_sheet(request)
    if figure.user is None:
        scene.require_runner(request)
        sheet, model = await sheet_behind(request, scene, figure)
        return Actor(scene, played, sheet, figure.name, figure.name, figure, model, is_npc=True)
    if figure.user != request.user_id:
        raise Refusal("init-not-your-figure", name=figure.name)
    own = await sheet_of(request, figure.character) if figure.character else None
    return Actor(scene, played, own or NOBODY, figure.name, figure.name)


async def as_sheet(request: Request, sheet: Sheet, scene: Scene | None = None) -> Actor:
    """Acts as a character of one's own. For a GM, that is the one enemy made from it."""
    scene = scene or await service.look(request)
    is_npc = scene.only_runs_it(request.user_id)
    copies = _made_from(scene, request.user_id, sheet.name)
    if len(copies) == 1:
        return await as_figure(request, scene, copies[0])
    played = await played_sheet(request)
    is_npc = is_npc and bool(scene.order or sheet.name != played.name)
    names = tuple(each.name for each in copies)
    return Actor(scene, played, sheet, sheet.name, sheet.name, is_npc=is_npc, may_be=names)


def _made_from(scene: Scene, user: int, name: str) -> list[Figure]:
    """Lists the enemies that a GM made from a character, unless they play it themselves too."""
    order = scene.order
    if not (order and name and user == scene.runner):
        return []
    if any(each.character == name for each in order.figures_of(user)):
        return []
    enemies = [each for each in order.fighters if each.user is None]
    return [
        f
        for f in enemies
        if name in ((f.character,) if f.character else (f.name, finding.kind_of(f)))
    ]


async def acting(request: Request, who: str = "") -> Actor:
    """Finds who is named; or else the enemy whose turn it is, for a GM; or else one's character."""
    scene, played = await service.look(request), await played_sheet(request)
    if who:
        return await _named(request, scene, played, who)
    order, name = scene.order, played.name or request.name
    if scene.runner != request.user_id:
        return Actor(scene, played, played, name, name)
    if not order or order.figures_of(request.user_id):
        return await _as_runner(request, scene, played)
    return (await _assumed(request, scene, played, order.active))._replace(is_assumed=True)


async def _assumed(request: Request, scene: Scene, played: Sheet, active: Figure | None) -> Actor:
    if active and active.user is None:
        enemy = await as_figure(request, scene, active)
        if enemy.model or played is NOBODY:
            return enemy
        own = await _as_runner(request, scene, played)
        return own._replace(plain_name=active.name, may_be=(active.name, *own.may_be))
    return await _as_runner(request, scene, played)


async def with_its_sheet(request: Request, actor: Actor, label: str) -> Actor:
    """Settles whose numbers a roll uses, where the GM named nobody with `who`."""
    if not (actor.is_assumed and (order := actor.scene.order)):
        return actor
    enemies, active = [each for each in order.fighters if each.user is None], order.active
    active = active if active in enemies else None
    if named := _rollers_in(label, enemies):
        if named[1:] or active not in (None, named[0]):
            raise Refusal("init-who-or-at", name=named[0].name)
        return await as_figure(request, actor.scene, named[0])
    is_a_fighter = hp_of(actor.sheet.character) or assault.skills(actor.sheet)
    is_in_it = _made_from(actor.scene, request.user_id, actor.sheet.name)
    if enemies and is_a_fighter and not actor.enemy and (active or not is_in_it):
        names = ", ".join([*(each.name for each in enemies[:6]), actor.sheet.name])
        raise Refusal("init-whose-counter", names=names)
    return actor


def _rollers_in(label: str, enemies: list[Figure]) -> list[Figure]:
    """Finds the enemies that a label names, unless it says that they are aimed at."""
    text, found = name_key(label), list[Figure]()
    for enemy in sorted(enemies, key=lambda each: -len(each.name)):
        name = re.escape(name_key(enemy.name)).replace(r"\ ", " ?")
        if match := re.search(rf"(?<![a-z]){name}(?![a-z\d]|に|へ)", text):
            found += [] if _AIMED_AT.search(text, 0, match.start()) else [enemy]
            text = text.replace(match[0], " ")
    return found or [each for each in enemies if _is_hinted_at(each, text)]


def _is_hinted_at(enemy: Figure, text: str) -> bool:
    """Says whether any word of its name is there, as in `goblins` or `boss`."""
    for word in name_key(finding.kind_of(enemy)).split():
        stem = re.escape(word.removesuffix("f"))
        match = re.search(rf"(?<![a-z]){stem}(?:f|ves|e?s)?(?![a-z]| ?\d*[にへ])", text)
        if match and word not in _SMALL_WORDS and not _AIMED_AT.search(text, 0, match.start()):
            return True
    return False


async def _as_runner(request: Request, scene: Scene, played: Sheet) -> Actor:
    actor = await as_sheet(request, played, scene)
    if played is NOBODY:
        return actor._replace(name=request.name, plain_name=request.name)
    return actor._replace(plain_name=request.name) if scene.only_runs_it(request.user_id) else actor


async def _named(request: Request, scene: Scene, played: Sheet, who: str) -> Actor:
    """Takes a figure's whole name, then a character's, and only then the start of either."""
    figure, unclear = None, None
    try:
        figure = finding.named(scene.order, who) if scene.order else None
    except Refusal as refusal:
        unclear = refusal if scene.order and finding.fitting(scene.order, who) else None
    is_whole = figure and finding.key_of(figure.name) == finding.key_of(who)
    is_theirs = figure and request.user_id == (figure.user or scene.runner)
    sheet = None if is_whole and is_theirs else await sheet_of(request, who)
    if sheet and not (unclear and scene.runner == request.user_id):
        return await as_sheet(request, sheet, scene)
    if not is_whole and name_key(who) in (*_ONESELF, name_key(request.name)):
        return await _as_runner(request, scene, played)
    if figure:
        return await as_figure(request, scene, figure)
    if unclear:
        raise unclear
    with suppress(Refusal):
        return await as_sheet(request, await characters.find(request, who), scene)
    raise Refusal("init-no-such-actor", name=who)


async def actor_names(request: Request, typed: str) -> Iterable[str]:
    scene, user = await service.look(request), request.user_id
    figures = scene.order.fighters if scene.order else ()
    theirs = [each for each in figures if user == (each.user or scene.runner)]
    kinds = set(map(finding.kind_of, theirs))
    own = [name for name in await characters.names(request) if name not in kinds]
    return matching(dict.fromkeys([*(each.name for each in theirs), *own]), typed)


async def figure_names(request: Request, typed: str) -> Iterable[str]:
    order = await service.running(request)
    return matching([each.name for each in order.fighters] if order else [], typed)


async def target_names(request: Request, typed: str) -> Iterable[str]:
    """Completes the last of several names, and offers back whatever already names some."""
    if (order := await service.running(request)) is None:
        return []
    before, comma, last = typed.replace("、", ",").rpartition(",")
    start = f"{before}, " if comma else ""
    standing_first = sorted(order.fighters, key=lambda each: each.has_fallen)
    found = [start + name for name in matching([each.name for each in standing_first], last)]
    if not found:
        with suppress(Refusal):
            finding.several(order, typed)
            return [typed]
    return found
