"""/mtg deck."""

from dataclasses import replace
from pathlib import PurePath

from bot.cogs.magic import deck_view, service
from bot.cogs.magic.completion import card_names, deck_names, own_deck_names
from bot.cogs.magic.importing import Correction, Reading, import_deck, paste_form
from bot.cogs.magic.names import deck_name, mark_notes
from bot.cogs.magic.table.service import reveal_deck
from bot.common.downloads import not_sent
from bot.common.pasting import Importer, Importing, only_file, require_whole
from bot.interactions.cog import command, completes, group, route
from bot.interactions.options import Attachment, Name, Player, Upload
from bot.interactions.request import Request
from bot.presentation.replies import Button, Form, Reply, address
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.magic.cards import Deck, critical_count
from rules.magic.decklist import MAX_BYTES, is_decklist


async def _from_file(request: Request, file: Attachment, name: str) -> Reply:
    return await import_deck(request, await file.read(MAX_BYTES), name, PurePath(file.name).stem)


async def _shown(request: Request, deck: Deck) -> Reply:
    t = request.words
    cards = await request.compute(deck_view.card_lines, deck, t, quick=service.is_small(deck))
    lines = [*deck_view.summary_lines(deck, t), *cards, *deck_view.outside_lines(deck, t)]
    headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
    return Reply(headline, lines, footer=t("mtg-credit"))


class DeckCommands(Importing):
    deck = group("deck")

    @property
    def importers(self) -> list[Importer]:
        return [Importer("deck", import_deck, is_decklist)]

    @command("import", group=deck, private=True)
    async def import_(
        self, request: Request, file: Upload | None = None, name: Name = ""
    ) -> Reply | Form:
        if file is None:
            return paste_form(request.words, name)
        return await _from_file(request, file, name)

    @route("mtg.import")
    async def on_paste(
        self, request: Request, key: str, *, list: str, name: str, file: Attachment | None = None
    ) -> Reply:
        request.private, fallback, kept = True, "", ""
        if key:
            correction = await Correction.recall(request, key)
            fallback, kept = correction.fallback, correction.kept
        elif file := only_file(file, list):
            return await _from_file(request, file, name)
        else:
            await require_whole(request, "deck", name, list)
        return await import_deck(request, f"Deck\n{kept}\n{list}" if kept else list, name, fallback)

    @route("mtg.reading")
    async def on_reading(self, request: Request, key: str) -> Reply:
        asked = await Reading.recall(request, key)
        return await import_deck(
            request, f"Deck\n{asked.text}", asked.name, asked.fallback, asked.notes, asked.replaces
        )

    @route("mtg.correct")
    async def on_correct(self, request: Request, key: str) -> Form:
        correction = await Correction.recall(request, key)
        return paste_form(request.words, correction.name, correction.text, key)

    @command(group=deck, private="private")
    @completes(name=deck_names)
    async def show(
        self, request: Request, name: Name = "", private: bool = False, player: Player | None = None
    ) -> Reply:
        t = request.words
        buttons, is_own = [], not player or player.id == request.user_id
        if not player or is_own:
            deck, seat = await service.load_deck(request, name), await service.load_seat(request)
            if seat.game and seat.game.keeps_secret(seat.user, deck if name else seat.deck):
                request.private = True
                where = address("mtg.deck.reveal", t, seat.game.id, seat.deck.fingerprint)
                buttons = [[Button(t("mtg-button-reveal-deck"), where)]] if not name else []
                deck = deck if name else seat.deck
            elif not request.private:
                await service.showed(request, deck)
        elif name:
            raise Refusal("mtg-only-their-active-deck")
        else:
            deck = (await service.load_seat(request, player.id)).deck
        reply = await _shown(request, deck)
        notes = await service.game_notes(request, deck) if is_own and not name else []
        return replace(
            reply, lines=[*notes, *reply.lines], buttons=buttons, private=request.private
        )

    @route("mtg.deck.reveal")
    async def on_reveal_deck(self, request: Request, game: int, deck: str) -> Reply:
        return await _shown(request, await reveal_deck(request, game, deck))

    @command("list", group=deck, private=True)
    async def list_decks(self, request: Request) -> Reply:
        t = request.words
        names = await service.deck_names(request)
        lines = [
            f"▶️ **{escape(name)}** {t('mtg-active')}" if active else f"▫️ {escape(name)}"
            for name, active in names.items()
        ]
        footer = "" if any(names.values()) else t("mtg-using-sample")
        return Reply(t("mtg-decks", count=len(names)), lines, footer=footer, private=True)

    @command(group=deck)
    @completes(name=deck_names)
    async def use(self, request: Request, name: Name) -> Reply:
        await service.hide_if_unplayed(request, await service.load_deck(request, name))
        deck, t = await service.use_deck(request, name), request.words
        about = {"player": escape(request.name), "name": deck_name(deck, t)}
        notes = await service.game_notes(request, deck)
        return Reply(t("mtg-using", cards=deck.size, **about), notes, private=request.private)

    @command(group=deck, private=True)
    @completes(name=deck_names)
    async def export(self, request: Request, name: Name = "") -> Reply:
        deck, t = await service.load_deck(request, name), request.words
        headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
        files = [deck_view.described_file(deck), deck_view.plain_file(deck)]
        return Reply(
            headline, [t("mtg-exported")], files=files, private=True, without_files=not_sent(t)
        )

    @command(group=deck, private=True)
    @completes(name=own_deck_names)
    async def delete(self, request: Request, name: Name) -> Reply:
        (deck, active), t = await service.delete_deck(request, name), request.words
        headline = t("mtg-deleted", name=escape(deck.name), active=deck_name(active, t))
        return Reply(headline, files=[deck_view.described_file(deck)], private=True)

    @command(group=deck)
    @completes(
        first=card_names, second=card_names, third=card_names, fourth=card_names, fifth=card_names
    )
    async def keys(
        self,
        request: Request,
        first: str = "",
        second: str = "",
        third: str = "",
        clear: bool = False,
        fourth: str = "",
        fifth: str = "",
    ) -> Reply:
        names, t = [name for name in (first, second, third, fourth, fifth) if name], request.words
        await service.hide_if_unplayed(request, deck := await service.load_deck(request, ""))
        table = (await service.load_seat(request)).table
        deck = await service.set_keys(request, deck, names) if names or clear else deck
        lines = deck_view.key_lines(deck, t) or [t("mtg-no-keys", count=critical_count(deck.size))]
        lines += mark_notes(deck, table, t) if table.is_modern else [t("mtg-keys-need-2018")]
        lines += await service.game_notes(request, deck)
        headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
        return Reply(headline, lines, private=request.private)
