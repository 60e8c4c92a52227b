import pytest

from rules.errors import Refusal
from rules.tables.table import Row, Table
from storage.database import Scope
from storage.repositories.memos import Memo, Memos
from storage.repositories.tables import tables_of


async def save(database, owner, name, size):
    async with database.write(owner) as transaction:
        table = Table(name=name, dice="1d1", rows=(Row(1, 1, "x" * size),))
        await tables_of(owner, transaction).save(owner.id, table)


async def keep(database, owner, body, others=()):
    async with database.write(Scope.user(owner)) as transaction:
        return await Memos(transaction).keep(Memo(owner, 1, body), others)


@pytest.mark.parametrize(("owner", "millions"), [(Scope.user(1), 8), (Scope.server(1), 12)])
async def test_only_growth_past_the_quota_is_refused(database, owner, millions):
    for number in range(millions):
        await save(database, owner, str(number), 999_000)
    for name, size in (("new", 20_000), ("0", 1_020_000)):
        with pytest.raises(Refusal, match="quota-full"):
            await save(database, owner, name, size)
    await save(database, owner._replace(id=2), "another's", 999_000)
    await save(database, owner, "0", 900_000)
    await save(database, owner, "new", 20_000)


async def test_the_oldest_memos_make_room_unless_they_are_used_again(database):
    others, first, used = await keep(database, 2, "a"), await keep(database, 1, "a"), ""
    for number in range(300):
        last, used = await keep(database, 1, f"{number:15000}"), await keep(database, 1, "used")
    memos = Memos(database.glance())
    assert [bool(await memos.find(key)) for key in (others, first, used, last)] == [1, 0, 1, 1]
    (size,) = await database.glance().row("SELECT sum(length(body)) FROM memos")
    assert 3_900_000 < size < 4_020_000


async def test_a_memo_goes_with_anyone_it_names(database):
    named, plain = await keep(database, 1, "bob's army", [2]), await keep(database, 1, "2d6", [3])
    async with database.write(Scope.user(2)) as transaction:
        await Memos(transaction).forget(2, 9)
    memos = Memos(database.glance())
    assert not await memos.find(named) and await memos.find(plain)
    assert len(await database.glance().rows("SELECT 1 FROM memo_mentions")) == 1
