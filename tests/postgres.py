"""A PostgreSQL server of the tests' own, on loopback, which they may kill or freeze."""

import asyncio
import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

import asyncpg
import psutil

from storage.location import locate

PASSWORD = "p@ss/w#rd-never-logged"

# It refuses to run as root.
_OWNER = {"user": "nobody"} if os.name == "posix" and os.geteuid() == 0 else {}


def _program(name):
    debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{name}"))
    found = debian[-1] if debian else shutil.which(name)
    assert found, "PostgreSQL's server is not installed"
    return found


class Cluster:
    def __init__(self, folder, durable):
        self._folder, self._durable, self._process = folder, durable, None
        with socket.socket() as free:
            free.bind(("127.0.0.1", 0))
            self.port = free.getsockname()[1]
        (folder / "password").write_text(PASSWORD)
        if _OWNER:
            shutil.chown(folder, _OWNER["user"])
        options = "-D data -U zorome -A password --pwfile password -E UTF8 --no-sync --locale C"
        # A language's order by default, as most hosts have, in which "a" comes before "B".
        options += " --locale-provider icu --icu-locale en"
        command = [_program("initdb"), *options.split()]
        subprocess.run(command, cwd=folder, check=True, stdout=subprocess.DEVNULL, **_OWNER)

    def use_tls(self, certificate):
        """Takes effect at the next start."""
        certificate.private_key_and_cert_chain_pem.write_to_path(both := self._folder / "both.pem")
        both.chmod(0o600)
        if _OWNER:
            shutil.chown(both, _OWNER["user"])
        with (self._folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"ssl = on\nssl_cert_file = '{both}'\nssl_key_file = '{both}'\n")

    def url(self, name="postgres", port=None):
        return f"postgresql://zorome:{PASSWORD}@127.0.0.1:{port or self.port}/{name}"

    def start(self):
        options = ["-D", "data", "-h", "127.0.0.1", "-p", str(self.port), "-k", ""]
        if not self._durable:  # and with little to replay, whatever ran before a kill
            options += ["-F", "--max_wal_size=32MB", "--min_wal_size=32MB"]
        with (self._folder / "log").open("a") as log:
            command = [_program("postgres"), *options]
            self._process = subprocess.Popen(command, cwd=self._folder, stderr=log, **_OWNER)
        ask = [_program("pg_isready"), "-q", "-h", "127.0.0.1", "-p", str(self.port)]
        while subprocess.run(ask).returncode:
            assert self._process.poll() is None, (self._folder / "log").read_text()
            time.sleep(0.05)

    def processes(self):
        first = psutil.Process(self._process.pid)
        return [first, *first.children()]

    def _each(self, action):
        psutil.Process(self._process.pid).suspend()  # so that it starts no more
        for process in (processes := self.processes()):
            with suppress(psutil.NoSuchProcess):
                action(process)
        return processes

    def kill(self):
        _, *others = self._each(psutil.Process.kill)
        self._process.wait()
        for process in others:
            with suppress(psutil.NoSuchProcess):
                while process.status() != psutil.STATUS_ZOMBIE:
                    time.sleep(0.01)

    def stop(self):
        """Unlike a kill, it leaves no shared memory behind."""
        self._process.send_signal(3)  # SIGQUIT
        self._process.wait()

    @contextmanager
    def frozen(self):
        """As when a cable is pulled: nothing is refused, and nothing is answered."""
        self._each(psutil.Process.suspend)
        try:
            yield
        finally:
            for process in self.processes():
                process.resume()

    async def empty_database(self, name):
        async with connection_to(locate(self.url())) as connection:
            if not await connection.fetch("SELECT FROM pg_database WHERE datname = $1", name):
                await connection.execute(f"CREATE DATABASE {name}")
        async with connection_to(location := locate(self.url(name))) as connection:
            await connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        return location


@contextmanager
def running_cluster(*, durable=False):
    with tempfile.TemporaryDirectory(prefix="zorome-pg-") as folder:
        cluster = Cluster(Path(folder), durable)
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


@asynccontextmanager
async def connection_to(server):
    connection = await asyncpg.connect(server.url, password=server.password)
    try:
        yield connection
    finally:
        await connection.close()


@contextmanager
def pgbouncer(cluster, *settings):
    """Yields its port. By default it pools in session mode."""
    with tempfile.TemporaryDirectory(prefix="zorome-bouncer-") as name, socket.socket() as free:
        free.bind(("127.0.0.1", 0))
        port, folder = free.getsockname()[1], Path(name)
        free.close()
        folder.chmod(0o755)
        (folder / "users").write_text(f'"zorome" "{PASSWORD}"')
        (folder / "ini").write_text(
            f"[databases]\npostgres = host=127.0.0.1 port={cluster.port}\n"
            f"gone = host=127.0.0.1 port={cluster.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\nauth_file = users\n"
            + "".join(f"{each}\n" for each in settings)
        )
        command = [shutil.which("pgbouncer") or "/usr/sbin/pgbouncer", "ini"]
        with subprocess.Popen(command, cwd=folder, stderr=subprocess.PIPE, **_OWNER) as process:
            try:
                assert any(b"process up" in line for line in process.stderr)
                yield port
            finally:
                process.kill()


class Wire:
    """A relay to the server, which can break a connection at its next COMMIT."""

    def __init__(self, port):
        self._port = port
        self.at_commit = None  # "lose the question", "lose the answer" or None
        self.swallows = None  # a connection that sends these bytes goes silent
        self.is_cut = False  # if so, no new connection gets through

    async def relay(self, client_reader, client):
        if self.is_cut:
            client.close()
            return
        server_reader, server = await asyncio.open_connection("127.0.0.1", self._port)

        async def pump(reader, writer):
            with suppress(ConnectionError):
                while data := await reader.read(65536):
                    if self.at_commit == "lose the question" and data.endswith(b"COMMIT\0"):
                        self.at_commit = None
                        client.close()
                        await asyncio.sleep(30)  # the server is left waiting, with its locks
                    if self.at_commit == "lose the answer" and b"COMMIT\0Z" in data:
                        self.at_commit = None
                        break
                    if self.swallows and self.swallows in data:
                        await asyncio.sleep(30)
                    writer.write(data)
            writer.close()

        with suppress(asyncio.CancelledError):
            await asyncio.gather(pump(client_reader, server), pump(server_reader, client))
        server.close()


@asynccontextmanager
async def wired(cluster, name):
    wire = Wire(cluster.port)
    relay = await asyncio.start_server(wire.relay, "127.0.0.1", 0)
    try:
        yield wire, locate(cluster.url(name, relay.sockets[0].getsockname()[1]))
    finally:
        relay.close()
