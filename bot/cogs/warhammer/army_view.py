"""A datasheet, an army, and what an import could not place."""

from collections import Counter

from bot.presentation.i18n import Words
from bot.presentation.text import code, escape, joined
from rules.warhammer.armies.mustering import Note
from rules.warhammer.armies.sheets import Army, Squad
from rules.warhammer.notation.attack_parser import parse_attack
from rules.warhammer.notation.spelling import spell_attack, spell_keyword, spell_unit
from rules.warhammer.notation.target_parser import parse_unit


def _times(count: int) -> str:
    return f"{count}× " if count > 1 else ""


def _gear(counts: Counter[str], t: Words) -> str:
    return t.join([_times(count) + escape(name) for name, count in counts.items()])


def sheet_lines(squad: Squad, t: Words) -> list[str]:
    sheet, japanese = squad.sheet, t.japanese
    least, most = sheet.sizes
    about = [escape(sheet.faction), t.join([spell_keyword(k, japanese) for k in sheet.keywords])]
    if most > 1:
        about.append(t("wh-sizes", least=least, most=most))
    lines = [joined(*about)]
    for each in squad.models:
        stats = code(spell_unit(parse_unit(each.stats), japanese=japanese))
        lines.append(
            f"🛡️ {each.count}× **{escape(each.name)}** {stats}: {_gear(Counter(each.gear), t)}"
        )
    carried = squad.gear
    for name, profiles in sorted(sheet.weapons.items(), key=lambda item: item[0] not in carried):
        for profile in profiles:
            stats = code(spell_attack(parse_attack(profile.text).attack, japanese=japanese))
            title = escape(" - ".join(filter(None, [name, profile.name])))
            limits = [t("wh-only-against", keywords="/".join(profile.only))] if profile.only else []
            limits += [
                t(
                    "wh-words-against",
                    words=code(words),
                    keywords="/".join(among),
                    needed=str(needed),
                )
                for words, among, needed in profile.against
            ]
            lines.append(" ".join([f"{'⚔️' if name in carried else '▫️'} {title}", stats, *limits]))
    return lines


def army_headline(army: Army, t: Words) -> str:
    points = sum(squad.points for squad in army.squads)
    about = t("wh-army", name=escape(army.name), units=len(army.squads), points=str(points))
    return joined(about, *map(escape, army.detachments))


def army_lines(army: Army, t: Words, *, with_gear: bool) -> list[str]:
    lines = []
    for party in army.parties:
        for place, squad in enumerate(party.squads):
            line = ("└ " if place else "") + _times(squad.size)
            line += f"**{escape(squad.label)}** · {t('wh-points', points=str(squad.points))}"
            gear = squad.gear
            lines.append(
                f"{line}: {_gear(gear + Counter(squad.extras), t)}" if with_gear and gear else line
            )
    return lines


def note_lines(notes: list[Note], t: Words) -> list[str]:
    """Words the notes, the gravest first."""
    kinds = ["unit", "above", "points", "size", "gear", "priced", "default", "taken"]
    return [
        t(
            f"wh-note-{note.kind}",
            unit=escape(note.unit),
            text=escape(note.text),
            near=("–" if note.kind == "size" else ", ").join(map(escape, dict.fromkeys(note.near)))
            or "none",
        )
        for note in sorted(notes, key=lambda note: kinds.index(note.kind))
    ]
