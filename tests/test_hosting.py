"""The recipes in docs/hosting.md, on real proxies, and backups."""

import re
import shutil
import ssl
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import httpx
import pytest
from bs4 import BeautifulSoup

from tests.servers import COMMAND, ROOT, Server, clean_environ, eventually, free_port, listening
from tests.visitor import Visitor

HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def program(name, package):
    return shutil.which(name) or shutil.which(f"/usr/sbin/{name}") or pytest.skip(f"sudo apt install {package}")


def nginx(folder, app, ports, prefix):
    recipe = re.search(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)[1].replace("127.0.0.1:8000", app)
    for usual, port in zip((80, 443), ports, strict=True):
        recipe = recipe.replace(f"listen {usual}", f"listen 127.0.0.1:{port}")
    recipe = recipe.replace("/etc/ssl", str(folder)).replace("location /", f"location {prefix or '/'}")
    scratch = " ".join(f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    config = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {recipe} }}"
    (folder / "nginx.conf").write_text(config)
    return [program("nginx", "nginx-light"), "-p", folder, "-c", "nginx.conf", "-e", "stderr"]


def caddy(folder, app, ports, _):
    recipe = (ROOT / "docs/Caddyfile").read_text().replace("127.0.0.1:8000", f"{app}\ntls cards.pem cards.key")
    local = (
        f"{{\nadmin off\ndefault_bind 127.0.0.1\nhttp_port {ports[0]}\nhttps_port {ports[1]}\nauto_https disable_certs"
    )
    (folder / "Caddyfile").write_text(recipe.replace("{", local, 1).replace("cards.example.org", "127.0.0.1"))
    return [program("caddy", "caddy"), "run"]


@contextmanager
def running(command, folder):
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    with (folder / "log").open("w") as log, subprocess.Popen(command, cwd=folder, env=homes, stderr=log) as process:
        try:
            yield
        finally:
            process.terminate()


@pytest.mark.parametrize(("proxy", "prefix"), [(nginx, ""), (nginx, "/maths/cards"), (caddy, "")])
def test_a_proxy_recipe_serves_the_whole_app(tmp_path, proxy, prefix):
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    keys = ["-keyout", "cards.key", "-out", "cards.pem"]
    subprocess.run(["openssl", *certificate.split(), *keys], cwd=tmp_path, check=True, capture_output=True)
    ports = free_port(), free_port()
    origin = f"https://127.0.0.1:{ports[1]}"
    public = origin + prefix
    unit = dict(re.findall(r"Environment=(\w+)=(.*)", (ROOT / "docs/turntwo.service").read_text()))
    server = Server(unit.pop("TURNTWO_DATA") and tmp_path, "--workers", "2", **unit | {"TURNTWO_PUBLIC_URL": public})
    with server, running(proxy(tmp_path, f"127.0.0.1:{server.port}", ports, prefix), tmp_path):
        eventually(lambda: all(map(listening, ports)))
        assert (
            httpx.get(f"http://127.0.0.1:{ports[0]}{prefix}/join").headers["Location"].startswith("https://127.0.0.1")
        )
        trust = ssl.create_default_context(cafile=tmp_path / "cards.pem")
        client = httpx.Client(base_url=public, verify=trust, follow_redirects=True, headers={"Origin": origin})
        longest = ".".join(["all"] * 998)
        assert "Move 998:" in client.post("/table/new", data={"cards": "ah ks", "moves": longest}).text
        trick = {"cards": "ah ks", "setup": longest, "mix": "t2", "finish": "even", "claim": "up1"}
        assert 'data-verdict="holds"' in client.get("/lab", params=trick).text
        assert f'value="{public}/perform/hummer"' in client.get("/perform?trick=hummer").text
        controls = BeautifulSoup(client.post("/class").text, "html.parser")
        assert eventually(lambda: client.get(origin + controls.select_one("#poll")["hx-get"]).status_code == 204)
        assert client.get(origin + controls.select_one(".qr")["src"]).headers["Content-Type"].startswith("image/svg")
        assert client.get(controls.select_one("[property='og:image']")["content"]).content.startswith(b"\x89PNG")
        pupil = httpx.Client(base_url=public, verify=trust, follow_redirects=True)
        assert "Step 1 of" in pupil.post("/join", data={"code": controls.select_one(".code").text}).text
        server.stop()
        assert client.get("/class/CDF347/key?key=private").status_code == 502
    assert "key=private" not in (tmp_path / "log").read_text()


def test_a_backup_made_during_a_lesson_restores_it(tmp_path):
    data = tmp_path / "data"
    environ = clean_environ(TURNTWO_DATA=str(data))
    with Server(data) as server, ThreadPoolExecutor(1) as pool:
        teacher, pupil = (httpx.Client(base_url=server.url, follow_redirects=True) for _ in range(2))
        path = teacher.post("/class").url.path.removesuffix("/teach")
        teacher.post(path + "/teach", data={"go": "play"})
        pupil.post(path + "/join")
        pupil.post(path, data={"step": "exit", "answer": "Twelve, of course"})
        command = [COMMAND, "backup", "classes.backup"]
        saving = pool.submit(subprocess.check_output, command, cwd=tmp_path, env=environ, text=True)
        while not saving.done():
            assert pupil.post(path, data={"step": "play", "move": "t2"}).status_code == 200
        assert saving.result() == "Classes saved to classes.backup: 1\n"
        teacher.post(path + "/delete")
        server.stop()
        subprocess.run(
            re.search(r"^rm -f .*", HOSTING, re.MULTILINE)[0], shell=True, cwd=tmp_path, env=environ, check=True
        )
        server.start()
        assert "Twelve, of course" in teacher.get(path + "/results.csv").text
        assert "Everyone plays" in pupil.get(path).text
    assert (tmp_path / "classes.backup").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize(
    ("opened", "file", "cause"),
    [(False, "copy", "no classes in"), (True, "classes.sqlite3", "is using"), (True, "no/copy", "Can't back up")],
)
def test_a_backup_that_cannot_be_made_says_why(tmp_path, make_app, opened, file, cause):
    if opened:
        Visitor(make_app(TURNTWO_DATA=str(tmp_path))).post("/class")
    environ = clean_environ(TURNTWO_DATA=str(tmp_path))
    run = subprocess.run([COMMAND, "backup", tmp_path / file], env=environ, capture_output=True, text=True)
    assert (run.returncode, cause in run.stderr) == (1, True)


def test_the_health_check_names_the_databases_state(make_app, tmp_path):
    (tmp_path / "classes.sqlite3").write_text("Not a database. " * 100)
    app = make_app(TURNTWO_DATA=str(tmp_path), TURNTWO_PUBLIC_URL="https://example.org/maths")
    for path in ("/healthz", "/maths/healthz"):
        response = app.test_client().get(path)
        assert (response.status_code, response.json["database"]) == (200, "unavailable")
        assert "damaged" in response.json["cause"]
