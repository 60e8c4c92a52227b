"""A line that is a move: a saved action, an attack, or a sheet's Assault Engine check."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from bot.common.rolling.amounts import roll_amount
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.phrases import say
from bot.common.rolling.reading import Reading, suggesting_names
from bot.common.scene.actors import Actor
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from rules.characters import assault
from rules.characters.actions import one_roll
from rules.characters.character import Action
from rules.characters.counting import Delta
from rules.characters.saving_throws import read_save, save_in, save_text, says_it_negates
from rules.errors import Refusal
from rules.notation.effects import (
    OnEffect,
    is_a_kind_of_damage,
    is_cover,
    may_be_for_the_effect,
    misplaced,
    speaks_of_the_effect,
)
from rules.notation.foreign import Foreign
from rules.notation.form import Form
from rules.notation.forms.assault import AssaultCheck
from rules.notation.forms.attack import Attack
from rules.notation.forms.sums import Sum
from rules.notation.labels import holds_an_amount, is_notation, lookalike, taken_as_label
from rules.notation.line import Change, Part, Setting, TableRoll, folded
from rules.notation.names import Game
from rules.notation.rolling import value_of
from rules.notation.scanner import read_line, read_with_bonus
from rules.notation.tree import Expression
from rules.notation.wrappers import may_be_damage, wrapped
from rules.text import tidy

_ONLY_AN_AC = re.compile(r"(?:vs\.? |against |対)?ac ?(\d\d?)", re.I)
_HALF_OF_THE_EFFECT = re.compile(r"半減|half\(.*(?:damage|dmg)|(?:ダメージ|damage) ?半分", re.I)


class Move(NamedTuple):
    place: int  # of its roll, among the line's parts
    part: Part
    action: Action | None  # None for a check that nothing follows
    skill: str = ""  # the Assault Engine skill that it rolls, if it was given as that

    def among(self, parts: Sequence[Part]) -> list[Part]:
        return [self.part if place == self.place else part for place, part in enumerate(parts)]

    @property
    def has_check(self) -> bool:
        return not self.action or bool(self.action.check or self.skill)

    @property
    def plain_target(self) -> int | None:
        """Returns the target of an Assault Engine check that a session could keep."""
        form = self.part.command
        is_plain = isinstance(form, AssaultCheck) and form.earlier is None and not form.swaps
        return form.target() if is_plain and isinstance(form, AssaultCheck) else None


def assault_check(target: int) -> AssaultCheck:
    return AssaultCheck(f"AE{target}", target, None, swaps=False)


def constant(amount: Expression) -> int:
    return value_of(amount.total, [])


def _attack(part: Part, action: Action | None) -> Attack | None:
    return Attack.of(part.command) if action and action.check and action.damage else None


def as_an_attack(move: Move) -> Move:
    """Gives a lone d20 that damage follows its natural 20 and 1."""
    if not (attack := _attack(move.part, move.action)):
        return move
    part = move.part._replace(command=attack, asked_with=None)
    if attack.armour is None and (armour := _ONLY_AN_AC.fullmatch(part.label)):
        attack = attack.against(int(armour[1]), hidden=False)
        part = without_label_doubts(part)._replace(command=attack, label="")
    return move._replace(part=part)


def without_label_doubts(part: Part) -> Part:
    return part._replace(
        doubts=tuple(d for d in part.doubts if d.note.code != "dice-taken-as-label")
    )


def _improvised(reading: Reading, actor: Actor, asked: RollRequest) -> Move:
    """Makes an action of a line and its `damage` or its `save`."""
    part, *others = reading.line.parts
    if others or isinstance(part.command, Change | TableRoll):
        raise Refusal("char-action-one-roll", text=reading.typed)
    if actor.sheet.action_named(part.name):
        raise Refusal("d20-has-damage", name=part.name)
    if asked.save:
        if asked.damage or not may_be_damage(part) or part.times * asked.repeat > 1:
            raise Refusal("d20-save-needs-damage")
        save = read_save(asked.save)
        negates = save.negates or says_it_negates(f"{part.label} {asked.label}")
        return Move(0, part, Action(damage=asked.dice, save=save._replace(negates=negates)))
    if isinstance(form := part.command, Sum) and not (form.has_verdict() or Attack.of(form)):
        raise Refusal("d20-needs-a-check", text=form.text)
    return Move(0, part, Action(check=asked.dice, damage=asked.damage))


def damage_parts(request: Request, actor: Actor, text: str, setting: Setting) -> Sequence[Part]:
    """Reads the `damage` option, each of whose rolls must be a plain total."""
    with suggesting_names(actor.sheet, request.words):
        line = read_line(text, Setting(setting.sheet, setting.system, is_amount=True))
    actor.require_no_hidden(dict(line.substituted), is_private=request.private)
    for part in line.parts:
        form = part.command
        is_total = isinstance(form, Sum) and not (form.has_verdict() or form.expression.only_lists)
        is_hosted = isinstance(form, Foreign) and setting.system
        doubts = [each for each in part.doubts if each.note.code != "dice-no-d20"]
        if doubts or part.times > 1 or not (is_total or is_hosted):
            raise Refusal("char-not-an-amount", text=text)
    return line.parts


def plain_damage_notes(move: Move, t: Words) -> list[str]:
    """Owns up to damage after such a check as `pf+7>=18`, whose game adds to it for a good roll."""
    is_a_games = isinstance(form := move.part.command, Form) and form.game
    return [t("dice-plain-damage")] if is_a_games and move.action and move.action.damage else []


def damage_notes(effects: Iterable[Part], t: Words) -> list[str]:
    """Owns up to the `gwf` of `2d6+4 gwf`, since the label of damage is not shown."""
    labels = dict.fromkeys(each.label for each in effects if not each.name)
    return [say(taken_as_label(each).note, t) for each in labels if not is_a_kind_of_damage(each)]


def _with_a_save_in_its_label(reading: Reading, actor: Actor, asked: RollRequest) -> Move | None:
    """Reads `8d6 dex save 15` as if the save had been given as `save`."""
    parts = [each for each in reading.line.parts if not isinstance(each.command, Change)]
    for part in parts:
        is_damage = may_be_damage(part) and not actor.sheet.action_named(part.name)
        if is_damage and (found := save_in(tidy(f"{part.label} {asked.label}"))):
            move = _improvised(reading, actor, asked._replace(save=save_text(found[0])))
            label = part.label if asked.label else tidy(found[1])
            rest = without_label_doubts(part)._replace(label=label)
            return move if lookalike(found[1]) else move._replace(part=rest)
    return None


def _actions_in(reading: Reading, actor: Actor, part: Part) -> list[str]:
    """Leaves out plain damage that is added to an attack's, as in `bow+sneak damage`."""
    named = {name: actor.sheet.action_named(name) for name, _ in reading.line.substituted}
    return [
        name
        for name, action in named.items()
        if action and not (part.on_effect and action == Action(damage=action.damage))
    ]


def find_move(
    reading: Reading, actor: Actor, asked: RollRequest, attack: Action | None = None
) -> Move | None:
    line, sheet = reading.line, actor.sheet
    if attack:
        return Move(0, line.parts[0], attack.but(check=asked.dice))
    if asked.damage or asked.save:
        return _improvised(reading, actor, asked)
    if asked.at and (move := _with_a_save_in_its_label(reading, actor, asked)):
        return move
    if reading.sheet.game is Game.D20 and not asked.answers:
        with suppress(Refusal):  # nothing is dealt, so the words can stay a label
            if move := _with_a_save_in_its_label(reading, actor, asked):
                return move
    if not line.substituted:
        return None
    rolls = [(n, p) for n, p in enumerate(line.parts) if not isinstance(p.command, Change)]
    place, part = rolls[0] if rolls else (0, line.parts[0])
    is_alone = len(rolls) == part.times == asked.repeat == 1
    if actions := _actions_in(reading, actor, part):
        action = sheet.action_named(part.name)
        may_repeat = len(rolls) == 1 and action and not action.costs and _attack(part, action)
        if not (is_alone or may_repeat) or actions != [part.name]:
            raise Refusal("char-action-alone", name=actions[0])
        return Move(place, part, action)
    if not is_alone:
        return None
    form, name = part.command, line.substituted[0][0]
    assault.require_a_plain_check(sheet, name, reading.typed, f"{part.label} {asked.label}".strip())
    if isinstance(form, AssaultCheck) and part.name:
        skill = next((each for each, _ in line.substituted if assault.is_skill(each)), "")
        return Move(place, part, assault.attack_action(sheet, skill), skill)
    is_wanted = actor.scene.session or asked.at or asked.is_check
    is_number = isinstance(form, Sum) and not (form.expression.pools or form.has_verdict())
    if is_wanted and is_number and assault.is_skill(name) and assault.skills(sheet):
        assert isinstance(form, Sum)
        check = assault_check(max(constant(form.expression), 0))
        doubts = tuple(each for each in part.doubts if each.note.code != "dice-none-rolled")
        typed = (
            folded(reading.typed).removesuffix(part.label).strip() if len(line.parts) == 1 else name
        )
        part = part._replace(command=check, name=typed, doubts=doubts, asked_with=None)
        return Move(place, part, assault.attack_action(sheet, name), name)
    return None


def require_a_clear_bonus(move: Move, asked: RollRequest) -> None:
    """Refuses what a note would come too late for, since the effect is dealt at once."""
    part, label = move.part, f"{move.part.label} {asked.label}".strip()
    rolls_under = isinstance(part.command, Form) and part.command.target() is not None
    bonus = part.on_effect.on_check if part.on_effect else ""
    if may_be_for_the_effect(bonus, label, rolls_under=rolls_under):
        raise Refusal("char-action-which-roll", bonus=bonus)
    if rolls_under and part.on_effect and _HALF_OF_THE_EFFECT.search(folded(asked.dice)):
        raise Refusal("char-action-which-half", name=part.name)
    if part.on_effect and (both := misplaced(part.on_effect)):
        raise Refusal("char-action-which-roll", bonus=both)
    if bonus and not rolls_under and is_cover(f"{bonus} {label}"):
        raise Refusal("d20-cover")
    has_amount = holds_an_amount(label) or is_notation(label)
    if asked.at and speaks_of_the_effect(label) and has_amount:
        raise Refusal("char-action-amount-in-label", label=label)


def effect_of(request: Request, actor: Actor, move: Move, setting: Setting) -> Part:
    assert move.action
    on_effect = move.part.on_effect or OnEffect()
    setting = Setting(
        assault.in_both_languages(actor.sheet.under(setting.system)), setting.system, is_amount=True
    )
    with suggesting_names(actor.sheet, request.words):
        effect = one_roll(move.action.effect, setting)
        names = dict(read_line(move.action.effect, setting).substituted)
        actor.require_no_hidden(names, is_private=request.private)
        if on_effect.bonus:
            effect = read_with_bonus(move.action.effect, on_effect.bonus, setting)
    for word in on_effect.wrappers:
        (effect,) = wrapped(word, [effect])
    return effect


async def costs_of(request: Request, actor: Actor, action: Action | None) -> Sequence[Delta]:
    costs = []
    for counter, text in action.costs if action else ():
        if (amount := (await roll_amount(request, text, actor.sheet)).total) > 0:
            costs.append(Delta(counter, -amount, is_cost=True))
    return costs
