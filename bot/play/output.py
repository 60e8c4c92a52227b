"""Prints answers, for people or as JSON."""

import json
import re
import tempfile
from pathlib import Path

from rich.console import Console
from rich.text import Text

from bot.play.table import CLICKABLE, Answer
from bot.presentation.i18n import Words

_MARKDOWN = re.compile(
    r"\\(?P<escaped>.)|```\n(?P<block>.*?)\n```|`(?P<code>[^`]+)`|(?P<mark>\*\*|~~)|^-# ",
    re.S | re.M,
)
_STYLES = {"**": "bold", "~~": "strike dim"}


_CARD_LINK = re.compile(r"\[([^\[\]]*)\]\(<https://[^<>]*>\)")


def _notice(answer: Answer, t: Words) -> str:
    return t("play-new-player", names=t.join(answer.newcomers))


class JsonOutput:
    def __init__(self) -> None:
        self._folder: Path | None = None
        self._saved = 0

    def save(self, answer: Answer) -> list[str]:
        """Writes the answer's files to a folder that outlives the run."""
        paths = []
        for name, data in answer.files:
            self._folder = self._folder or Path(tempfile.mkdtemp(prefix="zorome-"))
            self._saved += 1
            path = self._folder / f"{self._saved}-{Path(name).name}"
            path.write_bytes(data)
            paths.append(str(path))
        return paths

    def show(self, answer: Answer, t: Words) -> None:
        shown = {"text": answer.text, "private": answer.private, "buttons": answer.buttons}
        notice = {"notice": _notice(answer, t)} if answer.newcomers else {}
        self._print(shown | {"files": self.save(answer)} | notice)

    def error(self, message: str) -> None:
        self._print({"error": message})

    def _print(self, value: object) -> None:
        print(json.dumps(value, ensure_ascii=False), flush=True)


class TextOutput(JsonOutput):
    def __init__(self) -> None:
        super().__init__()
        self.console = Console(highlight=False, markup=False, emoji=False, soft_wrap=True)

    def show(self, answer: Answer, t: Words) -> None:
        if answer.newcomers:
            self.console.print(_notice(answer, t), style="yellow")
        if not answer.text:
            self.console.print(t("play-unanswered"), style="dim italic")
        if answer.private and not answer.is_form:
            self.console.print(t("play-private"), style="dim italic")
        self.console.print(answer.text if answer.is_form else self.styled(answer.text))
        if answer.is_form:
            self.console.print(t("play-form"), style="dim italic")
        if answer.buttons:
            self.console.print(Text(" ").join(Text(f"[ {b} ]", "cyan") for b in answer.buttons))
        for path in self.save(answer):
            self.console.print(f"📎 {path}", style="blue")
        self.console.print()

    def error(self, message: str) -> None:
        self.console.print(f"✗ {message}\n", style="red")

    def styled(self, markdown: str) -> Text:
        """Renders the few marks that the bot uses. A Markdown library would join its lines."""
        text, position, markdown = Text(), 0, CLICKABLE.sub(r"\1", _CARD_LINK.sub(r"\1", markdown))
        active: set[str] = set()
        for match in _MARKDOWN.finditer(markdown):
            style = " ".join(_STYLES[mark] for mark in active)
            text.append(markdown[position : match.start()] + (match["escaped"] or ""), style)
            text.append(match["block"] or match["code"] or "", "yellow")
            if match["mark"]:
                active ^= {match["mark"]}
                if match["mark"] == "~~" and not self.console.is_terminal:
                    text.append("~")
            position = match.end()
        return text.append(markdown[position:])
