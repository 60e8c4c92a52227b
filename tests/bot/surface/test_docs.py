import re

import pytest

from tests.bot.reference import PAGE, reference
from tests.support import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


async def test_the_command_reference_matches_the_command_tree(game):
    assert PAGE.read_text("utf-8") == reference(game), "run python -m tests.bot.reference"


async def test_the_docs_name_only_commands_that_exist(game):
    commands = tuple(game.table.simulator.commands())
    for page in PAGES:
        for example in re.findall(r"`/((?!opt/|etc/)[^`]+)`", page.read_text("utf-8")):
            assert example.startswith(commands) or example == "mydata", (page.name, example)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https:)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
