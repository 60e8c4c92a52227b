"""Why Discord will not have the bot, in words for its host; and the token that it lacks."""

import asyncio
import getpass
import re
import ssl
import sys
from pathlib import Path

import aiohttp
import discord
from discord.http import HTTPClient
from pydantic import ValidationError

from bot.settings import HostError, Misconfigured, Settings, read_env_text

UNREACHABLE = (aiohttp.ClientError, OSError, discord.DiscordServerError, discord.GatewayNotFound)
REFUSED_TOKEN = (
    "Discord refused DISCORD_TOKEN. Reset the token on the Bot page of the Developer Portal, and"
    " put the new one in .env. The Application ID and the Client Secret will not do."
)
INSTALL_CURE = "Tick it on the portal's Installation page, and restart the bot."
NO_INTENT = (
    "ZOROME_CHAT=all needs the Message Content Intent. Turn it on, on the Bot page of the"
    " Developer Portal, or set ZOROME_CHAT=mentions."
)

_NOT_YET_VALID = 9  # OpenSSL's code. A machine with no battery may not have set its clock yet
_INVALID_FORM = 50035
_TRIES = 3
_TOKEN_LINE = re.compile(r"^\s*(?:export\s+)?DISCORD_TOKEN\s*=", re.I)


def certificate_fault(error: BaseException) -> str | None:
    """Gives the cure, if the error is that this Python does not trust the other end."""
    cause = getattr(error, "certificate_error", error)
    if not isinstance(cause, ssl.SSLCertVerificationError) or cause.verify_code == _NOT_YET_VALID:
        return None
    if sys.platform == "darwin":
        cure = "Run Install Certificates.command, in Python's folder under Applications"
    else:
        cure = "Update the system's certificates (on Debian, ca-certificates), and check its clock"
    return (
        f"Python does not trust Discord's certificate ({cause.verify_message}). {cure}. Behind a"
        " proxy that has its own, set SSL_CERT_FILE to that."
    )


def mistake_in(error: BaseException) -> str | None:
    """Gives the cure, if starting again would fail in the same way."""
    if isinstance(error, discord.LoginFailure) or getattr(error, "code", 0) == 4004:
        return REFUSED_TOKEN
    if isinstance(error, discord.PrivilegedIntentsRequired):
        return NO_INTENT
    if getattr(error, "code", 0) == _INVALID_FORM:
        return f"Discord refused the commands ({error}). Is Guild Install off? {INSTALL_CURE}"
    if getattr(error, "code", 0) in (4010, 4011):
        return "Discord refused the shards. Take out ZOROME_SHARDS, or raise its total."
    return certificate_fault(error)


async def _bot_name(token: str) -> str:
    http = HTTPClient(asyncio.get_running_loop())
    try:
        return (await http.static_login(token))["username"]
    finally:
        await http.close()


def ask_for_token(env_file: Path) -> str:
    """Takes a token at the terminal, checks it with Discord and keeps it in the file."""
    print(
        "Zorome needs a bot token. At https://discord.com/developers/applications, choose New"
        " Application,\nthen Bot, then Reset Token. To try it without Discord: zorome play"
    )
    for _ in range(_TRIES):
        try:
            typed = getpass.getpass(
                "Paste the token, which is not shown, or press Enter to leave: "
            )
            typed = _TOKEN_LINE.sub("", typed)
            if not (token := Settings.model_validate({"DISCORD_TOKEN": typed}).plain_token):
                break
            name = asyncio.run(_bot_name(token))
        except EOFError:
            break
        except (ValidationError, discord.LoginFailure):
            print("That is no bot's token. It is on the Bot page, and is not the Client Secret.")
        except (*UNREACHABLE, discord.HTTPException) as error:
            reason = certificate_fault(error) or "Discord cannot be reached, so nothing was saved."
            raise HostError(reason) from None
        else:
            _keep(token, env_file)
            print(f"That is {name}. Its token is now in {env_file.absolute()}")
            return token
    raise Misconfigured("No token was saved.")


def _keep(token: str, path: Path) -> None:
    lines = [line for line in read_env_text(path).splitlines() if not _TOKEN_LINE.match(line)]
    try:
        path.touch(0o600)
        path.chmod(0o600)
        path.write_text("\n".join([*lines, f"DISCORD_TOKEN={token}", ""]), "utf-8")
    except OSError as error:
        raise Misconfigured(f"Cannot write {path.absolute()}: {error.strerror}.") from None
