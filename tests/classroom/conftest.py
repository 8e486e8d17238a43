import pytest

from tests.visitor import Visitor


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def database(request):
    """Settings for each kind of database. Every test here that uses a class runs on both."""
    return {} if request.param == "sqlite" else {"TURNTWO_DATABASE_URL": request.getfixturevalue("postgres").url}


@pytest.fixture(scope="module")
def school(make_app, database):
    return make_app(**database)


class Class:
    def __init__(self, app, lesson, teacher=None, **fields):
        self.app, self.teacher = app, teacher or Visitor(app)
        self.path = self.teacher.post("/class", {"lesson": lesson, **fields}).url.removesuffix("/teach")
        self.code = self.path.rpartition("/")[2]

    def join(self):
        pupil = Visitor(self.app)
        assert pupil.post(self.path + "/join").url == self.path
        return pupil

    def control(self, **fields):
        page = self.teacher.post(self.path + "/teach", fields)
        assert page.status == 200
        return page

    def page(self, name):
        return self.teacher.get(f"{self.path}/{name}")


@pytest.fixture
def trick(school):
    return Class(school, "trick")


@pytest.fixture
def teaser(school):
    return Class(school, "teaser")
