"""One browser tab: what it asks of the table, and what it has been shown."""

import json
from typing import Any, Literal

from pydantic import Base64Bytes, BaseModel, Field

from bot.play.completion import suggestions
from bot.play.errors import LineError
from bot.play.options import told as localised
from bot.play.table import FIRST_PLAYER, Answer, LocalTable
from bot.play.web.chat import send_line, unanswered
from bot.play.web.rendering import view
from bot.presentation.i18n import Words, words
from rules.text import name_key

_SUGGESTIONS = 100
_PAGE_WORDS = [
    "player",
    "add",
    "remove",
    "used-on",
    "too-long",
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
    kind: Literal["look", "line", "click", "fill", "complete", "message", "add", "remove"]
    player: str = Field(max_length=200)
    language: Literal["en", "ja"]
    text: str = Field("", max_length=1_000_000)  # a line, a button's address or a name
    message: int = 0
    picked: str | None = None
    values: dict[str, str] = {}
    file: tuple[str, Base64Bytes] | None = None
    files: dict[str, tuple[str, Base64Bytes]] = {}  # of a form


def _page_words(t: Words) -> dict[str, Any]:
    examples = [t(f"play-web-try-{each}").split("\n") for each in _EXAMPLES]
    return {key: t(f"play-web-{key}") for key in _PAGE_WORDS} | {"examples": examples}


class Tab:
    def __init__(self, table: LocalTable) -> None:
        self._table, self._player = table, table.actor
        self._shown: dict[int, str] = {}
        self._last_done: Asked | None = None

    async def answer(self, asked: Asked) -> dict[str, Any]:
        table, told = self._table, dict[str, Any](kind=asked.kind)
        language: str = asked.language
        if name_key(asked.player) in table.departed:  # in another tab
            told["error"] = words(language)("play-web-removed", name=asked.player)
            kind = "complete" if asked.kind == "complete" else "look"
            asked = asked.model_copy(update={"player": FIRST_PLAYER, "kind": kind})
        try:
            self._player = table.actor = table.player(asked.player)
            await table.run(f"lang {language}")
            if asked.kind == "complete":
                found = await suggestions(table, asked.text)
                return told | {"typed": asked.text, "suggestions": found[:_SUGGESTIONS]}
            answer = await self._act(asked)
            self._last_done = asked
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
                told["notice"] = unanswered(asked.text, words(language))
        except LineError as error:
            # The second of a double click finds its button or form gone, which is no news.
            if not (asked == self._last_done and asked.kind in ("click", "fill")):
                told["error"] = error.told(words(language))
        commands = table.simulator.message_commands()
        page = _page_words(words(language)) | {
            "commands": {name: localised(each, "name", language) for name, each in commands.items()}
        }
        return told | {"player": self._player.name, "language": language, "words": page}

    async def _act(self, asked: Asked) -> Answer | None:
        table, line = self._table, asked.text.strip()
        if asked.kind == "click":
            return await table.press(asked.message, asked.text, asked.picked)
        if asked.kind == "fill":
            return await table.submit({**asked.values, **asked.files})
        if asked.kind == "message":
            return await table.run_on_message(asked.text, asked.message)
        if asked.kind == "line":
            return await send_line(table, line, asked.file)
        if asked.kind == "add":
            table.actor = table.player(line)
        elif asked.kind == "remove":
            table.remove_player(line)
        return None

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
