"""One browser tab: what it asks of the table, and what it has been shown."""

import json
import re
from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

from bot.play.completion import suggestions
from bot.play.lines import LineError
from bot.play.table import Answer, LocalTable
from bot.play.web.rendering import view
from bot.presentation.i18n import Words, words
from rules.text import normalise

_SUGGESTIONS = 100
_TABLE_LINE = re.compile(r"/.*|(?:click|say|fill) .+|dice[\d\s,+-]*|as \S+|lang (?:en|ja)", re.S)
_PAGE_WORDS = [
    "player",
    "add",
    "name",
    "language",
    "log",
    "box",
    "hint",
    "send",
    "attach",
    "detach",
    "private",
    "used",
    "welcome",
    "offline",
    "submit",
    "cancel",
    "newer",
    "suggestions",
    "working",
    "too-big",
]
_EXAMPLES = ("ae", "roll", "40k", "mtg", "help")


class Asked(BaseModel):
    kind: Literal["look", "line", "click", "fill", "complete"]
    player: str = Field(max_length=200)
    language: Literal["en", "ja"]
    text: str = Field("", max_length=20_000)  # a line, or a button's address
    message: int = 0
    picked: str | None = None
    values: dict[str, str] = {}
    file: tuple[str, Base64Bytes] | None = None


def _page_words(t: Words) -> dict[str, Any]:
    examples = [t(f"play-web-try-{each}").split("\n") for each in _EXAMPLES]
    return {key: t(f"play-web-{key}") for key in _PAGE_WORDS} | {"examples": examples}


class Tab:
    def __init__(self, table: LocalTable) -> None:
        self._table, self._player = table, table.actor
        self._shown: dict[int, str] = {}

    async def answer(self, asked: Asked) -> dict[str, Any]:
        table, told = self._table, dict[str, Any](kind=asked.kind)
        language: str = asked.language
        try:
            self._player = table.actor = table.player(asked.player)
            await table.run(f"lang {language}")
            if asked.kind == "complete":
                found = await suggestions(table, asked.text)
                return told | {"typed": asked.text, "suggestions": found[:_SUGGESTIONS]}
            answer = await self._act(asked)
            if table.actor is self._player:
                language = table.language
            else:
                told["notice"] = words(language)("play-web-now-as", name=table.actor.name)
            self._player = table.actor
            if table.dice.fixed:
                faces = " ".join(map(str, table.dice.fixed))
                told["notice"] = words(language)("play-web-next-dice", faces=faces)
            if answer and answer.is_form:
                told["form"] = table.form
            elif answer and not (answer.text or answer.files):
                told["notice"] = words(language)("play-web-unanswered")
        except LineError as error:
            told["error"] = error.told(words(language))
        page = _page_words(words(language))
        return told | {"player": self._player.name, "language": language, "words": page}

    async def _act(self, asked: Asked) -> Answer | None:
        table, line = self._table, asked.text.strip()
        if asked.kind == "click":
            return await table.press(asked.message, asked.text, asked.picked)
        if asked.kind == "fill":
            return await table.submit(asked.values)
        if asked.kind == "look":
            return None
        is_chat = not _TABLE_LINE.fullmatch(normalise(line).lower())
        uploads = [asked.file] if asked.file else []
        return await table.run(f"say {line}" if is_chat else line, uploads)

    def news(self) -> dict[str, Any]:
        """Returns the order of the messages that its player may see, and those that changed."""
        table, before = self._table, self._shown
        records = table.simulator.records(table.channel, self._player)
        self._shown = {each["id"]: json.dumps(each) for each in records}
        changed = [each for each in records if before.get(each["id"]) != self._shown[each["id"]]]
        return {
            "players": [player.name for player in table.players.values()],
            "order": list(map(str, self._shown)),
            "changed": [view(table, each) for each in changed],
        }
