"""A message as the page shows it. Only what Markdown renders is HTML; the rest stays text."""

import io
import re
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline
from PIL import Image

from bot.play.table import CLICKABLE, LocalTable

_MENTION = re.compile(rf"<@!?(\d+)>|{CLICKABLE.pattern}")


def _bold(state: StateInline, silent: bool) -> bool:
    """Reads bold as Discord does. CommonMark would not close `**50%**で`."""
    if silent or not state.src.startswith("**", state.pos):
        return False
    is_open = sum(token.nesting for token in state.tokens if token.tag == "strong") > 0
    if not is_open and "**" not in state.src[state.pos + 2 :]:
        return False
    state.push("strong_close" if is_open else "strong_open", "strong", -1 if is_open else 1)
    state.pos += 2
    return True


def _subtext(state: StateInline, silent: bool) -> bool:
    start, limit = state.pos, state.posMax
    if silent or not state.src.startswith("-# ", start) or state.src[:start][-1:] not in "\n":
        return False
    state.pos, state.posMax = start + 3, min(limit, f"{state.src}\n".index("\n", start))
    state.push("small_open", "small", 1)
    state.md.inline.tokenize(state)
    state.push("small_close", "small", -1)
    state.posMax = limit
    return True


def _mention(state: StateInline, silent: bool) -> bool:
    if silent or not (found := _MENTION.match(state.src, state.pos)):
        return False
    state.push("mark_open", "mark", 1)
    name = found[2] or "@" + state.env["names"].get(int(found[1]), "?")
    state.push("text", "", 0).content = name
    state.push("mark_close", "mark", -1)
    state.pos = found.end()
    return True


_markdown = MarkdownIt("zero", {"breaks": True}).enable(
    ["fence", "newline", "escape", "backticks", "strikethrough", "emphasis", "link"]
)
for _rule in (_bold, _subtext, _mention):
    _markdown.inline.ruler.before("strikethrough", _rule.__name__, _rule)


def html(text: str, names: Mapping[int, str]) -> str:
    return str(_markdown.render(text, {"names": names}))


def _file(table: LocalTable, attachment: dict[str, Any]) -> dict[str, Any]:
    shown = {"name": attachment["filename"], "url": f"files/{attachment['id']}"}
    if attachment.get("content_type") == "image/png":
        with suppress(
            OSError, Image.DecompressionBombError
        ):  # its size holds its place while it loads
            width, height = Image.open(io.BytesIO(table.simulator.download(attachment["url"]))).size
            alt = attachment.get("description") or attachment["filename"]
            return shown | {"alt": alt, "width": width, "height": height}
    return shown


def view(table: LocalTable, record: dict[str, Any]) -> dict[str, Any]:
    bot = table.simulator.env.bot.user
    players = (*table.players.values(), *table.departed.values())
    names = {bot.id: "Zorome"} | {each.id: each.name for each in players}
    asked = record["interaction_metadata"] or {}
    shown = {
        "id": str(record["id"]),
        "author": names.get(record["author_id"], "Zorome"),
        "time": record["timestamp"],
        "asker": asked.get("user", {}).get("username", ""),
        "command": asked.get("name", ""),
        "isSlash": asked.get("name") not in table.simulator.message_commands(),
        "isPrivate": bool(record["flags"] & 64),
        "files": [_file(table, each) for each in record["attachments"]],
        "rows": [row["components"] for row in record["components"]],
        "embeds": [
            {
                "html": html(embed.get("description", ""), names),
                "colour": f"#{embed.get('color', 0):06x}",
                "footer": embed.get("footer", {}).get("text", ""),
            }
            for embed in record["embeds"]
        ],
    }
    if record["author_id"] == bot.id:
        return shown | {"html": html(record["content"], names)}
    return shown | {"text": record["content"].replace(bot.mention, "@Zorome")}
