"""What a reply says about units that were given by name."""

from collections.abc import Iterable, Sequence

from bot.cogs.warhammer.matchup import Matchup, Named
from bot.cogs.warhammer.odds_view import note_line
from bot.datasheets.cache import CREDIT_LINK
from bot.presentation.i18n import Words
from bot.presentation.text import code, escape
from rules.warhammer.armies.sheets import Ability, Datasheet, Party
from rules.warhammer.notation.stats import TARGETS, WEAPONS


def credit_lines(sheets: Iterable[Datasheet], t: Words) -> list[str]:
    dates = [sheet.date for sheet in sheets if sheet.date]
    return [t("wh-credit", link=CREDIT_LINK, date=min(dates))] if dates else []


def sheets_of(parties: Iterable[Party]) -> list[Datasheet]:
    return [squad.sheet for party in parties for squad in party.squads]


def _title(named: Named, t: Words) -> str:
    about = [t(f"wh-phase-{named.phase}")] if named.phase else []
    if named.party.army:
        about.append(escape(named.party.army))
    name = f"**{escape(named.party.name, 200)}**"
    return f"{name} ({t.join(about)})" if about else name


def title_lines(matchup: Matchup, t: Words) -> list[str]:
    if not (matchup.attackers or matchup.defenders):
        return []
    attackers, defenders = (
        " + ".join(_title(n, t) for n in side) for side in (matchup.attackers, matchup.defenders)
    )
    return [f"{attackers or '⚔️'} → {defenders or escape(matchup.target_name) or '🛡️'}"]


def _ability_list(abilities: Sequence[Ability], t: Words) -> str:
    def told(ability: Ability) -> str:
        name, words = escape(ability.name), ability.attack or ability.target
        return f"{name} {code(words)}" if ability.is_checked and words else name

    return t.join(list(dict.fromkeys(map(told, abilities))))


def ability_lines(counted: Sequence[Ability], left_out: Sequence[Ability], t: Words) -> list[str]:
    lines = []
    if names := _ability_list(counted, t):
        lines.append(t("wh-counted", abilities=names))
    if names := _ability_list(left_out, t):
        lines.append(t("wh-not-counted", abilities=names))
    return lines


def account_lines(matchups: Sequence[Matchup], t: Words) -> list[str]:
    named = [each for matchup in matchups for each in (*matchup.attackers, *matchup.defenders)]
    if not named:
        return []
    accounts, lines = [each.account for each in named], []
    if chosen := [escape(name) for account in accounts for name in account.chosen]:
        lines.append(t("wh-profiles-chosen", names=t.join(list(dict.fromkeys(chosen)))))
    for ability, key in (("Hazardous", "wh-hazardous"), ("One Shot", "wh-one-shot")):
        weapons = [
            w for m in matchups if m.attackers for w in m.attack if ability in w.inert and w.name
        ]
        if names := t.join(list(dict.fromkeys(escape(weapon.name) for weapon in weapons))):
            lines.append(t(key, names=names))
    lines += [
        t("wh-odd-size", name=escape(squad.sheet.name), least=least, most=most)
        for squad in (squad for each in named for squad in each.party.squads)
        for least, most in [squad.sheet.sizes]
        if squad.sheet.date and squad.size > most
    ]
    for party in (each.party for each in named):
        if gone := t.join(list(map(escape, party.put_down))):
            lines.append(t("wh-put-down", names=gone))
        has_stats = any(
            token.is_stat for token in (*WEAPONS.scan(party.words), *TARGETS.scan(party.words))
        )
        if has_stats and len(party.squads) > 1:
            lines.append(t("wh-words-for-all", words=code(party.words)))
    doubts = [
        "❗ "
        + t("wh-not-its-leader", leader=escape(leader.sheet.name), name=escape(body.sheet.name))
        for body, *leaders in (each.party.squads for each in named)
        for leader in leaders
        if body.sheet.id
        and leader.sheet.id
        and not leader.leads
        and body.sheet.id not in leader.sheet.leads
    ]
    doubts += [
        t("wh-not-the-armys", name=escape(each.party.squads[0].sheet.name))
        for each in named
        if each.party.is_resized
    ]
    lines = [*dict.fromkeys(doubts), *note_line(list(dict.fromkeys(lines)))]
    counted = [each for account in accounts for each in account.counted]
    left_out = [each for account in accounts for each in account.not_counted]
    lines += ability_lines(counted, left_out, t)
    return lines + credit_lines(sheets_of(each.party for each in named), t)
