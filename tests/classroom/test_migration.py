"""Schema 1's pinned sample, with a teaser class beside it, on both databases."""

import re
import time
from pathlib import Path

import sqlalchemy

from tests.visitor import Visitor

TEASER = """
INSERT INTO turntwo_classes SELECT 'HJK479', teacher, 'teaser', 'card', 'card', '', paused, own_pace, locked, ended,
    show_tally, show_code, spotlight, frame, version, activity, used_at FROM turntwo_classes;
INSERT INTO turntwo_pupils SELECT 'HJK479', token, seat, name, 'card', own, spare,
    '{"pack": "910", "swap": "1050", "card": "Jack of Clubs"}' FROM turntwo_pupils
"""


def test_every_kind_of_answer_passes_through(make_app, database, tmp_path):
    address = database.get("TURNTWO_DATABASE_URL", f"sqlite:///{tmp_path}/classes.sqlite3")
    engine = sqlalchemy.create_engine(address.replace("postgresql:", "postgresql+psycopg:"))
    sample = Path(__file__).with_name("schema_1.sql").read_text().replace(",0,0,0,0,0,0,", ",'0','0','0','0','0','0',")
    with engine.begin() as connection:
        for table in ("keys", "pupils", "classes", "schema"):
            connection.exec_driver_sql(f"DROP TABLE IF EXISTS turntwo_{table}")
        for statement in [*re.findall(r"^(?:CREATE|INSERT)[^;]*", sample, re.MULTILINE), *TEASER.split(";")]:
            connection.exec_driver_sql(statement)
        connection.exec_driver_sql(f"UPDATE turntwo_classes SET used_at = {int(time.time())}")
    engine.dispose()
    visitor = Visitor(make_app(TURNTWO_DATA=str(tmp_path), **database))
    visitor.client.set_cookie("teacher", "1" * 32)
    visitor.client.set_cookie("seat", "2" * 32)
    assert "It depends 1" in visitor.post("/class/CDF347/teach", {"go": "predict"}).text("#tally")
    assert visitor.get("/class/HJK479").text("#working").startswith("✓")
    assert visitor.get("/class/HJK479/results.csv").html.splitlines()[1] == "Brave Otter,2,,910,1050,,,Jack of Clubs,"
