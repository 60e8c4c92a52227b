"""/mtg deck."""

import json
from pathlib import PurePath

import discord
from discord import app_commands

from bot.cogs.magic import deck_view, service
from bot.cogs.magic.importing import import_deck, paste_form
from bot.cogs.magic.names import card_name, deck_name, deck_names
from bot.options import MAX_CHOICE_LENGTH, Interaction, Name, matching
from bot.replies import Form, Reply
from bot.request import Request
from bot.responder import NETWORK_ERRORS
from bot.routing import command, route
from bot.text import escape
from rules.errors import Refusal
from rules.magic.building import mark_keys
from rules.magic.decklist import MAX_BYTES


async def _card_names(interaction: Interaction, typed: str) -> list[app_commands.Choice[str]]:
    request = Request(interaction)
    deck = (await service.load_seat(request)).deck
    names = {card_name(entry.card, request.words): 0 for entry in deck.entries}
    return matching([name for name in names if len(name) <= MAX_CHOICE_LENGTH], typed)


class DeckCommands:
    deck = app_commands.Group(name="deck", description="…")

    @command("import", group=deck)
    async def import_(
        self, request: Request, file: discord.Attachment | None = None, name: Name = ""
    ) -> Reply | Form:
        if file is None:
            return paste_form(request.words, name)
        if file.size > MAX_BYTES:
            raise Refusal("mtg-file-too-big", megabytes=MAX_BYTES >> 20)
        try:
            data = await file.read()
        except NETWORK_ERRORS:
            raise Refusal("mtg-download-failed") from None
        return await import_deck(request, data, name, PurePath(file.filename).stem)

    @route("mtg.import")
    async def on_paste(self, request: Request, key: str, *, list: str, name: str) -> Reply:
        fallback = kept = ""
        if key:
            _, fallback, _, kept = json.loads(await request.recall(key, owner_only=True))
        return await import_deck(request, f"Deck\n{kept}\n{list}" if kept else list, name, fallback)

    @route("mtg.correct")
    async def on_correct(self, request: Request, key: str) -> Form:
        name, _, text, _ = json.loads(await request.recall(key, owner_only=True))
        return paste_form(request.words, name, text, key)

    @command(group=deck)
    @app_commands.autocomplete(name=deck_names)
    async def show(self, request: Request, name: Name = "", private: bool = False) -> Reply:
        deck, t = await service.load_deck(request, name), request.words
        lines = [*deck_view.summary_lines(deck, t), *deck_view.card_lines(deck, t)]
        headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
        return Reply(headline, lines, footer=t("mtg-credit"), private=private)

    @command("list", group=deck, private=True)
    async def list_decks(self, request: Request) -> Reply:
        t = request.words
        async with request.read() as transaction:
            names = await transaction.magic.deck_names(request.user_id)
        lines = [
            f"▶️ **{escape(name)}** {t('mtg-active')}" if active else f"▫️ {escape(name)}"
            for name, active in names.items()
        ]
        footer = "" if any(names.values()) else t("mtg-using-sample")
        return Reply(t("mtg-decks", count=len(names)), lines, footer=footer, private=True)

    @command(group=deck)
    @app_commands.autocomplete(name=deck_names)
    async def use(self, request: Request, name: Name) -> Reply:
        async with request.change() as transaction:
            deck, t = await service.deck_in(transaction, request, name), request.words
            await transaction.magic.activate(request.user_id, deck.name)
        player = escape(request.name)
        return Reply(t("mtg-using", player=player, name=deck_name(deck, t), cards=deck.size))

    @command(group=deck, private=True)
    @app_commands.autocomplete(name=deck_names)
    async def export(self, request: Request, name: Name = "") -> Reply:
        deck, t = await service.load_deck(request, name), request.words
        headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
        files = [deck_view.described_file(deck), deck_view.plain_file(deck)]
        return Reply(headline, [t("mtg-exported")], files=files, private=True)

    @command(group=deck, private=True)
    @app_commands.autocomplete(name=deck_names)
    async def delete(self, request: Request, name: Name) -> Reply:
        async with request.change() as transaction:
            deck, t = await service.deck_in(transaction, request, name), request.words
            if not deck.name:
                raise Refusal("mtg-sample-is-fixed")
            await transaction.magic.delete_deck(request.user_id, deck.name)
            active = (await service.seat_in(transaction, request)).deck
        headline = t("mtg-deleted", name=escape(deck.name), active=deck_name(active, t))
        return Reply(headline, files=[deck_view.described_file(deck)], private=True)

    @command(group=deck)
    @app_commands.autocomplete(first=_card_names, second=_card_names, third=_card_names)
    async def keys(
        self,
        request: Request,
        first: str = "",
        second: str = "",
        third: str = "",
        clear: bool = False,
    ) -> Reply:
        names, t = [name for name in (first, second, third) if name], request.words
        async with request.change() as transaction:
            seat = await service.seat_in(transaction, request)
            deck = seat.deck
            if names or clear:
                deck = mark_keys(deck, names)
                if not deck.name:  # the sample is everyone's, so the player gets a copy
                    deck = await service.with_free_name(
                        transaction, request, deck, service.SAMPLE_NAME
                    )
                await transaction.magic.save_deck(request.user_id, deck)
                await transaction.magic.activate(request.user_id, deck.name)
        lines = deck_view.key_lines(deck, t) or [t("mtg-no-keys")]
        lines += [t("mtg-keys-need-2018")] * (not seat.table.has_key_cards)
        return Reply(t("mtg-deck", name=deck_name(deck, t), cards=deck.size), lines)
