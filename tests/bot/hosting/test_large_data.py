"""What a button stores is capped, and a large export arrives whole or says that it did not."""

import io
import json
import random
import re
import zipfile

import pytest

from storage.database import Scope


async def test_a_huge_secret_roll_stores_its_totals_and_little_else(game):
    rolled = await game.ok("/roll dice:2000d1000000 repeat:100 secret:true")
    totals = re.findall(r"\] = (\d+)", rolled.files[0][1].decode())
    bodies = await game.database.glance().rows("SELECT body FROM memos")
    size = sum(len(body.encode()) for (body,) in bodies)
    revealed = (await game.ok("click reveal")).text
    assert size <= 16_000 and len(totals) == 100
    assert ", ".join(totals) in revealed and "too many dice to keep" in revealed


async def test_a_failed_import_too_long_to_keep_offers_no_form(game, tmp_path):
    lines = [f"1 {random.Random(n).randbytes(20).hex()} {{R}}" for n in range(1000)]
    (tmp_path / "deck.txt").write_text("\n".join([*lines, "1 Nonesuch"]))
    answer = await game(f"/mtg deck import file:{tmp_path / 'deck.txt'}")
    assert "Nonesuch" in answer.text and not answer.buttons and "form" not in answer.text


@pytest.fixture
async def hoard(game):
    """3 MB of text, which compresses to a little over half."""
    texts = [random.Random(seed).randbytes(5000).hex() for seed in range(300)]
    async with game.database.write(scope := Scope.user(game.table.actor.id)) as transaction:
        rows = [(f"{n:03}", game.table.actor.id, text) for n, text in enumerate(texts)]
        await transaction.write_each(scope, "INSERT INTO memos VALUES ($1, $2, 1, $3, 0)", rows)
    return texts


@pytest.mark.parametrize(
    ("limit", "names"),
    [(10 << 20, ["zip"]), (700_000, ["zip.001", "zip.002", "zip.003"])],
)
async def test_a_large_export_is_compressed_and_split(game, hoard, limit, names):
    with game.amending(lambda payload: payload.update(attachment_size_limit=limit)):
        answer = await game.ok("/mydata export")
    assert [name for name, _ in answer.files] == [f"zorome-data.{name}" for name in names]
    assert answer.private and answer.text.count("everything") == 1
    with zipfile.ZipFile(io.BytesIO(b"".join(data for _, data in answer.files))) as archive:
        data = json.loads(archive.read("zorome-data.json"))
    assert sorted(memo["text"] for memo in data["text_behind_buttons"]) == sorted(hoard)


async def test_an_export_that_cannot_be_sent_claims_nothing(game, hoard):
    with game.amending(lambda payload: payload.update(attachment_size_limit=100_000)):
        assert "nothing was sent" in await game.refused("/mydata export")


async def test_a_part_that_is_refused_withholds_the_claim(game, hoard):
    game.env.inject_error("POST", "/webhooks/*", status=413, code=40005)
    with game.amending(lambda payload: payload.update(attachment_size_limit=700_000)):
        answer = await game("/mydata export")
    assert len(answer.files) == 1 and "everything" not in answer.text
    assert "could not be attached" in answer.text
