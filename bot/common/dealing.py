"""The damage or healing that comes of a line, and whom it is dealt to."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.common import moves
from bot.common.aiming import targets_of
from bot.common.d20_view import save_line
from bot.common.moves import Move
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import Reading
from bot.common.rolling.shown import Rolls
from bot.common.rolling.throwing import Throw
from bot.common.saves import armour_of, roll_saves
from bot.common.scene.actors import Actor
from bot.common.scene.hits import require_only_hp
from bot.common.scene.stage import Stage
from bot.common.scene.telling import effect_event
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.errors import Refusal
from rules.notation.effects import is_a_check, is_damage, is_healing, other_counter
from rules.notation.foreign import Foreign
from rules.notation.forms.attack import Attack, critical
from rules.notation.forms.sums import Sum
from rules.notation.line import Change, Part
from rules.notation.wrappers import may_be_damage
from rules.scene.journal import Event
from rules.scene.order import Figure


class Blow(NamedTuple):
    heals: bool = False
    order: int = 0
    targets: Sequence[Figure] = ()  # none, if it is to be dealt with a click
    effect: Part | None = None  # the roll that follows a move's check
    check: int = 0  # the session's check that it hangs on
    amount: int = 0  # negative for damage
    events: Sequence[Event] = ()
    notes: Sequence[str] = ()
    saved: Mapping[int, int] | None = None  # the amounts for the targets that have saved

    @classmethod
    async def planned(
        cls, request: Request, actor: Actor, asked: RollRequest, reading: Reading, move: Move | None
    ) -> "Blow":
        """Settles all that could be refused, before any die is rolled."""
        action, effect = move.action if move else None, None
        if not (action or asked.at):
            return _NO_BLOW
        if action:
            heals = bool(action.heal)
            if move and move.has_check and action.effect:
                if asked.damage:
                    moves.damage_parts(request, actor, asked.damage, reading.setting)
                effect = moves.effect_of(request, actor, move, reading.setting)
        else:
            heals = _heals(reading.line.parts, asked.label)
        if not asked.at:
            return cls(heals, effect=effect)
        if not (action.effect if action else all(map(_is_a_total, reading.line.parts))):
            raise Refusal("init-nothing-to-deal")
        if not action:
            _require_a_plain_blow(request, actor, asked, reading.line.parts, heals=heals)
        targets = targets_of(request, actor, asked.at, heals=heals)
        return cls(heals, actor.scene.require_order().id, targets, effect, asked.check)

    def of(self, total: int) -> "Blow":
        return self._replace(amount=max(total, 0) if self.heals else -max(total, 0))

    def titled(self, label: str) -> str:
        names = ", ".join(each.name for each in self.targets[:3])
        more = "…" if len(self.targets) > 3 else ""
        return f"{label} → {names}{more}".strip() if names else label

    async def deal(self, stage: Stage) -> None:
        for figure in self.targets:
            amount = (self.saved or {}).get(figure.id, self.amount)
            if amount and not await stage.deal(self.order, [figure.id], amount, self.check):
                raise Refusal("init-stale")


_NO_BLOW = Blow()
_ONLY_HEALING = re.compile(r"heal(?:s|ing)?|回復", re.I)


def _titles(parts: Sequence[Part], label: str) -> str:
    rolls = (part for part in parts if not isinstance(part.command, Change))
    return " ".join([label, *(part.title for part in rolls)])


def _heals(parts: Sequence[Part], label: str) -> bool:
    return is_healing(titles := _titles(parts, label)) and not is_damage(titles)


def _require_a_plain_blow(
    request: Request, actor: Actor, asked: RollRequest, parts: Sequence[Part], *, heals: bool
) -> None:
    """Refuses to guess that a line is damage, where its words or its target say otherwise."""
    titles = _titles(parts, asked.label)
    require_only_hp(titles)
    is_gm = actor.scene.runner == request.user_id
    if heals and not is_gm and not _ONLY_HEALING.fullmatch(titles.strip()):
        for figure in targets_of(request, actor, asked.at, heals=True):
            if figure.user is None:  # as in `chill touch cant heal`
                raise Refusal("init-damage-or-healing", name=figure.name)
    if heals or is_damage(titles):
        return
    if is_a_check(titles):
        raise Refusal("init-nothing-to-deal")
    for figure in targets_of(request, actor, asked.at, heals=True):
        if figure.user == request.user_id or (figure.user and not is_gm) or figure == actor.enemy:
            raise Refusal("init-damage-or-healing", name=figure.name)


def may_be_dealt(part: Part) -> bool:
    """Says whether it is a total that is no attack roll or check."""
    return _is_a_total(part) and "d20" not in part.command.text and not is_a_check(part.label)


def _is_a_total(part: Part) -> bool:
    form = part.command
    is_number = isinstance(form, Sum) and not (form.expression.pools or form.has_verdict())
    return is_number or isinstance(form, Foreign | Change) or may_be_damage(part)


async def effect_rolled(
    request: Request, asked: RollRequest, reading: Reading, move: Move, check: Rolls, blow: Blow
) -> Blow:
    """Rolls what follows a move's check, unless that has failed."""
    if not (move.action and move.action.effect):
        return blow
    if blow.effect is None:  # it has no check, and its one roll is its effect
        if (total := check.shown[0].total) is None:
            raise Refusal("char-not-an-amount", text=check.command)
        return blow.of(total)
    throw, effect, events = Throw(request, asked._replace(repeat=1), reading), blow.effect, []
    hits = [shown for shown in check.shown if shown.succeeded is not False]
    for shown in hits:
        is_critical = shown.natural == 20 and isinstance(move.part.command, Attack)
        (rolls,) = await throw.roll([_doubled(effect) if is_critical else effect])
        if (total := rolls.shown[0].total) is None:
            raise Refusal("char-not-an-amount", text=move.action.effect)
        working = " · ".join(rolls.shown[0].lines) if rolls.command != str(total) else ""
        events.append(effect_event(rolls.command, working, total, heals=blow.heals))
    blow = blow.of(sum(event.amount or 0 for event in events))._replace(events=events)
    if all(shown.succeeded for shown in hits):
        return blow
    key = "init-no-verdicts" if hits[1:] else "init-no-verdict"
    notes = [request.words(key)] if blow.targets else []
    # Which of several attacks hit is not known, so their sum is nothing to deal.
    return blow._replace(targets=(), notes=notes, amount=0 if hits[1:] else blow.amount)


def _doubled(effect: Part) -> Part:
    if not isinstance(effect.command, Sum):
        return effect
    return effect._replace(command=Sum(critical(effect.command.expression)), asked_with=None)


def undoubled_notes(parts: Sequence[Part], all_rolls: Sequence[Rolls], t: Words) -> list[str]:
    """Owns up to the damage of `1d20+7; 2d6+4`, which is a roll of its own, on a natural 20."""
    is_critical = any(one.natural == 20 for rolls in all_rolls for one in rolls.shown)
    for part in filter(may_be_damage, parts) if is_critical else ():
        assert isinstance(part.command, Sum)
        if not any(pool.is_doubled for pool in part.command.expression.pools):
            return [t("d20-undoubled", dice=code(part.command.text, 100))]
    return []


async def with_armour(request: Request, actor: Actor, move: Move, blow: Blow) -> Move:
    """Gives an attack with no target of its own the AC of the figure that it is aimed at."""
    attack = move.part.command
    if not (isinstance(attack, Attack) and attack.armour is None and blow.targets):
        return move
    if (armour := await armour_of(request, actor.scene, blow.targets)) is None:
        return move
    aimed = attack.against(armour, hidden=blow.targets[0].hidden)
    return move._replace(part=move.part._replace(command=aimed))


async def armour_notes(request: Request, actor: Actor, move: Move, blow: Blow) -> list[str]:
    """Owns up to an attack's own target, where the figure has an AC that may differ."""
    attack = move.part.command
    if not (isinstance(attack, Attack) and attack.armour is not None and len(blow.targets) == 1):
        return []
    armour, (figure,) = await armour_of(request, actor.scene, blow.targets), blow.targets
    if armour is None or (armour == attack.armour and not figure.hidden):
        return []
    return [request.words("d20-own-target", name=escape(figure.name))]


async def with_saves(request: Request, actor: Actor, move: Move, blow: Blow) -> Blow:
    if not (move.action and move.action.save):
        return blow
    save = move.action.save
    if not blow.targets:  # who has saved is not known, so there is no one total to deal
        note = save_line(save, str(save.when_made(-blow.amount)), request.words)
        return blow._replace(notes=[note], amount=0)
    saves = await roll_saves(request, actor.scene, blow.targets, save)
    saved = {each.figure: -save.when_made(-blow.amount) for each in saves if each.succeeded}
    return blow._replace(notes=[each.line for each in saves], saved=saved)


def line_total(
    request: Request, asked: RollRequest, parts: list[Part], all_rolls: list[Rolls], blow: Blow
) -> Blow:
    """Adds up a line that was aimed; or its damage, if names or labels say which rolls that is."""
    pairs = zip(parts, all_rolls, strict=True)
    rolled = [(part, rolls) for part, rolls in pairs if not isinstance(part.command, Change)]
    if blow.targets:
        totals = [shown.total for _, rolls in rolled for shown in rolls.shown]
        doubts = {each.note.code for part in parts for each in part.doubts}
        if doubts - {"dice-none-rolled"}:
            raise Refusal("init-unclear-roll")
        if not totals or None in totals:
            raise Refusal("init-nothing-to-deal")
        notes = [request.words("init-each-takes-all")] if totals[1:] and blow.targets[1:] else []
        return blow.of(sum(filter(None, totals)))._replace(notes=notes)
    if not asked.label and not any(rolls.label for _, rolls in rolled):
        return blow
    heals = _heals(parts, asked.label)
    is_meant = is_healing if heals else is_damage
    said = [part for part, rolls in rolled if is_meant(f"{rolls.label} {asked.label}")]
    if not said or any(p.doubts for p in said) or other_counter(_titles(said, asked.label)):
        return blow
    is_lone = len(rolled) == 1 and not (heals or said[0].name) and said[0].command.text.isalnum()
    dealt = [
        (part, rolls)
        for part, rolls in rolled
        if is_lone or may_be_damage(part) or (isinstance(part.command, Foreign) and part in said)
    ]
    names = {part.name for part in said if part.name}
    totals = [shown.total for _, rolls in dealt for shown in rolls.shown]
    if len(totals) > len(dealt) or not all(part in said or part.name in names for part, _ in dealt):
        return blow
    return Blow(heals).of(sum(filter(None, totals)))
