"""The one place where an error becomes words."""

import logging
import secrets
from collections.abc import Sequence
from enum import Enum

from bot.presentation.i18n import Words
from bot.presentation.replies import Button, Menu, Reply, Tone
from bot.presentation.text import escape
from rules.errors import Refusal
from storage.errors import AlreadyHandled, Fault, StorageError

_log = logging.getLogger(__name__)

_HOST_FAULTS = (
    Fault.LOCKED,
    Fault.FULL,
    Fault.UNWRITABLE,
    Fault.CONFLICT,
    Fault.DOWN,
    Fault.UNSURE,
)


class Offer(Exception):
    """A refusal that comes with a way forward."""

    def __init__(
        self,
        refusal: Refusal,
        buttons: Sequence[Sequence[Button] | Menu] = (),
        lines: Sequence[str] = (),
    ) -> None:
        super().__init__(refusal)
        self.refusal, self.buttons, self.lines = refusal, buttons, lines


class Expired(Exception):
    """The request can no longer be answered, so it must change nothing."""


def explain(error: Exception, t: Words, name: str, *, is_saved: bool = False) -> tuple[Reply, str]:
    """Returns the private reply, and the outcome for the log."""
    if isinstance(error, Refusal):
        error = Offer(error)
    if isinstance(error, Offer):
        values = {
            key: escape(value) if isinstance(value, str) and not isinstance(value, Enum) else value
            for key, value in error.refusal.values.items()
        }
        text = f"⚠️ {t(error.refusal.code, **values)}"
        reply = Reply(text, error.lines, Tone.OPEN, error.buttons, private=True)
        return reply, f"refused:{error.refusal.code}"
    if isinstance(error, Expired):
        return Reply(f"⚠️ {t('too-late')}", private=True), "expired"
    if isinstance(error, AlreadyHandled):
        return Reply(f"⚠️ {t('already-handled')}", private=True), "repeated"
    if isinstance(error, StorageError) and error.fault in _HOST_FAULTS:
        _log.warning("%s could not use the database: %s", name, error)
        text = t("saved-then-fault") if is_saved else t.name(error.fault)
        return Reply(f"⚠️ {text}", private=True), f"storage:{error.fault}"
    error_id = secrets.token_hex(4)
    _log.error("Error %s in %s", error_id, name, exc_info=error)
    return Reply(f"⚠️ {t('unexpected-error', id=error_id)}", private=True), f"error:{error_id}"
