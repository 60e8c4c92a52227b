"""Every use of simcord's private parts. It is pinned, and nothing else may reach into it."""

import asyncio
import functools
import hashlib
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator, Callable, Container, Iterator
from contextlib import asynccontextmanager, contextmanager
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any
from unittest.mock import patch

import simcord
from simcord import _dpy_internals, interactions
from simcord.backend.errors import BackendError, SetupError
from simcord.backend.models import Message
from simcord.builders import ChannelHandle
from simcord.results import ResponseMessage

from bot.app.client import Zorome
from bot.interactions.clock import Moment

# What Discord's own client would not have let the player send.
NOT_SENT = (SetupError, BackendError)

_SLASH_COMMAND, _MESSAGE_COMMAND = 1, 3
_SETTLE_SECONDS = 900
_POLL_SECONDS = 0.002
_INTERACTIONS = 2000  # whose answers can still be edited
_KEPT = (
    "id",
    "author_id",
    "content",
    "timestamp",
    "flags",
    "embeds",
    "components",
    "attachments",
    "interaction_metadata",
)


class Simulator:
    def __init__(self, env: Any) -> None:
        self.env = env
        self.locales: dict[int, str] = {}
        self.amend_payload: Callable[[dict[str, Any]], None] = lambda payload: None

    @contextmanager
    def named(self, name: str) -> Iterator[None]:
        """Gives the next thing made an id that follows from `name`, the same in every run."""
        backend = self.env.backend
        fresh = backend.snowflake
        stable = [int.from_bytes(hashlib.blake2b(name.encode(), digest_size=7).digest()) | 1 << 56]
        with patch.object(backend, "snowflake", lambda: stable.pop() if stable else fresh()):
            yield

    def _synced(self, kind: int) -> list[dict[str, Any]]:
        roots = (root for scope in self.env.backend.commands.values() for root in scope.values())
        return [root for root in roots if root.get("type", _SLASH_COMMAND) == kind]

    def commands(self) -> dict[str, dict[str, Any]]:
        """Returns each slash command that was synced, by its full name."""
        return {
            " ".join(path): leaf
            for root in self._synced(_SLASH_COMMAND)
            for path, leaf in interactions.command_leaves(root)
        }

    def message_commands(self) -> dict[str, dict[str, Any]]:
        return {root["name"]: root for root in self._synced(_MESSAGE_COMMAND)}

    def messages(self, channel: Any, viewer: Any) -> list[Any]:
        """Returns the messages that the viewer may see, newest first."""
        stored = self.env.backend.messages[channel.id].values()
        return [ResponseMessage(self.env, m) for m in reversed(stored) if m.visible_to(viewer.id)]

    def posted_by_players(self, channel: Any) -> list[int]:
        """Returns the ids of the players' own messages, oldest first."""
        backend = self.env.backend
        stored = backend.messages[channel.id].values()
        return [each.id for each in stored if each.author_id != backend.bot_user.id]

    def download(self, url: str) -> bytes:
        return bytes(self.env.backend.cdn.get(url))

    def name_command(self, channel: Any, message_id: int, name: str) -> None:
        """Gives an answer its command's whole name, as Discord does. simcord keeps one word."""
        message = self.env.backend.messages[channel.id].get(message_id)
        if message and message.interaction_metadata:
            message.interaction_metadata = message.interaction_metadata | {"name": name}

    def thread(self, parent: Any, name: str, owner: Any) -> Any:
        thread = self.env.backend.create_thread(parent.id, name, owner.id)
        return ChannelHandle(self.env, owner.guild, thread)

    def records(self, channel: Any, viewer: Any = None) -> list[dict[str, Any]]:
        """Returns messages as plain data, oldest first."""
        stored = self.env.backend.messages[channel.id].values()
        seen = (each for each in stored if viewer is None or each.visible_to(viewer.id))
        return [{key: getattr(each, key) for key in _KEPT} for each in seen]

    def with_files(self, record: dict[str, Any]) -> dict[str, Any]:
        urls = (each["url"] for each in record["attachments"])
        return record | {"files": {url: b64encode(self.download(url)).decode() for url in urls}}

    def restore_messages(self, channel: Any, saved: list[dict[str, Any]]) -> None:
        backend = self.env.backend
        blank = Message(id=0, channel_id=channel.id, author_id=backend.bot_user.id)
        for record in saved:
            backend.cdn._blobs |= {u: b64decode(d) for u, d in record.get("files", {}).items()}
            kept = {key: record[key] for key in _KEPT if key in record}
            backend.messages[channel.id][record["id"]] = replace(blank, **kept)

    def forget(self, channel: Any, keep: Container[int]) -> None:
        """Drops the other messages, and the logs that simcord keeps for tests."""
        backend = self.env.backend
        messages, blobs = backend.messages[channel.id], backend.cdn._blobs
        for key in [key for key in messages if key not in keep]:
            del messages[key]
        used = {each["url"] for message in messages.values() for each in message.attachments}
        for url in blobs.keys() - used:
            del blobs[url]
        for log in (backend.transcript, backend.http_requests, backend._reserved_ids):
            log.clear()
        for recent in (backend.interactions, backend.interaction_tokens, backend._sequences):
            for key in list(recent)[:-_INTERACTIONS]:
                del recent[key]

    async def restart(self, bot: Zorome) -> None:
        await self.env.bot.release()
        await self.env.restart_bot(bot)
        self.use_real_time()

    def use_real_time(self) -> None:
        """Turns off virtual timers, which wait for idleness: no network time-out would fire."""
        loop, runtime = asyncio.get_running_loop(), self.env._runtime
        vars(loop).update(call_later=runtime.call_later, call_at=runtime.call_at)
        _dpy_internals.release_clocks(self.env)
        # Ids come from the clock, and its fixed date would repeat them in the next run on --db.
        self.env.backend.clock.now = lambda: datetime.now(UTC)
        self.env.bot.dispatcher.clock.learn(self.env.backend.snowflake(), Moment.now())

    def payload(self, build: Any, backend: Any, **arguments: Any) -> Any:
        record, payload = build(backend, **arguments)
        payload["locale"] = self.locales.get(arguments["user_id"], "en-US")
        payload["authorizing_integration_owners"] = {"0": payload.get("guild_id") or "0"}
        self.amend_payload(payload)
        return record, payload


@asynccontextmanager
async def simulate(bot: Zorome) -> AsyncIterator[Simulator]:
    options = {"shard_count": 1, "settle_timeout": _SETTLE_SECONDS, "check_errors": False}
    async with simcord.run(bot, **options) as env:
        simulator = Simulator(env)
        simulator.use_real_time()
        env.backend.edit_bot_profile("Zorome")
        env._settle_internal = functools.partial(env._settle_internal, idle=_POLL_SECONDS)
        build = functools.partial(simulator.payload, interactions.base_payload)
        try:
            with patch.object(interactions, "base_payload", build):
                yield simulator
        finally:
            await env.bot.release()  # simcord never closes the bot
