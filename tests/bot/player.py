"""The real cogs on simulated Discord, driven as a player would."""

import asyncio
import os
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from unittest.mock import patch

from bot.play.main import local_bot, open_table
from bot.settings import Settings, read_settings
from storage.repositories.assault import Sessions


class Game:
    def __init__(self, table, history):
        self.table, self.history = table, history
        self.env = table.simulator.env

    @property
    def bot(self):
        return self.env.bot

    @property
    def database(self):
        return self.bot.services.database

    async def __call__(self, *lines):
        """Runs the lines, and returns the last answer. Only that one may be a refusal."""
        answer = None
        for line in lines:
            assert not (answer and answer.text.startswith("⚠️") and not answer.buttons), answer.text
            answer = await self.table.run(line) or answer
        return answer

    async def ok(self, *lines):
        answer = await self(*lines)
        assert not answer.text.startswith("⚠️"), answer.text
        assert not self.table.dice.fixed, "fixed dice were left over"
        return answer

    async def refused(self, *lines):
        """The last line must be refused in private and change no session. Returns the reason."""
        await self(*lines[:-1])
        before = await self.session()
        answer = await self(lines[-1])
        assert answer.private and answer.text.startswith("⚠️"), answer.text
        assert await self.session() == before
        return answer.text

    async def session(self):
        async with self.database.read() as transaction:
            sessions, channel = Sessions(transaction), self.table.channel.id
            if kept := await sessions.live(channel):
                assert kept == await sessions.by_id(channel, kept.id), "it was not saved whole"
            return kept

    async def will(self):
        return {seat.name: seat.will for seat in (await self.session()).players}

    def button(self, label):
        """The newest button with that label, as it is now, to click later."""
        return next(b["custom_id"] for _, b in self.table.clickable() if label in b["label"])

    @contextmanager
    def amending(self, amend):
        with patch.object(self.table.simulator, "amend_payload", amend):
            yield

    async def click_as_drawn(self, address):
        """A click from a client that still shows a button which has since been edited away."""
        await self("/ae enemy 50 secret:true")
        with self.amending(lambda payload: payload["data"].update(custom_id=address)):
            return await self("click reveal")

    async def together(self, *moves):
        """Each (player, line) is sent before the bot has seen any of them."""
        backend, held, results = self.env.backend, [], []
        with (
            patch.object(backend, "emit", lambda *event: held.append(event)),
            patch.object(self.table, "answer", results.append),
        ):
            for name, line in moves:
                self.table.actor = self.table.players[name]
                await self.table.run(line)
        for event in held:
            backend.emit(*event)
        await asyncio.sleep(0)
        await self.env.settle()
        return [self.table.answer(result) for result in results]

    async def restart(self):
        bot = self.bot
        await self.table.simulator.restart(local_bot(bot.settings, self.database, self.table.dice))


@asynccontextmanager
async def playing(path, *, charts=False, **settings):
    usual = {"scryfall_url": "off", "data": read_settings(Path(os.devnull)).settings.data}
    async with open_table(Settings(**usual | settings), path, seed=1) as (table, history):
        game = Game(table, history)
        if not charts:

            async def blank(user_id, chart):
                return b"chart"

            game.bot.services.workshop.draw = blank
        yield game
