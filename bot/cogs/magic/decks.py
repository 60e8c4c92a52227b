"""/mtg deck."""

from pathlib import PurePath

from bot.cogs.magic import deck_view, service
from bot.cogs.magic.completion import card_names, deck_names, own_deck_names
from bot.cogs.magic.importing import Correction, Reading, import_deck, paste_form
from bot.cogs.magic.names import deck_name
from bot.common.downloads import not_sent
from bot.common.pasting import Importer, Importing, only_file, require_whole
from bot.interactions.cog import command, completes, group, route
from bot.interactions.options import Attachment, Name, Player, Upload
from bot.interactions.request import Request
from bot.presentation.replies import Form, Reply
from bot.presentation.text import escape
from rules.errors import Refusal
from rules.magic.decklist import MAX_BYTES, is_decklist


async def _from_file(request: Request, file: Attachment, name: str) -> Reply:
    return await import_deck(request, await file.read(MAX_BYTES), name, PurePath(file.name).stem)


class DeckCommands(Importing):
    deck = group("deck")

    @property
    def importers(self) -> list[Importer]:
        return [Importer("deck", import_deck, is_decklist)]

    @command("import", group=deck)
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
        fallback = kept = ""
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
        if not player or player.id == request.user_id:
            deck = await service.load_deck(request, name)
        elif name:
            raise Refusal("mtg-only-their-active-deck")
        else:
            deck = (await service.load_seat(request, player.id)).deck
        cards = await request.compute(deck_view.card_lines, deck, t, quick=service.is_small(deck))
        lines = [*deck_view.summary_lines(deck, t), *cards]
        headline = t("mtg-deck", name=deck_name(deck, t), cards=deck.size)
        return Reply(headline, lines, footer=t("mtg-credit"), private=private)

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
        deck, t = await service.use_deck(request, name), request.words
        player = escape(request.name)
        return Reply(t("mtg-using", player=player, name=deck_name(deck, t), cards=deck.size))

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
    @completes(first=card_names, second=card_names, third=card_names)
    async def keys(
        self,
        request: Request,
        first: str = "",
        second: str = "",
        third: str = "",
        clear: bool = False,
    ) -> Reply:
        names, t = [name for name in (first, second, third) if name], request.words
        seat = await service.load_seat(request)
        deck = await service.set_keys(request, seat.deck, names) if names or clear else seat.deck
        lines = deck_view.key_lines(deck, t) or [t("mtg-no-keys")]
        if not seat.table.has_key_cards:
            lines.append(t("mtg-keys-need-2018"))
        return Reply(t("mtg-deck", name=deck_name(deck, t), cards=deck.size), lines)
