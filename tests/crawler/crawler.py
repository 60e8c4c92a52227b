"""Takes whatever the local table offers, and lists the faults that it meets."""

import re
from typing import NamedTuple

import pytest

from bot.play.lines import LineError
from bot.presentation.i18n import words
from tests.crawler.scenes import SECRET

OWNER, STRANGER = "alice", "mallory"

# Refusals that say "I cannot read that", where others say "not now" or "not you".
_UNREAD = re.compile(
    r"unknown|unexpected|unfinished|no-such|-bad-|near-|which|not-an?-|stray|missing-stat"
    r"|needs-value|wrong-side|conflict|short-row|not-saved|button-gone"
)
_ROLLS_AFRESH = re.compile(r"roll|again|repeat|pad|tap|skill|reveal")
_MOST_OF_A_KIND = 3  # buttons of one route in one message, in a short crawl


class Offer(NamedTuple):
    message: int
    is_private: bool
    label: str
    address: str
    picked: str | None
    text: str  # of its message

    @property
    def route(self):
        return self.address.partition(":")[0]


class Crawler:
    def __init__(self, game, language, *, is_whole):
        self.game, self.table, self.is_whole = game, game.table, is_whole
        self.faults, self.routes, self.steps = [], set(), 0
        self.secrets = [SECRET]
        self._outcome = ""
        game.bot.dispatcher.observer = self._observe
        for name in (OWNER, STRANGER, "bob", "dark_lord!"):
            self.table.simulator.locales[self.table.player(name).id] = language

    def _observe(self, name, outcome, seconds):
        self._outcome = outcome
        self.routes.add(name)

    def require_no_faults(self):
        if self.faults:
            pytest.fail("\n".join(dict.fromkeys(self.faults)), pytrace=False)

    def act_as(self, name):
        self.table.actor = self.table.player(name)

    async def attempt(self, what, action, *, may_be_unread=False):
        """Takes one step, and checks what every answer must hold to. None if nothing was sent."""
        self._outcome, self.steps = "", self.steps + 1
        what = f"{self.table.actor.name}: {what}"
        try:
            answer = await action
        except LineError as error:
            self.faults.append(f"{what} was not sent: {error}")
            return None
        if answer is None:
            return None
        if self._outcome.startswith(("error", "storage")):
            self.faults.append(f"{what} failed: {answer.text}")
        elif self.is_unread and not may_be_unread:
            self.faults.append(f"{what} was not read ({self._outcome}): {answer.text[:200]}")
        shown = " ".join([answer.text, *answer.buttons, *(str(data) for _, data in answer.files)])
        is_asked_for = what.startswith(OWNER) and " reveal:" in what
        if not (answer.private or is_asked_for) and any(secret in shown for secret in self.secrets):
            self.faults.append(f"{what} published a secret: {answer.text[:200]}")
        return answer

    @property
    def is_unread(self):
        return self._outcome.startswith("refused") and bool(_UNREAD.search(self._outcome))

    @property
    def was_refused(self):
        return self._outcome.startswith("refused")

    async def play(self, line, **how):
        """Plays a line. One that starts with `?` is a slip, made on purpose."""
        if line.startswith("?"):
            line, how = line[1:], {"may_be_unread": True}
        return await self.attempt(line, self.table.run(line), **how)

    def offers(self):
        return [
            Offer(m.id, m.ephemeral, b["label"], b["custom_id"], b.get("value"), m.content)
            for m, b in self.table.clickable()
        ]

    async def offers_of(self, action):
        """Returns an action's answer, and the buttons that came with it."""
        before = set(self.offers())
        answer, kept = await action, []
        for offer in self.offers():
            alike = [each for each in kept if each.route == offer.route]
            if offer not in before and (self.is_whole or len(alike) < _MOST_OF_A_KIND):
                kept.append(offer)
        return answer, kept

    async def click(self, offer, source=None):
        """Clicks it, and submits any form as it is shown. `source` is the answer that had it."""
        what = f"[{offer.label}] {offer.address}"
        # Under a refusal, a button may lead to the next question, and a form holds the slip itself.
        is_refusal = offer.text.startswith("⚠️")
        answer = await self.attempt(what, self._press(offer), may_be_unread=is_refusal)
        if answer and answer.is_form:
            return await self.submit(what, may_be_unread=is_refusal)
        # A slow click is deferred, and its answer then starts with the message that was clicked.
        is_next = answer and answer.buttons and not answer.text.endswith(offer.text)
        if is_refusal and self.is_unread and not is_next:
            self.faults.append(f"{what} was not read: {answer.text[:200]}")
        is_idle = (
            answer and source and (answer.text, answer.buttons) == (source.text, source.buttons)
        )
        if is_idle and not _ROLLS_AFRESH.search(offer.route):
            self.faults.append(f"{what} changed nothing")
        return answer

    async def submit(self, what, **how):
        values = {name: value for name, (_, value) in self.table.form_fields().items()}
        is_blank = not any(text for name, text in values.items() if name != "name")
        if is_blank:  # it offers nothing
            return None
        return await self.attempt(f"the form of {what}", self.table.run("fill"), **how)

    async def _press(self, offer):
        if any(each[:1] + each[3:5] == offer[:1] + offer[3:5] for each in self.offers()):
            return await self.table.press(offer.message, offer.address, offer.picked)
        # As from a client that still shows a button which has been edited away.
        await self.table.run("/roll 1d6 secret" if offer.is_private else "/roll 1d6")
        carrier = self.offers()[0]
        data = {"custom_id": offer.address} | ({"values": [offer.picked]} if offer.picked else {})
        with self.game.amending(lambda payload: payload["data"].update(data)):
            return await self.table.press(carrier.message, carrier.address, None)

    async def explore(self, line, who, depth):
        """Clicks each button of a line's answer while it is fresh, and those that it leads to."""
        self.act_as(OWNER)
        answer, offers = await self.offers_of(self.play(line))
        if answer and answer.is_form:
            answer, offers = await self.offers_of(self.submit(line))
        await self._follow(answer, offers, who, depth)
        return offers

    async def _follow(self, source, offers, who, depth):
        for offer in offers:
            if offer.is_private and who != OWNER:
                continue
            self.act_as(who)
            answer, further = await self.offers_of(self.click(offer, source))
            if depth:
                await self._follow(answer, further[:4], who, depth - 1)

    async def take_suggestions(self, name, option, others, typed=""):
        """Sends each suggestion's label and its value, which must be read alike."""
        actor, channel = self.table.actor, self.table.channel

        async def send(text):
            return self.table.answer(await actor.slash(channel, name, **others | {option: text}))

        offered = await actor.autocomplete(channel, name, option, typed)
        is_destructive = re.search("delete|remove|unset|rename|share|attach|keys", name)
        for each in offered[: 1 if is_destructive else 25 if self.is_whole else 5]:
            answers = []
            for text in (each["name"], each["value"])[: 1 if is_destructive else 2]:
                self.table.dice._random.seed(1)
                answer = await self.attempt(f"/{name} {option}:{text}", send(text))
                if name != "ae fix":  # which will not make the same change twice
                    answers.append(answer and answer.text.partition("\n")[0])
            if each["name"] != each["value"] and len(set(answers)) > 1:
                self.faults.append(f"/{name}: {each} gave {answers}")

    async def type_back(self, listing, template):
        text = (await self.play(listing)).text.partition("\n")[2]
        names = re.findall(r"(?<!\\)\*\*((?:\\.|[^\\*])+)\*\*", text)
        names = names or re.findall(r"`-?\d+` (.+?)(?: · |$)", text, re.M)  # a turn order
        typed = [re.sub(r"\\(.)|\u200b", r"\1", name) for name in names]
        headings = words(self.table.language)("wh-armies-shared").strip("*")
        if not typed:
            self.faults.append(f"{listing} printed no name")
        for name in typed:
            if name != headings:
                await self.play(template.format(name))
