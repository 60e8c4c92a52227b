"""Checks the database against every reply that the stand-in received. Plain SQL, not our code."""

import json
import re
import sqlite3
from collections import Counter, defaultdict
from contextlib import closing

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


def open_checks(path):
    """(channel, roller, the end of its buttons' addresses) for each open check."""
    with connect(path) as database:
        users = {
            row[:2]: row[2]
            for row in database.execute("SELECT session_id, number, user_id FROM ae_seats")
        }
        return [
            (
                channel,
                users[session, check["roller"]],
                f"{session}:{check['id']}:{check['revision']}",
            )
            for session, channel, state in database.execute(
                "SELECT id, channel_id, c.state FROM ae_sessions, ae_checks c WHERE session_id = id"
            )
            if (check := json.loads(state))["closing"] is None
        ]


def audit(path, exchanges):
    """Returns how many changes were shown, and how many were saved but never shown."""
    with connect(path) as database:
        database.row_factory = sqlite3.Row
        database.execute("BEGIN")
        tables = (
            "handled",
            "ae_sessions",
            "ae_seats",
            "ae_actions",
            "ae_ledger",
            "ae_checks",
            "mtg_libraries",
        )
        rows = {table: database.execute(f"SELECT * FROM {table}").fetchall() for table in tables}
        assert database.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    _ledgers_add_up(rows)
    return _replies_match(rows, exchanges)


def _ledgers_add_up(rows):
    sums = defaultdict(Counter)
    for entry in rows["ae_ledger"]:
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
    shown, draws, buttons, additions = 0, Counter(), Counter(), Counter()
    for exchange in exchanges.values():
        saved, text = exchange.id in handled, exchange.text
        assert "error id" not in text, text
        draws[exchange.user, exchange.channel] += saved and exchange.name == "mtg check"
        buttons[exchange.name.rsplit(":", 1)[0]] += saved and exchange.name.startswith("ae.reroll")
        if not text or not exchange.name.startswith((*_CHANGES_WILL, "mtg check")):
            continue
        if exchange.refused:
            assert not saved or "done already" in text, f"refused, yet saved: {text}"
            continue
        shown += 1
        assert saved, f"shown, but lost: {text}"
        if exchange.name.startswith("ae.addition"):
            additions[exchange.name] += 1
        if match := _HEADLINE.search(text.partition("\n")[0]):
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
    assert +draws == {
        (row["user_id"], row["channel_id"]): row["revision"] for row in rows["mtg_libraries"]
    }
    return shown, len(handled) - shown
