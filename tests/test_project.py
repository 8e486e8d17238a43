"""The project's own promises: its layers, its documented settings, and its proxy recipe."""

import re
import shutil
import ssl
import subprocess

import httpx
import pytest
from bs4 import BeautifulSoup
from importlinter.cli import lint_imports

from tests.servers import ROOT, Server, eventually, free_port, listening
from webapp.cli import main

HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_imports_point_one_way():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_every_setting_and_option_is_documented():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "webapp").rglob("*.py"))
    names = {*re.findall(r"TURNTWO_\w+", source), *(option.opts[0] for option in main.params)}
    assert names == set(re.findall(r"^\| `(TURNTWO_\w+|--\w+)` \|", HOSTING, re.MULTILINE))


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_no_line_of_a_template_is_too_long():
    lines = [
        (path.name, line) for path in (ROOT / "templates").rglob("*.*") for line in path.read_text("utf-8").split("\n")
    ]
    assert [(name, line) for name, line in lines if len(line) > 120] == []


@pytest.mark.parametrize("prefix", ["", "/maths/cards"])
def test_the_proxy_recipe_works_on_a_real_nginx(tmp_path, prefix):
    nginx = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
    if not nginx:
        pytest.skip("nginx not found. On Debian or Ubuntu: sudo apt install nginx-light")
    certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
    keys = ["-keyout", "cards.key", "-out", "cards.pem"]
    subprocess.run(["openssl", *certificate.split(), *keys], cwd=tmp_path, check=True, capture_output=True)
    port = free_port()
    origin = f"https://127.0.0.1:{port}"
    public = origin + prefix
    with Server(tmp_path, "--workers", "2", TURNTWO_PUBLIC_URL=public) as server:
        recipe = re.search(r"```nginx\n(.*?)```", HOSTING, re.DOTALL)[1].replace("http://127.0.0.1:8000", server.url)
        recipe = recipe.replace("listen 443", f"listen 127.0.0.1:{port}").replace("/etc/ssl", str(tmp_path))
        recipe = recipe.replace("location /", f"location {prefix or '/'}")
        scratch = " ".join(f"{kind}_temp_path temp;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
        config = f"daemon off; master_process off; pid pid; events {{}} http {{ {scratch} {recipe} }}"
        (tmp_path / "nginx.conf").write_text(config)
        proxy = subprocess.Popen([nginx, "-p", tmp_path, "-c", "nginx.conf", "-e", "stderr"])
        try:
            eventually(lambda: listening(port))
            trust = ssl.create_default_context(cafile=tmp_path / "cards.pem")
            client = httpx.Client(base_url=public, verify=trust, follow_redirects=True, headers={"Origin": origin})
            longest = ".".join(["all"] * 998)
            assert "Move 998:" in client.post("/table/new", data={"cards": "ah ks", "moves": longest}).text
            trick = {"cards": "ah ks", "setup": longest, "mix": "t2", "finish": "even", "count": "1"}
            assert 'data-verdict="holds"' in client.get("/lab/edit", params=trick).text
            assert f'value="{public}/perform/hummer"' in client.get("/perform?trick=hummer").text
            controls = BeautifulSoup(client.post("/class").text, "html.parser")
            assert eventually(lambda: client.get(origin + controls.select_one("#poll")["hx-get"]).status_code == 204)
            assert (
                client.get(origin + controls.select_one(".qr")["src"]).headers["Content-Type"].startswith("image/svg")
            )
            assert client.get(controls.select_one("[property='og:image']")["content"]).content.startswith(b"\x89PNG")
            assert "Step 1 of" in client.post("/join", data={"code": controls.select_one(".code").text}).text
        finally:
            proxy.terminate()
            proxy.wait()
