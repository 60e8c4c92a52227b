"""Whom a roll is aimed at, by its `at` or by its label."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice

from bot.common.moves import Move, without_label_doubts
from bot.common.rolling.asking import RollRequest
from bot.common.rolling.reading import Reading
from bot.common.scene.actors import Actor
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.errors import Refusal
from rules.notation.effects import (
    is_armour,
    is_damage,
    says_only_which_roll,
)
from rules.notation.forms.attack import Attack
from rules.notation.labels import taken_as_label
from rules.notation.line import Part
from rules.notation.names import Game
from rules.scene import finding
from rules.scene.order import Figure, TurnOrder

_MARKER = re.compile(r"\b(?:at|on|vs\.?|against|to hit|to(?! hit)) |→ ?|-?> ?|@", re.I)
_PARTICLE = re.compile("(?<=.)(?:に対して|に|へ)")
_SHORTEST_UNMARKED = 3


def _aims(label: str) -> Iterator[tuple[str, str]]:
    """Yields each stretch of a label that is marked as a target, and the rest of the label."""
    for marker in islice(_MARKER.finditer(label), 5):
        yield label[marker.end() :], label[: marker.start()].strip()
    if particle := _PARTICLE.search(label):
        words = label[: particle.start()].split(" ")
        for start in range(len(words))[:5]:
            rest = " ".join([*words[:start], label[particle.end() :]])
            yield " ".join(words[start:]), rest.strip()


def _relabelled(part: Part, label: str) -> Part:
    """Leaves the target out of a label, and out of any note on that."""
    plain = without_label_doubts(part)._replace(label=label)
    is_doubted = plain.doubts != part.doubts and (
        is_damage(label) or not says_only_which_roll(label)
    )
    return plain.doubting(taken_as_label(label)) if is_doubted else plain


def aimed(move: Move, actor: Actor, asked: RollRequest) -> tuple[Move, RollRequest]:
    """Takes the target out of `Flame at Ogre`, or out of `Flame Ogre` if the label is only that."""
    label, order = move.part.label, actor.scene.order
    if asked.at or not (order and label and move.action and move.action.effect):
        return move, asked
    aims = list(_aims(label))
    for text, rest in aims:
        if finding.is_oneself(text) or _figures(order, text):
            return move._replace(part=_relabelled(move.part, rest)), asked._replace(at=text)
    is_a_name = len(label) >= _SHORTEST_UNMARKED or not label.isascii()
    if is_a_name and _figures(order, label) not in ([], [actor.enemy]):  # or it says who rolls
        return move._replace(part=_relabelled(move.part, "")), asked._replace(at=label)
    if aims and not move.part.doubts:
        move = move._replace(part=move.part.doubting(taken_as_label(label)))
    return move, asked


def _figures(order: TurnOrder, text: str) -> list[Figure]:
    try:
        return finding.several(order, text)
    except Refusal:
        return []


def aiming_notes(actor: Actor, labels: Sequence[str], t: Words) -> list[str]:
    """Owns up to a label such as `at Ogre` on a roll that is no action, and so dealt nothing."""
    order = actor.scene.require_order()
    named = (text for label in labels for text, _ in _aims(label) if _figures(order, text))
    return [t("init-only-a-label", at=code(f"at:{text}")) for text in named][:1]


def bare_attack_notes(actor: Actor, parts: Sequence[Part], t: Words) -> list[str]:
    """Owns up to the label of `1d20+7 at Troll`, whose AC was not looked at."""
    bare = (p.label for p in parts if (a := Attack.of(p.command)) and a.armour is None)
    order = actor.scene.require_order()
    named = (f for label in bare for text, _ in _aims(label) for f in _figures(order, text))
    return [t("d20-not-aimed", name=escape(f.name)) for f in named if f.game is Game.D20][:1]


def own_armour_notes(actor: Actor, reading: Reading, t: Words) -> list[str]:
    """Owns up to the `Defence` of `2d6-Defence`, which is the roller's and not the target's."""
    names = [name for name, _ in reading.line.substituted if is_armour(name)]
    return [t("init-own-armour", name=escape(name), whose=escape(actor.name)) for name in names[:1]]


def aimed_at(actor: Actor, label: str) -> str:
    """Returns the figures of a label that says only that they are aimed at."""
    if (order := actor.scene.order) is None:
        return ""
    return next((text for text, rest in _aims(label) if not rest and _figures(order, text)), "")


def targets_of(request: Request, actor: Actor, at: str | int, *, heals: bool) -> list[Figure]:
    """Finds whom `at` names, or points at, and refuses those that the roll cannot be dealt to."""
    if (order := actor.scene.order) is None:
        raise Refusal("init-no-targets")
    if request.private:
        raise Refusal("init-secret-target")
    if isinstance(at, str):
        own = [actor.enemy] if actor.enemy and finding.is_oneself(at) else []
        figures = own or finding.oneself(order, at, request.user_id) or finding.several(order, at)
    elif not (figures := list(filter(None, [order.figure(at)]))):
        raise Refusal("init-stale")
    for figure in figures:
        if figure.has_fallen and not heals:
            raise Refusal("init-has-fallen", name=figure.name)
        if actor.is_assumed and figure.user is None and not heals:
            raise Refusal("init-who-or-at", name=figure.name)
        actor.scene.require_may_deal(request, figure, heals=heals)
    return figures
