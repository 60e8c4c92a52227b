"""What every shelf does, and the stored form of a server's settings."""

from rules.characters.character import Character
from storage.database import Scope
from storage.repositories.characters import Characters


async def test_a_shelf_keeps_one_thing_for_each_owner_and_key(database):
    async with database.write(Scope.user(1), Scope.user(2)) as transaction:
        shelf = Characters(transaction)
        for name in ("Ada", "Zed", "Bo"):
            await shelf.save(1, Character(name=name))
        await shelf.save(2, Character(name="Bo"))
        await shelf.use(1, 10, "zed", 5)
        await shelf.use(1, 11, "bo", 6)
        await shelf.save(1, Character(name="ＺＥＤ", values={"str": "3"}))
        await shelf.delete(1, "BO")
    shelf = Characters(database.glance())
    assert list((await shelf.names(1)).items()) == [("zed", "ＺＥＤ"), ("ada", "Ada")]
    assert (await shelf.find(1, " Zed ")).values == {"str": "3"}
    assert await shelf.find(1, "Bo") is None
    assert await shelf.names(2) == {"bo": "Bo"}
    assert (await shelf.played(1, 11, 0))[0] == "zed", "the channel's choice went with Bo"
    assert [each.name async for each in Characters.each(database, 1)] == ["ＺＥＤ", "Ada"]


async def test_every_games_settings_are_stored_in_one_flat_object(game):
    await game.ok("/settings rules:full", "/settings odds:false")
    (stored,) = await game.database.glance().row("SELECT settings FROM server_settings")
    assert stored == (
        '{"language":"auto","edition":10,"is_edition_chosen":false,"rules":"full","odds":false,'
        '"growth":"successes"}'
    )
