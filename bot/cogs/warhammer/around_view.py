"""What goes with an attack: its charge, its risks, its stratagems and the answer to it."""

from collections.abc import Sequence

from bot.cogs.warhammer import named_view, rules_view
from bot.cogs.warhammer.charges import chance_to_destroy
from bot.cogs.warhammer.matchup import Matchup, Named
from bot.cogs.warhammer.roll_view import against_needs
from bot.cogs.warhammer.stratagems import Gain
from bot.presentation.i18n import Words
from bot.presentation.replies import Reply
from bot.presentation.text import decimal, escape, percent
from rules.dice import Dice
from rules.warhammer.odds.around import falls_short, two_dice, typed_leadership
from rules.warhammer.planning.exchange import Exchange, Toll

_LOSSES = {"below strength", "below half"}


def charge_lines(need: int, wipes: Sequence[float], t: Words) -> list[str]:
    once, twice = two_dice(need), two_dice(need, is_rerolled=True)
    line = t("wh-charge", need=need, once=percent(once), twice=percent(twice))
    if wipes:
        plain, rerolled = (percent(chance_to_destroy(wipes, each)) for each in (once, twice))
        line += " · " + t("wh-charge-and-destroy", once=plain, twice=rerolled)
    return [f"{line} {t('wh-charge-each')}" if wipes[1:] else line]


def rolled_hazard_lines(matchup: Matchup, dice: Dice, t: Words) -> list[str]:
    lines = []
    for each in matchup.hazards:
        faces, mortals = each.roll(dice)
        need, shown = against_needs([(face, each.fails_up_to + 1) for face in faces], t)
        lines += [t("wh-rolled-hazardous", need=need, count=mortals), f"└ {shown}"]
    return lines


def shock_lines(matchup: Matchup, t: Words) -> list[str]:
    known = (each.party.leadership for each in matchup.defenders)
    need = typed_leadership(matchup.unit) or min(filter(None, known), default=0)
    if not need:
        return []
    line = t("wh-battle-shock", need=need, chance=percent(falls_short(need)))
    rules = {held.rule.name for each in matchup.defenders for held in each.party.rules}
    if "Synapse" in rules:
        line += " " + t("wh-battle-shock-synapse", chance=percent(falls_short(need, dice=3)))
    return [line]


def stratagem_lines(gains: Sequence[Sequence[Gain]], t: Words) -> list[str]:
    def spelled(gain: Gain, sign: str) -> str:
        each = sign + decimal(gain.wounds / gain.cost)
        return f"{escape(gain.name)} ({gain.cost}CP) **{each}**"

    lines = [
        f"{icon} " + " · ".join(spelled(gain, sign) for gain in own)
        for icon, sign, own in zip(("⚔️", "🛡️"), "+−", gains, strict=True)
        if own
    ]
    return [t("wh-stratagems"), *lines] if lines else []


def _before_its_losses(named: Named) -> Named:
    """A rule that waits only for losses is not missed: the first blow may bring them."""
    missed = [e for e in named.account.missed if not any(set(n) <= _LOSSES for n in e.needs)]
    return named._replace(account=named.account._replace(missed=missed))


def exchange_reply(matchup: Matchup, back: Matchup, result: Exchange, t: Words) -> Reply:
    attacker, target = matchup.attackers[0].party, matchup.defenders[0].party

    def losses(name: str, toll: Toll) -> str:
        figures = {"wounds": decimal(toll.wounds), "slain": decimal(toll.slain)}
        return t("wh-toll", name=escape(name, 200), wipe=percent(toll.wipe), **figures)

    weapons = (escape(weapon.name) for weapon in back.attack)
    lines = [
        *named_view.title_lines(matchup, t),
        f"🛡️ {losses(target.name, result.target)}",
        f"⚔️ {losses(attacker.name, result.attacker)}",
        t("wh-strikes-back-with", weapons=t.join(list(dict.fromkeys(weapons)))),
        *rules_view.rule_lines([*map(_before_its_losses, back.attackers), *back.defenders], t),
        f"-# {t('wh-fight-back-note')}",
    ]
    lines += [t("wh-approximate", edition=matchup.edition)] if result.is_approximate else []
    lines += named_view.credit_lines(named_view.sheets_of([attacker, target]), t)
    points = {"won": decimal(result.target.points), "lost": decimal(result.attacker.points)}
    has_points = attacker.points and target.points
    return Reply(t("wh-traded", **points) if has_points else t("wh-fought-back"), lines)
