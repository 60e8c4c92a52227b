"""The synced command list, against Discord's documented limits."""

import re

from bot.app.command_sync import sync_commands


def puts(game):
    return [request for request in game.env.http_requests if request.method == "PUT"]


def texts(node, field):
    return [node[field], *node.get(f"{field}_localizations", {}).values()]


def lint(node, depth):
    """Returns the node's size as Discord counts it."""
    assert re.fullmatch(r"[-_a-z0-9]{1,32}", node["name"])
    assert not node.get("name_localizations")
    english, japanese = texts(node, "description")
    assert 1 < len(english) <= 100 and 1 < len(japanese) <= 100, node["name"]
    assert re.search(r"[ぁ-ヶ一-龠]", japanese), node["name"]
    options, choices = node.get("options", []), node.get("choices", [])
    assert len(options) <= 25 and len(choices) <= 25
    assert len({option["name"] for option in options}) == len(options)
    assert not (choices and node.get("autocomplete"))
    assert node.get("max_length", 0) <= 6000
    required = [bool(option.get("required")) for option in options]
    assert required == sorted(required, reverse=True)
    kinds = {option["type"] for option in options}
    assert not (kinds & {1, 2} and kinds - {1, 2})
    assert (2 not in kinds or depth == 0) and (1 not in kinds or depth <= 1)
    size = len(node["name"]) + max(len(english), len(japanese))
    for choice in choices:
        names = texts(choice, "name")
        assert len(names) == 2 and all(0 < len(name) <= 100 for name in names)
        size += max(map(len, names)) + len(str(choice["value"]))
    return size + sum(lint(option, depth + 1) for option in options)


async def test_the_schema_is_within_discords_limits_in_both_languages(game):
    schema = puts(game)[-1].json
    assert {"ae", "40k", "mtg"} <= {command["name"] for command in schema}
    (menu,) = [command for command in schema if command["type"] == 3]
    assert texts(menu, "name") == ["Import into Zorome", "Zoromeに取り込む"]
    for command in filter(menu.__ne__, schema):
        assert lint(command, 0) <= 8000, command["name"]


async def test_no_privileged_intent_is_asked_for(game):
    intents = game.bot.intents
    assert intents.guilds and not (intents.members or intents.presences or intents.message_content)


async def test_commands_are_synced_only_when_they_changed(game):
    await game.restart()
    assert len(puts(game)) == 1
    game.bot.tree.remove_command("mtg")
    await sync_commands(game.bot.tree, game.database, None)
    assert len(puts(game)) == 2


async def test_commands_lost_on_discords_side_are_synced_again(game):
    game.env.backend.commands.clear()
    await game.restart()
    assert len(puts(game)) == 2


async def test_a_dev_guild_gets_the_commands_and_loses_them_when_unset(game):
    guild = game.table.guild.id
    await sync_commands(game.bot.tree, game.database, guild)
    await sync_commands(game.bot.tree, game.database, guild)
    await sync_commands(game.bot.tree, game.database, None)
    assert [(f"/guilds/{guild}/" in put.path, bool(put.json)) for put in puts(game)] == [
        (False, True),
        (True, True),
        (True, False),
    ]


async def test_the_invite_link_asks_for_no_permission(open_game, caplog):
    caplog.set_level("INFO", "bot")
    await open_game()
    assert re.search(r"scope=bot\+applications.commands&permissions=0\b", caplog.text)
