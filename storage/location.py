"""Where a database is: in a file, or on a PostgreSQL server."""

import os
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import parse_qsl, quote, unquote, urlencode

_FORM = "postgresql://USER:PASSWORD@HOST/DATABASE"
_SCHEME = re.compile(r"\s*([a-z]{2,})(?:\+\w+)?://", re.I)
_MEANT_AS_A_SERVER = re.compile(
    r"(?:dbname|password|pwd|database) *=|(?:..:|.:[^/\\]).*@|..://|^[\w.-]{2,}:\d+(?:/|$)", re.I
)
# A file could have such a name, so these count only if none has.
_COMMAND_OR_HOST = re.compile(
    r"(?:^|\s)(?:psql\s|--?[a-z]+[\s=])|^\s*\w+ *="
    r"|^(?:localhost|[\d.]{7,15}|[\w.-]+\.(?:com|net|org|io|co|tech|app|dev|jp|internal))(?:/\w*)?$",
    re.I,
)
_VARIABLE = re.compile(r"(?:^|[/\\])(?:\$[\w{(]|%\w+%|\{\{)")
_QUOTED = re.compile(r"""\s*(?:psql +)?["'“”‘’「](.*)["'“”‘’」]\s*|psql +(.*)""")
_KEYWORD = r"([a-z_]+) *= *(?:'((?:\\.|[^'\\])*+)'|((?:\\.|[^\s'\\])++))"
_KEYWORDS = re.compile(rf"(?=.*\b(?:host|hostaddr|dbname|service) *=)\s*(?:{_KEYWORD}\s*)++")
_OTHER_NAMES = {"username": "user", "database": "dbname"}  # as providers print them
_PLACE = ("host", "hostaddr", "port", "dbname", "service")
_PASSWORD = re.compile(r"(?<=[?&])password=([^&]*)&?")
# No other value may have an =, or swallow the option that asks for TLS.
_OPTION = re.compile(
    r"sslpassword=.*|options=[^?？＆]*|(?!sslmode=$)[\w.]+=(?!.*sslmode)[^=＝?？＆]*", re.A
)
_HOSTS_AND_NAME = re.compile(r"(?:(?:\[[^\]]*\]|[\w.%-]*+)(?::\d+)?,?)*+(?:/[^/:@]*)?")
_PLACEHOLDER = re.compile(r"[\[<{](?:your|enter|db)?[-_ ]?password[\]>}]|\*{4,}", re.I)
# Up to the last @, since people paste passwords without escaping them.
_LOGIN = re.compile(r"([^:;/?]*)(?::(.*))?@", re.S)


@dataclass(frozen=True, slots=True)
class Server:
    """The password is kept apart, so that nothing which quotes the address can give it away."""

    url: str = field(repr=False)
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        address, _, query = self.url.partition("?")
        place = [pair for pair in parse_qsl(query) if pair[0] in _PLACE]
        return f"{address}?{urlencode(place, safe='/,:')}".rstrip("?")


Location: TypeAlias = Path | Server


def _as_url(keywords: str) -> str:
    """Rewrites libpq's other form, `host=db dbname=dice`."""
    found = {
        _OTHER_NAMES.get(name, name): re.sub(r"\\(.)", r"\1", quoted or plain)
        for name, quoted, plain in re.findall(_KEYWORD, keywords)
    }
    user = f"{quote(found.pop('user'), safe='')}@" if "user" in found else ""
    name = quote(found.pop("dbname", ""), safe="")
    return f"postgresql://{user}/{name}?{urlencode(found, quote_via=quote)}"


def _unquoted(text: str) -> str:
    """Takes off a phone's quotes, and the command that a provider's page shows an address in."""
    return (found[1] or found[2] or text) if (found := _QUOTED.fullmatch(text)) else text


def _is_an_address(typed: str) -> bool:
    """Says whether it was meant as one, however badly it is written."""
    text = _unquoted(typed)
    if _COMMAND_OR_HOST.search(text) and not os.path.lexists(text.rpartition("/")[0] or text):
        return True
    return bool(_KEYWORDS.fullmatch(text) or _SCHEME.match(text) or _MEANT_AS_A_SERVER.search(text))


def path_or_address(typed: str) -> Path | str:
    """Reads a path as a shell would, unless something already has that very name."""
    if _is_an_address(typed):  # first, since a password may have a $
        return _unquoted(typed)
    if os.path.lexists(typed):
        return Path(typed)
    if _is_an_address(text := os.path.expandvars(_unquoted(typed))):
        return _unquoted(text)
    if _VARIABLE.search(text):
        raise ValueError("it names a variable that is not set; for one in .env, write ${NAME}")
    return Path(text).expanduser()


def locate(typed: str) -> Location:
    """Reads a path or a URL. Its ValueError never quotes the text."""
    if isinstance(text := path_or_address(typed), Path):
        return text
    text = _as_url(text) if _KEYWORDS.fullmatch(text) else text
    scheme = _SCHEME.match(text)
    if scheme is None or scheme[1].lower() not in ("postgresql", "postgres"):
        raise ValueError(f"it must be a file, or {_FORM}")
    rest = text[scheme.end() :].rstrip()
    password = [None, *_PASSWORD.findall(rest)][-1]
    rest = _PASSWORD.sub("", rest).rstrip("?&")
    user = ""
    if login := _LOGIN.match(rest):
        user, rest = f"{quote(unquote(login[1]), safe='')}@", rest[login.end() :]
        password = login[2] or password
    place, _, query = rest.partition("?")
    # Either could hold a misplaced password, and both are printed.
    if not _HOSTS_AND_NAME.fullmatch(place) or re.search(
        "[:：;；=＝]", unquote(user + place.partition("/")[2])
    ):
        raise ValueError(f"write it as {_FORM}")
    for name, equals, value in (each.partition("=") for each in query.split("&") if each):
        if not _OPTION.fullmatch(name + equals + unquote(value)):  # a safeguard could be lost
            raise ValueError("write each of its options as name=value, with & between them")
    if _PLACEHOLDER.fullmatch(password or ""):
        raise ValueError("its password is still the provider's placeholder; put in the real one")
    return Server(f"postgresql://{user}{rest}", unquote(password) if password else None)
