"""Combat on the turn order, and enemies' checks."""

import re
from dataclasses import replace

from bot.cogs.assault.enemies import roll_for_enemies
from bot.cogs.assault.options import TargetText
from bot.common.assault import people, service
from bot.common.assault.answers import answer
from bot.common.assault.targets import as_arithmetic, suggest_calls, try_target
from bot.common.characters import service as characters
from bot.common.characters.service import played_sheet
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.scene import service as scenes
from bot.common.scene.actors import Actor, acting, actor_names, as_sheet, target_names
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Label, Range, matching
from bot.interactions.request import Request
from bot.presentation.replies import MAX_CUSTOM_ID, Button, Reply, Style, address
from bot.presentation.text import escape
from rules.assault.actions import Addition, Refresh
from rules.characters import assault
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.notation.names import Entry
from rules.scene.order import Figure

_OWN_DICE = re.compile(r"(?:^|\+)2d6?(?![\da-z])", re.I)


async def _start(request: Request, shown: int = 0, *, replaces: bool = False) -> Reply:
    t, players = request.words, await people.seated(request, await service.live_session(request))
    entering, slow = [], []
    for person, sheet in players:
        speed = try_target("Initiative", sheet, t)
        slow += [] if speed else [person.user]
        entering.append(
            Figure(
                id=0,
                name=person.name,
                initiative=speed.value if speed else 0,
                user=person.user,
                character=sheet.character.name,
            )
        )
    refresh = Refresh(players=tuple(person for person, _ in players))
    try:
        stage = await service.start_combat(request, refresh, entering, shown, replaces=replaces)
    except service.CombatUnderWay as refusal:
        where = address("ae.combat", t, refusal.order_id)
        raise Offer(refusal, [[Button(t("ae-button-new-combat"), where, Style.DANGER)]]) from None
    assert stage.board
    news, figures = [t("ae-refreshed")], stage.board.order.fighters
    if names := [escape(f.name) for f in figures if f.user in slow and not f.initiative]:
        news.append(t("ae-no-initiative", names=t.join(names)))
    if all(each.user for each in figures):
        news.append(t("ae-add-enemies"))
    return scenes.tracker(request, stage.board, news, was_clicked=bool(shown and not replaces))


def _which_attack(
    request: Request, actor: Actor, own: dict[str, Entry], bonus: str, at: str
) -> Offer:
    t, sheet = request.words, short_id(actor.sheet.name)
    buttons = [
        Button(
            f"{found.name} {found.text}", address("ae.hit", t, request.user_id, sheet, name + bonus)
        )
        for name, found in own.items()
    ]
    fits = buttons and all(len(each.address) <= MAX_CUSTOM_ID for each in buttons)
    rows = [buttons] if fits and not (at or actor.enemy) else []
    return Offer(Refusal("ae-which-attack", count=len(own)), rows)


async def _damage(request: Request, actor: Actor, attack: str, at: str = "") -> Reply:
    sheet, attack = assault.in_both_languages(actor.sheet), as_arithmetic(attack)
    if attack[:1] in ("", "+", "-"):  # only a bonus
        own = {n: found for n in assault.ATTACKS.values() if (found := assault.entry(sheet, n))}
        if len(own) != 1:
            raise _which_attack(request, actor, own, attack, at)
        attack = next(iter(own)) + attack
    if own_dice := _OWN_DICE.search(attack):  # the whole formula
        dice = assault.with_attacks(attack, sheet)
        note = "ae-dice-not-added" if own_dice.start() else ""
    else:
        note = "ae-dice-added" if re.match(r"\d*d\d", attack, re.I) else ""
        dice = f"{assault.DAMAGE_DICE}+{assault.as_attack(attack, sheet)}"
    seat, session = actor.scene.seat_of(request.user_id), actor.scene.session
    hit = session.check_of(seat.number) if session and seat and not actor.is_npc else None
    is_its_damage = hit and hit.verdict.succeeded and not hit.effect
    check = hit.id if hit and is_its_damage else 0
    who = "" if actor.is_played else actor.name
    asked = RollRequest(dice, request.words("ae-damage"), who=who, at=at, check=check)
    reply = await roll(request, asked, actor._replace(sheet=sheet))
    return replace(reply, lines=[request.words(note), *reply.lines]) if note else reply


async def _damage_on_click(request: Request, user: int, character: str, attack: str) -> Reply:
    if request.user_id != user:
        raise Refusal("button-not-yours")
    sheet = await (
        characters.by_short_id(request, character) if character else played_sheet(request)
    )
    request.private = False
    return await _damage(request, await as_sheet(request, sheet), attack)


async def _attacks(request: Request, typed: str) -> list[str]:
    sheet = (await acting(request)).sheet
    own = [found.name for name in assault.ATTACKS.values() if (found := assault.entry(sheet, name))]
    return list(dict.fromkeys([typed, *matching(own, typed)]))


class CombatCommands:
    @command()
    async def combat(self, request: Request) -> Reply:
        return await _start(request)

    @route("ae.combat")
    async def on_combat(self, request: Request, replaced: int) -> Reply:
        return await _start(request, replaced, replaces=bool(replaced))

    @route("ae.begin")
    async def on_begin(self, request: Request, order: int) -> Reply:
        return await _start(request, order)

    @route("ae.addition")
    async def on_addition(self, request: Request, order: int, round_: int, fighter: int) -> Reply:
        return await answer(request, Addition(turn=(order, round_, fighter)), opens=False)

    @command()
    @completes(attack=_attacks, who=actor_names, at=target_names)
    async def damage(
        self, request: Request, attack: Label = "", who: Label = "", at: Label = ""
    ) -> Reply:
        return await _damage(request, await acting(request, who), attack, at)

    @route("ae.hit")
    async def on_hit(self, request: Request, user: int, character: str, attack: str) -> Reply:
        return await _damage_on_click(request, user, character, attack)

    @route("ae.damage")
    async def on_damage(self, request: Request, user: int, attack: str) -> Reply:
        """Answers buttons that were posted with no character in them."""
        return await _damage_on_click(request, user, "", attack)

    @command(private="secret")
    @completes(target=suggest_calls)
    async def enemy(
        self,
        request: Request,
        target: TargetText,
        swap: bool = False,
        secret: bool = False,
        label: Label = "",
        count: Range[int, 1, 20] = 1,
    ) -> Reply:
        return await roll_for_enemies(request, str(target), label, count, swaps=swap)
