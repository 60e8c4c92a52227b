"""`crit(…)`, `half(…)` and `reroll(…)`: the readings that a label could only hint at."""

from rules.errors import Refusal
from rules.notation.foreign import Foreign, with_bonus
from rules.notation.form import Form
from rules.notation.forms.retry import Retry
from rules.notation.forms.sums import Sum
from rules.notation.instructions import Instruction, Kind
from rules.notation.line import Part
from rules.notation.operations import with_dice_doubled


def _critical(form: Form) -> Form | None:
    if not isinstance(form, Sum) or form.target() is not None:
        return None
    doubled = form.with_sides(with_dice_doubled(form.expression.total), form.expression.against)
    return doubled if doubled.expression.pools != form.expression.pools else None


def _halved(form: Form) -> Form | None:
    return form.halved() if isinstance(form, Sum) else form.obeying(Instruction(Kind.HALF))


def _retried(form: Form) -> Form | None:
    return Retry(form) if form.has_verdict() and not isinstance(form, Retry) else None


_WRAPPERS = {"crit": _critical, "half": _halved, "reroll": _retried}


def may_be_damage(part: Part) -> bool:
    form = part.command
    if not isinstance(form, Sum) or form.has_verdict():
        return False
    pools = form.expression.pools
    return bool(pools) and not any(pool.is_lone_d20 for pool in pools)


def _takes(word: str, part: Part) -> bool:
    """Says whether the word is for this one of several rolls. An attack's d20 is left alone."""
    form = part.command
    if word == "crit" or (word == "half" and isinstance(form, Sum) and form.target() is None):
        return may_be_damage(part)
    return isinstance(form, Form) and _WRAPPERS[word](form) is not None


def wrapped(word: str, parts: list[Part]) -> list[Part]:
    """Changes the first roll that the word can apply to; or each, where that is what was typed."""
    first, form = parts[0], parts[0].command
    is_hard_check = word == "half" and isinstance(form, Form) and form.target() is not None
    if first.on_effect is not None and word != "reroll" and not is_hard_check:
        on_effect = first.on_effect._replace(wrappers=(*first.on_effect.wrappers, word))
        return [first._replace(on_effect=on_effect), *parts[1:]]
    if word == "half" and isinstance(form, Foreign) and form.text.startswith(("k", "K")):
        cuts = tuple(cut._replace(command=with_bonus(cut.command, "/2")) for cut in form.cuts)
        return [first._replace(command=form._replace(cuts=cuts)), *parts[1:]]
    is_one_name = len({part.name for part in parts}) == 1 and parts[0].name
    if len(parts) > 1 and (word == "crit" or not is_one_name):
        each = [wrapped(word, [part])[0] if _takes(word, part) else part for part in parts]
        if each != parts:
            return each
    for place, part in enumerate(parts):
        if isinstance(part.command, Form) and (changed := _WRAPPERS[word](part.command)):
            asked_with = (
                None if word == "reroll" or "b" in changed.text.lower() else part.asked_with
            )
            return [
                *parts[:place],
                part._replace(command=changed, asked_with=asked_with),
                *parts[place + 1 :],
            ]
    raise Refusal("dice-cannot-wrap", word=word)
