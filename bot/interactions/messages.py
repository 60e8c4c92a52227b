"""Requests that are plain messages. They have no deadline, and nothing about them is private."""

import re
from typing import Any

import discord

from bot.interactions import payloads
from bot.interactions.posted import Post, PostedMessages
from bot.presentation.i18n import Words
from bot.presentation.replies import Form, Reply
from rules.text import without_controls

FILE_LIMIT = 10 << 20


def own_role(message: discord.Message) -> discord.Role | None:
    """Returns the role that an invitation made with the bot's name, which players pick for it."""
    return message.guild.self_role if message.guild else None


def spoken_to(message: discord.Message, bot_id: int) -> tuple[str, bool]:
    """Returns the text without a mention of the bot at either end, and whether it had one."""
    role = own_role(message)
    mention = f"<@(?:!?{bot_id}|&{role.id})>" if role else f"<@!?{bot_id}>"
    text, count = re.subn(rf"^\s*{mention}|{mention}\s*$", "", without_controls(message.content))
    return text.strip(), bool(count)


def may_answer(message: discord.Message) -> bool:
    if message.guild is None:
        return True
    allowed = message.channel.permissions_for(message.guild.me)
    in_thread = isinstance(message.channel, discord.Thread)
    return allowed.embed_links and (
        allowed.send_messages_in_threads if in_thread else allowed.send_messages
    )


class MessageResponder:
    found_acknowledged = False

    def __init__(
        self, message: discord.Message, client: discord.Client, posted: PostedMessages
    ) -> None:
        self._message, self._client, self._posted = message, client, posted

    def patience(self) -> float:
        return 60

    async def secure(self, private: bool) -> None:
        pass

    def check(self) -> None:
        pass

    async def defer(self, private: bool) -> None:
        pass

    async def answer(self, answer: Reply | Form, t: Words) -> None:
        assert isinstance(answer, Reply)
        channel, guild = self._message.channel, self._message.guild
        may_attach = guild is None or channel.permissions_for(guild.me).attach_files
        limit = FILE_LIMIT if may_attach else 0
        reach = self._client.get_partial_messageable(channel.id)
        for reply in (answer, *(later for later in answer.then if not later.private)):
            arguments: dict[str, Any] = payloads.message(reply, t, file_limit=limit)
            del arguments["ephemeral"]
            sent = await channel.send(**arguments)
            if reply.subject:
                self._posted.add(reply.subject, sent.id, Post(None, reach, t))
        for amendment in answer.amends:
            await self._posted.amend(amendment, reach, ())
