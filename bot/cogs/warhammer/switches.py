"""The switches under an answer, which turn a rule or a situation on and off."""

from bot.cogs.warhammer.matchup import Matchup
from bot.cogs.warhammer.questions import Toggle
from bot.cogs.warhammer.rules_view import switch_label
from bot.interactions.options import MAX_CHOICES
from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, address, in_rows
from rules.warhammer.abilities.situations import ENEMY, is_common, is_shared
from rules.warhammer.armies.accounts import Switch
from storage.repositories.profiles import Side

_MOST_BUTTONS = 4
_ICONS = {Side.ATTACK: "⚔️", Side.TARGET: "🛡️"}

Offered = list[tuple[Toggle, Switch]]


def _about(side: Side, name: str) -> tuple[Side | None, str]:
    """Says whose it is. The attacker's `enemy on objective` is the target's `on objective`."""
    if is_shared(name):
        return None, name
    if name.startswith(ENEMY) and is_common(name):
        return Side.TARGET if side is Side.ATTACK else Side.ATTACK, name.removeprefix(ENEMY)
    return side, name


def offered(matchup: Matchup) -> Offered:
    """Lists those that are on, then the units' own, and then stratagems and other units' help."""
    found: dict[object, tuple[Toggle, Switch]] = {}
    for side, named in ((Side.ATTACK, matchup.attackers), (Side.TARGET, matchup.defenders)):
        for place, each in enumerate(named):
            for switch in each.account.switches:
                key = _about(side, switch.name), switch.is_on
                toggle, old = found.get(key) or (
                    Toggle(side, switch.name, (), switch.is_on),
                    switch._replace(turns_on=()),
                )
                places = (*toggle.places, place) if toggle.side is side else toggle.places
                turns_on = (*old.turns_on, *switch.turns_on)
                found[key] = toggle._replace(places=places), old._replace(turns_on=turns_on)
    in_order = sorted(found.values(), key=lambda each: (not each[1].is_on, each[1].is_remote))
    return in_order[: 2 * MAX_CHOICES]


def rows(switches: Offered, key: str, t: Words) -> list[list[Button] | Menu]:
    """Gives a few of the units' own a button each, and puts the rest in menus."""
    labels = [f"{_ICONS[toggle.side]} {switch_label(switch, t)}" for toggle, switch in switches]
    own = len(labels) if len(labels) <= _MOST_BUTTONS else sum(not s.is_remote for _, s in switches)
    own = own if own <= _MOST_BUTTONS else 0
    buttons = [Button(labels[n], address("40k.ask.switch", t, key, n)) for n in range(own)]
    options = [(label, str(place)) for place, label in enumerate(labels)][own:]
    pages = (options[:MAX_CHOICES], "wh-switches"), (options[MAX_CHOICES:], "wh-switches-more")
    menus = [
        Menu(address("40k.ask.switch", t, key, _MOST_BUTTONS + page), some, t(prompt))
        for page, (some, prompt) in enumerate(pages)
        if some
    ]
    return [*in_rows(buttons, 2), *menus]
