"""Turns replies into discord.py's arguments, always within Discord's limits."""

import io
from typing import Any

import discord

from bot.interactions.components import Panel, Rows
from bot.presentation.i18n import Words
from bot.presentation.replies import Field, File, Form, Reply
from bot.presentation.text import clip, length

_CONTENT, _DESCRIPTION, _FOOTER, _ALT, _FORM_LABEL = 2000, 4000, 1000, 1024, 45


def _shorten(reply: Reply, t: Words, file_limit: int) -> tuple[str, list[File]]:
    # A reply can run to megabytes, and this is on the event loop: no slow pass over the whole.
    whole = "\n".join(reply.lines)
    if length(whole[: _DESCRIPTION + 1]) <= _DESCRIPTION:
        return whole, []
    body = b"\n".join([reply.headline.encode("utf-8-sig"), whole.encode(), b""])
    # No UTF-8 holds this byte, so it can stand for an escaped backslash.
    body = body.replace(b"\\\\", b"\xff").replace(b"**", b"").replace("\u200b".encode(), b"")
    plain = body.translate(bytes.maketrans(b"\xff", b"\\"), delete=b"\\")
    notice = t("shortened") if len(plain) <= file_limit else "…"
    kept, room = [], _DESCRIPTION - length(notice)
    for line in reply.lines:
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return "\n".join([*kept, notice]), [File("reply.txt", plain)]


def message(reply: Reply, t: Words, *, file_limit: int, edit: bool = False) -> dict[str, Any]:
    description, overflow = _shorten(reply, t, file_limit)
    wanted = [*filter(None, [reply.chart]), *reply.files, *overflow]
    files = [file for file in wanted if len(file.data) <= file_limit]
    footer = f"{reply.footer} {t('file-left-out')}" if len(files) < len(wanted) else reply.footer
    embeds = []
    if description or footer or reply.chart in files:
        embed: dict[str, Any] = {"type": "rich", "color": int(reply.tone)}
        if description:
            embed["description"] = description
        if footer:
            embed["footer"] = {"text": clip(footer.strip(), _FOOTER)}
        if reply.chart and reply.chart in files:
            embed["image"] = {"url": f"attachment://{reply.chart.name}"}
        embeds.append(Panel(embed))
    arguments: dict[str, Any] = {"content": clip(reply.headline, _CONTENT), "embeds": embeds}
    if reply.buttons or edit:
        arguments["view"] = Rows(reply.buttons) if reply.buttons else None
    if files or edit:
        arguments["attachments" if edit else "files"] = [
            discord.File(io.BytesIO(f.data), f.name, description=f.alt and clip(f.alt, _ALT))
            for f in files
        ]
    if not edit:
        arguments["ephemeral"] = reply.private
        if reply.pings:
            users = [discord.Object(reply.pings)]
            arguments["allowed_mentions"] = discord.AllowedMentions(
                everyone=False, roles=False, users=users
            )
    return arguments


def _entry(field: Field) -> discord.ui.Item[Any]:
    if field.is_file:
        return discord.ui.FileUpload(custom_id=field.name, required=field.required)
    return discord.ui.TextInput(
        custom_id=field.name,
        default=field.value[: field.limit] or None,
        placeholder=field.hint,
        required=field.required,
        max_length=field.limit,
        style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
    )


def modal(form: Form) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=clip(form.title, _FORM_LABEL), custom_id=form.address)
    for field in form.fields:
        label = clip(field.label, _FORM_LABEL)
        dialog.add_item(discord.ui.Label(text=label, component=_entry(field)))
    dialog.stop()
    return dialog
