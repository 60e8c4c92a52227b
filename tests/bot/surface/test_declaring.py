"""A mistake in how a cog is declared stops the bot at start, and not a player mid-game."""

import pytest

from bot.interactions.cog import Cog, command, route
from bot.interactions.routing import Router


class First:
    @route("one")
    async def on_click(self, request): ...


class Second:
    @route("two")
    async def on_click(self, request): ...


def test_a_route_has_one_handler():
    router = Router()
    router.add(type("Both", (First, Second, Cog), {})())
    assert set(router.destinations) == {"one", "two"}
    with pytest.raises(TypeError, match="route two"):
        router.add(type("Again", (Second, Cog), {})())


@pytest.mark.parametrize("mark", [command(private="hush"), route("r", private="hush")])
def test_privacy_names_an_argument_that_exists(mark):
    async def handler(self, request, secret: bool = False): ...

    with pytest.raises(TypeError, match="no argument hush"):
        mark(handler)
