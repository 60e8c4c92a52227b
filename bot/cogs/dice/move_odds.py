"""What /odds adds for a move: its chance with rerolls, its mean effect and its cost."""

from bot.cogs.dice.hosted_odds import hosted_odds
from bot.cogs.dice.odds_view import chance_and_mean
from bot.common.d20_view import save_line
from bot.common.moves import Move, damage_notes, effect_of, plain_damage_notes
from bot.common.rolling import hosted
from bot.common.rolling.reading import Reading
from bot.common.scene.actors import Actor
from bot.interactions.request import Request
from bot.presentation.text import code, decimal, escape, percent
from rules.assault.d100 import MAX_REROLLS, effective
from rules.assault.plans import Means, plan
from rules.dice import SystemDice
from rules.errors import Refusal
from rules.notation.forms.attack import mean_damage
from rules.notation.forms.sums import Sum


async def move_lines(request: Request, actor: Actor, reading: Reading, move: Move) -> list[str]:
    t, action, session, lines = request.words, move.action, actor.scene.session, []
    if session and not actor.is_npc and (target := move.plain_target) is not None:
        best = plan(effective(target), session.settings.rules, Means(0, MAX_REROLLS))
        lines.append(t("dice-odds-with-rerolls", chance=percent(best.chance)))
    if action and action.effect and move.has_check:
        part, kind = (
            effect_of(request, actor, move, reading.setting),
            "heal" if action.heal else "damage",
        )
        lines += [*damage_notes([part], t), *plain_damage_notes(move, t)]
        if isinstance(form := part.command, Sum):
            form = Sum(await hosted.in_its_dice(request, form.expression, reading.system))
            check = move.part.command if move.part.asked_with is None else None
            chance, mean = await request.compute(chance_and_mean, check, form)
            lines.append(
                t("dice-odds-effect", kind=kind, mean=decimal(mean), dice=code(form.text, 100))
            )
            if chance is not None:
                lines.append(t("dice-odds-per-use", mean=decimal(chance * mean)))
        elif answer := await hosted.ask(request, part, reading.system, 1, SystemDice()):
            odds = await hosted_odds(request, answer.system, answer.command, answer.results[0].text)
            lines.append(t("dice-odds-hosted-effect", odds=odds.headline))
        else:
            raise Refusal("char-not-an-amount", text=action.effect)
    if action and action.save and isinstance(form := move.part.command, Sum):
        half = await request.compute(mean_damage, form.expression, 2)
        lines.append(save_line(action.save, decimal(half), t))
    if action and action.costs:
        costs = [escape(f"{counter} {amount}") for counter, amount in action.costs]
        lines.append(t("char-action-cost", costs=t.join(costs)))
    return lines
