import pytest

from glowtown_tools.install import download, staging


@pytest.fixture(scope="session")
def base():
    return download.find_base()


@pytest.fixture(scope="session")
def firmware():
    return staging.firmware()
