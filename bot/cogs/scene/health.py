"""/init hp, and the buttons that deal a roll."""

import re

from bot.cogs.scene.initiative import with_working
from bot.common.rolling.amounts import roll_amount
from bot.common.scene import service
from bot.common.scene.actors import acting, target_names
from bot.common.scene.hits import require_only_hp
from bot.common.scene.stage import Stage, Undealt
from bot.common.scene.telling import effect_lines
from bot.interactions.cog import command, completes, route
from bot.interactions.options import Label
from bot.interactions.request import Request
from bot.presentation.replies import Reply
from bot.presentation.text import escape
from rules.characters.pools import is_hp_or_mp
from rules.errors import Refusal
from rules.notation.clashes import VALUE_AND_MOST
from rules.notation.effects import is_damage, is_healing
from rules.notation.labels import contradicts
from rules.scene import finding
from rules.scene.turns import with_hit
from rules.text import tidy

_OF_TEMPORARY = "temp(?:orary)?(?: ?hp)?|thp|一時的?(?:hp)?"
_TEMPORARY = re.compile(
    rf"\+? ?(\d[\dd+ ]*?) ?(?:{_OF_TEMPORARY})|\+?(?:{_OF_TEMPORARY}) ?\+? ?(\d[\dd+]*)", re.I
)
_TWO_HITS = re.compile(r"-.* -\d.*")
_LINES_OF_NEWS = 12


def _news(stage: Stage) -> list[str]:
    lines = effect_lines(stage.events, stage.request.words)
    return lines if len(lines) <= _LINES_OF_NEWS else [*lines[:_LINES_OF_NEWS], "…"]


def _signed(change: str) -> str:
    """Gives `5 damage` and `3点回復` the sign that their words mean."""
    change = re.sub(r"(?i)^(heal|damage|dmg|回復|ダメージ) ?(\d\S*)$", r"\2 \1", change)
    if not change[:1].isdecimal() or is_damage(change) == is_healing(change):
        return change
    return ("-" if is_damage(change) else "+") + change.replace("点", " ")


def _has_missed(stage: Stage, check_id: int) -> bool:
    checks = stage.session.checks if stage.session and check_id else ()
    return any(check.id == check_id and not check.verdict.succeeded for check in checks)


async def _deal(request: Request, order_id: int, roll: int, total: Undealt, target: int) -> Reply:
    async with service.step(request) as stage:
        order = stage.require_order()
        if order.id != order_id or not (figure := order.figure(target)):
            raise Refusal("init-stale")
        if total.user == request.user_id:
            stage.require_may_deal(request, figure, heals=total.amount > 0)
        else:
            stage.require_runner(request, or_owner_of=figure)
        stage.order = with_hit(order, roll, figure)
        if figure.has_fallen and total.amount < 0:
            raise Refusal("init-has-fallen", name=figure.name)
        if _has_missed(stage, total.check) or await stage.was_undone(roll):
            raise Refusal("init-roll-is-void")
        await stage.change_hp(figure, total.amount, check=total.check)
    return await service.shown(request, stage, _news(stage))


class HealthCommands:
    @command()
    @completes(name=target_names)
    async def hp(self, request: Request, name: Label, change: Label) -> Reply:
        t, change = request.words, _signed(re.sub("^ー", "-", tidy(change)))
        if temporary := _TEMPORARY.fullmatch(change):
            change = f"+{temporary[1] or temporary[2]}"
        if (sign := change[:1]) not in ("-", "+", "="):
            require_only_hp(change.replace("-", " "))
            raise Refusal("init-which-way", amount=change)
        if sign == "=" and VALUE_AND_MOST.match(change[1:].strip()):
            raise Refusal("init-sets-maximum")
        if _TWO_HITS.fullmatch(change):
            raise Refusal("init-two-amounts", text=change)
        # All of `-1d6+2` is damage here, as it is said at the table.
        actor = await acting(request)
        amount = await roll_amount(request, change[1:], actor.sheet)
        require_only_hp(amount.label)
        if actor.shows_hidden(amount.names):
            raise Refusal("init-would-show", name=actor.name)
        if sign == "=" and not amount.working:  # `=-6` is no modifier that lacks its die
            amount.notes.clear()
        if amount.names and actor.scene.runner == request.user_id:
            names = t.join(list(map(escape, amount.names[:3])))
            whose = "enemy" if actor.enemy else "played"
            amount.notes.append(
                t("init-whose-names", names=names, whose=whose, name=escape(actor.name))
            )
        # Armour that stops more than the blow does not heal.
        total = {"-": -max(amount.total, 0), "+": max(amount.total, 0)}.get(sign, amount.total)
        if sign == "-" and re.match(r"-[^( ]*-", change):
            amount.notes.append(t("init-taken-off", total=str(-total)))
        if sign != "=" and contradicts(amount.label, is_loss=sign == "-"):
            amount.notes.append(t("dice-taken-as-label", text=escape(amount.label)))
        async with service.step(request) as stage:
            order = stage.require_order()
            figures = finding.oneself(order, name, request.user_id) or finding.several(order, name)
            for figure in figures:
                if figure.name != actor.name and any(map(is_hp_or_mp, amount.names)):
                    raise Refusal("init-whose-hp", name=figure.name)
                if not (sign == "+" and figure.user and stage.has_a_part(request.user_id)):
                    stage.require_runner(request, or_owner_of=figure)
                if temporary:
                    await stage.shield(figure, total)
                else:
                    await stage.change_hp(figure, total, sets=sign == "=")
            stage.is_chance = bool(amount.dice)
        *news, last = _news(stage)
        is_hidden = sign == "=" and any(each.hidden for each in figures)
        return await service.shown(
            request, stage, news + ([last] if is_hidden else with_working(last, amount))
        )

    @route("deal")
    async def on_deal(
        self,
        request: Request,
        order: int,
        roll: int,
        roller: int,
        amount: int,
        check: int,
        figure: int,
        *,
        picked: str = "",
    ) -> Reply:
        total = Undealt(amount, roller, check=check)
        return await _deal(request, order, roll, total, int(picked or figure))

    @route("init.hit")
    async def on_hit(
        self,
        request: Request,
        order: int,
        roll: int,
        roller: int,
        amount: int,
        fighter: int,
        *,
        picked: str = "",
    ) -> Reply:
        """Answers buttons that were posted when all that they dealt was damage."""
        return await _deal(request, order, roll, Undealt(-amount, roller), int(picked or fighter))
