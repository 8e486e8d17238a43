import os

import pytest
from hypothesis import HealthCheck, settings

from tests.servers import Postgres, Server
from tests.visitor import Visitor
from webapp.web.app import create_app
from webapp.web.settings import Settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_sessionfinish(session):
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped")
    if skipped and os.environ.get("CI"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def make_app(tmp_path_factory):
    def make(**environ):
        return create_app(Settings.load({"TURNTWO_DATA": str(tmp_path_factory.mktemp("data")), **environ}))

    return make


@pytest.fixture(scope="session")
def app(make_app):
    return make_app()


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.programs():
        pytest.skip("PostgreSQL not found. On Debian or Ubuntu: sudo apt install postgresql")
    with Postgres() as running:
        yield running
