"""A session as it was before an action, stored as what that action changed.

It is the session's JSON, less the fields that stayed as they were. A seat or a check that stayed is
only its seat number. A whole session, as format 1 stored it, is the case where nothing is left out.
"""

import json
from typing import Any

from pydantic_core import to_json

from rules.assault.state import Session

_BY_SEAT = {"seats": "number", "checks": "roller"}


def difference(before: Session, after: Session) -> str:
    changed: dict[str, Any] = {}
    for name, was in vars(before).items():
        now = getattr(after, name)
        if key := _BY_SEAT.get(name):
            kept = set(map(id, now))  # an action leaves what it does not touch the same object
            if kept != set(map(id, was)):
                changed[name] = [getattr(item, key) if id(item) in kept else item for item in was]
        elif name != "id" and was is not now and was != now:
            changed[name] = was
    return to_json(changed).decode()


def earlier(now: Session, stored: str) -> Session:
    changed = json.loads(stored)
    for name, key in _BY_SEAT.items():
        if name in changed:
            current = {getattr(item, key): item for item in getattr(now, name)}
            changed[name] = [current[i] if isinstance(i, int) else i for i in changed[name]]
    return Session.model_validate(dict(now) | changed)
