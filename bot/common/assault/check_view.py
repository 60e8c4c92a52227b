"""A check's message: its verdict, what was done to it, and what still can be."""

from collections.abc import Hashable, Sequence
from fractions import Fraction

from bot.common.d100_view import verdict_line
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Reply, Style, Tone, address
from bot.presentation.text import escape, joined, whole_percent
from rules.assault.advice import advise
from rules.assault.d100 import Digit, Ruleset, Verdict, choosable, judge, replaced
from rules.assault.means import table_means
from rules.assault.plans import Means, plan
from rules.assault.state import Check, Closing, Payout, Session, Settings, Stake

_STAKES_SHOWN = 6


def seat_name(session: Session, seat: int, t: Words) -> str:
    return escape(session.seats[seat].name) or t("ae-departed", seat=seat + 1)


def person_name(session: Session, seat: int, t: Words) -> str:
    return escape(session.seats[seat].own_name) or seat_name(session, seat, t)


def stake_list(session: Session, stakes: Sequence[Stake], t: Words, most: int | None = None) -> str:
    shown = [
        t("ae-stake", name=seat_name(session, s.backer, t), amount=s.amount) for s in stakes[:most]
    ]
    return t.join([*shown, "…"] if len(stakes) > len(shown) else shown)


def check_subject(session: Session, check: Check) -> Hashable:
    return "ae-check", session.id, check.id, check.revision


def check_headline(session: Session, check: Check, t: Words) -> str:
    verdict = verdict_line(check.roll, check.target, t)
    return joined(
        verdict, escape(check.figure) or seat_name(session, check.roller, t), escape(check.label)
    )


def check_reply(
    session: Session, check: Check, t: Words, *, odds: bool, is_brief: bool = False
) -> Reply:
    """Words a check. An open one has at most four lines, or two if it `is_brief`."""
    steps, notes = story(session, check, t), notices(session, check, t)
    rows: list[list[Button]] = []
    if check.is_open:
        status, rows = _open(session, check, t, odds)
        lines = [status] if is_brief else [*steps[-1:], *notes, status]
    else:
        lines = [*steps, *notes]
        if check.closing and check.closing is not Closing.DECIDED:
            lines.append(t.name(check.closing))
        payouts = [_payout(session, payout, t) for payout in check.payouts]
        lines += [f"🪙 {joined(*payouts[n : n + 10])}" for n in range(0, len(payouts), 10)]
        rows += _damage_button(session, check, t)
    tone = Tone.OPEN if check.is_open else Tone.GOOD if check.verdict.succeeded else Tone.BAD
    subject = check_subject(session, check)
    return Reply(check_headline(session, check, t), lines, tone, rows, subject=subject)


def payouts_line(terms: Check | Settings, t: Words) -> str:
    return t("ae-payouts", success=terms.success_payout, critical=terms.critical_payout)


def notices(session: Session, check: Check, t: Words) -> list[str]:
    """Tells of a correction, and of stakes that were kept or refunded, in one line at most."""
    parts = []
    if check.mistyped is not None:
        parts.append(t("ae-corrected", was=check.mistyped, target=check.base_target))
    if check.kept:
        names = [seat_name(session, seat, t) for seat in check.kept[:_STAKES_SHOWN]]
        parts.append(t("ae-stakes-kept", names=t.join(names)))
    if check.refunded and check.call:
        stakes = stake_list(session, check.refunded, t, _STAKES_SHOWN)
        parts.append(t("ae-not-the-called-check", target=check.call.target, stakes=stakes))
    return [joined(*parts)] if parts else []


def story(session: Session, check: Check, t: Words) -> list[str]:
    lines, roll = [], check.first_roll
    for step in check.steps:
        name = seat_name(session, step.payer, t)
        paid = t("ae-paid", last=step.last_will, left=step.balance)
        if step.die is None:
            was = step.target - step.cost
            lines.append(t("ae-story-success", name=name, was=was, target=step.target, paid=paid))
        elif step.digit is None or step.roll is None:
            lines.append(t("ae-story-pending", name=name, die=step.die, paid=paid))
        else:
            change = f"{roll:02} → **{step.roll:02}**"
            line = t("ae-story-reroll", change=change, digit=step.digit, name=name, paid=paid)
            picked = t("ae-story-picked", rules=check.rules.value) if step.picked_by_bot else ""
            lines.append(joined(line, picked))
            roll = step.roll
    return lines


def _payout(session: Session, payout: Payout, t: Words) -> str:
    name = seat_name(session, payout.backer, t)
    if payout.change < 0:
        return t("ae-stake-lost", name=name, stake=payout.stake, will=payout.balance)
    line = t("ae-stake-won", name=name, stake=payout.stake, won=payout.change, will=payout.balance)
    return f"{line} {t('ae-excess-lost', excess=payout.excess)}" if payout.excess else line


def _damage_button(session: Session, check: Check, t: Words) -> list[list[Button]]:
    user = session.seats[check.roller].user
    if check.effect or not (check.attack and check.verdict.succeeded and user):
        return []
    where = address("ae.hit", t, user, check.attacker, check.attack)
    return [[Button(t("ae-button-damage"), where, Style.BEST)]]


def with_chance(label: str, chance: Fraction, odds: bool) -> str:
    return f"{label} {whole_percent(chance)}" if odds else label


def _open(session: Session, check: Check, t: Words, odds: bool) -> tuple[str, list[list[Button]]]:
    shown, roller = (session.id, check.id, check.revision), session.seats[check.roller]
    stakes = stake_list(session, check.stakes, t, _STAKES_SHOWN)
    stakes = stakes and t("ae-stakes-riding", stakes=stakes)
    details = Button(t("button-details"), address("ae.details", t, session.id, check.id))
    rerolls = table_means(session, check, with_last_will=True).rerolls
    if (die := check.pending_die) is not None:
        chooser = seat_name(session, check.steps[-1].payer, t)
        choices = _choices(session, check, die, rerolls, t, odds)
        return joined(t("ae-choose", name=chooser), stakes), [choices, [details]]
    advice = advise(check.target, check.roll, check.rules, rerolls)
    favours_success = odds and advice.favours_success(roller.will)
    dips = bool(rerolls) and not table_means(session, check).rerolls
    first_row = [
        Button(
            joined(
                with_chance(reroll_label(option.digit, t), option.overall, odds),
                t("ae-from-last-will") if dips else "",
            ),
            address("ae.reroll", t, *shown, option.digit or "choose"),
            _style(odds and not favours_success and option is advice.best_reroll),
        )
        for option in advice.rerolls
    ]
    own = [Button(t("ae-button-accept"), address("ae.accept", t, *shown)), details]
    if check.gap <= roller.will + roller.last_will:
        label = t("ae-button-success", gap=check.gap, last=max(0, check.gap - roller.will))
        own.insert(0, Button(label, address("ae.success", t, *shown), _style(favours_success)))
    by_ally = check.rules is Ruleset.FULL and rerolls
    status = t("ae-open", will=roller.will, left=check.rerolls_left)
    rows = [first_row, own] if first_row else [own]
    return joined(status, t("ae-ally-pays") if by_ally else "", stakes), rows


def _style(is_best: bool) -> Style:
    return Style.BEST if is_best else Style.PLAIN


def reroll_label(digit: Digit | None, t: Words) -> str:
    return t("ae-button-reroll", digit=digit.value if digit else "choose")


def _choices(
    session: Session, check: Check, die: int, rerolls: int, t: Words, odds: bool
) -> list[Button]:
    rolls = {digit: replaced(check.roll, digit, die) for digit in Digit}
    verdicts = {digit: judge(roll, check.target) for digit, roll in rolls.items()}
    means = Means(0, rerolls)
    chances = {d: plan(check.target, check.rules, means, r).chance for d, r in rolls.items()}
    allowed = choosable(check.roll, check.target, die)
    best = max(allowed, key=lambda d: (chances[d], -list(Verdict).index(verdicts[d]), -rolls[d]))
    buttons = []
    for digit, roll in rolls.items():
        label = t("ae-choice", digit=digit, roll=f"{roll:02}", verdict=verdicts[digit])
        if digit not in allowed:
            label = joined(label, t("ae-choice-barred"))
        elif odds and not verdicts[digit].succeeded:
            label = joined(label, t("ae-choice-chance", success=whole_percent(chances[digit])))
        where = address("ae.choose", t, session.id, check.id, check.revision, digit)
        buttons.append(Button(label, where, _style(odds and digit is best), digit not in allowed))
    return buttons
