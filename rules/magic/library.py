"""A player's library in one channel.

It keeps no order. Drawing at random from the unseen cards is the same as a shuffle.
"""

from rules.errors import Refusal
from rules.magic.cards import MIN_CARDS, Card, Deck, DeckRow
from rules.magic.zones import Zone, Zones
from rules.model import Frozen

_ANSWERS_KEPT = _CHECKS_KEPT = 50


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
    is_private: bool = False  # its deck has been imported here, but not played or shown
    checks: tuple[int, ...] = ()  # the interactions that drew the latest pairs of `seen`
    undone_secrets: tuple[int, ...] = ()  # likewise, which may no longer be revealed
    zones: Zones | None = None  # during a game

    def unseen(self, deck: Deck) -> dict[int, DeckRow]:
        """Returns the single cards that a check or a draw may turn up, by their places."""
        gone = self.zones.placed.union(self.seen) if self.zones else set(self.seen)
        cards = singles(deck) if self.zones else singles(deck)[: deck.size]
        return {place: single for place, single in enumerate(cards) if place not in gone}

    def _left(self, deck: Deck) -> int:
        if not (zones := self.zones):
            return deck.size - len(self.seen)
        outside = len(set(zones.outside) - zones.placed)
        gone = sum(place < deck.size for place in zones.placed) + zones.concealed
        return deck.size + outside - gone - len(self.seen)

    def reaches_the_bottom(self, deck: Deck, draws: int) -> bool:
        """Says whether so many draws would take cards that were put there, in no kept order."""
        if not (zones := self.zones) or not (self.seen or zones.of(Zone.BOTTOM)):
            return False
        return draws > len(zones.of(Zone.TOP)) + self._left(deck)

    def in_public(self) -> "Library":
        """Returns it as the table knows it, with the cards that were drawn in secret unseen."""
        seen = tuple(place for place in self.seen if place not in self.hidden)
        return self.but(seen=seen, zones=self.zones and self.zones.in_public())

    def shuffled(self, deck: Deck) -> "Library":
        zones = self.zones and self.zones.with_cards(Zone.TOP, ()).with_cards(Zone.BOTTOM, ())
        return self.holding(deck, ()).but(zones=zones)

    def having_checked(self, interaction: int) -> "Library":
        return self.but(checks=(*self.checks, interaction)[-_CHECKS_KEPT:])

    def next_with(self, deck: Deck) -> "Library":
        """Returns the next revision, before any card is drawn."""
        fresh = self.holding(deck, ())
        if self.fingerprint != fresh.fingerprint or self._left(deck) < MIN_CARDS:
            return fresh.but(zones=self.zones and self.zones.with_cards(Zone.BOTTOM, ()))
        answers = self._answers()
        return fresh.but(seen=self.seen, hidden=self.hidden, answers=answers, checks=self.checks)

    def holding(self, deck: Deck, seen: tuple[int, ...]) -> "Library":
        hidden = tuple(set(self.hidden).intersection(seen))
        answers = tuple(a if a.depth <= len(seen) else a.but(depth=0) for a in self._answers())
        return self.but(
            revision=self.revision + 1,
            fingerprint=deck.fingerprint,
            seen=seen,
            hidden=hidden,
            answers=answers,
            checks=self.checks if seen else (),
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
        outside = [each.zones.outside if each.zones else None for each in (self, after)]
        if self.fingerprint != after.fingerprint or outside[0] != outside[1]:
            return self.but(revision=self.revision + 1)
        is_same_deck = before.fingerprint == after.fingerprint
        back = before if is_same_deck else before.but(fingerprint=self.fingerprint, seen=())
        zones = back.zones and back.zones.but(revision=(self.zones or back.zones).revision + 1)
        elsewhere = {*after.seen, *back.seen, *(zones.placed if zones else ())}
        if not zones and self.zones:
            elsewhere.update(self.zones.outside)
        pairs = zip(self.seen[::2], self.seen[1::2], strict=True)
        since = tuple(each for pair in pairs if elsewhere.isdisjoint(pair) for each in pair)
        hidden = tuple(each for each in (*back.hidden, *since) if each in back.seen + since)
        back = back.but(seen=back.seen + since, hidden=hidden, zones=zones)
        later = self.checks[-len(since) // 2 :] if since else ()
        return back.but(
            revision=self.revision + 1,
            checks=(*back.checks, *later),
            undone_secrets=self.undone_secrets,
        )

    def with_secrets_first(self) -> "Library":
        """Moves the last public check to the end, past any secret ones."""
        shown = [n for n in range(0, len(self.seen), 2) if self.seen[n] not in self.hidden]
        at, later = shown[-1], (len(self.seen) - shown[-1]) // 2  # pairs, from that one on
        seen = (*self.seen[:at], *self.seen[at + 2 :], *self.seen[at : at + 2])
        checks = (*self.checks[:-later], *self.checks[-later:][1:], *self.checks[-later:][:1])
        answers = tuple(
            each.but(depth=len(seen) if each.depth == at + 2 else each.depth - 2)
            if each.depth > at
            else each
            for each in self._answers()
        )
        return self.but(seen=seen, checks=checks, answers=answers)

    @property
    def ends_in_secret(self) -> bool:
        return bool(self.seen) and self.seen[-1] in self.hidden

    def revealing(self, check: int) -> "Library":
        """Makes a secret check's cards known to all, if they are still on the bottom."""
        later = self.checks[::-1].index(check) if check in self.checks else len(self.seen)
        pair = self.seen[::-1][2 * later : 2 * later + 2]
        hidden = tuple(place for place in self.hidden if place not in pair)
        return self.but(revision=self.revision + 1, hidden=hidden)

    def undone(self, deck: Deck) -> tuple["Library", list[Card]]:
        """Puts the last check's cards back, and returns them too unless they were secret."""
        if not self.seen or self.fingerprint != deck.fingerprint:
            raise Refusal("mtg-nothing-to-undo")
        cards = singles(deck)
        shown = [cards[place].card for place in self.seen[-2:] if place not in self.hidden]
        answers = tuple(each for each in self._answers() if each.depth != len(self.seen))
        call = self.call if any(each.call == self.call for each in answers) else 0
        secrets = (*self.undone_secrets, *(() if shown else self.checks[-1:]))[-_CHECKS_KEPT:]
        library = self.but(checks=self.checks[:-1], undone_secrets=secrets)
        return library.but(call=call, answers=answers).holding(deck, self.seen[:-2]), shown


def singles(deck: Deck) -> list[DeckRow]:
    """Lists every single card by its place: the deck's, the sideboard's and the commanders."""
    found: list[DeckRow] = []
    for entry in (*deck.entries, *deck.sideboard, *deck.commanders):
        card, copies, keys = entry
        if copies == 1:
            found.append(entry)
        else:
            found += [DeckRow(card, 1, 1)] * keys + [DeckRow(card, 1)] * (copies - keys)
    return found
