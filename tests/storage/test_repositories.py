"""What holds for every repository and stored model, and the size of the undo history."""

import json
import random
import re

import pytest

from bot.play.dice import TableDice
from rules.assault.actions import Announce, Bet, ChangeWill, HandOver, Person, Reroll, Roll, Undo
from rules.assault.session import act
from rules.assault.state import Session
from rules.errors import Refusal
from storage.database import Scope
from storage.repositories.assault import UNDO_DEPTH, Sessions
from storage.repository import PersonalRepository, repositories
from tests.storage.test_database import query
from tests.support import ROOT

PLAYERS = [Person(user=number, name=f"player {number}", may_manage=True) for number in range(1, 6)]


@pytest.mark.sqlite
async def test_mydata_covers_every_table_that_can_name_a_player(database, tmp_path):
    path = tmp_path / "test.db"
    tables = {
        name: sql
        for name, sql in query(path, "SELECT name, sql FROM sqlite_master WHERE type = 'table'")
        if not name.startswith("sqlite_") and name != "handled"  # bare ids, kept for an hour
    }
    personal = [table for each in repositories() for table in each.personal_tables]
    other = [table for each in repositories() for table in each.other_tables]
    assert sorted(personal + other) == sorted(tables), "each table belongs to one repository"
    for name in other:
        assert not re.search(r"\b(user|owner|player)_id\b", tables[name]), name
        assert not set(re.findall(r"REFERENCES (\w+)", tables[name])) & set(personal), name
    for each in repositories():
        if each.personal_tables:
            assert issubclass(each, PersonalRepository) and "export" in vars(each), each


def test_no_repository_uses_sqlites_own_dialect():
    dialect = (
        r"[(, ]\?\d*[,) ]|REPLACE INTO|INSERT OR|\bjson_\w+\(|group_concat|rowid|ifnull|PRAGMA"
    )
    for path in (ROOT / "storage" / "repositories").glob("*.py"):
        assert re.findall(dialect, path.read_text("utf-8")) == [], path.name


async def perform(database, actor, action, dice):
    async with database.write(Scope.channel(1)) as transaction:
        sessions = Sessions(transaction)
        session = await sessions.live(1) or Session()
        if isinstance(action, Undo):
            action = Undo(earlier=await sessions.pop_undo(1, session))
        return await sessions.save(1, 1, session, act(session, actor, action, dice))


async def test_undo_stores_little_and_goes_back_exactly(database):
    pick, dice = random.Random(1).choice, TableDice(1)
    history = [await perform(database, PLAYERS[0], HandOver(player=PLAYERS[0]), dice)]
    while len(history) < 80:
        ally = pick(PLAYERS)
        give, call = ChangeWill(change="give", amount=2), Announce(target=40, player=ally)
        common = [Roll(target=40), Roll(target=60), Reroll(), Bet(player=ally, amount=1)]
        action = pick([*common, *common, give, call])
        try:
            history.append(await perform(database, pick(PLAYERS), action, dice))
        except Refusal:
            continue
    (stored,) = await database.glance().row("SELECT sum(length(session)) FROM ae_undo")
    assert stored < UNDO_DEPTH * len(history[-1].model_dump_json()) / 4

    def essence(session):
        checks = [check.but(revision=0) for check in session.checks]
        return session.seats, session.stakes, session.calls, checks

    for expected in history[-2:-22:-1]:
        assert essence(await perform(database, PLAYERS[0], Undo(), dice)) == essence(expected)


@pytest.mark.sqlite
async def test_fields_from_a_later_release_survive_every_change(game, tmp_path):
    path = tmp_path / "test.db"
    await game.ok("/settings ja", "/settings auto", "/ae session start", "dice 87", "/ae roll 46")
    await game.ok("/mtg deck import", 'fill "9 Forest"', "/mtg check red 1", "/mtg rules 2018")
    places = [
        ("server_settings", "settings", "$"),
        ("ae_sessions", "state", "$"),
        ("ae_sessions", "state", "$.settings"),
        ("ae_checks", "state", "$"),
        ("ae_seats", "details", "$"),
        ("mtg_decks", "deck", "$"),
        ("mtg_libraries", "library", "$"),
        ("mtg_tables", "rules", "$"),
    ]
    for table, column, place in places:
        query(path, f"UPDATE {table} SET {column} = json_set({column}, '{place}.new', json('[7]'))")
    async with game.database.write(scope := Scope.channel(game.table.channel.id)) as transaction:
        await transaction.write(scope, "UPDATE ae_sessions SET stamp = 1")  # as any release does
        transaction.stamps[scope] = 1
    await game.ok("/settings edition:11", "dice 9", "/ae reroll tens", "/ae undo")
    await game.ok("/ae session settings cap:20", "/ae join Zed", "/mtg rules simple")
    await game.ok("/mtg check red 1", "/mtg shuffle", "/mtg deck keys forest forest forest")
    for table, column, place in places:
        ((kept,),) = query(path, f"SELECT json_extract({column}, '{place}.new') FROM {table}")
        assert json.loads(kept or "null") == [7], (table, place)
