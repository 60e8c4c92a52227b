"""Two Cthulhu checks against each other: `CC<=60 vs 45`."""

import re
from collections import defaultdict
from dataclasses import dataclass
from fractions import Fraction

from rules.dice import Dice
from rules.notation.form import Chances, Form, Grade, Phrase, Result
from rules.notation.forms.cthulhu import CthulhuCheck
from rules.notation.instructions import Kind, instructions_in
from rules.notation.parser import Parser
from rules.notation.signs import FLAGS

VERSUS = r" ?(?:vs\.?|versus|(?<= )(?:v\.?|against|opposed(?: by| to)?)|対抗?) ?"
_OPPONENT = (
    rf"{VERSUS}(?:(?=ccb?[-+\d(]*<=|\d{{1,3}}%?(?:$|[ ;,]))"
    r"|(?<!対)(?![da]c\b)[^-+*/<=;,#\d]{1,30}"  # as in `vs Dodge 45`
    r"(?=\d\d%?(?:$|[;,]| (?:bonus|penalty|ボーナス|ペナ))))"
)
_VERSUS = re.compile(_OPPONENT, FLAGS)
_OWN_WORDS = re.compile(rf" [^;,#]{{1,24}}?(?={_OPPONENT})", FLAGS)
_THEIR_WORDS = re.compile(r" [^;,#]{1,24}(?=$|[;,#])")
_WON, _TIES = ("wins", "edges", "dodges", "attacks"), ("edges", "tie", "edged")
_FIGHTS_BACK = re.compile(r"fight\w* ?back|応戦|反撃", FLAGS)
_DODGE = re.compile(r"dodg\w+|回避", FLAGS)
_ANSWER = re.compile(rf" (?:{_DODGE.pattern}|{_FIGHTS_BACK.pattern})(?=$|[ ;,])", FLAGS)
_RANKS = list(Grade)


def _with_extra_dice(check: CthulhuCheck, parser: Parser, place: re.Pattern[str]) -> CthulhuCheck:
    """Takes the words there, if all that they say is `bonus die` or the like."""
    words = place.match(parser.text, parser.at)
    for instruction, word in instructions_in(words[0]) if words else ():
        is_all = instruction.kind is Kind.BONUS and word[0] == word.string
        if is_all and (changed := check.obeying(instruction)):
            parser.take(place)
            return changed
    return check


def _melee_tie(own: str, other: str) -> str:
    if _FIGHTS_BACK.search(other):
        return "attacks"
    dodging = bool(_DODGE.search(own)), bool(_DODGE.search(other))
    return {(True, False): "dodges", (False, True): "dodged"}.get(dodging, "")


@dataclass
class Opposed(Form):
    own: CthulhuCheck
    other: CthulhuCheck
    in_melee: str = ""  # the outcome of equal levels, if one side dodges or fights back

    def __post_init__(self) -> None:
        self.text = f"{self.own.text} vs {self.other.text}"

    @classmethod
    def after(cls, form: Form, parser: Parser, system: str, name: str) -> Form:
        """Reads an opponent, if one follows a check that has degrees of success."""
        if not (isinstance(form, CthulhuCheck) and form.has_degrees):
            return form
        form = _with_extra_dice(form, parser, _OWN_WORDS)
        if not (versus := parser.take(_VERSUS)):
            return form
        if not (other := CthulhuCheck.read(parser, system)):
            other = CthulhuCheck("", form.word, form.edition, (parser.target(),))
        if not other.has_degrees:
            raise parser.unexpected(CthulhuCheck.misread)
        other = other.rewritten(edition=form.edition)
        # A last word for extra dice could be either side's, unless the first has had its own.
        other = _with_extra_dice(other, parser, _THEIR_WORDS) if form.extra_dice else other
        answer = parser.take(_ANSWER) or versus
        return cls(form, other, _melee_tie(name, answer[0]) if form.edition == 7 else "")

    def _outcome(self, own: Grade, other: Grade) -> str:
        if not (own.succeeded or other.succeeded):
            return "neither"
        if own is other:
            if self.in_melee:
                return self.in_melee
            lead = self.own.skills[0] - self.other.skills[0]
            return "edges" if lead > 0 else "edged" if lead else "tie"
        return "wins" if _RANKS.index(own) < _RANKS.index(other) else "loses"

    def roll(self, dice: Dice) -> Result:
        own, other = self.own.roll(dice), self.other.roll(dice)
        assert own.checked and other.checked
        outcome = self._outcome(own.checked.grade, other.checked.grade)
        said = Phrase("coc-opposed", outcome=outcome)
        sides = [
            Phrase("coc-side", side=side, result=list(result.rows[0]))
            for side, result in (("own", own), ("other", other))
        ]
        if outcome in _TIES and self.own.edition == 7:
            sides.append(Phrase("coc-melee-tie"))
        won = outcome in _WON
        checked = own.checked if won else None  # only the winner earns a tick
        return Result([[said]], f"{own.brief}/{other.brief}", won, sides, checked)

    def odds(self) -> Chances:
        shares, others = defaultdict[str, Fraction](Fraction), self.other.chances()
        for own, chance in self.own.chances().items():
            for other, its_chance in others.items():
                shares[self._outcome(own, other)] += chance * its_chance
        rows = [
            Phrase("coc-opposed-odds", outcome=Phrase("coc-opposed", outcome=each), chance=share)
            for each in (*_WON, "tie", "edged", "dodged", "loses", "neither")
            if (share := shares[each])
        ]
        rows += [Phrase("coc-melee-tie")] if self.own.edition == 7 and not self.in_melee else []
        return Chances(sum((shares[each] for each in _WON), Fraction()), rows=rows)

    def effort(self) -> float:
        return self.own.effort() + self.other.effort()

    def footer(self) -> Phrase:
        return self.own.footer()

    def has_verdict(self) -> bool:
        return True

    def overrules(self, system: str) -> bool:
        return True
