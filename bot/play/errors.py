"""Why a line was not sent."""

from bot.presentation.i18n import Words, words


class LineError(Exception):
    """A line that Discord's client would not send. As text, it is in English."""

    def __init__(self, key: str, /, **values: str | int) -> None:
        self._key, self._values = key, values
        super().__init__(self.told(words("en")))

    def told(self, t: Words) -> str:
        return t(self._key, **self._values)


class AmbiguousLineError(LineError):
    """A line that can be read two ways. Each is written out, so that it can be sent instead."""

    def __init__(self, first: str, second: str) -> None:
        self.lines = first, second
        super().__init__("play-which", first=first, second=second)
