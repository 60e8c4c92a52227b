"""A server with one channel and its players, driven one line at a time."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.play.dice import TableDice
from bot.play.lines import LineError, Upload, read_command, sendable, split_options
from bot.play.simulator import NOT_SENT, Simulator
from rules.text import name_key, normalise

FIRST_PLAYER = "alice"
_MANAGERS = (FIRST_PLAYER, "gm")
_LOCALES = {"en": "en-US", "en-us": "en-US", "en-gb": "en-GB", "ja": "ja", "ja-jp": "ja"}


@dataclass
class Answer:
    text: str
    private: bool
    buttons: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)
    is_form: bool = False


def _buttons(message: Any) -> list[dict[str, Any]]:
    """Returns a message's enabled buttons, counting a menu's options among them."""
    items = [item for row in message.components for item in row["components"]]
    return [
        item | option
        for item in items
        if not item.get("disabled")
        for option in item.get("options", [{}])
    ]


@contextmanager
def _sending() -> Iterator[None]:
    try:
        yield
    except NOT_SENT as error:
        raise LineError("play-not-sent", reason=str(error)) from None


class LocalTable:
    def __init__(self, simulator: Simulator, dice: TableDice) -> None:
        self.simulator = simulator
        self.dice = dice
        with simulator.named("server"):
            self.guild = simulator.env.create_guild("Zorome")
        with simulator.named("channel"):
            self.channel = self.guild.create_text_channel("table")
        powers = discord.Permissions(manage_channels=True, manage_guild=True)
        self._manager = self.guild.create_role("Manager", permissions=powers)
        self.players: dict[str, Any] = {}
        self._forms: dict[int, Any] = {}
        self.actor = self.player(FIRST_PLAYER)

    def player(self, name: str) -> Any:
        key = name_key(name)
        if not 0 < len(key) <= 32:
            raise LineError("play-bad-name")
        if key not in self.players:
            with self.simulator.named(f"player {key}"):
                user = self.simulator.env.create_user(name)
            roles = [self._manager] if key in _MANAGERS else []
            self.players[key] = self.guild.add_member(user, roles=roles)
        return self.players[key]

    @property
    def language(self) -> str:
        return "ja" if self.simulator.locales.get(self.actor.id) == "ja" else "en"

    async def run(self, line: str, uploads: list[Upload] | None = None) -> Answer | None:
        """Answers a line, unless it only sets the scene. Raises LineError if it is not sent."""
        line = line.strip()
        if not line or line.startswith("#"):
            return None
        verb, *rest = line.split(maxsplit=1)
        verb, argument = normalise(verb).lower(), "".join(rest)
        with _sending():
            if verb.startswith("/"):
                return await self._command(line, uploads)
            if uploads:
                raise LineError("play-takes-no-file")
            if verb == "click":
                return await self._click(argument.strip('"'))
            if verb == "say":
                return await self._say(argument)
            if verb == "fill":
                return await self._fill(argument)
        self._set_scene(verb, argument)
        return None

    def _seated(self, name: str) -> Any:
        """Finds a player. The page has a button for new ones, so there a new name is a typo."""
        if name_key(name) not in self.players:
            names = ", ".join(player.name for player in self.players.values())
            raise LineError("play-no-player", name=name, names=names)
        return self.player(name)

    async def _command(self, line: str, uploads: list[Upload] | None) -> Answer:
        commands = self.simulator.commands()
        player = self.player if uploads is None else self._seated
        name, options = read_command(line, commands, player)
        options = sendable(commands[name], options, uploads)
        result = await self.actor.slash(self.channel, name, **options)
        if result.response:
            self.simulator.name_command(self.channel, result.response.id, name)
        return self.answer(result)

    def _set_scene(self, verb: str, argument: str) -> None:
        folded = normalise(argument).lower().replace("_", "-")
        if verb == "as":
            self.actor = self.player(argument.strip('"'))
        elif verb == "lang":
            if folded not in _LOCALES:
                raise LineError("play-not-a-choice", name="lang", choices="en, ja")
            self.simulator.locales[self.actor.id] = _LOCALES[folded]
        elif verb == "dice":
            faces = folded.replace(",", " ").split()
            if not all(re.fullmatch(r"[+-]?[0-9]{1,9}", face) for face in faces):
                raise LineError("play-bad-dice")
            if not faces:
                self.dice.fixed.clear()
            self.dice.fixed.extend(map(int, faces))
        else:
            raise LineError("play-bad-line")

    def clickable(self) -> list[tuple[Any, dict[str, Any]]]:
        """Returns the acting player's enabled buttons, newest message first."""
        messages = self.simulator.messages(self.channel, self.actor)
        return [(message, button) for message in messages for button in _buttons(message)]

    @property
    def form(self) -> dict[str, Any] | None:
        shown = self._forms.get(self.actor.id)
        return shown.modal if shown else None

    def form_fields(self) -> dict[str, tuple[str, str]]:
        """Returns each field's label and starting value, by name."""
        return {
            row["component"]["custom_id"]: (row["label"], row["component"].get("value", ""))
            for row in (self.form["components"] if self.form else [])
        }

    async def press(self, message_id: int, address: str, picked: str | None) -> Answer:
        messages = self.simulator.messages(self.channel, self.actor)
        if not (message := next((each for each in messages if each.id == message_id), None)):
            raise LineError("play-message-gone")
        with _sending():
            if picked is None:
                return self.answer(await self.actor.click(message, custom_id=address))
            return self.answer(await self.actor.select(message, [picked], custom_id=address))

    async def _click(self, label: str) -> Answer:
        for message, button in self.clickable():
            if label and name_key(label) in name_key(button["label"]):
                return await self.press(message.id, button["custom_id"], button.get("value"))
        raise LineError("play-no-button", label=label)

    async def _say(self, text: str) -> Answer:
        if not text:
            raise LineError("play-nothing-said")
        bot = self.simulator.env.bot
        bot.dispatcher.note_language(self.actor.id, self.language)
        said = await self.actor.send(
            self.channel, re.sub(r"(?i)[@＠]zorome\b", bot.user.mention, text)
        )
        messages = self.simulator.messages(self.channel, self.actor)
        return self._answer_from([message for message in messages if message.id > said.id][::-1])

    async def _fill(self, text: str) -> Answer:
        fields = self.form_fields()
        values = {name: value for name, (_, value) in fields.items()}
        return await self.submit(values | split_options(text if fields else "", list(fields)))

    async def submit(self, values: dict[str, str]) -> Answer:
        if not self.form:
            raise LineError("play-no-form")
        with _sending():
            return self.answer(await self.actor.submit_modal(self._forms[self.actor.id], values))

    def answer(self, result: Any) -> Answer:
        self._forms.pop(self.actor.id, None)
        if result.modal:
            self._forms[self.actor.id] = result
            rows = [f"{label} ({name}): {v}" for name, (label, v) in self.form_fields().items()]
            return Answer("\n".join([result.modal["title"], *rows]), private=True, is_form=True)
        messages = [message for message in (result.response, *result.followups) if message]
        if not messages:
            raise LineError("play-no-answer")
        return self._answer_from(messages)

    def _answer_from(self, messages: list[Any]) -> Answer:
        parts = []
        for message in messages:
            parts.append(message.content)
            parts += [text for e in message.embeds for text in (e.description, e.footer.text)]
        return Answer(
            "\n".join(filter(None, parts)),
            private=bool(messages) and all(message.ephemeral for message in messages),
            buttons=[button["label"] for message in messages for button in _buttons(message)],
            files=[
                (file.filename, self.simulator.download(file.url))
                for message in messages
                for file in message.attachments
            ],
        )
