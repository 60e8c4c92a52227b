"""The host's settings, from the environment or `.env`."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, NamedTuple

from platformdirs import user_data_path
from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    SecretStr,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from bot.env_file import not_a_setting, read_env
from rules.text import decode, normalise
from storage.database import Shards
from storage.location import Location, locate, path_or_address
from storage.postgres.addresses import VARIABLES

ENV_FILE = Path(".env")
TOKEN_SHAPE = re.compile(r"(?<![\w-])[\w-]{23,}+\.[\w-]{6,7}\.[\w-]{27,}", re.A)
_CERTIFICATES = ("SSL_CERT_FILE", "SSL_CERT_DIR")
_FOR_LIBRARIES = (*VARIABLES, *_CERTIFICATES)
_MISNAMED = (".env.txt", "env.txt", "env")
_FOR_COMPOSE = "POSTGRES_PASSWORD"


class HostError(Exception):
    """Something the host must put right. Printed as one line, with no traceback."""


class Misconfigured(HostError):
    """One that no restart can cure."""


def _tidy(value: Any) -> Any:
    return normalise(value).strip() if isinstance(value, str) else value


def _unescaped(value: str | Path) -> str:
    if re.search(r"[\x00-\x1f]", str(value)):
        raise ValueError("backslashes in double quotes are escapes; remove the quotes")
    return str(value)


class Settings(BaseModel):
    model_config = ConfigDict(validate_default=True)

    token: SecretStr | None = Field(None, validation_alias="DISCORD_TOKEN")
    data: Path = Field(default_factory=lambda: user_data_path("zorome", appauthor=False))
    database: Location = Field(default_factory=lambda given: given["data"] / "zorome.db")
    dev_guild: Annotated[int | None, Field(gt=0, lt=2**63), BeforeValidator(_tidy)] = None
    scryfall_url: str | None = "https://api.scryfall.com"
    log_level: Annotated[
        Literal["DEBUG", "INFO", "WARNING", "ERROR"], BeforeValidator(lambda v: _tidy(v).upper())
    ] = "INFO"
    chat: Annotated[
        Literal["off", "mentions", "all"], BeforeValidator(lambda v: _tidy(v).lower())
    ] = "off"
    metrics: str | None = None
    shards: Shards | None = None
    systems: Path = Field(default_factory=lambda given: given["data"])

    @property
    def plain_token(self) -> str | None:
        return self.token.get_secret_value() if self.token else None

    @field_validator("token", mode="before")
    @classmethod
    def _read_token(cls, value: str | None) -> str | None:
        token = _tidy(value or "").strip("\"'").removeprefix("Bot ")
        if not re.fullmatch(r"[!-~]*", token):
            raise ValueError("a token has no spaces or special characters; copy it again")
        return token or None

    @field_validator("data", "systems", mode="before")
    @classmethod
    def _read_folder(cls, value: str | Path) -> Path:
        if not isinstance(folder := path_or_address(_unescaped(value)), Path):
            raise ValueError("it must be a folder; a database's address goes in ZOROME_DATABASE")
        return folder

    @field_validator("database", mode="before")
    @classmethod
    def _read_location(cls, value: str | Location) -> Location:
        place = locate(_unescaped(value)) if isinstance(value, str) else value
        if isinstance(place, Path) and str(value).endswith(("/", os.sep)) and not place.is_file():
            raise ValueError("it must be a file; a folder goes in ZOROME_DATA")
        if place == Path(":memory:"):
            raise ValueError("it must be a file; to try the bot and keep nothing, use zorome play")
        if isinstance(place, Path) and place.is_symlink() and not place.resolve().parent.exists():
            raise ValueError(f"{place} is a link into a missing folder; is its disk mounted?")
        return place

    @field_validator("shards", mode="before")
    @classmethod
    def _read_shards(cls, value: str | None, given: ValidationInfo) -> Shards | None:
        if (text := _tidy(value or "auto").lower()) == "auto":
            return None
        found = re.fullmatch(r"(\d{1,5})(?: ?[-–~] ?(\d{1,5}))? ?/ ?(\d{1,5})", text, re.A)
        if not found:
            raise ValueError("write the first shard, the last and the total, as in 0-3/8")
        shards = Shards(int(found[1]), int(found[2] or found[1]), int(found[3]))
        if not shards.first <= shards.last < shards.total:
            raise ValueError("shards count up from 0, so the last of 8 is 7")
        if len(shards.ids) < shards.total and isinstance(given.data.get("database"), Path):
            raise ValueError("sharing shards with other processes needs a PostgreSQL database")
        return shards

    @field_validator("metrics")
    @classmethod
    def _read_address(cls, value: str | None) -> str | None:
        if (address := _tidy(value or "off")).lower() == "off":
            return None
        found = re.fullmatch(r"(?:([a-z\d.-]*|\[[\da-f:]+\]):)?(\d{1,5})", address, re.I | re.A)
        if not found or not 0 < int(found[2]) < 65536:
            raise ValueError("it must be a port, an address with its port, or off")
        return f"{found[1] or '127.0.0.1'}:{found[2]}"

    @field_validator("scryfall_url")
    @classmethod
    def _read_url(cls, value: str) -> str | None:
        url: str = _tidy(value)
        if url.lower() == "off":
            return None
        if not re.fullmatch(r"https?://[^\s/]+\S*", url, re.I):
            raise ValueError("it must be an http(s) address, or off")
        return url.rstrip("/")


# Each variable, and the name under which Settings takes it.
_ARGUMENTS = {"DISCORD_TOKEN": "DISCORD_TOKEN"} | {
    f"ZOROME_{name.upper()}": name for name in Settings.model_fields if name != "token"
}


def read_env_text(path: Path, decoder: Callable[[bytes], str] = decode) -> str:
    try:
        return decoder(path.read_bytes()) if path.is_file() else ""
    except OSError as error:
        raise Misconfigured(f"Cannot read {path}: {error.strerror}.") from None
    except UnicodeError:
        raise Misconfigured(f"{path} is not a text file. Save it as UTF-8.") from None


class Loaded(NamedTuple):
    settings: Settings  # with the default for each that is wrong
    notes: list[str]  # on what is ignored, each in a sentence
    wrong: list[str]  # likewise
    for_libraries: dict[str, str]  # what the file says, and they look for in the environment


def _is_run_together(name: str, value: str) -> bool:
    """A line pasted at the end of another would otherwise become a file's name, and be printed."""
    has_token = name != "DISCORD_TOKEN" and TOKEN_SHAPE.search(value) and "://" not in value
    return bool(has_token) or any(f"{other}=" in value for other in _ARGUMENTS)


def _misplaced_token(env_file: Path, decoder: Callable[[bytes], str]) -> Iterator[str]:
    for path, where, cure in (
        (env_file, "is not set", "Its line must begin with DISCORD_TOKEN="),
        (env_file.with_name(".env.example"), "is not read", f"Move it to {env_file.name}"),
    ):
        with suppress(Misconfigured):
            if TOKEN_SHAPE.search(read_env_text(path, decoder)):
                yield f"The token in {path.name} {where}. {cure}."


def _of_no_use(for_libraries: dict[str, str], settings: Settings) -> Iterator[str]:
    for name in _CERTIFICATES:
        if name in for_libraries and not Path(for_libraries[name]).exists():
            yield f"{name} names {Path(for_libraries[name]).absolute()}, which is missing."
    unused = [name for name in for_libraries if name in VARIABLES]
    if unused and isinstance(settings.database, Path):
        yield (
            f"The bot's database is a file, so it ignores {', '.join(unused)}. For PostgreSQL, set"
            " ZOROME_DATABASE=postgresql:// as well."
        )


def read_settings(env_file: Path = ENV_FILE, decoder: Callable[[bytes], str] = decode) -> Loaded:
    known = (*_ARGUMENTS, *_FOR_LIBRARIES, _FOR_COMPOSE)
    in_file, notes, wrong = read_env(read_env_text(env_file, decoder), known)
    inherited = {name.upper(): value for name, value in os.environ.items() if value}
    given = in_file | inherited
    notes += (
        f"{name} is set in the environment too, so its line in .env is ignored."
        for name, value in in_file.items()
        if given[name] != value
    )
    for misnamed in map(env_file.with_name, _MISNAMED):
        if misnamed.is_file():
            notes.append(
                f"{misnamed} is ignored. Its lines belong in {env_file.name}, with no ending."
            )
    if "DISCORD_TOKEN" not in given:
        notes += _misplaced_token(env_file, decoder)
    strays = (name for name in inherited.keys() - _ARGUMENTS.keys() if name.startswith("ZOROME_"))
    notes += (note for name in sorted(strays) if (note := not_a_setting(name)) not in notes)
    for_libraries = {name: given[name] for name in _FOR_LIBRARIES if name in in_file}
    arguments = {}
    for name, argument in _ARGUMENTS.items():
        if _is_run_together(name, given.get(name, "")):
            wrong.append(f"{name} has a token or another setting in it. Give each its own line.")
        elif name in given:
            arguments[argument] = given[name]
    while True:
        try:
            settings = Settings.model_validate(arguments)
            notes += [] if wrong else _of_no_use(for_libraries, settings)
            return Loaded(settings, notes, wrong, for_libraries)
        except ValidationError as error:
            problem = error.errors()[0]
        if (argument := str(problem["loc"][0])) not in arguments:  # even its default is at fault
            raise Misconfigured(problem["msg"].removeprefix("Value error, "))
        del arguments[argument]
        name = next(name for name, own in _ARGUMENTS.items() if own == argument)
        reason = problem["msg"].removeprefix("Value error, ")
        wrong.append(f"{name} is not valid: {reason}. See .env.example.")
