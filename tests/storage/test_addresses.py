"""Addresses as managed services give them, against a server with TLS and one behind PgBouncer."""

import asyncio
from contextlib import aclosing

import pytest
import trustme

from storage.engines import inspect, open_database
from storage.errors import Fault, StorageError
from storage.location import locate
from tests.postgres import PASSWORD, connection_to, pgbouncer, running_cluster
from tests.storage.test_database import keep, memos

AUTHORITY = trustme.CA()


@pytest.fixture(scope="module")
def cluster(request):
    if not request.config.getoption("postgres"):
        pytest.skip("it needs --postgres")
    with running_cluster() as cluster:
        cluster.stop()
        cluster.use_tls(AUTHORITY.issue_cert("127.0.0.1"))
        cluster.start()
        yield cluster


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    AUTHORITY.cert_pem.write_to_path(tmp_path / "root.pem")
    monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "root.pem"))


async def plays(address):
    async with aclosing(await open_database(locate(address))) as database:
        await keep(database, "kept")
        (timeout,) = await database.glance().row("SHOW lock_timeout")
        return await memos(database) == ["kept"] and timeout == "2s"


async def refusal(address):
    with pytest.raises(StorageError) as caught:
        await inspect(locate(address))
    assert PASSWORD not in str(caught.value)
    return caught.value.fault, str(caught.value)


@pytest.mark.parametrize(
    "options",
    [
        "sslmode=require&channel_binding=require",
        "sslmode=verify-full&sslrootcert=system",
        "ssl=true",
        "keepalives=1&keepalives_idle=30&gssencmode=disable&channel_binding=prefer",
        "application_name=mine&options=-c%20search_path%3Dpublic&requiressl=1",
    ],
)
async def test_what_libpq_accepts(cluster, trusted, options):
    assert await plays(f"{cluster.url()}?{options}")


async def test_keywords(cluster):
    assert await plays(
        f"host=127.0.0.1 port={cluster.port} dbname=postgres user=zorome password='{PASSWORD}'"
    )


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("sslmode=require&channel_binding=require", "certificate is not trusted"),
        ("sslrootcert=system", "certificate is not trusted"),
        ("sslrootcert=system&sslmode=require", "verify-full"),
        ("sslrootcert=nowhere.pem&sslmode=verify-ca", "file is missing"),
        ("gssencmode=require", "gssencmode"),
        ("require_auth=scram-sha-256", "require_auth"),
        ("nonsense=1", "nonsense"),
        ("schema=public", "take it out"),
        ("options=-csearch_path%3Dnone", "names no schema"),
        ("channel_binding=require", "verify-full is used for it"),
    ],
)
async def test_no_safeguard_is_dropped_and_a_refusal_is_no_outage(cluster, options, cause):
    fault, detail = await refusal(f"{cluster.url()}?{options}")
    assert fault is Fault.UNWRITABLE and cause in detail


async def test_pgbouncer_in_session_mode(cluster):
    with pgbouncer(cluster) as port:
        assert await plays(cluster.url(port=port))
        for address in (
            cluster.url("other", port),
            cluster.url("gone", port),
            cluster.url(port=port).replace("p@ss", "no"),
        ):
            assert (await refusal(address))[0] is Fault.UNWRITABLE
    assert (await refusal(cluster.url(port=port)))[0] is Fault.DOWN


async def test_a_pool_too_small_to_start_on_is_named(cluster):
    with pgbouncer(cluster, "default_pool_size = 2") as port:
        assert "pool_size" in (await refusal(cluster.url(port=port)))[1]


async def test_a_bot_that_is_running_is_noted(cluster):
    async with aclosing(await open_database(locate(cluster.url()))):
        assert "is running on it" in (await inspect(locate(cluster.url()))).note


async def test_a_user_needs_every_right_that_play_does(cluster):
    address = f"postgresql://guest:pw@127.0.0.1:{cluster.port}/lent"
    async with connection_to(locate(cluster.url())) as admin:
        await admin.execute("CREATE ROLE guest LOGIN PASSWORD 'pw'")
        await admin.execute("CREATE DATABASE lent")
    assert await plays(cluster.url("lent"))
    async with connection_to(locate(cluster.url("lent"))) as owner:
        await owner.execute("GRANT ALL ON ALL SEQUENCES IN SCHEMA public TO guest")
        for right in ("SELECT", "INSERT", "UPDATE", "DELETE"):
            for attempt in (inspect, open_database):
                with pytest.raises(StorageError, match="belongs to zorome") as caught:
                    await attempt(locate(address))
                assert caught.value.fault is Fault.UNWRITABLE
            await owner.execute(f"GRANT {right} ON ALL TABLES IN SCHEMA public TO guest")
    assert await plays(address)


async def test_a_missing_password_is_called_that(cluster):
    assert "has none" in (await refusal(cluster.url().replace(f":{PASSWORD}", "")))[1]


@pytest.mark.parametrize("mode", ["transaction", "statement"])
@pytest.mark.parametrize("in_turn", [0, 1])
async def test_a_pooler_that_shares_sessions_is_refused(cluster, mode, in_turn):
    settings = f"pool_mode = {mode}", f"server_round_robin = {in_turn}", "min_pool_size = 3"
    with pgbouncer(cluster, *settings) as port:
        for _ in range(3):
            fault, detail = await refusal(cluster.url(port=port))
            assert fault is Fault.UNWRITABLE and "session mode" in detail


@pytest.mark.parametrize(
    ("variable", "option", "value", "cause"),
    [
        ("PGCHANNELBINDING", "channel_binding", "require", "certificate is not trusted"),
        ("PGSSLROOTCERT", "sslrootcert", "system", "certificate is not trusted"),
        ("PGGSSENCMODE", "gssencmode", "require", "gssencmode"),
        ("PGREQUIREAUTH", "require_auth", "gss", "require_auth"),
    ],
)
async def test_a_safeguard_counts_wherever_libpq_reads_it(
    cluster, monkeypatch, tmp_path, variable, option, value, cause
):
    (tmp_path / "services").write_text(f"[dice]\n{option}={value}\n")
    monkeypatch.setenv("PGSERVICEFILE", str(tmp_path / "services"))
    assert cause in (await refusal(f"{cluster.url()}?service=dice"))[1]
    monkeypatch.setenv(variable, value)
    assert cause in (await refusal(cluster.url()))[1]


async def test_a_silent_first_host_is_passed_over(cluster):
    callers = []
    async with await asyncio.start_server(
        lambda _, to: callers.append(to), "127.0.0.1", 0
    ) as silent:
        port = silent.sockets[0].getsockname()[1]
        assert await plays(cluster.url().replace("127.0.0.1", f"127.0.0.1:{port},127.0.0.1"))
        assert len(callers) == 1
        callers[0].close()


async def test_a_limit_on_connections_is_weighed(cluster):
    address = f"postgresql://few:pw@127.0.0.1:{cluster.port}/few"
    async with connection_to(locate(cluster.url())) as admin:
        await admin.execute("CREATE ROLE few LOGIN PASSWORD 'pw' CONNECTION LIMIT 2")
        await admin.execute("CREATE DATABASE few OWNER few")
        fault, detail = await refusal(address)
        assert fault is Fault.UNWRITABLE and "only 2 connections" in detail
        with pytest.raises(StorageError, match="only 2 connections"):
            await open_database(locate(address))
        await admin.execute("ALTER ROLE few CONNECTION LIMIT -1")
        assert not (await inspect(locate(address))).note
        await admin.execute("ALTER DATABASE few CONNECTION LIMIT 3")
        assert "only 3 connections" in (await inspect(locate(address))).note
        assert await plays(address)
