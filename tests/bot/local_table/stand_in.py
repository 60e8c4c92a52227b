"""A message command and a form with an upload, which say back what they were sent."""

import discord
from discord import app_commands


async def add_stand_ins(game):
    async def imported(interaction: discord.Interaction, message: discord.Message):
        files = [(each.filename, len(await each.read())) for each in message.attachments]
        await interaction.response.send_message(f"read {message.content!r} {files}", ephemeral=True)

    @app_commands.command(name="upload", description="A form")
    async def upload(interaction: discord.Interaction):
        form = discord.ui.Modal(title="Upload", custom_id="stand-in")
        for field in (
            discord.ui.FileUpload(custom_id="sheet", required=False),
            discord.ui.TextInput(custom_id="name", default="Aki"),
        ):
            form.add_item(discord.ui.Label(text=field.custom_id.title(), component=field))
        form.stop()
        await interaction.response.send_modal(form)

    async def serve(interaction, dispatcher):
        if interaction.data["custom_id"] != "stand-in":
            return await own(interaction, dispatcher)
        files = interaction.data.get("resolved", {}).get("attachments", {}).values()
        name = interaction.data["components"][1]["component"]["value"]
        sizes = [(each["filename"], each["size"]) for each in files]
        return await interaction.response.send_message(f"got {name} {sizes}")

    bot = game.bot
    own, bot.router.serve = bot.router.serve, serve
    menu = app_commands.ContextMenu(name="Import into Zorome", callback=imported)
    bot.tree.add_command(menu, override=True)
    bot.tree.add_command(upload)
    await bot.tree.set_translator(None)
    await bot.tree.sync()
