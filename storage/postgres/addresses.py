"""All that libpq would take for an address: its own parts, its service and the environment."""

import configparser
import os
import re
from pathlib import Path
from urllib.parse import parse_qsl, unquote

from storage.errors import Fault, StorageError

# asyncpg reads the rest of VARIABLES by itself.
_FROM_ENVIRONMENT = {
    "PG" + name.replace("_", "").upper(): name
    for name in (
        *("host", "hostaddr", "port", "service", "sslmode", "requiressl", "channel_binding"),
        *("sslrootcert", "sslcert", "sslkey", "sslcrl", "sslcrldir", "ssl_min_protocol_version"),
        *("gssencmode", "sslcertmode", "require_auth", "requirepeer"),
    )
}
VARIABLES = (
    *_FROM_ENVIRONMENT,
    *("PGUSER", "PGPASSWORD", "PGPASSFILE", "PGDATABASE", "PGSERVICEFILE", "PGSSLNEGOTIATION"),
    *("PGSSLMAXPROTOCOLVERSION", "PGTARGETSESSIONATTRS", "PGKRBSRVNAME", "PGGSSLIB"),
)
_HOST = re.compile(r"(?:^|,)(?:\[([^\]]*)\]|([^:,]*)):?(\d*)")


def _in_url(url: str) -> dict[str, str]:
    address, _, query = url.partition("?")
    user, _, place = address.partition("://")[2].rpartition("@")
    hosts, _, name = place.partition("/")
    found = _HOST.findall(hosts)
    parts = {
        "host": ",".join(bracketed or plain for bracketed, plain, _ in found),
        "port": ",".join(port for _, _, port in found),
        "user": user,
        "dbname": name,
    }
    given = {part: unquote(value) for part, value in parts.items() if value.strip(",")}
    return given | dict(parse_qsl(query.replace("+", "%2B")))


def _in_service(name: str) -> dict[str, str]:
    path = Path(os.environ.get("PGSERVICEFILE") or Path.home() / ".pg_service.conf")
    services = configparser.ConfigParser(interpolation=None, strict=False)
    try:
        services.read(path, "utf-8")
        return dict(services[name])
    except (configparser.Error, KeyError):  # its own words could quote a password
        raise StorageError(Fault.UNWRITABLE, f"{path} does not define the service {name}") from None


def _with_old_names(options: dict[str, str]) -> dict[str, str]:
    is_required = options.pop("requiressl", "0") == "1" or options.get("ssl") == "true"
    if options.get("ssl") == "true":
        del options["ssl"]
    return ({"sslmode": "require"} if is_required else {}) | options


def options_of(url: str) -> dict[str, str]:
    """The address wins over its service, and that over the environment."""
    inherited = {
        name: value for each, name in _FROM_ENVIRONMENT.items() if (value := os.environ.get(each))
    }
    own = _in_url(url)
    service = own.pop("service", inherited.pop("service", None))
    of_service = _in_service(service) if service else {}
    return _with_old_names(inherited) | _with_old_names(of_service) | _with_old_names(own)
