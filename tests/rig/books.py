"""Checks the database against every reply that the stand-in received. Plain SQL, not our code."""

import asyncio
import json
import re
import sqlite3
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from tests.postgres import connection_to
from tests.rig import adventure
from tests.rig.fights import audit_fights
from tests.rig.horror import audit_horror

COUNT = ":Tally+1"

_AUDITED = (
    *("handled", "ae_sessions", "ae_seats", "ae_actions", "ae_ledger", "ae_checks"),
    *("mtg_libraries", "characters", "wh_profiles", "scene_steps", "turn_orders", "mtg_games"),
    *("answers", "table_draws"),
)
_OTHER_CHANGES = ("mtg check", "char set", "40k save", "table add", "init add", "init hp", "import")
_CHANGES_WILL = tuple(
    f"ae{joint}{name}"
    for joint in " ."
    for name in (
        *("roll", "reroll", "choose", "success", "raise", "accept", "last", "fix", "early"),
        *("bet", "stake", "back", "call", "cancel", "will", "whose", "leave", "combat", "addition"),
    )
)
_HEADLINE = re.compile(r"\*\*(\w+)\*\* · (\d\d) vs (\d+)")


def connect(path):
    return closing(sqlite3.connect(path, isolation_level=None, timeout=10))


def _tables(database, names):
    """As of one moment. It blocks, so that no reply arrives between the reading and the judging."""

    async def from_server():
        async with connection_to(database) as connection:
            await connection.execute("BEGIN ISOLATION LEVEL REPEATABLE READ")
            return {name: await connection.fetch(f"SELECT * FROM {name}") for name in names}

    if not isinstance(database, Path):
        with ThreadPoolExecutor() as thread:
            return thread.submit(asyncio.run, from_server()).result()
    with connect(database) as file:
        file.row_factory = sqlite3.Row
        file.execute("BEGIN")
        if names is _AUDITED:
            assert file.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
        return {name: file.execute(f"SELECT * FROM {name}").fetchall() for name in names}


def open_checks(database):
    """(channel, roller, the end of its buttons' addresses) for each open check."""
    rows = _tables(database, ("ae_sessions", "ae_seats", "ae_checks"))
    users = {(row["session_id"], row["number"]): row["user_id"] for row in rows["ae_seats"]}
    channels = {row["id"]: row["channel_id"] for row in rows["ae_sessions"]}
    return [
        (channels[id_], users[id_, roller], f"{id_}:{check['id']}:{check['revision']}")
        for id_, roller, state in rows["ae_checks"]
        if (check := json.loads(state))["closing"] is None
    ]


def audit(database, exchanges):
    """Returns how many changes were shown, and how many were saved but never shown."""
    rows = _tables(database, _AUDITED)
    _ledgers_add_up(rows)
    _what_players_own_is_right(rows, exchanges)
    audit_fights(rows, exchanges)
    adventure.audit_adventure(rows)
    audit_horror(rows, exchanges)
    return _replies_match(rows, exchanges)


def _what_players_own_is_right(rows, exchanges):
    """A counter goes up by one each time, and no profile is saved past the cap."""
    handled, counted, shown = {row[0] for row in rows["handled"]}, Counter(), Counter()
    for exchange in exchanges.values():
        if exchange.name == "roll" and COUNT in str(exchange.payload["data"]):
            counted[exchange.user] += exchange.id in handled
            if match := re.search(r"→ \**(\d+)", exchange.text):
                assert exchange.id in handled, f"shown, but lost: {exchange.text}"
                shown[exchange.user, match[1]] += 1
    assert max(shown.values(), default=0) <= 1, "two counts were shown the same result"
    for row in rows["characters"]:
        if counter := json.loads(row["sheet"])["counters"].get("Tally"):
            assert counter["value"] == counted[row["user_id"]]
    profiles = Counter((row["user_id"], row["side"]) for row in rows["wh_profiles"])
    assert max(profiles.values(), default=0) <= 100


def _ledgers_add_up(rows):
    sums = defaultdict(Counter)
    for entry in sorted(rows["ae_ledger"], key=tuple):
        running = sums[entry["session_id"], entry["seat"]]
        running.update({pool: entry[pool] for pool in ("will", "held", "last_will")})
        assert running["will"] == entry["balance"] >= 0
    riding = Counter()
    holders = [(row["id"], row["state"]) for row in rows["ae_sessions"]]
    for session, state in holders + [(r["session_id"], r["state"]) for r in rows["ae_checks"]]:
        for stake in json.loads(state)["stakes"]:
            riding[session, stake["backer"]] += stake["amount"]
    for seat in rows["ae_seats"]:
        key = seat["session_id"], seat["number"]
        assert all(seat[pool] == sums[key][pool] for pool in ("will", "held", "last_will"))
        assert seat["held"] == riding[key] and seat["will"] + seat["held"] <= 22
    actions = Counter(action["session_id"] for action in rows["ae_actions"])
    assert all(actions[session["id"]] == session["revision"] for session in rows["ae_sessions"])


def _replies_match(rows, exchanges):
    handled = {row[0] for row in rows["handled"] if row[0] > 0}
    actions = {action["interaction_id"]: action for action in rows["ae_actions"]}
    assert len(actions) == len(rows["ae_actions"]), "an interaction was applied twice"
    assert actions.keys() <= handled <= exchanges.keys()
    charges = defaultdict(list)
    for entry in rows["ae_ledger"]:
        if entry["reason"] == "reroll":
            charges[entry["session_id"], entry["action"]].append(entry)
    apart = {row["interaction_id"] for row in rows["scene_steps"]} - actions.keys()  # enemies'
    shown, draws, buttons, additions = 0, Counter(), Counter(), Counter()
    for exchange in exchanges.values():
        saved, text = exchange.id in handled, exchange.text
        assert "error id" not in text, text
        draws[exchange.user, exchange.channel] += saved and exchange.name == "mtg check"
        buttons[exchange.name.rsplit(":", 1)[0]] += saved and exchange.name.startswith("ae.reroll")
        is_change = exchange.name.startswith((*_CHANGES_WILL, *_OTHER_CHANGES))
        if not text or not (saved or (is_change and "What is that?" not in text)):
            continue
        if exchange.refused:
            assert saved or "That was saved" not in text
            owns_up = any(each in text for each in ("done already", "may or may not", "was saved"))
            assert not saved or owns_up, f"refused, yet saved: {text}"
            continue
        if exchange.name == "ae roll" and not saved and "database is out of reach" in text:
            assert "Will" not in text, text  # a GM's plain d100, which only missed the log
            continue
        shown += 1
        assert saved, f"shown, but lost: {text}"
        if exchange.name.startswith("ae.addition"):
            additions[exchange.name] += 1
        match = _HEADLINE.search(text.partition("\n")[0])
        if match and exchange.id not in apart:
            action = actions[exchange.id]
            assert (match[1].lower(), int(match[2]), int(match[3])) == tuple(
                action[column] for column in ("verdict", "roll", "target")
            )
            if action["deed"] == "reroll":
                (charge,) = charges[action["session_id"], action["number"]]
                assert charge["will"] + charge["last_will"] == -1
                assert f"{charge['balance']} Will left)" in text
    assert max(buttons.values(), default=0) <= 1, "one state of a check was rerolled twice"
    assert max(additions.values(), default=0) <= 1, "one turn had two Additions"
    revisions = {(e["user_id"], e["channel_id"]): e["revision"] for e in rows["mtg_libraries"]}
    games = {e.channel for e in exchanges.values() if e.name == "mtg start"}
    for key in {*draws, *revisions}:
        assert key[1] in games or draws[key] == revisions.get(key, 0)
    return shown, len(handled) - shown
