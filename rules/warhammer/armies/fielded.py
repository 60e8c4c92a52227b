"""A party as one side of an attack: its models, what was said of it, and the clauses that hold."""

from collections.abc import Iterator
from functools import cached_property
from itertools import islice, product
from typing import NamedTuple

from rules.warhammer.abilities.model import Clause, Held, Role, Rule
from rules.warhammer.abilities.situations import ENEMY, is_common, with_what_follows
from rules.warhammer.abilities.weighing import Facts, fits_model, situation_of, waits_for
from rules.warhammer.armies.casualties import base_model, in_order_of_loss, strength_left
from rules.warhammer.armies.sheets import Models, Party, Squad
from rules.warhammer.naming import plain
from rules.warhammer.notation.stats import WEAPONS
from rules.warhammer.profiles import Target

_MOST_CHOICES = 24  # ways to choose that are tried
# A unit has these once at most, so to type one is to pick the option that gives it.
_NEVER_TWICE = {"lethal", "sustained", "devastating", "precision", "lance"}


class Group(NamedTuple):
    """Models that are alike."""

    place: int  # of its squad
    squad: Squad
    models: Models
    is_chief: bool  # of a character's retinue, only the toughest is the character
    wounds_left: int  # 0 if it has lost none

    @property
    def names(self) -> tuple[str, str]:
        return self.squad.sheet.name, self.models.name


class Active(NamedTuple):
    held: Held
    clause: Clause
    copies: tuple[int, ...]  # for each group: none if it is not reached, and several of wargear


def _groups(party: Party) -> Iterator[Group]:
    for place, squad in enumerate(party.squads):
        most = max(base_model(each).wounds or 0 for each in squad.models)
        left = squad.wounds_left
        for each in in_order_of_loss(squad):
            is_chief = "character" in squad.sheet.keywords and base_model(each).wounds == most
            if left:
                yield Group(place, squad, each.but(count=1), is_chief, left)
                each, left = each.but(count=each.count - 1), 0
            if each.count:
                yield Group(place, squad, each, is_chief, 0)


def _is_led(squads: tuple[Squad, ...]) -> bool:
    """Two leaders who have lost their bodyguard lead nobody."""
    first = squads[0].sheet
    return any(not first.leads or first.id in each.sheet.leads for each in squads[1:])


class Fielded:
    def __init__(self, party: Party, role: Role) -> None:
        self.party, self.role, self.groups = party, role, list(_groups(party))
        self.clauses = [
            Active(held, clause, copies)
            for held in party.rules
            for clause in held.rule.clauses
            if clause.role == role
            and (clause.reach != "friend" or held.is_remote)
            and any(copies := tuple(self._copies(held, clause, group) for group in self.groups))
        ]
        self._live: dict[frozenset[str], list[Active]] = {}
        self.settled: set[str] = set()  # the rules whose option its words have named
        self._facts: dict[frozenset[str], Facts] = {}
        self.units: dict[tuple[int, ...], list[Target]] = {}  # by the clauses that hold
        said = with_what_follows(set(party.switches))
        self.stated, self.of_the_enemy = own_and_enemys(said.union(*map(self.implied, said)))

    def _copies(self, held: Held, clause: Clause, group: Group) -> int:
        rule, tags = held.rule, self.party.tags[group.place]
        if not fits_model(
            clause, tags if group.is_chief else tags - {"character"}, group.wounds_left
        ):
            return 0
        if clause.reach != "model":
            is_carried = not rule.gear or any(
                each.place == held.squad and _carried(rule, each) for each in self.groups
            )
            return 1 if is_carried else 0
        if held.squad not in (None, group.place):
            return 0
        if clause.model and clause.model != plain(group.models.name):
            return 0
        is_one_models = rule.source == "enhancement" and "character" in tags
        if is_one_models and not group.is_chief:
            return 0
        return _carried(rule, group) if rule.gear else 1

    def with_stated(self, more: set[str]) -> Facts:
        """Returns all that is known of it, with what holds for its whole side."""
        if (key := frozenset(more)) not in self._facts:
            implied, _ = own_and_enemys(more.union(*map(self.implied, more)))
            stated = frozenset(map(plain, self.stated | implied))
            self._facts[key] = self._seen._replace(stated=self._seen.stated | stated)
        return self._facts[key]

    @cached_property
    def _seen(self) -> Facts:
        squads = self.party.squads
        return Facts(
            tags=frozenset().union(*self.party.tags),
            stated=frozenset(strength_left(self.party)),
            models=sum(squad.size for squad in squads),
            toughness=max(base_model(each).toughness for each in squads[0].models),
            is_led=_is_led(squads),
            gear=frozenset(plain(name) for squad in squads for name in squad.gear),
        )

    @cached_property
    def awaited(self) -> frozenset[str]:
        """The plain names that could change any of its clauses."""
        names = [name for active in self.clauses for name in active.clause.stated()]
        return frozenset(map(plain, [*names, *(each.held.rule.name for each in self.clauses)]))

    def implied(self, switch: str) -> set[str]:
        """Returns what naming a rule or an option says. It says nothing of a common situation."""
        key, found = plain(switch), set[str]()
        if key == "spotted" and "guided" in self.awaited and key not in self.awaited:
            return {"Guided"}  # as any T'au unit is at a Spotted one, unless it is the observer
        for rule in (each.held.rule for each in self.clauses):
            if key in map(plain, (rule.name, *rule.options)):
                own = [_situations(c) for c in rule.clauses if c.role == self.role]
                shared = set.intersection(*own) - set(rule.options)
                is_own_switch = any(rule.name in each for each in own)
                found |= {each for each in shared if not is_common(each)}
                found |= {rule.name} if is_own_switch and key != plain(rule.name) else set()
        return found

    def choices(self, own: Facts, enemy: Facts, is_melee: bool | None) -> Iterator[list[Active]]:
        """Yields the clauses that hold, for each way to make the choices that are open."""
        held, open_ = list[Active](), dict[str, dict[str, list[Active]]]()
        for active in self._may_hold(own.stated):
            rule, needed = active.held.rule, waits_for(active.clause, own, enemy, is_melee)
            if needed == []:
                held.append(active)
            elif needed and len(needed) == 1 and needed[0] in _open_options(rule, own):
                open_.setdefault(rule.name, {}).setdefault(needed[0], []).append(active)
        ways = [self._as_said(name, list(each.values())) for name, each in open_.items()]
        for chosen in islice(product(*ways), _MOST_CHOICES):
            yield held + [active for option in chosen for active in option]

    def _as_said(self, rule: str, options: list[list[Active]]) -> list[list[Active]]:
        """Keeps the option whose effect was typed beside its rule: `dark pact lethal hits`."""
        said = set(map(plain, self.party.said))
        own = {rule, *(name for each in options[0] for name in _situations(each.clause))}
        typed = _fields(self.party.words)
        if said.isdisjoint(map(plain, own)):
            typed &= _NEVER_TWICE
        if not typed:
            return options
        named = [
            option
            for option in options
            if any(typed & _fields(words) for each in option for words in each.clause.weapons)
        ]
        self.settled |= {rule} if len(named) == 1 else set()
        return named or options

    def _may_hold(self, stated: frozenset[str]) -> list[Active]:
        """Leaves out at once the many clauses that wait for a word that was not said."""
        if stated not in self._live:
            self._live[stated] = [
                active
                for active in self.clauses
                if all(
                    is_common(each) or plain(each) in stated or each in active.held.rule.options
                    for each in _situations(active.clause)
                )
            ]
        return self._live[stated]


def has_extra_wounds(party: Party, place: int) -> bool:
    """Says whether a rule may give a squad's models more wounds than their datasheet does."""
    side = Fielded(party, "defends")
    return any(
        copies and group.place == place
        for active in side.clauses
        if not active.held.is_remote and any(each.endswith(" W") for each in active.clause.models)
        for copies, group in zip(active.copies, side.groups, strict=True)
    )


def _fields(words: str) -> set[str]:
    return {token.field for token in WEAPONS.scan(words)}


def _open_options(rule: Rule, own: Facts) -> tuple[str, ...]:
    return rule.options if own.stated.isdisjoint(map(plain, rule.options)) else ()


def _carried(rule: Rule, group: Group) -> int:
    return [plain(name) for name in group.models.gear].count(plain(rule.gear))


def _situations(clause: Clause) -> set[str]:
    stated = (each for each in clause.conditions if each.test in ("stated", "within"))
    return {situation_of(each) for each in stated if not each.is_negated}


def own_and_enemys(switches: set[str]) -> tuple[set[str], set[str]]:
    theirs = {each for each in switches if each.startswith(ENEMY)}
    return switches - theirs, {each.removeprefix(ENEMY) for each in theirs}
