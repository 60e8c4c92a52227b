"""A player's library in one channel.

It keeps no order. Drawing at random from the unseen cards is the same as a shuffle.
"""

from rules.errors import Refusal
from rules.magic.cards import MIN_CARDS, Card, Deck, DeckRow
from rules.model import Frozen

_ANSWERS_KEPT = 50


class Answer(Frozen):
    call: int
    depth: int  # how many cards had been seen with its two; 0 once they are shuffled away


class Library(Frozen):
    revision: int = 0
    fingerprint: str = ""
    seen: tuple[int, ...] = ()  # places in the deck list, in the order drawn
    hidden: tuple[int, ...] = ()  # those of them that were drawn in secret
    player: str = ""  # their name, as of their last check
    call: int = 0  # the last that they answered
    answer: tuple[int, ...] = ()  # the places drawn for it
    answers: tuple[Answer, ...] = ()  # to the latest calls, the oldest call first
    forgotten: int = 0  # the latest call that has dropped out of those

    def seen_in(self, deck: Deck) -> tuple[int, ...]:
        """Returns the places seen: none, if the deck has changed or is due a reshuffle."""
        return self.next_with(deck).seen if self.seen else ()

    def in_public(self) -> "Library":
        """Returns it as the table knows it, with the cards that were drawn in secret unseen."""
        return self.but(seen=tuple(place for place in self.seen if place not in self.hidden))

    def next_with(self, deck: Deck) -> "Library":
        """Returns the next revision, before any card is drawn."""
        fresh = self.holding(deck, ())
        if self.fingerprint != fresh.fingerprint or deck.size - len(self.seen) < MIN_CARDS:
            return fresh
        return fresh.but(seen=self.seen, hidden=self.hidden, answers=self._answers())

    def holding(self, deck: Deck, seen: tuple[int, ...]) -> "Library":
        hidden = tuple(set(self.hidden).intersection(seen))
        answers = tuple(a if a.depth <= len(seen) else a.but(depth=0) for a in self._answers())
        return self.but(
            revision=self.revision + 1,
            fingerprint=deck.fingerprint,
            seen=seen,
            hidden=hidden,
            answers=answers,
        )

    def _answers(self) -> tuple[Answer, ...]:
        """Includes the answer of a library that was stored with only its last."""
        if not self.call or any(each.call == self.call for each in self.answers):
            return self.answers
        ends = range(2, len(self.seen) + 1, 2)
        depth = next((end for end in ends if self.seen[end - 2 : end] == self.answer), 0)
        return (*self.answers, Answer(call=self.call, depth=depth))

    def require_unanswered(self, call: int, deck: Deck) -> None:
        """Refuses a second answer, and speaks of undoing only if that would reopen this call."""
        answers = self._answers()
        if given := next((each for each in answers if each.call == call), None):
            is_last = 0 < given.depth == len(self.seen) and self.fingerprint == deck.fingerprint
            raise Refusal("mtg-already-revealed" if is_last else "mtg-answered-earlier")
        if call <= self.forgotten:
            raise Refusal("mtg-call-too-old")

    def answering(self, call: int) -> "Library":
        """Records the last two cards as the answer. A later call has a larger id."""
        given = Answer(call=call, depth=len(self.seen))
        answers = sorted([*self._answers(), given], key=lambda each: each.call)
        forgotten = max([self.forgotten, *(each.call for each in answers[:-_ANSWERS_KEPT])])
        return self.but(
            call=call if call > forgotten else 0,
            answer=self.seen[-2:],
            answers=tuple(answers[-_ANSWERS_KEPT:]),
            forgotten=forgotten,
        )

    def taken_back(self, before: "Library", after: "Library") -> "Library":
        """Reverses a step. Cards drawn in secret since then stay drawn."""
        if self.fingerprint != after.fingerprint:
            return self.but(revision=self.revision + 1)
        is_same_deck = before.fingerprint == after.fingerprint
        back = before if is_same_deck else before.but(fingerprint=self.fingerprint, seen=())
        since = tuple(each for each in self.seen if each not in after.seen + back.seen)
        hidden = tuple(each for each in (*back.hidden, *since) if each in back.seen + since)
        return back.but(revision=self.revision + 1, seen=back.seen + since, hidden=hidden)

    def undone(self, deck: Deck) -> tuple["Library", list[Card]]:
        """Puts the last check's cards back, and returns them too unless they were secret."""
        if not self.seen or self.fingerprint != deck.fingerprint:
            raise Refusal("mtg-nothing-to-undo")
        singles = unseen(deck, ())
        shown = [singles[place].card for place in self.seen[-2:] if place not in self.hidden]
        answers = tuple(each for each in self._answers() if each.depth != len(self.seen))
        call = self.call if any(each.call == self.call for each in answers) else 0
        return self.but(call=call, answers=answers).holding(deck, self.seen[:-2]), shown


def unseen(deck: Deck, seen: tuple[int, ...]) -> dict[int, DeckRow]:
    """Returns the single cards still to come, by their place in the deck list."""
    singles: list[DeckRow] = []
    for entry in deck.entries:
        card, copies, keys = entry
        if copies == 1:
            singles.append(entry)
        else:
            singles += [DeckRow(card, 1, 1)] * keys + [DeckRow(card, 1)] * (copies - keys)
    gone = set(seen)
    return {place: single for place, single in enumerate(singles) if place not in gone}
