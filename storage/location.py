"""Where a database is: in a file, or on a PostgreSQL server."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import TypeAlias
from urllib.parse import quote, unquote

_SCHEME = re.compile(r"\s*([a-z][a-z\d+]+):/+", re.I)
_PASSWORD_OPTION = re.compile(r"(?<=[?&])password=([^&]*)&?")
# Up to the last @, since people paste passwords without escaping them.
_LOGIN = re.compile(r"([^:/?]*)(?::(.*))?@", re.S)


@dataclass(frozen=True, slots=True)
class Server:
    """The password is kept apart, so that nothing which quotes the address can give it away."""

    url: str = field(repr=False)
    password: str | None = field(repr=False)

    def __str__(self) -> str:
        return self.url.partition("?")[0]


Location: TypeAlias = Path | Server


def locate(text: str) -> Location:
    """Its ValueError never quotes the text."""
    scheme = _SCHEME.match(text)
    if scheme is None:
        if re.search(r"\b(dbname|password)=|^postgres(ql)?\W.*:.*@|://", text):
            raise ValueError("write a server as postgresql://USER:PASSWORD@HOST/DATABASE")
        return Path(text).expanduser()
    if scheme[1].lower().partition("+")[0] not in ("postgresql", "postgres") or "://" not in text:
        raise ValueError("it must be a file, or postgresql://USER:PASSWORD@HOST/DATABASE")
    rest, password = text.strip().partition("://")[2], None
    if option := _PASSWORD_OPTION.search(rest):
        rest, password = _PASSWORD_OPTION.sub("", rest).rstrip("?&"), option[1]
    if login := _LOGIN.match(rest):
        rest = f"{quote(unquote(login[1]), safe='')}@{rest[login.end() :]}"
        password = login[2] or password
    return Server(f"postgresql://{rest}", unquote(password) if password else None)
