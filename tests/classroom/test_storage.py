import re
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import httpx
import pytest
import sqlalchemy

from tests.servers import Server, eventually
from tests.visitor import HTMX, Visitor

KEY = {"TURNTWO_SECRET_KEY": "one key for every machine that serves"}


def open_class(client, url, step):
    path = client.post(url + "/class").headers["Location"].removesuffix("/teach")
    client.post(f"{url}{path}/teach", data={"go": step})
    return path


def test_two_servers_share_one_class(tmp_path, database):
    folders = (tmp_path / "a", tmp_path / "b") if database else (tmp_path, tmp_path)
    with Server(folders[0], **database, **KEY) as one, Server(folders[1], **database, **KEY) as other:
        teacher, pupil, urls = httpx.Client(), httpx.Client(), [one.url, other.url]
        path = open_class(teacher, one.url, "play")
        pupil.post(f"{other.url}{path}/join")
        with ThreadPoolExecutor(8) as pool:
            sent = pool.map(lambda url: pupil.post(url + path, data={"step": "play", "move": "c1"}), urls * 20)
            assert {response.status_code for response in sent} == {303}
        assert all("Move 40:" in pupil.get(url + path).text for url in urls)
        assert teacher.get(f"{other.url}{path}/teach").text.count("data-pupil") == 1


def test_a_worker_waits_for_another_that_is_making_the_database(make_app, tmp_path):
    app = make_app(TURNTWO_DATA=str(tmp_path))
    assert Visitor(make_app()).post("/class").status == 200  # So that no import uses up the wait.
    other = sqlite3.connect(tmp_path / "classes.sqlite3", check_same_thread=False)
    other.execute("BEGIN IMMEDIATE")
    threading.Timer(0.5, other.close).start()
    assert Visitor(app).post("/class").status == 200


def test_kill_9_loses_nothing_that_was_acknowledged(tmp_path, database):
    with Server(tmp_path, **database) as server:
        teacher, pupils = httpx.Client(), [httpx.Client(base_url=server.url) for _ in range(4)]
        path, moves = open_class(teacher, server.url, "play"), [0] * 4

        def play(seat):
            pupils[seat].post(path + "/join")
            pupils[seat].post(path, data={"step": "predict", "answer": "5"})
            for _ in range(5000):
                try:
                    assert pupils[seat].post(path, data={"step": "play", "move": "t2"}).status_code == 303
                except httpx.TransportError:
                    return
                moves[seat] += 1

        with ThreadPoolExecutor(4) as pool:
            playing = pool.map(play, range(4))
            eventually(lambda: min(moves) > 20)
            server.stop()
            list(playing)
        server.start()
        for pupil, acknowledged in zip(pupils, moves, strict=True):
            kept = int(re.search(r"Move ([\d,]+):", pupil.get(path).text)[1].replace(",", ""))
            assert kept in (acknowledged, acknowledged + 1)
        assert teacher.get(f"{server.url}{path}/results.csv").text.count(",0,5,") == 4


def test_the_rest_works_while_the_database_is_down_and_classes_recover(make_app, postgres):
    teacher = Visitor(make_app(TURNTWO_DATABASE_URL=postgres.url))
    path = teacher.post("/class").url
    postgres.stop()
    try:
        for each in (
            "/",
            "/replay?cards=AH.KS",
            "/perform/royal",
            "/why",
            "/lab",
            "/teaser",
            "/teach/trick/wall",
        ):
            assert teacher.get(each).status == 200
        page = teacher.get(path)
        assert (page.status, page.headers["Refresh"]) == (503, "5")
        assert "database isn't answering" in page.text("#problem")
        assert teacher.get(path, headers=HTMX).headers["HX-Retarget"] == "#notice"
    finally:
        postgres.start()
    assert teacher.get(path).status == 200


def test_a_hung_database_does_not_take_the_table_with_it(tmp_path, postgres):
    with Server(tmp_path, TURNTWO_DATABASE_URL=postgres.url) as server, ThreadPoolExecutor(30) as pool:
        client = httpx.Client(base_url=server.url, timeout=60)
        path, frozen = open_class(client, "", "play"), postgres.processes()
        try:
            for process in frozen:
                process.suspend()
            polls = [pool.submit(client.get, path + "?seen=1") for _ in range(30)]
            eventually(lambda: sum(poll.done() for poll in polls) >= 20)
            assert client.get("/").status_code == 200
        finally:
            for process in frozen:
                process.resume()
        assert eventually(lambda: client.get(path + "/teach").status_code == 200)


@pytest.mark.parametrize(("pragma", "cause"), [("query_only=ON", "is read-only"), ("max_page_count=1", "is full")])
def test_a_read_only_or_full_data_folder_is_named(make_app, pragma, cause):
    app = make_app()
    teacher = Visitor(app)
    path = teacher.post("/class").url.replace("/teach", "/join")
    engine = app.extensions["store"].database.engine
    sqlalchemy.event.listen(engine, "checkout", lambda connection, *_: connection.execute(f"PRAGMA {pragma}"))
    page = eventually(lambda: (page := Visitor(app).post(path)).status == 503 and page)
    assert cause in page.text("#problem")


def pinned(folder, version):
    with closing(sqlite3.connect(folder / "classes.sqlite3")) as connection:
        connection.executescript(Path(__file__).with_name(f"schema_{version}.sql").read_text(encoding="utf-8"))
        connection.execute("UPDATE turntwo_classes SET used_at = strftime('%s')")
        connection.commit()
    return folder


@pytest.fixture
def schema_1(tmp_path):
    return pinned(tmp_path, 1)


def test_a_database_of_schema_1_opens_whole(make_app, schema_1):
    visitor = Visitor(make_app(TURNTWO_DATA=str(schema_1)))
    visitor.client.set_cookie("teacher", "1" * 32)
    visitor.client.set_cookie("seat", "2" * 32)
    assert visitor.get("/class/CDF347").text("#status") == "Move 2: Cut 3. 2 of 10 face up."
    assert visitor.get("/class/CDF347/results.csv").html.splitlines()[1] == "Brave Otter,0,It depends,,,,,,,2"


def test_a_database_of_schema_2_opens_whole(make_app, tmp_path):
    app = make_app(TURNTWO_DATA=str(pinned(tmp_path, 2)))
    teacher, pupil = Visitor(app), Visitor(app)
    teacher.client.set_cookie("classes", "1" * 32)
    pupil.client.set_cookie("seat", "2" * 32)
    assert pupil.get("/class/CDF347").text("#status") == "Move 2: Cut 3. 2 of 10 face up."
    assert teacher.get("/teach").text("[data-class=CDF347]").startswith("9B · The trick that can't fail Homework")
    results = teacher.get("/class/CDF347/results.csv").html.splitlines()[1]
    assert results == "Brave Otter,Front row,1,It depends,,5,,,,,2,,0,,,"
    link = "/class/CDF347/key?key=81e4acaf60673753bd9c2fc024f800aa"
    assert teacher.get("/class/CDF347/key").one("#share-link")["value"].endswith(link)
    assert Visitor(app).get(link).press("Take the controls").status == 200


def test_a_newer_schema_is_left_alone(make_app, schema_1):
    with closing(sqlite3.connect(schema_1 / "classes.sqlite3")) as connection, connection:
        connection.execute("UPDATE turntwo_schema SET version = 99")
    assert "newer Turn Two" in Visitor(make_app(TURNTWO_DATA=str(schema_1))).post("/class").text("#problem")
