"""Every route, sent malformed, oversized and odd input: never a 500, and never a lost packet."""

import socket
from contextlib import ExitStack
from urllib.parse import quote

import httpx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.visitor import HTMX, Visitor
from webapp.web.session import COOKIE

GOOD = {
    "cards": "ah.KS.qd.2c", "moves": "t2.c1", "move": "t2", "step": "1", "size": "4", "count": "2", "position": "1",
    "setup": "c1", "mix": "t2.cut", "finish": "even", "claim": "up2", "kind": "apart", "named": "AH",
    "drop": "mix-0", "add-mix": "t3", "deal": "1", "size-was": "4", "target": "AH.2h.3h.4h", "impossible": "1",
    "note": "hi", "trick": "royal", "sealed": "eJwDAAAAAAE", "at": "2", "real": "1", "to": "/", "show": "1",
    "hint": "1", "answer": "5", "card": "JC", "hearts": "2", "joker": "0", "multiple": "1", "gaps": "0,0,0",
    "level": "1", "seed": "1", "clock": "1", "since": "1", "seconds": "1", "lesson": "teaser", "code": "CDF347",
    "ticket": "0" * 32, "key": "0" * 32, "go": "play", "reveal": "wall", "hide": "wall", "paused": "0",
    "own_pace": "1", "spotlight": "1", "frame": "9",
    "unseat": "99", "cookie": "turntwo", "screen": "mixing", "lang": "en", "seen": "1", "mats": "1",
}  # fmt: skip
PARTS = {
    "name": ["hummer", "royal", "own", "trick", "teaser", "app.css"],
    "slug": ["turn", "card", "deal", "sieve", "wall", "break"],
    "typed": ["x", "CDF347"],
    "digest": ["x"],
}
ODD = st.one_of(
    st.text(max_size=30),
    st.text("tcf0123456789.-,;AHhs♥️ even all cut up apart", max_size=30),
    st.sampled_from(
        ["", "\0", "-1", "0", "²", "٣", "1e9", "9" * 5000, "ﷺ" * 1500, "t2." * 1500, "{{7*7}}", "\r\nX: y"]
    ),
    st.sampled_from(["JK", "restart", "even", "play", "exit", "break", "apart", "%s", "'\"<script>"]),
)
FIELDS = st.fixed_dictionaries({}, optional={name: st.just(good) for name, good in GOOD.items()})


def routes(app):
    return [(rule, method) for rule in app.url_map.iter_rules() for method in rule.methods & {"GET", "POST"}]


@pytest.fixture(scope="module")
def app(make_app):
    return make_app()


@settings(max_examples=2500)
@given(data=st.data())
def test_no_route_fails_or_loses_the_packet(app, data):
    client = app.test_client()
    client.environ_base["REMOTE_ADDR"] = (
        f"127.0.0.{data.draw(st.integers(1, 250))}"  # One may open only so many classes.
    )
    code = ""
    rule, method = data.draw(st.sampled_from(routes(app)))
    if "code" in rule.arguments:
        path = client.post("/class").location.removesuffix("/teach")
        client.post(path + "/join")
        client.post(path + "/teach", data={"go": data.draw(st.sampled_from(["play", "turn", "exit", "break"]))})
        code = path.rpartition("/")[2]
    options = PARTS | {"code": [code]}
    values = {name: data.draw(st.sampled_from(options[name])) for name in rule.arguments} | (rule.defaults or {})
    fields = data.draw(FIELDS) | data.draw(st.dictionaries(st.sampled_from(list(GOOD)), ODD, max_size=12))
    client.post("/table/new", data={"cards": "AH ks QD 2c"})
    before = client.get_cookie(COOKIE).value
    sent = {
        "query_string" if method == "GET" else "data": fields,
        "headers": data.draw(st.sampled_from([{}, HTMX])),
    }
    response = client.open(rule.build(values)[1], method=method, **sent)
    assert response.status_code < 500
    assert b"<script>" not in response.data
    if method == "GET" or response.status_code >= 400:
        assert client.get_cookie(COOKIE).value == before


@given(st.text(max_size=20), st.sampled_from(["/", "/perform/", "/why/", "/teaser/", "/class/", "/teach/trick/"]))
def test_odd_paths(app, tail, start):
    assert app.test_client().get(start + quote(tail)).status_code < 500


@given(st.integers(0, 200), st.characters(min_codepoint=32, max_codepoint=255))
def test_a_tampered_cookie_is_not_believed(app, place, character):
    visitor = Visitor(app)
    visitor.post("/table/new", {"cards": "AH KS QD 2C"})
    value = visitor.client.get_cookie(COOKIE).value
    place %= value.rindex(".")
    changed = value[:place] + character + value[place + 1 :]
    page = app.test_client(use_cookies=False).get("/", headers={"Cookie": f"{COOKIE}={changed}"})
    assert (page.status_code, "AH KS QD 2C" in page.text) == (200, changed == value)


@pytest.mark.parametrize("game", ["0|ah.ks", "2|ah|ah|ah|||0|", ""])
def test_a_signed_cookie_of_an_unknown_format_gets_a_fresh_deal(app, game):
    visitor = Visitor(app)
    with visitor.client.session_transaction() as session:
        session["game"] = game
    assert len(visitor.move("t2").packet.split()) == 10


@pytest.mark.parametrize("host", ["[", "a b", "[::1]:80", "x:y", "é", ""])
@pytest.mark.parametrize("path", ["/replay?cards=AH.KS", "/nowhere"])
def test_odd_hosts(app, host, path):
    assert app.test_client(use_cookies=False).get(path, environ_overrides={"HTTP_HOST": host}).status_code < 500


def test_a_body_of_no_stated_length_is_read_and_bounded(server):
    with httpx.Client(base_url=server.url, headers={"Content-Type": "application/x-www-form-urlencoded"}) as client:
        assert client.post("/table/new", content=iter([b"cards=AH", b".KS"])).status_code == 303
        assert client.post("/table/new", content=iter([b"cards=QD.JD", b"+" * 20_000])).status_code == 413
        assert ">AH KS<" in client.get("/").text


def test_phones_that_vanish_in_mid_post_do_not_hold_up_the_rest(server):
    with ExitStack() as stack:
        for _ in range(30):
            phone = stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
            phone.sendall(b"POST /table/move HTTP/1.1\r\nHost: x\r\nContent-Length: 7\r\n\r\nmo")
        assert [httpx.get(server.url).status_code for _ in range(3)] == [200] * 3
