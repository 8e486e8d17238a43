import pytest

from tests.visitor import HTMX, Visitor


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({}, 303),
        ({"Sec-Fetch-Site": "same-origin"}, 303),
        ({"Sec-Fetch-Site": "cross-site", "Origin": "http://localhost"}, 403),
        ({"Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://localhost"}, 303),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "http://elsewhere.test"}, 403),
        ({"Origin": "null"}, 403),
    ],
)
def test_cross_site_posts_are_refused(visitor, headers, status):
    page = visitor.post("/table/move", {"move": "t2"}, headers=headers, follow=False)
    assert (page.status, "Set-Cookie" in page.headers) == (status, status == 303)


def test_behind_an_https_proxy_cookies_are_secure_and_the_public_origin_may_post(make_app):
    visitor = Visitor(make_app(TURNTWO_PUBLIC_URL="https://cards.example.org/"))
    page = visitor.post("/table/new", headers={"Origin": "https://cards.example.org"}, follow=False)
    assert page.headers["Set-Cookie"].endswith("; Secure")


def test_an_oversized_body_is_refused_and_under_htmx_leaves_the_cards(visitor):
    page = visitor.post("/table/new", {"cards": "x" * 17_000}, headers=HTMX)
    assert (page.status, page.headers["HX-Retarget"]) == (413, "#notice")
    assert "16 KB" in page.text()


@pytest.mark.parametrize(("path", "status"), [("/nowhere", 404), ("/table/move", 405), ("/static/x/../y", 404)])
def test_error_pages_are_friendly_and_guarded(visitor, path, status):
    page = visitor.get(path)
    assert page.status == status
    assert page.press("Back to the table").packet
    assert "default-src 'self'" in page.headers["Content-Security-Policy"]


def test_a_crash_shows_no_details(make_app):
    app = make_app()
    app.get("/crash")(lambda: 1 / 0)
    page = Visitor(app).get("/crash")
    assert (page.status, page.text("h1")) == (500, "Something went wrong")
    assert "ZeroDivision" not in page.html


def test_the_first_load_is_small_and_its_files_are_cached_for_good(visitor):
    page = visitor.get("/")
    links = [tag.get("src") or tag["href"] for tag in page.all("script, link, img, use")]
    start = page.one("script")
    links += [start["src"].replace("start.js", name) for name in start["data-imported"].split()]
    total = 0
    for path in {"/", *(link.partition("#")[0] for link in links)}:
        response = visitor.client.get(path, headers={"Accept-Encoding": "br"})
        assert response.status_code == 200
        assert path == "/" or "immutable" in response.headers["Cache-Control"]
        total += len(response.data)
    assert total < 50_000
    assert visitor.get("/static/outdated/app.css").headers["Cache-Control"] == "no-cache"


def test_a_body_that_was_cut_short_is_not_acted_on(visitor):
    """`move=c12` that loses its last byte would read as another move."""
    before = visitor.post("/table/new", {"size": "20"}).packet
    reply = visitor.client.post(
        "/table/move",
        data="move=c1",
        content_type="application/x-www-form-urlencoded",
        environ_overrides={"CONTENT_LENGTH": str(len("move=c12")), "wsgi.input_terminated": True},  # As Granian says.
    )
    assert reply.status_code == 400
    assert visitor.get("/").packet == before
