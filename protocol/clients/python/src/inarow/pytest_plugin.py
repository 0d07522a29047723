from typing import Iterator

import pytest

from .testing import Server


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--inarow-server", metavar="PATH", help="the inarow-server program to run")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "inarow_server(flags, rate_limits): the fixture's settings")


@pytest.fixture
def inarow_server(request: pytest.FixtureRequest) -> Iterator[Server]:
    """A server of this test's own, with a test clock."""
    marker = request.node.get_closest_marker("inarow_server")
    program = request.config.getoption("--inarow-server")
    with Server(program, **(marker.kwargs if marker else {})) as server:
        yield server
        print(server.log)  # pytest shows it if the test has failed.
