"""Live sessions as they were last saved, since reading one costs more than the rest of a roll."""

from collections import OrderedDict

from rules.assault.state import Session

NO_STAMP = -1
_SEATS_KEPT = 2000


class LastSaved:
    def __init__(self) -> None:
        self._sessions: OrderedDict[int, tuple[int, Session]] = OrderedDict()
        self._seats = 0

    def find(self, channel_id: int) -> tuple[int, Session | None]:
        """With its stamp, which must be checked."""
        return self._sessions.get(channel_id, (NO_STAMP, None))

    def keep(self, channel_id: int, stamp: int, session: Session) -> None:
        self.drop(channel_id)
        if not session.ended:
            self._sessions[channel_id] = stamp, session
            self._seats += len(session.seats)
        while self._seats > _SEATS_KEPT:
            self.drop(next(iter(self._sessions)))

    def drop(self, channel_id: int) -> None:
        if found := self._sessions.pop(channel_id, None):
            self._seats -= len(found[1].seats)
