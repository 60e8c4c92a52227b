"""Combat on the turn order, and enemies' checks."""

from bot.cogs.assault import people, service
from bot.cogs.assault.answers import answer
from bot.cogs.assault.options import TargetText
from bot.cogs.assault.table_view import will_lines
from bot.cogs.assault.targets import as_arithmetic, read_target, suggest_targets, try_target
from bot.common.characters.service import played_sheet, sheet_of
from bot.common.d100_view import verdict_line
from bot.common.roller import roll
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import with_label_notes
from bot.common.secret import keep_secret
from bot.common.turns.view import tracker
from bot.interactions.cog import command, completes, route
from bot.interactions.errors import Offer
from bot.interactions.options import Label, Range, matching
from bot.interactions.request import Request
from bot.presentation.replies import MAX_CUSTOM_ID, Button, Reply, Style, address
from bot.presentation.text import escape, joined
from rules.assault.actions import Addition, Refresh
from rules.assault.d100 import d100, effective, judge, swapped
from rules.characters import assault
from rules.characters.character import short_id
from rules.errors import Refusal
from rules.notation.secrecy import hiding_words
from rules.text import tidy
from rules.turns.order import Fighter


async def _start(request: Request, shown: int = 0, *, replaces: bool = False) -> Reply:
    t, players = request.words, await people.seated(request, await service.live_session(request))
    fighters, slow = [], []
    for person, sheet in players:
        speed = try_target("Initiative", sheet, t)
        slow += [] if speed else [person.user]
        fighters.append(
            Fighter(
                id=0,
                name=person.name,
                initiative=speed.value if speed else 0,
                user=person.user,
                character=sheet.character.name,
            )
        )
    refresh = Refresh(players=tuple(person for person, _ in players))
    try:
        done, scene = await service.start_combat(
            request, refresh, fighters, shown, replaces=replaces
        )
    except service.CombatUnderWay as refusal:
        where = address("ae.combat", t, refusal.order_id)
        raise Offer(refusal, [[Button(t("ae-button-new-combat"), where, Style.DANGER)]]) from None
    news = [t("ae-refreshed"), *will_lines(done.session, done.session.players, t)]
    if names := [
        escape(f.name) for f in scene.order.fighters if f.user in slow and not f.initiative
    ]:
        news.append(t("ae-no-initiative", names=t.join(names)))
    if all(each.user for each in scene.order.fighters):
        news.append(t("ae-add-enemies"))
    return tracker(scene, t, news)


async def _damage(request: Request, attack: str) -> Reply:
    sheet, t = assault.in_both_languages(await played_sheet(request)), request.words
    attack = as_arithmetic(attack)
    if attack[:1] in ("", "+", "-"):  # only a bonus
        own = {
            name: found
            for name in assault.ATTACKS.values()
            if (found := assault.entry(sheet, name))
        }
        if len(own) != 1:
            buttons = [
                Button(
                    f"{found.name} {found.text}",
                    address("ae.hit", t, request.user_id, short_id(sheet.name), name + attack),
                )
                for name, found in own.items()
            ]
            fits = buttons and all(len(each.address) <= MAX_CUSTOM_ID for each in buttons)
            raise Offer(Refusal("ae-which-attack", count=len(own)), [buttons] if fits else [])
        attack = next(iter(own)) + attack
    added = assault.as_attack(attack, sheet)
    order = RollRequest(f"{assault.DAMAGE_DICE}+{added}", t("ae-damage"))
    return await roll(request, order, sheet)


async def _damage_on_click(request: Request, user: int, character: str, attack: str) -> Reply:
    if request.user_id != user:
        raise Refusal("button-not-yours")
    if character not in ("", short_id((await played_sheet(request)).name)):
        raise Refusal("ae-not-in-play")
    request.private = False
    return await _damage(request, attack)


async def _attacks(request: Request, typed: str) -> list[str]:
    sheet = await played_sheet(request)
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
    @completes(attack=_attacks)
    async def damage(self, request: Request, attack: Label = "") -> Reply:
        return await _damage(request, attack)

    @route("ae.hit")
    async def on_hit(self, request: Request, user: int, character: str, attack: str) -> Reply:
        return await _damage_on_click(request, user, character, attack)

    @route("ae.damage")
    async def on_damage(self, request: Request, user: int, attack: str) -> Reply:
        """Answers buttons that were posted with no character in them."""
        return await _damage_on_click(request, user, "", attack)

    @command(private="secret")
    @completes(target=suggest_targets)
    async def enemy(
        self,
        request: Request,
        target: TargetText,
        swap: bool = False,
        secret: bool = False,
        label: Label = "",
        count: Range[int, 1, 20] = 1,
    ) -> Reply:
        """Rolls for enemies. A character of the GM's that the label names gives the values."""
        secret |= bool(hiding_words(" " + tidy(label)))
        t, model = request.words, await sheet_of(request, label) if label else None
        aimed = read_target(target, model or await played_sheet(request), t)
        value, name = effective(aimed.value), escape(label) or t("ae-enemy")
        rolls = [d100(request.dice) for _ in range(count)]
        lines = []
        for number, face in enumerate(rolls, 1):
            own = [f"{name} {number}"] if count > 1 else [name, escape(aimed.label)]
            other = joined(verdict_line(swapped(face), value, t), t("ae-swapped"))
            lines.append(joined(verdict_line(face, value, t), *own))
            if swap:
                lines.append(f"└ {other}" if count > 1 else other)
        reply = Reply("\n".join(lines))
        if count > 1:
            wins = t("dice-wins", wins=sum(judge(n, value).succeeded for n in rolls), rolls=count)
            reply = Reply(joined(f"🎲 **{wins}**", name, escape(aimed.label)), lines)
        return await keep_secret(request, reply) if secret else with_label_notes(reply, label, t)
