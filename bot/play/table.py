"""A server with one channel and its players, driven one line at a time."""

import re
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any

import discord

from bot.play.dice import TableDice
from bot.play.errors import LineError
from bot.play.forms import Values, fields_of, filled, submittable
from bot.play.options import USER, Upload, sendable, take_file
from bot.play.reading import read_with_suggestions
from bot.play.scanning import read_said
from bot.play.sense import Known
from bot.play.simulator import NOT_SENT, Simulator
from rules.text import name_key, normalise
from storage.errors import StorageError
from storage.repositories.assault import Sessions
from storage.repositories.characters import Characters

FIRST_PLAYER = "alice"
USUAL_PLAYERS = ("GM", "bob", "carol")
IMPORT = "Import into Zorome"
LONGEST_MESSAGE = 2000
CLICKABLE = re.compile(r"<(/[\w ]+):\d+>")  # a command
_MANAGERS = (FIRST_PLAYER, "gm")
_LOCALES = {"en": "en-US", "en-us": "en-US", "en-gb": "en-GB", "ja": "ja", "ja-jp": "ja"}


@dataclass
class Answer:
    text: str
    private: bool
    buttons: list[str] = field(default_factory=list)
    files: list[tuple[str, bytes]] = field(default_factory=list)
    is_form: bool = False
    newcomers: list[str] = field(default_factory=list)  # players that the line made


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
        self.departed: dict[str, Any] = {}  # their messages keep their names
        self._forms: dict[int, Any] = {}
        self.actor = self.player(FIRST_PLAYER)

    def player(self, name: str) -> Any:
        key = name_key(name)
        if not 0 < len(key) <= 32:
            raise LineError("play-bad-name")
        if key in self.departed:
            self.players[key] = self.departed.pop(key)
        if key not in self.players:
            with self.simulator.named(f"player {key}"):
                user = self.simulator.env.create_user(name)
            roles = [self._manager] if key in _MANAGERS else []
            self.players[key] = self.guild.add_member(user, roles=roles)
        return self.players[key]

    def remove_player(self, name: str) -> None:
        """Takes a player off the table. What they saved is theirs again if they come back."""
        leaving, key = self._seated(name), name_key(name)
        if key == FIRST_PLAYER:
            raise LineError("play-first-stays", name=FIRST_PLAYER)
        self.departed[key] = self.players.pop(key)
        self._forms.pop(leaving.id, None)
        if self.actor is leaving:
            self.actor = self.players[FIRST_PLAYER]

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
            if verb == "say":
                text, path = read_said(argument)
                return await self.say(text, take_file(path, uploads))
            if verb == "fill":
                return await self.submit(filled(self.form, argument, uploads) if self.form else {})
            if uploads:
                raise LineError("play-takes-no-file")
            if verb == "click":
                return await self._click(argument.strip('"'))
            if verb == "import" and not argument:
                return await self.import_newest()
        self._set_scene(verb, argument)
        return None

    def _seated(self, name: str) -> Any:
        """Finds a player. The page has a button for new ones, so there a new name is a typo."""
        if name_key(name) not in self.players:
            names = ", ".join(player.name for player in self.players.values())
            raise LineError("play-no-player", name=name, names=names)
        return self.player(name)

    async def _by_character(self) -> dict[str, str]:
        """Returns the players by their characters' names, which is how replies speak of them."""
        sql = self.simulator.env.bot.services.database.glance()
        owners: dict[str, list[str]] = defaultdict(list)
        with suppress(StorageError):
            session = await Sessions(sql).live(self.channel.id)
            for player in self.players.values():
                played = await Characters(sql).played(player.id, self.channel.id, 0)
                seat = session.seat_of(player.id) if session else None
                names = filter(
                    None, [played[0] if played else "", name_key(seat.name) if seat else ""]
                )
                for key in {part for name in names for part in (name, name.split()[0])}:
                    owners[key].append(player.name)
        taken = {*self.players, *map(name_key, USUAL_PLAYERS)}
        return {key: each[0] for key, each in owners.items() if len(each) == 1 and key not in taken}

    async def read(
        self, line: str, uploads: list[Upload] | None = None
    ) -> tuple[str, dict[str, Any]]:
        """Returns a line's command and options, without sending it."""
        is_page = uploads is not None
        players = {*self.players, *map(name_key, () if is_page else USUAL_PLAYERS)}
        players.update(await self._by_character())
        known = Known(players, is_page, has_file=bool(uploads))
        return await read_with_suggestions(self.simulator, self.actor, self.channel, line, known)

    async def _command(self, line: str, uploads: list[Upload] | None) -> Answer:
        name, options = await self.read(line, uploads)
        command = self.simulator.commands()[name]
        player = self.player if uploads is None else self._seated
        known = {*self.players, *map(name_key, USUAL_PLAYERS)}
        for option in command.get("options", []):
            if option["type"] == USER and (typed := options.get(option["name"])) is not None:
                owner = (await self._by_character()).get(name_key(typed))
                options[option["name"]] = player(owner or typed)
        options = sendable(command, options, uploads)
        answer = self._answer_to(name, await self.actor.slash(self.channel, name, **options))
        answer.newcomers = [each.name for key, each in self.players.items() if key not in known]
        return answer

    def _answer_to(self, command: str, result: Any) -> Answer:
        if result.response:
            self.simulator.name_command(self.channel, result.response.id, command)
        return self.answer(result)

    async def run_on_message(self, command: str, message_id: int) -> Answer:
        """Runs a message command, as Discord's Apps menu does."""
        if command not in self.simulator.message_commands():
            raise LineError("play-no-message-command", name=command)
        with _sending():
            result = await self.actor.context_menu(self.channel, command, self._message(message_id))
        return self._answer_to(command, result)

    async def import_newest(self) -> Answer:
        if not (posted := self.simulator.posted_by_players(self.channel)):
            raise LineError("play-nothing-posted")
        return await self.run_on_message(IMPORT, posted[-1])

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
        fields = fields_of(self.form)
        return {name: (each["label"], each.get("value", "")) for name, each in fields.items()}

    def _message(self, message_id: int) -> Any:
        messages = self.simulator.messages(self.channel, self.actor)
        if not (message := next((each for each in messages if each.id == message_id), None)):
            raise LineError("play-message-gone")
        return message

    async def press(self, message_id: int, address: str, picked: str | None) -> Answer:
        message = self._message(message_id)
        shown = [(button["custom_id"], button.get("value")) for button in _buttons(message)]
        if (address, picked) not in shown:
            raise LineError("play-button-gone")
        with _sending():
            if picked is None:
                return self.answer(await self.actor.click(message, custom_id=address))
            return self.answer(await self.actor.select(message, [picked], custom_id=address))

    async def _click(self, label: str) -> Answer:
        for message, button in self.clickable():
            if label and name_key(label) in name_key(button["label"]):
                return await self.press(message.id, button["custom_id"], button.get("value"))
        raise LineError("play-no-button", label=label)

    async def say(self, text: str, file: Upload | None = None) -> Answer:
        """Posts a message as it stands."""
        if not (text or file):
            raise LineError("play-nothing-said")
        bot = self.simulator.env.bot
        text = re.sub(r"(?i)[@＠]zorome\b", bot.user.mention, text)
        if len(text) > LONGEST_MESSAGE:
            raise LineError("play-long-message", most=LONGEST_MESSAGE)
        bot.dispatcher.note_language(self.actor.id, self.language)
        with _sending():
            said = await self.actor.send(self.channel, text, attachments=[file] if file else [])
        messages = self.simulator.messages(self.channel, self.actor)
        return self._answer_from([message for message in messages if message.id > said.id][::-1])

    async def submit(self, values: Values) -> Answer:
        """Submits the open form. An upload is a file's name and bytes, or empty."""
        if not self.form:
            raise LineError("play-no-form")
        values = submittable(self.form, values)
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
