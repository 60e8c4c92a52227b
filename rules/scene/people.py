"""What a turn order holds of each person, which follows a rename and goes when they ask."""

from rules.scene.finding import key_of
from rules.scene.order import NOBODY, Figure, TurnOrder
from rules.scene.turns import remove


def renamed(order: TurnOrder, user: int, old: str, new: str) -> TurnOrder:
    """Follows a character's new name. A player's figure shows it, unless another has it."""
    is_taken = any(key_of(each.name) == key_of(new) for each in order.fighters)

    def followed(figure: Figure) -> Figure:
        if (figure.user or figure.maker, figure.character) != (user, old):
            return figure
        return figure.but(character=new, name=new if figure.user and not is_taken else figure.name)

    wound = order.wound
    if wound and (wound.user, wound.character) == (user, old):
        wound = wound.but(character=new)
    earlier = order.earlier and renamed(order.earlier, user, old, new)
    return order.but(fighters=tuple(map(followed, order.fighters)), wound=wound, earlier=earlier)


def people(order: TurnOrder) -> set[int]:
    users = {order.starter, *(each.user or each.maker for each in order.fighters)}
    users |= {note.author for each in order.fighters for note in each.notes}
    return (users | people(order.earlier) if order.earlier else users) - {NOBODY}


def figures_by(order: TurnOrder, user: int) -> list[Figure]:
    """Lists their own figures, and the enemies that they added."""
    return [f for f in order.fighters if (f.user or f.maker or order.starter) == user]


def without_player(order: TurnOrder, user: int) -> TurnOrder:
    for own in figures_by(order, user):
        order = remove(order, own)
    figures = [
        each.but(notes=tuple(note for note in each.notes if note.author != user))
        for each in order.fighters
    ]
    return order.but(fighters=tuple(figures), earlier=None, wound=None, revision=order.revision + 1)
