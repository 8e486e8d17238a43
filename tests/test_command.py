import json
import os
import re
import shutil
import subprocess
import sys
import threading
import tomllib
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import SimpleNamespace

import httpx
import ifaddr
import psutil
import pytest

from tests.servers import COMMAND, ROOT, Server, clean_environ, eventually, free_port, listening
from webapp.cli import network
from webapp.web.settings import Settings, SetupError


def refusal(data, *options, **environ):
    environ = clean_environ(TURNTWO_DATA=str(data), **environ)
    run = subprocess.run([COMMAND, *options], env=environ, capture_output=True, text=True, timeout=30)
    assert run.returncode == 1
    (line,) = run.stderr.splitlines()
    return line


def test_it_prints_its_address_and_listens_on_loopback_only(server):
    assert f"{server.url}/" in server.greeting
    sockets = [each for process in server.processes() for each in process.net_connections()]
    assert {each.laddr.ip for each in sockets if each.status == psutil.CONN_LISTEN} == {"127.0.0.1"}


def test_the_packet_survives_a_restart_and_several_workers(tmp_path):
    with Server(tmp_path, "--workers", "2") as server, httpx.Client(base_url=server.url) as client:
        client.headers["Connection"] = "close"
        client.post("/table/new", data={"cards": "AH KS QD"})
        for _ in range(5):
            client.post("/table/move", data={"move": "c1"})
        server.stop()
        server.start()
        assert ">QD AH KS<" in client.get("/").text
    assert sys.platform == "win32" or (tmp_path / "secret-key").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("signal", ["terminate", "kill"])
def test_ending_the_command_frees_the_port(tmp_path, signal):
    with Server(tmp_path) as server:
        getattr(server.process, signal)()
        assert eventually(lambda: not listening(server.port))
        server.process.communicate()


def test_a_busy_port_gets_one_line_with_the_fix(server, tmp_path):
    assert refusal(tmp_path, "--port", str(server.port)).endswith(f"Try: turntwo --port {server.port + 1}")


def test_an_unusable_data_folder_is_named(tmp_path):
    (tmp_path / "file").touch()
    assert re.search("data folder .*file.*Set TURNTWO_DATA", refusal(tmp_path / "file" / "data"))
    (tmp_path / "secret-key").write_text("cut short")
    assert "damaged" in refusal(tmp_path)


def test_first_starts_at_the_same_moment_agree_on_one_key(tmp_path):
    together = threading.Barrier(8)

    def start(folder):
        together.wait()
        return Settings.load({"TURNTWO_DATA": str(folder)}).secret_key

    with ThreadPoolExecutor(together.parties) as pool:
        for attempt in range(100):
            assert len(set(pool.map(start, [tmp_path / str(attempt)] * together.parties))) == 1


def test_a_key_stored_without_a_line_end_is_kept(tmp_path):
    (tmp_path / "secret-key").write_text("5e" * 32)
    assert Settings.load({"TURNTWO_DATA": str(tmp_path)}).secret_key == "5e" * 32


@pytest.mark.parametrize(
    "name", ["TURNTWO_PUBLIC_URL", "TURNTWO_SECRET_KEY", "TURNTWO_DATABASE_URL", "TURNTWO_MAX_CLASSES", "TURNTWO_PROXY"]
)
def test_a_bad_setting_is_named(tmp_path, name):
    assert f"{name} must be" in refusal(tmp_path, **{name: "nonsense"})


def test_lan_follows_the_default_route_whatever_the_adapters_are_called(monkeypatch):
    def adapters(addresses):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    monkeypatch.setattr(network, "_routed", lambda: "10.1.2.3")
    virtual = {"VMware Virtual Ethernet": "192.168.56.1", "Tailscale": "100.64.0.9", "bridge100": "192.168.64.1"}
    adapters({"lo": "127.0.0.1", **virtual, "six": ("fe80::1", 0, 0), "Wi-Fi": "10.1.2.3"})
    assert network.lan_addresses() == ["10.1.2.3", *virtual.values()]
    adapters({"lo": "127.0.0.1"})
    with pytest.raises(SetupError, match="no network"):
        network.lan_addresses()


def test_the_route_is_the_systems_own(monkeypatch):
    monkeypatch.setattr(network, "ELSEWHERE", ("127.0.0.1", 9))
    assert network._routed() == "127.0.0.1"


def test_lan_prints_the_address_that_links_use_and_the_others(tmp_path):
    code = "from webapp import cli; cli.network.lan_addresses = lambda: ['192.0.2.7', '192.0.2.8']; cli.main()"
    with Server(tmp_path, "--lan", command=[sys.executable, "-c", code]) as server:
        shared = f"http://192.0.2.7:{server.port}/"
        assert shared in server.greeting
        assert [server.process.stdout.readline() for _ in range(2)][1] == "  turntwo --lan --host 192.0.2.8\n"
        assert f'value="{shared}perform/royal"' in httpx.get(f"{server.url}/perform?trick=royal").text


def test_a_dead_worker_is_replaced(tmp_path):
    def healthy():
        with suppress(httpx.TransportError):
            return httpx.get(f"{server.url}/healthz").json() == {"pages": "ok", "database": "ok"}

    with Server(tmp_path) as server:
        (worker,) = [each for each in server.processes()[1:] if each.net_connections("tcp")]
        worker.kill()
        eventually(lambda: not worker.is_running())
        assert eventually(healthy)


def test_two_commands_started_together_do_not_share_a_port(tmp_path):
    servers = [Server(tmp_path, command=[COMMAND]), Server(tmp_path)]
    started = [
        psutil.Popen(
            servers[0].arguments, env=each.environ, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True
        )
        for each in servers
    ]
    try:
        said = sorted(process.stdout.readline() for process in started)
    finally:
        for process in started:
            process.terminate()
            process.communicate()
    assert ("is in use" in said[0], "is ready" in said[1]) == (True, True)


@pytest.mark.skipif(sys.platform == "win32", reason="It needs a pseudo-terminal")
def test_started_from_a_terminal_it_opens_the_browser(tmp_path):
    opened, port = tmp_path / "opened", free_port()
    browser = f"{sys.executable} -c \"import sys; open('{opened}', 'w').write(sys.argv[1])\" %s"
    terminal, screen = os.openpty()
    environ = clean_environ(TURNTWO_DATA=str(tmp_path), PORT=str(port), BROWSER=browser)
    with subprocess.Popen([COMMAND], env=environ, stdout=screen) as process:
        try:
            assert eventually(lambda: opened.exists() and opened.read_text()) == f"http://127.0.0.1:{port}/"
        finally:
            process.terminate()
            os.close(terminal)
            os.close(screen)


def test_the_version():
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert subprocess.check_output([COMMAND, "--version"], text=True) == f"Turn Two {version}\n"


@pytest.mark.skipif(sys.platform == "win32", reason="The Dockerfile's commands are for Linux")
def test_the_dockerfiles_own_commands_serve_the_app(tmp_path):
    lines = [line.partition(" ")[::2] for line in (ROOT / "Dockerfile").read_text().splitlines()]
    for *sources, target in (rest.split() for word, rest in lines if word == "COPY"):
        for source in sources:
            (shutil.copytree if (ROOT / source).is_dir() else shutil.copy)(ROOT / source, tmp_path / target)
    environ = clean_environ(PATH=f"{os.path.dirname(sys.executable)}:{os.environ['PATH']}", PYTHONPATH="")
    (install,) = [rest for word, rest in lines if word == "RUN" and "pip install" in rest]
    subprocess.run(install, shell=True, cwd=tmp_path, env=environ, check=True)
    program, *options = json.loads(dict(lines)["CMD"])
    server = Server(tmp_path / "data", PYTHONPATH="")
    server.arguments, server.environ["PORT"] = [tmp_path / program, *options], str(server.port)
    with server:
        assert "Turn top two" in httpx.get(server.url).text
        assert httpx.get(f"{server.url}/healthz").json()["database"] == "ok"
    assert dict(lines)["USER"] not in ("0", "root")
