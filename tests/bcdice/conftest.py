"""These need Node.js, and BCDICE_DATA naming a folder that `zorome systems install` filled."""

import json
import os
from contextlib import aclosing
from pathlib import Path

import pytest

from bot.bcdice.host import BCDice
from bot.bcdice.package import package_in


@pytest.fixture(scope="session")
def data():
    if not (folder := os.environ.get("BCDICE_DATA")):
        pytest.skip("needs BCDice")
    return Path(folder)


@pytest.fixture(scope="session")
def bcdice_cases(data):
    files = json.loads((package_in(data) / "lib/bcdice/test_data.json").read_bytes())
    return [case for file in files.values() for case in file["test"]]


@pytest.fixture
async def bcdice(data):
    async with aclosing(BCDice(data)) as host:
        assert host.is_installed
        yield host


@pytest.fixture
async def game(open_game, data):
    return await open_game(data=data)
