"""/mydata: everything that is stored about a player."""

from bot.cogs.meta import service
from bot.common.downloads import download
from bot.interactions.cog import GroupCog, command, route
from bot.interactions.request import Request
from bot.presentation.replies import Button, Reply, Style, address
from rules.errors import Refusal


class MyData(GroupCog, name="mydata"):
    @command(private=True)
    async def export(self, request: Request) -> Reply:
        headline = request.words("mydata-exported")
        return await download(request, headline, "zorome-data.json", service.personal_data(request))

    @command(private=True)
    async def delete(self, request: Request) -> Reply:
        t = request.words
        where = address("mydata.delete", t, request.user_id)
        confirm = Button(t("mydata-button-delete"), where, Style.DANGER)
        cancel = Button(t("button-cancel"), address("cancel", t))
        return Reply(t("mydata-confirm"), buttons=[[confirm, cancel]], private=True)

    @route("mydata.delete")
    async def on_delete(self, request: Request, user: int) -> Reply:
        if user != request.user_id:
            raise Refusal("button-not-yours")
        await service.forget(request)
        return Reply(request.message_words("mydata-deleted"), private=True, replaces=True)
