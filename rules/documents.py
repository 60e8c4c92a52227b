"""What every import asks first: is this JSON, XML or an address, and so no plain text."""

import json
import re
from typing import Any, Literal

from rules.errors import Refusal

Markup = Literal["json", "xml", "address"]

_MARKUP = re.compile(
    r"""(?P<json>\{\s*(?:["“][^\n]{0,200}?["”]\s*:|\}\Z)"""
    r"""|\[\s*(?:\{\s*["}]|\[\s*(?:"|\d++ ?[,\]])|"|\]\Z))"""
    r"|(?P<xml><(?:\?xml|!|[a-zA-Z][\w:.-]*[\s>/](?=(?s:.*)</)))"
    r"|(?P<address><?(?:https?://|www\.|[a-z\d.-]+\.(?:com|net|org|jp|io|app|co)/)\S*\Z)"
)
_ESCAPED_CONTROL = re.compile(
    r"(\\\\)|\\b|\\u(?:00(?:0[0-8ef]|1[\da-f]|7f|[89][\da-f])|202[a-e]|206[6-9])", re.I
)


def markup_of(text: str) -> Markup | None:
    found = _MARKUP.match(text)
    kinds: tuple[Markup, ...] = ("json", "xml", "address")
    return next((kind for kind in kinds if found and found[kind]), None)


def read_json(text: str) -> Any:
    """Parses it, less the control characters and half surrogates that only JSON can hold."""
    try:
        document = json.loads(_ESCAPED_CONTROL.sub(r"\1", text), strict=False)
        return json.loads(json.dumps(document, ensure_ascii=False).encode(errors="replace"))
    except json.JSONDecodeError as error:
        raise Refusal("char-bad-json", line=error.lineno, column=error.colno) from None
    except (RecursionError, ValueError):
        raise Refusal("file-too-deep") from None
