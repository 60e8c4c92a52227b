"""Army lists as text: from the official app, New Recruit, BCP, ListForge and WarOrgan."""

import re
from itertools import takewhile

from rules.errors import Refusal
from rules.text import normalise
from rules.warhammer.armies.entries import (
    MAX_LINES,
    MAX_UNITS,
    Item,
    Listing,
    ListItem,
    with_counts_first,
)

_LONGEST_LINE = 600
_BULLET = re.compile(r"(?:[•◦·▪*‣○●-]\s*|\. )+")
_POINTS = r"[\[(] ?(\d[\d,. ]{0,6}?) ?(?:pts?|points?|punkte|puntos|punti)\.? ?[\])]"
_UNIT = re.compile(
    rf"(?:[a-z]+\d+: ?)?(?:(\d{{1,3}}) ?x )?([^\[(:]+(?:\([^()\d]*\))?) ?{_POINTS} ?:? ?(.*)", re.I
)
_COUNTED = re.compile(r"(?:(\d{1,3})(?: ?x)? )?(.*)", re.I)
_PART = re.compile(r"(\d{1,3}) with (.*)", re.I)
_MODEL_WITH = re.compile(r"(\d{1,3}) (?!x )(.+) with (.*)", re.I)  # WarOrgan
_BATTLE_SIZE = re.compile(r"strike force|incursion|onslaught|combat patrol|force de frappe", re.I)
_BLOCK = re.compile(r"attached unit \d|unit[eé] \d+ attach", re.I)
_ROLE = re.compile(r"attach\w+ (?:as|en tant que) ?: ?(.*)", re.I)
_BODYGUARD = re.compile(r"bodyguard|gardes? du corps", re.I)
_ENHANCEMENT = re.compile(r"(?:enhancements?|optimisations?|e) ?: ?(.*)", re.I)
_SURCHARGE = re.compile(r" ?[\[(] ?\+? ?\d+ ?(?:pts?|points?) ?[\])]", re.I)
_SUMMARY = re.compile(r"[a-z]: \d|\d+ [^,]+(?:, \d+ [^,]+)+$", re.I)  # of the lines that follow
_CONTENTS = re.compile(r"[^,()]*\(([^()]*)\)")
_TWO_COUNTS = re.compile(r"\d+ (?!x ).* (?:and|&) \d", re.I)
_POINTS_AFTER_A_DASH = re.compile(r"(?<=\w) [-:] (\d{2,3} ?(?:pts|points))$", re.I)
_OTHER_GAME = re.compile(
    r"Age of Sigmar|The Old World|Horus Heresy|Stormcast Eternals|General's Regiment|Grand Alliance"
    r"|Battle Formation"
)
_TYPED_UNIT = re.compile(
    r"(?:(?P<first>\d{1,2}) (?=[^()]+(?:\(\d+ ?p|\(\d{2,3}\)| [-–] \d{2,3}$)))?"
    r"(?P<name>[^\W\d][^\d:,()\[\]]{1,60}?)"
    r"(?: x ?(?P<times>\d{1,2})| ?\[(?P<square>\d{1,2})\]| ?\((?P<round>\d{1,2})\))?"
    r"(?: [-–] |: | ?[(\[]| (?=\d+ ?p))(?P<points>[2-9]\d|[1-9]\d\d) ?(?:pts?|points)?[)\]]?",
    re.I,
)
_MAY_BE_A_UNIT = re.compile(r"[^\W\d][^:]*\d\d")
_NO_ENTRY = re.compile(
    r"^(?:total|points|export|creat|generat|enhancement|attach|unit[eé] )|version|https?:|warorgan",
    re.I,
)
_SIZE = re.compile(r"(\d{1,2})x? models?", re.I)
_SIZED = re.compile(r"(\d{1,2})x? ((?!p(?:oin)?ts?\b)[^\W\d][^\d:]{2,60})", re.I)
_MODELS_AFTER = re.compile(
    r"(?P<name>[^\W\d][^\d:()]{1,60}?)(?:\W{1,3}(?P<before>\d\d?) models)?"
    r"\W{1,3}(?P<points>\d{2,3}) ?(?:pts|points)(?(before)|\W{1,4}(?P<after>\d\d?) models)\)?",
    re.I,
)
_SMALLEST_ARMY = 450


def _as_usual(line: str) -> str:
    """Rewrites a unit as people type it, such as `Boyz x20 - 170`, as the apps do."""
    if found := _MODELS_AFTER.fullmatch(line):
        size = found["before"] or found["after"]
        return f"{size}x {found['name']} ({found['points']} pts)"
    if not (found := _TYPED_UNIT.fullmatch(line)):
        return line
    size = next(filter(None, found.group("first", "times", "square", "round")), "")
    return f"{size}{'x ' if size else ''}{found['name']} ({found['points']} pts)"


_A_CHOICE = re.compile(r"marks? of chaos|(?:daemonic )?allegiance|keywords?", re.I)


def _things(text: str) -> list[tuple[str, int]]:
    """Reads `a, 2x b, two things (c, d)`. Of a choice, only what it holds is kept."""
    text = _CONTENTS.sub(lambda m: m[1] if re.search(r"\dx |,", m[1]) else m[0], text)
    found = (_COUNTED.fullmatch(piece.strip()) for piece in text.split(","))
    return [
        # In `2 lascannons and 2 bolters`, the first count is the lascannons' alone.
        (each[0], 1) if _TWO_COUNTS.match(each[0]) else (each[2], int(each[1] or 1))
        for each in found
        if each and each[2]
    ]


def _items(text: str, *, is_bulleted: bool, has_depth: bool) -> list[Item]:
    text = _SURCHARGE.sub("", text)
    if enhancement := _ENHANCEMENT.fullmatch(text):
        return [Item(f"enhancement: {enhancement[1]}")]
    if _PART.fullmatch(text):
        parts = filter(None, map(_PART.fullmatch, re.split(r", (?=\d+ with )", text)))
        return [Item("", int(part[1]), _things(part[2]), is_part=True) for part in parts]
    name, colon, rest = text.partition(": ")
    if (_SUMMARY.match(text) and not (is_bulleted and not colon)) or not text:
        return []
    if colon and _A_CHOICE.fullmatch(name):  # and no model
        return [Item(text)]
    if colon and (counted := _COUNTED.fullmatch(name)):
        model = Item(counted[2], int(counted[1] or 1), is_model=True)
        if _PART.fullmatch(rest):
            return [model, *_items(rest, is_bulleted=False, has_depth=False)]
        model.each_has = _things(rest)
        return [model]
    if model_with := _MODEL_WITH.fullmatch(text):
        return [Item(model_with[2], int(model_with[1]), _things(model_with[3]), is_model=True)]
    if has_depth and (counted := _COUNTED.fullmatch(text)):
        return [Item(counted[2], int(counted[1] or 1), is_model=True)]
    things = _things(text)
    return [Item(*thing, is_listed=len(things) > 1) for thing in things]


def _shared_out(item: Item) -> Item:
    """BattleScribe's `9x Intercessor: 9x Bolt Rifle` counts for all nine."""
    if item.count and all(count % item.count == 0 for _, count in item.each_has):
        item.each_has = [(name, count // item.count) for name, count in item.each_has]
    return item


def _has_a_heading(lines: list[str], first: str) -> bool:
    """Says whether a battle's size is the next line with points, so that this one is a title."""
    later = (line.strip() for line in lines[:12] if " ".join(line.split()) != first)
    return bool(_BATTLE_SIZE.match(next(filter(_UNIT.fullmatch, later), ""))) and not any(
        map(_BATTLE_SIZE.match, takewhile(lambda line: " ".join(line.split()) != first, lines))
    )


def read_text_list(text: str) -> Listing:
    lines = [line[:_LONGEST_LINE].expandtabs(4).rstrip() for line in text.splitlines()]
    lines = [
        _POINTS_AFTER_A_DASH.sub(r" (\1)", normalise(e).replace("**", ""))
        for e in lines
        if e.strip("* ")
    ]
    if other := _OTHER_GAME.search(text):
        raise Refusal("wh-other-game", name=other[0])
    listing, block, entry = Listing([]), 0, None
    for line, following in zip(lines, [*lines[1:], ""], strict=False):
        indent, line = len(line) - len(line.lstrip()), " ".join(line.split())
        bullet = _BULLET.match(line)
        has_bullet_next = bool(_BULLET.match(following.lstrip()))
        body = line[bullet.end() :] if bullet else line
        is_entry = not (bullet or indent or line[0] in "+&#" or _NO_ENTRY.search(body))
        body = _as_usual(body) if is_entry else body
        unit = None if line[0] in "+&#" or _ENHANCEMENT.match(body) else _UNIT.fullmatch(body)
        if unit and not _BATTLE_SIZE.match(body):
            points = int(re.sub(r"\D", "", unit[3]))
            has_items = bool(unit[4] or has_bullet_next or _PART.match(following))
            entry = ListItem(unit[2].strip(), points, int(unit[1]) if unit[1] else None)
            is_first = not (listing.entries or listing.name or has_items)
            if is_first and (_has_a_heading(lines, line) or points >= _SMALLEST_ARMY):
                listing.name = unit[2].strip(" -")
                listing.title, entry = None if _has_a_heading(lines, line) else entry, None
                listing.heading += f"\n{body}"
                continue
            if points >= _SMALLEST_ARMY and not (listing.entries or has_items):
                listing.heading, entry = f"{listing.heading}\n{body}", None
                continue
            if _PART.fullmatch(unit[4]):
                entry.items += _items(unit[4], is_bulleted=False, has_depth=False)
            else:
                entry.items += [Item(*thing, is_listed=True) for thing in _things(unit[4])]
            listing.entries.append(entry)
        elif _BLOCK.match(body):
            block, entry = block + 1, None
        elif entry and (role := _ROLE.match(body)):
            entry.block, entry.is_leader = block + 1, not _BODYGUARD.match(role[1])
            if not entry.is_leader and not any(map(_BLOCK.match, lines)):
                block += 1
        elif is_entry and not entry and (sized := _SIZED.fullmatch(with_counts_first(body))):
            listing.entries.append(entry := ListItem(sized[2], 0, int(sized[1])))
        elif (
            is_entry
            and listing.entries
            and _MAY_BE_A_UNIT.match(with_counts_first(body))
            and not unit
        ):
            listing.entries.append(entry := ListItem(body[:80], 0, None))  # to be named as unknown
        elif entry and (size := _SIZE.fullmatch(body)):
            entry.size = int(size[1])
        elif entry and (bullet or indent or is_entry or re.match(r"enhancement", body, re.I)):
            depth = len(following) - len(following.lstrip())
            has_depth = depth > indent and has_bullet_next and not _ROLE.search(line)
            items = _items(body, is_bulleted=bool(bullet), has_depth=has_depth)
            for item in items:
                item.is_loose = is_entry and not (item.is_model or item.is_part)
            entry.items += map(_shared_out, items) if line.startswith(". ") else items
            if len(entry.items) > MAX_LINES:
                raise Refusal("wh-list-too-long", units=MAX_UNITS, lines=MAX_LINES)
        elif not listing.entries:
            listing.heading += f"\n{body}"
        if len(listing.entries) > MAX_UNITS:
            raise Refusal("wh-list-too-long", units=MAX_UNITS, lines=MAX_LINES)
    return listing
