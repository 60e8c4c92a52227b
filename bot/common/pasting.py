"""What every import form shares: a file in place of its text, and text that did not fit."""

from collections.abc import Awaitable, Callable
from typing import NamedTuple

from bot.common.memos import remember
from bot.interactions.errors import Offer
from bot.interactions.options import Attachment
from bot.interactions.request import Request
from bot.presentation.i18n import Words
from bot.presentation.replies import MAX_FORM_TEXT, Button, Field, Reply, Style, address
from bot.presentation.text import length
from rules.errors import Refusal
from rules.model import Frozen

_TRIMMED = 8  # Discord drops the blanks that a full box ends with


class Importer(NamedTuple):
    """How one kind of thing is imported. Its button is the message `import-as-<kind>`."""

    kind: str
    # Takes the source, a name that the player gave, and one to fall back on.
    take_in: Callable[[Request, bytes | str, str, str], Awaitable[Reply]]
    recognises: Callable[[bytes | str], bool] | None = None  # without it, it is never offered


class Importing:
    """A cog that takes imports."""

    @property
    def importers(self) -> list[Importer]:
        raise NotImplementedError


class Paste(Frozen):
    """Text on its way to being imported."""

    kind: str = ""  # an importer's, once that is known
    name: str = ""
    fallback: str = ""
    text: str

    @property
    def last_line(self) -> str:
        return self.text.rstrip().rpartition("\n")[2].strip()

    def continued(self, rest: str) -> tuple[str, str]:
        """Returns the text before the line that was cut, and the rest, which starts with that."""
        if not rest.lstrip().startswith(self.last_line):
            raise Refusal("paste-from-that-line", line=self.last_line)
        return self.text.rstrip().removesuffix(self.last_line), rest.lstrip()


def file_field(t: Words) -> Field:
    return Field("file", t("form-file"), required=False, is_file=True)


def only_file(file: Attachment | None, text: str) -> Attachment | None:
    """Returns the form's file, or None if it has text. It must have just one of them."""
    if bool(file) == bool(text.strip()):
        raise Refusal("paste-text-and-file" if file else "paste-nothing")
    return file


async def require_whole(
    request: Request, kind: str, name: str, text: str, *, whole: str = ""
) -> None:
    """Refuses text that fills its box, and offers to go on with the `whole` that it ends."""
    if length(text) < MAX_FORM_TEXT - _TRIMMED:
        return
    paste, t = Paste(kind=kind, name=name, text=whole or text), request.words
    if "\n" not in text.strip() or not (key := await remember(request, paste.model_dump_json())):
        raise Refusal("paste-needs-file")
    row = [
        Button(t("button-paste-more"), address("paste.more", t, key), Style.BEST),
        Button(t("button-paste-whole"), address("paste.take", t, key, kind)),
    ]
    raise Offer(Refusal("paste-cut-short", line=paste.last_line), [row])
