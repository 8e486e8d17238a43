"""What the store does when its database is removed, locked, pooled, slow or down."""

import random
import shutil
import sqlite3
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
import sqlalchemy

from tests.classroom.conftest import Class
from tests.servers import PgBouncer, eventually, free_port
from webapp.classroom import database as database_module
from webapp.classroom.room import Reply, Shut, Unavailable
from webapp.classroom.store import Store
from webapp.content.lessons import lessons

PLAN = lessons()["trick"].plan.dumps()

unlinks_open_files = pytest.mark.skipif(sys.platform == "win32", reason="Windows won't remove an open file")


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "data").mkdir()
    return tmp_path / "data"


def store_in(folder):
    return Store(str(folder / "classes.sqlite3"), 100)


@pytest.fixture
def store(folder, database):
    return Store(database["TURNTWO_DATABASE_URL"], 2000) if database else store_in(folder)


def seated(store):
    code = store.open(PLAN, "en", "teacher").code
    store.join(code, "pupil")
    return code


def answer(store, code, text, token="pupil"):
    with store.playing(code, token) as (_, pupil):
        pupil.replies["exit"] = Reply(first=text, answer=text, typed="")


def answered(store, code):
    return store.as_pupil(code, "pupil")[1].replies["exit"]["answer"]


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.iterdir())


def days_later(monkeypatch, days):
    then = time.time() + days * 86400
    monkeypatch.setattr(time, "time", lambda: then)


@unlinks_open_files
@pytest.mark.parametrize("name", ["", "classes.sqlite3", "classes.sqlite3-wal"])
def test_nothing_is_acknowledged_into_a_removed_file(folder, name, capsys):
    code = seated(store := store_in(folder))
    (folder / name).unlink() if name else shutil.rmtree(folder)
    for _ in range(3):
        with pytest.raises(Unavailable, match=r"missing|removed"):
            answer(store, code, "lost")
    assert capsys.readouterr().err.count("removed or replaced") == 1


@unlinks_open_files
def test_a_folder_removed_in_the_middle_of_a_change_is_noticed(folder):
    code = seated(store := store_in(folder))
    with pytest.raises(Unavailable, match="removed"), store.playing(code, "pupil"):
        shutil.rmtree(folder)
    folder.mkdir()
    code = seated(store)
    assert store_in(folder).counters(code)


@unlinks_open_files
def test_a_replaced_folder_takes_the_next_answer(folder, tmp_path):
    code = seated(store := store_in(folder))
    shutil.copytree(folder, tmp_path / "copy")
    folder.rename(tmp_path / "old")
    (tmp_path / "copy").rename(folder)
    answer(store, code, "kept")
    assert answered(store_in(folder), code) == "kept"


def test_a_commit_waits_for_the_disk(folder):
    with store_in(folder).database.transaction() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


@pytest.mark.parametrize("way", ["deleted", "swept", "removed"])
def test_erased_answers_are_in_no_file(folder, way, monkeypatch):
    """Rows that move between pages leave a stray copy now and then. Without secure_delete they always do."""
    store, rng = store_in(folder), random.Random(1)
    code, other = seated(store), seated(store)
    with store.database.transaction() as connection:
        connection.exec_driver_sql("PRAGMA secure_delete=OFF")
    for _ in range(200):
        which, token = rng.choice([code, other]), str(rng.randrange(20))
        store.join(which, token)
        answer(store, which, ("SECRET" if which == code else "public") * rng.randrange(1, 150), token)
    assert b"SECRET" in on_disk(folder)
    if way == "deleted":
        store.delete(code, ["teacher"])
    elif way == "swept":
        days_later(monkeypatch, 20)
        answer(store, other, "public")
        days_later(monkeypatch, 20)
        store.sweep()
    else:
        for pupil in store.as_teacher(code, ["teacher"])[1]:
            with store.teaching(code, ["teacher"], remove=pupil.seat):
                pass
    assert on_disk(folder).count(b"SECRET") == 0
    assert b"public" in on_disk(folder)


def test_answers_that_a_backup_was_reading_are_erased_after_it(folder, monkeypatch):
    monkeypatch.setattr(database_module, "RESCRUB_SECONDS", 0)
    code = seated(store := store_in(folder))
    answer(store, code, "SECRET")
    with closing(sqlite3.connect(folder / "classes.sqlite3")) as backup:
        backup.executescript("BEGIN; SELECT * FROM turntwo_pupils")
        store.delete(code, ["teacher"])
    eventually(lambda: not store.counters(code) and b"SECRET" not in on_disk(folder))


def test_a_crowd_waits_for_a_slow_database(store):
    """The whole queue takes longer than a stalled one may."""
    code = store.open(PLAN, "en", "teacher").code
    sqlalchemy.event.listen(store.database.engine, "commit", lambda _: time.sleep(database_module.STALL_SECONDS / 250))
    with ThreadPoolExecutor(300) as pool:
        list(pool.map(lambda number: store.join(code, str(number)), range(300)))
    assert len(store.as_teacher(code, ["teacher"])[1]) == 300


def test_a_teachers_visit_keeps_the_class_and_wakes_no_poll(store, monkeypatch):
    visited, polled = seated(store), seated(store)
    before = store.as_pupil(visited, "pupil")[0]
    days_later(monkeypatch, 29)
    store.as_teacher(visited, ["teacher"])
    assert store.counters(polled)
    with pytest.raises(Shut):
        store.as_teacher(polled, ["not the teacher"])
    days_later(monkeypatch, 29)
    after = store.as_pupil(visited, "pupil")[0]
    assert (after.version, after.activity) == (before.version, before.activity)
    with pytest.raises(Shut):
        store.as_pupil(polled, "pupil")


def test_a_locked_class_holds_up_no_other(postgres, capsys):
    store = Store(postgres.url, 2000)
    locked, free = seated(store), seated(store)
    with ThreadPoolExecutor(20) as pool, psycopg.connect(postgres.url) as holder:
        holder.execute("SELECT FROM turntwo_classes WHERE code = %s FOR UPDATE", [locked])
        stuck = [pool.submit(answer, store, locked, "late") for _ in range(20)]
        eventually(lambda: holder.execute("SELECT FROM pg_locks WHERE NOT granted").rowcount)
        eventually(lambda: answer(store, free, "free") or all(each.done() for each in stuck))
        assert all("holding this class" in str(each.exception()) for each in stuck)
        with pytest.raises(Unavailable):
            answer(store, locked, "late")
        assert store.as_teacher(locked, ["teacher"])
    answer(store, locked, "at last")
    assert capsys.readouterr().err.count("lock timeout") == 1


def test_pgbouncer_in_transaction_mode_loses_no_move(postgres):
    if not PgBouncer.program:
        pytest.skip("PgBouncer not found. On Debian or Ubuntu: sudo apt install pgbouncer")
    with PgBouncer(postgres) as bouncer:
        store, together = Store(bouncer.url, 2000), threading.Barrier(4)

        def play(code):
            together.wait()
            for number in range(30):
                answer(store, code, str(number))
            return answered(store, code)

        with ThreadPoolExecutor(4) as pool:
            assert list(pool.map(play, [seated(store) for _ in range(4)])) == ["29"] * 4


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_keeps_any_answer(make_app, postgres, encoding):
    lesson = Class(make_app(TURNTWO_DATABASE_URL=postgres.create("encoded", encoding)), "trick")
    lesson.control(go="exit")
    lesson.join().get(lesson.path).press("Send", answer="één ♥ 🂡")
    assert "één ♥ 🂡" in lesson.page("results.csv").html


def test_a_recreated_database_needs_no_restart(postgres):
    url = postgres.create("again")
    seated(store := Store(url, 100))
    postgres.create("again")
    seated(store)
    with psycopg.connect(url) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with pytest.raises(Unavailable):
        seated(store)
    seated(store)


def test_each_outage_is_logged_once(postgres, capsys):
    store = Store(postgres.create("gone").replace("turntwo@", "turntwo:hunter2@"), 100)
    for _ in range(2):
        code = seated(store)
        postgres.execute("DROP DATABASE gone WITH (FORCE)")
        for _ in range(5):
            with pytest.raises(Unavailable, match="isn't answering"):
                store.as_pupil(code, "pupil")
        (line,) = capsys.readouterr().err.splitlines()
        assert 'database "gone" does not exist' in line
        postgres.create("gone")


def test_a_disk_that_can_only_be_read_is_logged_once_and_still_gives_results(folder, capsys, monkeypatch):
    code = seated(store := store_in(folder))
    with store.database.transaction() as connection:
        connection.exec_driver_sql("PRAGMA query_only=ON")
    days_later(monkeypatch, 1)
    for _ in range(3):
        with pytest.raises(Unavailable):
            answer(store, code, "lost")
        assert store.as_teacher(code, ["teacher"])
    assert capsys.readouterr().err.count("SQLITE_READONLY") == 1


def test_the_log_never_holds_the_password(postgres, capsys):
    """The server's refusal quotes the user's name, which here is also the password."""
    for address in (
        f"hunter2:hunter2@127.0.0.1:{postgres.port}/postgres",
        f"hunter2@127.0.0.1:{postgres.port}/postgres?password=hunter2",
        f"turntwo:hunter2@127.0.0.1:{free_port()}/postgres",
    ):
        with pytest.raises(Unavailable):
            Store(f"postgresql://{address}", 100).sweep()
        (line,) = capsys.readouterr().err.splitlines()
        assert "hunter2" not in line
