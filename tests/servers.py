"""Real processes on loopback, for tests and the benchmark: the app's command, a PostgreSQL cluster and PgBouncer."""

import os
import shutil
import socket
import subprocess
import sys
import sysconfig
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

ROOT = Path(__file__).parents[1]
COMMAND = str(Path(sysconfig.get_path("scripts")) / "turntwo")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def eventually(check, seconds=15):
    """Return the first true result of `check`."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return result


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def clean_environ(**extra):
    return {name: value for name, value in os.environ.items() if not name.startswith("TURNTWO_")} | extra


class Server:
    """The `turntwo` command. It can be stopped and started again, with the same port and data."""

    def __init__(self, data, *options, command=(COMMAND,), **environ):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.arguments = [*command, "--port", str(self.port), *options]
        self.environ = clean_environ(TURNTWO_DATA=str(data), **environ)

    def start(self):
        self.process = psutil.Popen(
            self.arguments, env=self.environ, cwd=tempfile.gettempdir(), stdout=subprocess.PIPE, text=True
        )
        self.greeting = self.process.stdout.readline()
        assert "ready" in self.greeting, self.greeting
        return self

    def processes(self):
        return [self.process, *self.process.children(recursive=True)]

    def memory(self):
        """Resident megabytes. Pages that the processes share are counted for each."""
        return sum(process.memory_info().rss for process in self.processes()) / 1e6

    def stop(self):
        """kill -9, workers and all."""
        for process in self.processes():
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self.process.communicate()
        eventually(lambda: not listening(self.port))

    __enter__ = start

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()


class Postgres:
    """A throwaway cluster."""

    @staticmethod
    def programs():
        found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
        return found and Path(found).parent

    def __enter__(self):
        self.folder, self.port = Path(tempfile.mkdtemp()), free_port()
        self.url = f"postgresql://turntwo@127.0.0.1:{self.port}/postgres"
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if sys.platform != "win32" and os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        self._run("initdb", "--username=turntwo", "--auth=trust", "--encoding=UTF8", "--locale=C", "--no-sync")
        self.start()
        return self

    def _run(self, program, *arguments):
        command = [self.programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, user=self.user, cwd=self.folder, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k {self.folder}"
        self._run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "fast")

    def execute(self, statement):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(statement)

    def create(self, name, encoding="UTF8"):
        """Make an empty database, in place of any that has this name, and return its address."""
        self.execute(f"DROP DATABASE IF EXISTS {name} WITH (FORCE)")
        self.execute(f"CREATE DATABASE {name} TEMPLATE template0 ENCODING '{encoding}'")
        return self.url.removesuffix("postgres") + name

    def processes(self):
        first = psutil.Process(int((self.folder / "data/postmaster.pid").read_text().split()[0]))
        return [first, *first.children()]

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)


class PgBouncer:
    """A pooler in transaction mode, which hands each transaction to the next of its server connections."""

    program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")

    def __init__(self, postgres):
        self.postgres, self.port = postgres, free_port()
        self.url = postgres.url.replace(str(postgres.port), str(self.port))

    def __enter__(self):
        config = self.postgres.folder / "pgbouncer.ini"
        config.write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.postgres.port} user=turntwo\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )
        self.process = subprocess.Popen([self.program, "--quiet", config], user=self.postgres.user)
        eventually(lambda: listening(self.port))
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
