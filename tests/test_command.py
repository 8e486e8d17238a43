import re
import subprocess
import sys
import venv
from types import SimpleNamespace

import httpx
import ifaddr
import psutil
import pytest

from tests.servers import COMMAND, ROOT, Server, clean_environ, eventually, listening
from webapp.cli import lan_address
from webapp.web.settings import SetupError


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
    (tmp_path / "secret-key").touch()
    assert "damaged" in refusal(tmp_path)


@pytest.mark.parametrize(
    "name", ["TURNTWO_PUBLIC_URL", "TURNTWO_SECRET_KEY", "TURNTWO_DATABASE_URL", "TURNTWO_MAX_CLASSES"]
)
def test_a_bad_setting_is_named(tmp_path, name):
    assert f"{name} must be" in refusal(tmp_path, **{name: "nonsense"})


def test_lan_prefers_a_real_adapter(monkeypatch):
    def adapters(**addresses):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in addresses.items()]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    adapters(lo="127.0.0.1", virbr0="192.168.122.1", six=("fe80::1", 0, 0), wlan0="10.1.2.3")
    assert lan_address() == "10.1.2.3"
    adapters(lo="127.0.0.1")
    with pytest.raises(SetupError, match="no network"):
        lan_address()


def test_lan_prints_the_address_that_links_use(tmp_path):
    code = "from webapp import cli; cli.lan_address = lambda: '192.0.2.7'; cli.main()"
    with Server(tmp_path, "--lan", command=[sys.executable, "-c", code]) as server:
        shared = f"http://192.0.2.7:{server.port}/"
        assert shared in server.greeting
        assert f'value="{shared}perform/royal"' in httpx.get(f"{server.url}/perform?trick=royal").text


def test_a_wheel_serves_the_table_away_from_the_checkout(tmp_path):
    subprocess.run([sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path], cwd=ROOT, check=True)
    (wheel,) = tmp_path.glob("*.whl")
    venv.create(tmp_path / "env", with_pip=True)
    scripts = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    subprocess.run([scripts / "pip", "install", "-q", wheel], check=True)
    with Server(tmp_path / "data", command=[scripts / "turntwo"]) as server:
        html = httpx.get(server.url).text
        assert "Turn top two" in html
        assert httpx.get(server.url + re.search(r'/static/[^"]*app\.css', html)[0]).status_code == 200
