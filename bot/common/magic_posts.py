"""The messages of a Magic game that an undo makes untrue."""

from bot.presentation.i18n import Words
from bot.presentation.replies import Amendment, Button, Reply, address


def move_subject(interaction_id: int) -> tuple[str, int]:
    return "mtg.move", interaction_id


def board_subject(channel_id: int) -> tuple[str, int]:
    return "mtg.board", channel_id


def taken_back(interaction_id: int) -> Amendment:
    return Amendment(move_subject(interaction_id), lambda t: Reply(t("mtg-was-undone")))


def outdated(channel_id: int) -> Amendment:
    def render(t: Words) -> Reply:
        again = Button(t("mtg-button-board"), address("mtg.board", t))
        return Reply(t("mtg-board-outdated"), buttons=[[again]])

    return Amendment(board_subject(channel_id), render)
