"""An enemy as a character: the sheet that it was made from, with its own counters."""

from collections.abc import Sequence

from rules.characters.character import Character, Counter
from rules.characters.counting import Counted, Delta, number_named, with_changes, with_shields
from rules.characters.games.d20_names import TEMPORARY
from rules.characters.pools import hp_of, mp_of
from rules.characters.sheet import Sheet
from rules.errors import Refusal
from rules.notation.names import Game
from rules.scene.order import Figure


def made_from(figure: Figure, model: Character) -> Figure:
    mp = mp_of(model)
    full = {mp[0]: mp[1].but(value=mp[1].most or mp[1].value)} if mp else {}
    if model.game is Game.D20 and (shield := Sheet(model).value_named(TEMPORARY[0])):
        full[shield.name] = Counter(value=0)
    return figure.but(character=model.name, counters=full, game=model.game)


def _hp_name(character: Character) -> str:
    return (hp_of(character) or ("HP",))[0]


def as_character(figure: Figure, model: Character | None) -> Character:
    model, own = model or Character(name="", game=figure.game), dict(figure.counters)
    if figure.hp is not None:
        own[_hp_name(model)] = Counter(value=figure.hp, most=figure.most)
    values = {name: text for name, text in model.values.items() if name not in own}
    return model.but(name=figure.name, values=values, counters=model.counters | own)


def counted_on(
    figure: Figure, model: Character | None, deltas: Sequence[Delta]
) -> tuple[Figure, list[Counted]]:
    character = as_character(figure, model)
    _, done = with_changes(character, deltas)
    for name, _, after, _ in with_shields(done):
        if not number_named(character, name):  # a check's target, which its fellows share
            raise Refusal("init-not-its-own", name=name, figure=figure.name)
        if name == _hp_name(character):
            figure = figure.but(hp=after.value, most=after.most)
        else:
            figure = figure.but(counters=figure.counters | {name: after})
    return figure, done
