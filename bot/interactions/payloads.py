"""Turns replies into discord.py's arguments, always within Discord's limits."""

import io
from collections.abc import Sequence
from typing import Any

import discord

from bot.presentation.i18n import Words
from bot.presentation.replies import Button, File, Form, Menu, Reply

_CONTENT, _DESCRIPTION, _FOOTER, _LABEL, _ALT, _FORM_LABEL = 2000, 4000, 1000, 80, 1024, 45


def _length(text: str) -> int:
    return len(text.encode("utf-16-le", "replace")) // 2


def _clip(text: str, limit: int) -> str:
    if _length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
    )


def _shorten(reply: Reply, t: Words, file_limit: int) -> tuple[str, list[File]]:
    # A reply can run to megabytes, and this is on the event loop: no slow pass over the whole.
    whole = "\n".join(reply.lines)
    if _length(whole[: _DESCRIPTION + 1]) <= _DESCRIPTION:
        return whole, []
    body = b"\n".join([reply.headline.encode("utf-8-sig"), whole.encode(), b""])
    # No UTF-8 holds this byte, so it can stand for an escaped backslash.
    body = body.replace(b"\\\\", b"\xff").replace(b"**", b"").replace("\u200b".encode(), b"")
    plain = body.translate(bytes.maketrans(b"\xff", b"\\"), delete=b"\\")
    notice = t("shortened") if len(plain) <= file_limit else "…"
    kept, room = [], _DESCRIPTION - _length(notice)
    for line in reply.lines:
        room -= _length(line) + 1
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
        embed = discord.Embed(description=description or None, colour=int(reply.tone))
        if footer:
            embed.set_footer(text=_clip(footer.strip(), _FOOTER))
        if reply.chart and reply.chart in files:
            embed.set_image(url=f"attachment://{reply.chart.name}")
        embeds.append(embed)
    arguments: dict[str, Any] = {"content": _clip(reply.headline, _CONTENT), "embeds": embeds}
    if reply.buttons or edit:
        arguments["view"] = _view(reply.buttons)
    if files or edit:
        arguments["attachments" if edit else "files"] = [
            discord.File(io.BytesIO(f.data), f.name, description=f.alt and _clip(f.alt, _ALT))
            for f in files
        ]
    if not edit:
        arguments["ephemeral"] = reply.private
    return arguments


def _view(rows: Sequence[Sequence[Button] | Menu]) -> discord.ui.View | None:
    if not rows:
        return None
    view = discord.ui.View(timeout=None)
    for row, buttons in enumerate(rows):
        if isinstance(buttons, Menu):
            view.add_item(_select(buttons, row))
            continue
        for button in buttons:
            view.add_item(
                discord.ui.Button(
                    label=_clip(button.label, _LABEL),
                    custom_id=button.address,
                    style=getattr(discord.ButtonStyle, button.style.value),
                    disabled=button.disabled,
                    row=row,
                )
            )
    view.stop()  # clicks are routed by address, so discord.py need not hold on to it
    return view


def _select(menu: Menu, row: int) -> "discord.ui.Select[Any]":
    options = [discord.SelectOption(label=_clip(text, 100), value=v) for text, v in menu.options]
    ends = (menu.options[place][0].partition(" · ")[0] for place in (0, -1))
    placeholder = _clip(menu.prompt or " … ".join(ends), 100)
    return discord.ui.Select(
        custom_id=menu.address, options=options, placeholder=placeholder, row=row
    )


def modal(form: Form) -> discord.ui.Modal:
    dialog = discord.ui.Modal(title=_clip(form.title, _FORM_LABEL), custom_id=form.address)
    for field in form.fields:
        entry: discord.ui.TextInput[Any] = discord.ui.TextInput(
            custom_id=field.name,
            default=field.value[: field.limit] or None,
            placeholder=field.hint,
            required=field.required,
            max_length=field.limit,
            style=discord.TextStyle.paragraph if field.long else discord.TextStyle.short,
        )
        dialog.add_item(discord.ui.Label(text=_clip(field.label, _FORM_LABEL), component=entry))
    dialog.stop()
    return dialog
