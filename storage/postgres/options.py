"""An address's options as libpq knows them, for asyncpg, which sends any other to the server."""

import ssl
from collections.abc import Iterator
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from storage.errors import Fault, StorageError

# They tune the connection, and none makes it safer.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "application_name", "fallback_application_name", "client_encoding"),
    *("sslcompression", "sslsni", "load_balance_hosts", "gssdelegation"),
    *("min_protocol_version", "max_protocol_version"),
}
# Checks that asyncpg cannot make, each with the values that demand none.
_UNCHECKED = {
    "gssencmode": ("disable", "prefer"),
    "sslcertmode": ("allow",),
    "replication": ("false", "off", "no", "0"),
    **dict.fromkeys(("require_auth", "requirepeer", "sslcrldir"), ()),
}


class Dialling(NamedTuple):
    urls: list[str]  # one for each host
    tls: ssl.SSLContext | None  # where the address cannot say it
    note: str  # on what was made stricter


def _refusal(detail: str) -> StorageError:
    return StorageError(Fault.UNWRITABLE, detail)


def dialling(url: str) -> Dialling:
    address, _, query = url.partition("?")
    options = {name: value for name, value in parse_qsl(query) if name not in _IGNORED}
    for name, harmless in _UNCHECKED.items():
        if name in options and options.pop(name) not in harmless:
            raise _refusal(f"Zorome cannot enforce its {name}; take that out, or use verify-full")
    if options.pop("requiressl", "0") == "1":
        options.setdefault("sslmode", "require")
    if "hostaddr" in options:
        if "host" in options or not address.rpartition("@")[2].startswith(("/", "postgresql:///")):
            raise _refusal("give its host or its hostaddr, and not both")
        options["host"] = options.pop("hostaddr")
    note, tls = _instead_of_binding(options), None
    if options.get("sslrootcert") == "system":
        tls = _trusting_the_system(options)
    return Dialling(list(_each_host(address, options)), tls, note)


def _instead_of_binding(options: dict[str, str]) -> str:
    """asyncpg has no channel binding. Checking the certificate stops the same impostor."""
    binding = options.pop("channel_binding", "prefer")
    if binding in ("disable", "prefer"):
        return ""
    if binding != "require" or options.get("sslmode") == "disable":
        raise _refusal("its channel_binding must be disable, prefer, or with TLS require")
    options["sslmode"] = "verify-full"
    options.setdefault("sslrootcert", "system")
    return "channel_binding=require is not available, so sslmode=verify-full is used for it"


def _trusting_the_system(options: dict[str, str]) -> ssl.SSLContext:
    if options.get("sslmode", "verify-full") != "verify-full":
        raise _refusal("sslrootcert=system needs sslmode=verify-full")
    context = ssl.create_default_context()
    if "sslcert" in options:
        context.load_cert_chain(
            options["sslcert"], options.get("sslkey"), options.get("sslpassword")
        )
    if "sslcrl" in options:
        context.load_verify_locations(options["sslcrl"])
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
    if least := options.get("ssl_min_protocol_version"):
        asked = ssl.TLSVersion.__members__.get(least.replace(".", "_"), ssl.TLSVersion.TLSv1_3)
        context.minimum_version = max(context.minimum_version, asked)
    return context


def _each_host(address: str, options: dict[str, str]) -> Iterator[str]:
    """Yields an address for each host, so that each can have its own time limit."""
    scheme, _, rest = address.partition("://")
    login, at, place = rest.rpartition("@")
    hosts, slash, name = place.partition("/")
    ways = [(host, options) for host in hosts.split(",")]
    if not hosts and "," in options.get("host", ""):
        listed, ports = options["host"].split(","), options.get("port", "5432").split(",")
        ports = ports if ports[1:] else ports * len(listed)
        ways = [("", options | {"host": h, "port": p}) for h, p in zip(listed, ports, strict=True)]
    for host, own in ways:
        yield f"{scheme}://{login}{at}{host}{slash}{name}?{urlencode(own)}".rstrip("?")
