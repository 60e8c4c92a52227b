"""The command line, in real processes."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.settings import read_settings
from tests.support import ROOT


def zorome(folder, *arguments, lines=(), program=("-m", "bot"), **settings):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "ZOROME_DATABASE": "z.db"} | settings
    return subprocess.run(
        [sys.executable, *program, *arguments],
        input="\n".join(lines),
        capture_output=True,
        encoding="utf-8",
        cwd=folder,
        env=environment,
        timeout=120,
    )


def play(folder, lines, *arguments):
    done = zorome(folder, "play", "--json", *arguments, lines=lines)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


def one_line_failure(done):
    assert done.returncode == (
        78 if done.args[-1].endswith(("bot", "main()")) else 1
    )  # the bot, or another verb
    (line,) = done.stderr.splitlines()
    return line


def test_a_missing_token_points_to_play(tmp_path):
    line = one_line_failure(zorome(tmp_path))
    assert "DISCORD_TOKEN" in line and "zorome play" in line


@pytest.mark.parametrize("name", ["ZOROME_DEV_GUILD", "ZOROME_LOG_LEVEL", "ZOROME_SCRYFALL_URL"])
def test_a_bad_setting_is_named(tmp_path, name):
    assert name in one_line_failure(zorome(tmp_path, **{name: "nonsense"}))


def test_an_unwritable_database_is_named(tmp_path):
    (tmp_path / "file").touch()
    done = zorome(tmp_path, DISCORD_TOKEN="t", ZOROME_DATABASE="file/z.db")
    assert "z.db" in one_line_failure(done)


def test_another_programs_database_is_refused(tmp_path):
    with closing(sqlite3.connect(tmp_path / "z.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    assert "another program" in one_line_failure(zorome(tmp_path, DISCORD_TOKEN="t"))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_an_env_file_reads_the_same_however_it_was_saved(tmp_path, encoding, newline):
    lines = ['DISCORD_TOKEN = "Bot abc.def"', "# メモ", "ZOROME_DEV_GUILD=１２３ ", "ZOROME_TYPO=1"]
    path = tmp_path / ".env"
    path.write_bytes(newline.join([*lines, "ZOROME_DATABASE=卓.db"]).encode(encoding))
    settings, (note,), _, _ = read_settings(path)
    assert settings.token.get_secret_value() == "abc.def"
    assert (settings.dev_guild, settings.database) == (123, Path("卓.db"))
    assert note.startswith("ZOROME_TYPO is not a setting")


@pytest.mark.parametrize(
    ("saved", "expected"),
    [
        ("ZOROME_CHAT=時々\n".encode("utf-16"), "ZOROME_CHAT"),
        (bytes(range(256)), "not a text file"),
    ],
)
def test_the_bot_reads_its_env_file_without_keeping_the_decoder(tmp_path, saved, expected):
    (tmp_path / ".env").write_bytes(saved)
    code = (
        "import atexit, sys, bot.cli; atexit.register(lambda: print(*sys.modules)); bot.cli.main()"
    )
    done = zorome(tmp_path, program=("-c", code))
    assert expected in one_line_failure(done)
    assert {"chardet", "bot.settings"} & set(done.stdout.split()) == {"bot.settings"}


def test_a_bad_token_is_not_echoed(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=my secret")
    (wrong,) = read_settings(tmp_path / ".env").wrong
    assert "DISCORD_TOKEN" in wrong and "secret" not in wrong


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("ZOROME_DATABASE=a.dbDISCORD_TOKEN={}", ["backup", "b.db"]),
        ("ZOROME_SYSTEMS={}", []),
        ("{}=", []),
        ("{}=x", []),
        ("", ["{}"]),
        ("", ["--token={}"]),
        ("", ["restore", "{}"]),
    ],
)
def test_a_token_in_the_wrong_place_is_not_echoed(tmp_path, line, arguments):
    token = ".".join(["M" * 26, "G" * 6, "s3cret" * 6])
    (tmp_path / ".env").write_text(line.format(token))
    done = zorome(tmp_path, *(each.format(token) for each in arguments))
    assert done.returncode and "s3cret" not in (done.stdout + done.stderr).lower()


@pytest.mark.parametrize(
    ("line", "arguments"),
    [
        ("ZOROME_DATA=postgresql://me:s3cret@db/dice", ["backup", "b.db"]),
        ("ZOROME_SYSTEMS=host=db password=s3cret", ["backup", "b.db"]),
        ("", ["copy", "a.db", "host=db", "password=my s3cret"]),
        ("", ["password=s3cret"]),
        ("", ["mysql://me:s3cret@db/dice"]),
    ],
)
def test_nor_is_a_password(tmp_path, line, arguments):
    (tmp_path / ".env").write_text(line)
    done = zorome(tmp_path, *arguments)
    assert done.returncode and "s3cret" not in done.stdout + done.stderr


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ('ZOROME_DATABASE="postgresql://db/dice', "Close its quotes"),
        ("ZOROME_DATABASE=${{Postgres.DATABASE_URL}}", "names no variable"),
        ("ZOROME_DATA=${NO_SUCH}", "names no variable"),
        ("ZOROME_DATABASE=new/", "a folder goes in"),
        ("export ZOROME_CHAT='all' please", "Close its quotes"),
        ("ZOROME_DATABASE=postgresql://me:[YOUR-PASSWORD]@db/dice", "placeholder"),
    ],
)
def test_a_setting_that_cannot_be_read_never_becomes_its_default(tmp_path, line, cause):
    (tmp_path / ".env").write_text(line)
    assert [cause in each for each in read_settings(tmp_path / ".env").wrong] == [True]


@pytest.mark.parametrize("name", [".env", ".env.example"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_token_that_is_not_read_is_pointed_out(tmp_path, name, encoding):
    (tmp_path / name).write_text(f"#DISCORD_TOKEN={'M' * 26}.{'G' * 6}.{'s' * 36}", encoding)
    (note,) = read_settings(tmp_path / ".env").notes
    assert note.startswith(f"The token in {name} is not")


def test_the_env_file_is_read_before_aiohttp_fixes_its_certificates(tmp_path):
    (tmp_path / ".env").write_text("SSL_CERT_FILE=proxy.pem")
    code = (
        "import os, ssl, bot.cli; ssl.create_default_context = lambda *_, **__:"
        " exit(os.environ.get('SSL_CERT_FILE')); os.environ.pop('SSL_CERT_FILE', 0); bot.cli.main()"
    )
    for verb in ([], ["doctor"]):
        done = zorome(tmp_path, *verb, program=("-c", code), DISCORD_TOKEN="a.b")
        assert done.stderr.splitlines()[-1] == "proxy.pem"


def test_the_example_env_file_names_every_setting():
    settings, notes, wrong, _ = read_settings(ROOT / ".env.example")
    text = (ROOT / ".env.example").read_text("utf-8")
    assert settings.token is None and not notes + wrong
    assert all(f"ZOROME_{n.upper()}=" in text for n in type(settings).model_fields if n != "token")


def test_json_has_one_line_per_command_click_and_fill(tmp_path):
    lines = ["dice 56 3", "/ae roll 46", "as bob", "lang ja", "", "click REROLL TENS", "/40k odds"]
    lines += ['fill target:"T9 2+ 4++ 4+++"', "/ae roll", "/nope", "click nothing", "fill"]
    roll, click, form, odds, *errors = play(tmp_path, lines)
    assert set(roll) == {"text", "private", "buttons", "files"}
    assert "rerolled by bob" in click["text"] and form["private"]
    assert "10.37" in odds["text"]
    assert Path(odds["files"][0]).read_bytes().startswith(b"\x89PNG")
    assert [list(error) for error in errors] == [["error"]] * 4


def test_a_seed_repeats_the_dice(tmp_path):
    lines = ["/ae roll 50", "/mtg check red 1"] * 3
    first = play(tmp_path, lines, "--seed", "7")
    assert first == play(tmp_path, lines, "--seed", "7") != play(tmp_path, lines, "--seed", "8")


def test_a_database_carries_the_table_and_its_buttons_to_the_next_run(tmp_path):
    play(tmp_path, ["dice 56 8", "/ae roll 46", "as bob", "/ae reroll tens"], "--db", "t.db")
    lines = ["as carol", "as bob", "dice 3", "click reroll tens", "/ae status"]
    click, status = play(tmp_path, lines, "--db", "t.db")
    assert "**Success** · 36" in click["text"] and "**bob**: 4 Will" in status["text"]


def test_installing_systems_without_node_says_how_to_get_it(tmp_path):
    line = one_line_failure(zorome(tmp_path, "systems", "install", PATH=str(tmp_path)))
    assert "nodejs.org" in line and not (tmp_path / "data").exists()


def test_what_only_looks_like_a_setting_is_named_without_its_value(tmp_path):
    lines = ["ZORME_CHAT=all", "", "ZOROME_DATABASE postgresql://z:s3cret@db/z", "DATABASE_URL=x"]
    (tmp_path / ".env").write_text("\n".join([*lines, "POSTGRES_PASSWORD=p", "a.bare.token"]))
    ignored = [note.partition(" is not")[0] for note in read_settings(tmp_path / ".env").notes]
    assert ignored == ["ZORME_CHAT", "Line 3 of .env", "DATABASE_URL", "Line 6 of .env"]


@pytest.mark.parametrize(
    ("lines", "chat", "noted"),
    [
        ("ZOROME_CHAT=all\nZOROME_CHAT=", "all", None),
        ("ＺＯＲＯＭＥ＿ＣＨＡＴ=all", "all", None),
        ("mode=all\nZOROME_CHAT=${mode}", "all", None),
        ("ZOROME_CHAT=all\n\nZOROME_CHAT=mentions", "mentions", "Line 3 of .env sets ZOROME_CHAT"),
        ("CHAT=all", "off", "CHAT is not a setting"),
        ("PGHOST=db", "off", "it ignores PGHOST"),
        ("SSL_CERT_DIR=nowhere", "off", "which is missing"),
        ("ZOROME_CHAT=all${nothing}", "all", "names no variable"),
        ("ZOROME_LOG_LEVEL=debug", "off", "set in the environment too"),
    ],
)
def test_each_line_is_obeyed_or_noted(tmp_path, monkeypatch, lines, chat, noted):
    monkeypatch.delenv("SSL_CERT_DIR", raising=False)
    monkeypatch.setenv("ZOROME_LOG_LEVEL", "INFO")
    (tmp_path / ".env").write_text(lines, "utf-8")
    settings, notes, wrong, _ = read_settings(tmp_path / ".env")
    assert (settings.chat, wrong) == (chat, [])
    assert [noted in note for note in notes] == [True] * bool(noted)


def test_libpqs_variables_count_in_the_env_file(tmp_path):
    (tmp_path / ".env").write_text("PGGSSENCMODE=require")
    done = zorome(tmp_path, "backup", "b.db", ZOROME_DATABASE="postgresql://127.0.0.1:1/dice")
    assert "gssencmode" in one_line_failure(done)


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_a_link_into_a_missing_disk_is_not_a_new_database(tmp_path):
    (tmp_path / "z.db").symlink_to(tmp_path / "unmounted" / "z.db")
    (tmp_path / ".env").write_text(f"ZOROME_DATABASE={tmp_path / 'z.db'}")
    assert "mounted" in read_settings(tmp_path / ".env").wrong[0]
