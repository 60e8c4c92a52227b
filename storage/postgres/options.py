"""An address's options as libpq knows them, for asyncpg, which sends any other to the server."""

import ssl
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlencode

from storage.errors import Fault, StorageError
from storage.postgres.addresses import options_of

# They tune the connection, and none makes it safer.
_IGNORED = {
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
    *("tcp_user_timeout", "application_name", "fallback_application_name", "client_encoding"),
    *("sslcompression", "sslsni", "load_balance_hosts", "gssdelegation"),
    *("min_protocol_version", "max_protocol_version", "connect_timeout"),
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
    options = {name: value for name, value in options_of(url).items() if name not in _IGNORED}
    for name, harmless in _UNCHECKED.items():
        if name in options and options.pop(name) not in harmless:
            raise _refusal(f"Zorome cannot enforce its {name}; take that out, or use verify-full")
    if "hostaddr" in options:
        if "host" in options:
            raise _refusal("give its host or its hostaddr, and not both")
        options["host"] = options.pop("hostaddr")
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        path = options.get(name, "system")
        if path != "system" and options.get("sslmode") != "disable" and not Path(path).exists():
            raise _refusal(f"its {name} file is missing: {Path(path).absolute()}")
    note, tls = _instead_of_binding(options), None
    if options.get("sslrootcert") == "system":
        tls = _trusting_the_system(options)
    return Dialling(list(_each_host(options)), tls, note)


def _instead_of_binding(options: dict[str, str]) -> str:
    """asyncpg has no channel binding. Checking the certificate stops the same impostor."""
    binding = options.pop("channel_binding", "prefer")
    if binding in ("disable", "prefer"):
        return ""
    if binding != "require" or options.get("sslmode") == "disable":
        raise _refusal("its channel_binding must be disable, prefer, or with TLS require")
    options["sslmode"] = "verify-full"
    options.setdefault("sslrootcert", "system")
    return "channel_binding=require is not available, so sslmode=verify-full is used for it."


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


def _each_host(options: dict[str, str]) -> Iterator[str]:
    """Yields an address for each host, so that each can have its own time limit."""
    hosts, ports = options.get("host", "").split(","), options.get("port", "").split(",")
    if len(ports) not in (1, len(hosts)):
        raise _refusal("give one port, or one for each host")
    for host, port in zip(hosts, cycle(ports)):
        is_ipv6 = host.count(":") > 1 and not host.startswith(("/", "["))
        own = options | {"host": f"[{host}]" if is_ipv6 else host, "port": port or "5432"}
        yield f"postgresql://?{urlencode({name: value for name, value in own.items() if value})}"
