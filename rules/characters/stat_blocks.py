"""Finds the entries in a sheet's form, into which players also paste a book's stat block."""

import re
from collections.abc import Iterator

from rules.characters.changes import read_value_line
from rules.characters.character import Counter, entry_key
from rules.characters.games.knowing import ABILITIES, other_keys
from rules.notation.names import Game
from rules.text import tidy

_LISTED = re.compile(r"(?:(saving throws|saves|セーヴ)|skills|技能)[ =:]+(\D+\d.*)", re.I)
_NEXT_ENTRY = re.compile(r"(?<=[\d%)])[ ,、;/|]+(?=[^\W\d][^\d=:+*,、]*?[ =:]*[-+±]?\d)")
_ONE_NUMBER = re.compile(r"[^\d=:]+?[ =:]*[-+]?\d+%?(?:/\d+| ?\([-+\d/ ]+\))?")
_WEAPON = re.compile(r"(.+?) (\d+%(?: \([\d/]+\))?),? damage (.+)", re.I)
_SPACED = re.compile(r"(\S*[^-+\s](?: [^-+\s\d]\S*)*) ([-+]?\d.*)")
_RUN_TOGETHER = re.compile(r"(\D+?) ?([-+]?\d.*)")
_NO_BONUS = re.compile(r"(\b(?:db|damage bonus)|ダメージ・?ボーナス)[ =:]*(?:none|なし)", re.I)
_WITH_ITS_SAVE = re.compile(r"(\d\d? [-+]\d\d?) ([-+]\d\d?)")  # score, modifier, save
_OF_TWO_WORDS = re.compile(r"((?:damage|condition) (?:resist|immun|vulner)\w+) (.+)", re.I)
_CELL = re.compile(r"[-+]?\d+(?: ?\([-+]\d+\))?")


def _is_usual(name: str, game: Game) -> bool:
    return bool(other_keys(entry_key(name), game))


def _without_columns(lines: list[str], game: Game) -> Iterator[str]:
    """Puts each of a row of figures beside the name above it."""
    place = 0
    while place < len(lines):
        names, below = lines[place].split(), "".join(lines[place + 1 : place + 2])
        cells = [] if _CELL.sub("", below).strip() else _CELL.findall(below)
        if len(cells) == len(names) and all(_is_usual(name, game) for name in names):
            yield from map(" = ".join, zip(names, cells, strict=True))
            place += 2
        else:
            yield lines[place]
            place += 1


def _pieces(line: str, game: Game) -> list[str]:
    """Cuts up such a line as `STR 50 CON 55`, and leaves a roll and its label whole."""
    if weapon := _WEAPON.fullmatch(line):
        name = weapon[1].rstrip(" =:")
        return [f"{name} = {weapon[2]}", f"{name} damage = {weapon[3]}"]
    pieces = [""]
    for piece in _NEXT_ENTRY.split(line):
        if re.search(r"\d", pieces[-1]):
            pieces.append(piece)
        else:  # it is more of a name, as in `Language (Other) Latin`
            pieces[-1] = f"{pieces[-1]} {piece}".strip()
    usual = [_is_usual(re.split(r"[-+±=:\d]", each)[0], game) for each in pieces]
    are_plain = all(u or _ONE_NUMBER.fullmatch(p) for u, p in zip(usual, pieces, strict=True))
    return pieces if are_plain or usual[0] else [line]


def _with_a_sign(piece: str, suffix: str) -> str:
    if re.search("[=:]", piece):
        return piece
    bare = (
        _OF_TWO_WORDS.fullmatch(piece) or _SPACED.fullmatch(piece) or _RUN_TOGETHER.fullmatch(piece)
    )
    return f"{bare[1]}{suffix} = {bare[2]}" if bare else piece


def read_entries(typed: str, game: Game) -> Iterator[tuple[str, str | Counter]]:
    lines = (tidy(each).replace("−", "-").rstrip(",、;.。") for each in typed.splitlines())
    for line in _without_columns([_NO_BONUS.sub(r"\1 +0", each) for each in lines if each], game):
        listed = _LISTED.fullmatch(line)
        for piece in re.split(" ?[,、] ?", listed[2]) if listed else _pieces(line, game):
            name, entry = read_value_line(
                _with_a_sign(piece, " save" if listed and listed[1] else "")
            )
            is_ability = game is Game.D20 and entry_key(name) in ABILITIES
            if is_ability and (three := _WITH_ITS_SAVE.fullmatch(str(entry))):
                yield from ((name, three[1]), (f"{name} save", three[2]))
            else:
                yield name, entry
