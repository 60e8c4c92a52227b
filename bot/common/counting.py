"""A line's changes to counters, such as `:HP-1d6`, each made where its number lives."""

import re
from collections.abc import Sequence

from bot.common.assault.people import person_as
from bot.common.characters.service import NOBODY
from bot.common.rolling.reading import suggesting_names
from bot.common.rolling.shown import Shown
from bot.common.scene.actors import Actor
from bot.common.scene.stage import Stage
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import escape
from rules.assault.actions import ChangeWill, Person, WillChange
from rules.assault.turn import ShortOfWill
from rules.characters.assault import pool_of_will
from rules.characters.character import Counter, entry_key
from rules.characters.counting import Counted, Delta, own_target
from rules.characters.games.cthulhu_names import CHARACTERISTICS
from rules.characters.games.d20_names import TEMPORARY
from rules.characters.games.knowing import keys
from rules.characters.investigator import is_sanity
from rules.characters.pools import is_hp_or_mp
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.line import Change
from rules.notation.names import Game
from rules.notation.tree import Negative
from rules.scene.finding import kind_of
from rules.text import name_key

_SOURCES = keys(*(each for each in CHARACTERISTICS if each[0] not in ("APP", "INT")))
_FOR_ANOTHER = re.compile(
    r"@\w|\b(?:to|for|heal|on) (?!me\b|my|full|the |hit)\w|^[^ ]{1,8}[にへ](?!よ)", re.I
)


def whose_notes(request: Request, actor: Actor, label: str) -> list[str]:
    """Says whose counter it was, if the change's label may name someone else."""
    order, words = actor.scene.order, f" {name_key(label)}"
    others = [kind_of(f) for f in order.fighters if f.name != actor.name] if order else []
    if _FOR_ANOTHER.search(label) or any(f" {name_key(name)}" in words for name in others):
        return [request.words("char-own-counter", name=escape(actor.name))]
    return []


def check_notes(request: Request, sheet: Sheet, names: Sequence[str]) -> list[str]:
    """Owns up to changing a number, where a check of the same name has a target of its own.

    Or where a Cthulhu sheet's other figures were worked out from it.
    """
    is_cthulhu = sheet.character.game in (Game.SIXTH, Game.SEVENTH)
    sources = [name for name in names if is_cthulhu and entry_key(name) in _SOURCES][:1]
    return [request.words("coc-worked-out", name=escape(name)) for name in sources] + [
        request.words("char-check-differs", name=escape(name), target=target)
        for name in dict.fromkeys(names)
        if (target := own_target(sheet, name))
    ]


def will_change(delta: Delta, reason: str = "") -> ChangeWill:
    change = WillChange.SPEND if delta.amount < 0 else WillChange.GIVE
    return ChangeWill(
        change=WillChange.SET if delta.sets else change,
        amount=max(delta.amount, 0) if delta.sets else abs(delta.amount),
        reason=reason,
        of_last_will=pool_of_will(delta.counter) == "Last Will",
        everyone=False,
    )


def is_ledgers(request: Request, actor: Actor, counter: str) -> bool:
    """Says whether it is the Will of a seated player, which the ledger keeps."""
    is_seated = not actor.is_npc and actor.scene.seat_of(request.user_id)
    return bool(is_seated and pool_of_will(counter))


async def _count_will(stage: Stage, person: Person, delta: Delta) -> Counted:
    change, request = will_change(delta), stage.request
    if request.private:
        raise Refusal("ae-will-is-public")
    pool, was = "last_will" if change.of_last_will else "will", stage.seat_of(request.user_id)
    try:
        await stage.act(person, change)
    except ShortOfWill as short:
        cost, has = short.values["cost"], short.values["will"]
        raise Refusal("char-cannot-pay", name=delta.counter, cost=cost, has=has) from None
    now = getattr(stage.seat_of(request.user_id), pool)
    before = getattr(was, pool) if was else now - delta.amount
    return Counted(delta.counter, Counter(value=before), Counter(value=now))


async def count(
    stage: Stage, actor: Actor, deltas: Sequence[Delta], *, is_seated: bool = False
) -> list[Counted]:
    """Makes all of the changes. One who `is_seated` is, or is about to be."""
    request = stage.request
    of_ledger = [
        is_ledgers(request, actor, each.counter) or (is_seated and pool_of_will(each.counter))
        for each in deltas
    ]
    own = [each for each, is_will in zip(deltas, of_ledger, strict=True) if not is_will]
    with suggesting_names(actor.sheet, request.words):
        done = iter(await _count_own(stage, actor, own) if own else [])
    person = person_as(request, actor.played)
    return [
        await _count_will(stage, person, each) if is_will else next(done)
        for each, is_will in zip(deltas, of_ledger, strict=True)
    ]


async def _count_own(stage: Stage, actor: Actor, deltas: Sequence[Delta]) -> list[Counted]:
    if actor.may_be:
        names = [*actor.may_be[:8], *([actor.name] if len(actor.may_be) == 1 else [])]
        raise Refusal("init-whose-counter", names=", ".join(names))
    if actor.enemy:
        was, order = actor.scene.require_order(), stage.require_order()
        if order.id != was.id or not (enemy := order.figure(actor.enemy.id)):
            raise Refusal("init-stale")
        return stage.count_on_enemy(enemy, actor.model, deltas)
    user = stage.request.user_id
    if actor.sheet is NOBODY or not (character := await stage.character(user, actor.sheet.name)):
        raise Refusal("char-none")
    return await stage.count(user, character, deltas)


def shown_change(change: Change, amount: int, working: str, done: Counted, t: Words) -> Shown:
    name, before, after, shield = done
    lines, passed = [working] if working else [], amount
    if shield:
        lines.append(f"🛡️ {escape(shield.name)} {shield.before.value} → {shield.after}")
        passed += shield.before.value - shield.after.value
    if not change.sets and after.value != before.value + passed:
        is_temporary = entry_key(name) in keys(TEMPORARY)
        at_most = "coc-at-most" if is_sanity(name) else "char-stopped-at-most"
        stop = "d20-stopped-at-zero" if passed < 0 else at_most
        lines.append(t("d20-temporary" if is_temporary and passed > 0 else stop))
    if amount > 0 and isinstance(change.amount.total, Negative) and not change.sets:
        lines.append(t("char-loss-was-gain"))
    arrow = "🔻" if after.value < before.value else "🔺" if after.value > before.value else "▫️"
    headline = f"{arrow} **{escape(name)} {before.value} → {after}**"
    return Shown(headline, f"{escape(name)} {after.value}", lines)


def hidden_change(change: Change, amount: int, working: str, done: Counted, t: Words) -> Shown:
    """Words a change to an enemy whose numbers are hidden."""
    name, way = escape(done.name), "set" if change.sets else "up" if amount > 0 else "down"
    text = t("init-hidden-change", counter=name, way=way, amount=str(abs(amount)))
    return Shown(text, f"{name} ?", [working] if working and not change.sets else [])


def secrecy_notes(request: Request, actor: Actor, deltas: Sequence[Delta]) -> list[str]:
    """Owns up to a secret change that the table will see all the same."""
    order = actor.scene.order
    is_in_view = actor.enemy or (order and order.figures_of(request.user_id))
    is_hidden = actor.enemy and actor.enemy.hidden
    if is_in_view and not is_hidden and any(is_hp_or_mp(each.counter) for each in deltas):
        return [request.words("char-seen-in-order")]
    return []
