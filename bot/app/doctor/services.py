"""Checks that ask Discord and Scryfall. None opens a gateway session, so none spends a login."""

import asyncio
from collections.abc import AsyncIterator, Iterator, Mapping
from typing import Any

import discord

from bot.app.client import Zorome
from bot.app.command_sync import ENTRY_POINT, held_by_discord, our_commands
from bot.app.doctor.findings import Finding, Verdict
from bot.app.shards import FEW_LOGINS, LOGINS_IN_RESERVE, hours
from bot.app.starting import INSTALL_CURE, NO_INTENT, REFUSED_TOKEN, UNREACHABLE, certificate_fault
from bot.scryfall.client import Unavailable

_SECONDS = 20


async def of_discord(bot: Zorome) -> AsyncIterator[Finding]:
    if not (token := bot.settings.plain_token):
        cure = "Run zorome in a terminal, which asks for it, or put it in .env."
        yield Finding(Verdict.FAULT, "Token", f"DISCORD_TOKEN is not set. {cure}")
        return
    try:
        async with asyncio.timeout(_SECONDS):
            found = [each async for each in _logged_in(bot, token)]
    except discord.LoginFailure:
        found = [Finding(Verdict.FAULT, "Token", REFUSED_TOKEN)]
    except (*UNREACHABLE, discord.HTTPException) as error:
        reason = str(error).partition("\n")[0][:200] or "no answer"
        text = f"it cannot be reached ({reason}). Check this machine's network, and try again."
        if isinstance(error, discord.DiscordServerError):
            text = f"it is having trouble of its own ({error.status}). The bot would keep trying."
        untrusted = certificate_fault(error)
        found = [
            Finding(Verdict.FAULT, "Certificates" if untrusted else "Discord", untrusted or text)
        ]
    for each in found:
        yield each


async def _logged_in(bot: Zorome, token: str) -> AsyncIterator[Finding]:
    await bot.look_around(token)
    yield Finding(Verdict.GOOD, "Certificates", "Discord's is trusted.")
    yield Finding(Verdict.GOOD, "Token", f"it is {bot.user}'s.")
    for each in _application(bot):
        yield each
    yield await _commands(bot)
    advised, _, limit = await bot.http.get_bot_gateway()
    needed = len(bot.settings.shards.ids) if bot.settings.shards else advised
    left = f"{limit['remaining']:,} of today's {limit['total']:,} are left."
    if limit["remaining"] >= FEW_LOGINS:
        yield Finding(Verdict.GOOD, "Logins", left)
    else:
        verdict = Verdict.FAULT if limit["remaining"] < LOGINS_IN_RESERVE + needed else Verdict.NOTE
        cure = "Something restarts the bot again and again: read its log."
        yield Finding(verdict, "Logins", f"{left} {cure} More come within {hours(limit)} h.")


def _application(bot: Zorome) -> Iterator[Finding]:
    application = bot.application
    assert application
    has_server, has_user = bot.install_types
    if not (application.guild_integration_config or application.user_integration_config):
        yield Finding(Verdict.FAULT, "Install types", f"Guild Install is off. {INSTALL_CURE}")
    elif has_server and has_user:
        yield Finding(Verdict.GOOD, "Install types", "servers and users can add it.")
    else:
        off, lost = ("User", "by itself") if has_server else ("Guild", "for sessions and fights")
        text = f"{off} Install is off, so a player cannot use it {lost}."
        yield Finding(Verdict.NOTE, "Install types", f"{text} {INSTALL_CURE}")
    flags, chat = application.flags, bot.settings.chat
    if chat == "all" and not (
        flags.gateway_message_content or flags.gateway_message_content_limited
    ):
        yield Finding(Verdict.FAULT, "Intents", NO_INTENT)
    else:
        yield Finding(Verdict.GOOD, "Intents", f"it has all that ZOROME_CHAT={chat} needs.")
    if application.interactions_endpoint_url:
        text = (
            "Discord sends commands there, and never to the bot. Clear it on the portal's General"
        )
        yield Finding(Verdict.FAULT, "Interactions Endpoint URL", f"{text} Information page.")
    if application.bot_require_code_grant:
        text = "the invite link will fail. Turn it off on the portal's Bot page."
        yield Finding(Verdict.NOTE, "Requires OAuth2 Code Grant", text)


def _paths(command: Mapping[str, Any], above: str = "") -> Iterator[str]:
    yield (path := f"{above} {command['name']}")
    for option in command.get("options") or []:
        yield from _paths(option, path)


async def _commands(bot: Zorome) -> Finding:
    guild = bot.settings.dev_guild
    try:
        theirs = await held_by_discord(bot.tree, guild)
    except (discord.Forbidden, discord.NotFound):
        text = f"the bot is not in ZOROME_DEV_GUILD {guild}. Invite it there, or unset that."
        return Finding(Verdict.FAULT, "Commands", text)
    held = {path for each in theirs if each.get("type") != ENTRY_POINT for path in _paths(each)}
    wanted = {path for each in await our_commands(bot.tree) for path in _paths(each)}
    where = f"server {guild} alone" if guild else "every server"
    if held == wanted:
        return Finding(Verdict.GOOD, "Commands", f"they are synced, for {where}.")
    state = "another version's" if held else "none yet"
    return Finding(Verdict.NOTE, "Commands", f"Discord has {state}. Starting the bot syncs them.")


async def of_scryfall(bot: Zorome) -> Finding:
    if not bot.settings.scryfall_url:
        return Finding(Verdict.GOOD, "Scryfall", "it is off, so decks use only cached cards.")
    try:
        await bot.services.scryfall.bulk_address("oracle_cards")
    except Unavailable as error:
        cure = "Until it does, decks use only cached cards. Check ZOROME_SCRYFALL_URL."
        return Finding(Verdict.NOTE, "Scryfall", f"it does not answer ({error.outage}). {cure}")
    return Finding(Verdict.GOOD, "Scryfall", "it answers.")
