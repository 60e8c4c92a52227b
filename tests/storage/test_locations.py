"""What a host may write for a database, and for a range of shards."""

from pathlib import Path

import pytest

from bot.settings import Settings
from storage.location import locate
from storage.postgres.addresses import options_of


@pytest.mark.parametrize(
    ("typed", "url", "password"),
    [
        ("postgresql://z:s3cret@db/dice", "postgresql://z@db/dice", "s3cret"),
        (" POSTGRES://z:s3cret@db:5433/dice ", "postgresql://z@db:5433/dice", "s3cret"),
        ("postgresql+asyncpg://z:s3%40cret@db/dice", "postgresql://z@db/dice", "s3@cret"),
        ("postgresql://z:s3@c/r#e?t:@db/dice", "postgresql://z@db/dice", "s3@c/r#e?t:"),
        ("postgresql://z@azure:s3cret@db/dice", "postgresql://z%40azure@db/dice", "s3cret"),
        ("postgresql://db:1/dice?password=s3@cret&a=b", "postgresql://db:1/dice?a=b", "s3@cret"),
        ("postgresql://db/dice?connect_timeout=9", "postgresql://db/dice?connect_timeout=9", None),
        ("postgresql://[::1]:1,b/dice?", "postgresql://[::1]:1,b/dice", None),
        ("host=db dbname=dice user=z password='s3 \\'&'", "postgresql://z@/dice?host=db", "s3 '&"),
        ("username = z password = s3 host = db database = x", "postgresql://z@/x?host=db", "s3"),
        ("psql 'postgresql://z:s3cret@db/dice'", "postgresql://z@db/dice", "s3cret"),
        ("“postgresql://z:s3cret@db/dice”", "postgresql://z@db/dice", "s3cret"),
        ("postgresql://db/dice?a=b&password=s3cret", "postgresql://db/dice?a=b", "s3cret"),
        (
            "postgresql:///dice?host=/run/postgresql",
            "postgresql:///dice?host=/run/postgresql",
            None,
        ),
    ],
)
def test_a_password_is_kept_apart_from_the_address(typed, url, password):
    settings = Settings(database=typed)
    assert (settings.database.url, settings.database.password) == (url, password)
    assert "s3" not in f"{settings} {settings!r} {settings.database}"


@pytest.mark.parametrize(
    "typed",
    [
        "z.db",
        r"C:\dice\z.db",
        "C:/dice/z.db",
        "postgres/z.db",
        "C:/a@b/z.db",
        "My dice - 2.db",
        "my.app/z.db",
    ],
)
def test_anything_else_is_a_file(typed):
    assert locate(typed) == Path(typed)


@pytest.mark.parametrize(
    "typed",
    [
        "mysql://z:s3cret@db/dice",
        "Host=db;Username=z;Password=s3cret;Database=dice",
        "z:s3cret@db:5432/dice",
        "postgressql://z:s3cret@db/dice",
        "postgresql:/z:s3cret@db/dice",
        "postgresql//z:s3cret@db/dice",
        "postgresql://z:s3cret127.0.0.1:5432/dice",
        "postgresql://z:s3cret:db/dice",
        "postgresql://z;s3cret@db/dice",
        "zorome:s3cret@db:5432/dice",
        "localhost:5432/dice",
        "jdbc:postgresql://db/dice?password=s3cret",
        "host=db dice password=s3cret",
        "PGPASSWORD=s3cret psql -h db -U z -p 5432 -d dice",
        "psql -h db -U z dice",
        "psql --host=db dice",
        "DATABASE_URL=dice",
        "localhost",
        "postgresql://z：s3cret@db/dice",
        "postgresql://z%3As3cret@db/dice",
        "postgresql://z@db/dice？password＝s3cret",
        "host=db user=z,password=s3cret",
        "10.0.0.2/dice",
        "ep-cool.neon.tech",
    ],
)
def test_a_mistyped_server_does_not_become_a_file(typed):
    with pytest.raises(ValueError, match="postgresql://USER") as caught:
        locate(typed)
    assert "s3cret" not in str(caught.value)


@pytest.mark.parametrize("first", ["connect_timeout=9", "application_name=x", "options=-cx=1"])
def test_a_safeguard_is_not_lost_in_another_options_value(first):
    with pytest.raises(ValueError, match="& between"):
        locate(f"postgresql://z:s3cret@db/dice?{first}?sslmode=require")
    assert locate(f"postgresql://z:a?b=c=d@db/dice?{first}&sslmode=require").password == "a?b=c=d"


@pytest.mark.parametrize("equals", ["=", "＝", ":", " ", "%3D", "", "=="])
@pytest.mark.parametrize("between", ["&", "＆", "?", "？", ";", ",", " ", "&amp;"])
def test_however_an_option_is_joined_it_is_obeyed_or_refused(between, equals):
    typed = f"postgresql://db/dice?connect_timeout=9{between}sslmode{equals}require"
    if (between, equals) == ("&", "="):
        assert options_of(locate(typed).url)["sslmode"] == "require"
    else:
        with pytest.raises(ValueError, match="name=value"):
            locate(typed)


@pytest.mark.parametrize("address", ["postgresql://z:s3$x@db/dice", "host=db password=s3$x"])
def test_a_variable_is_read_as_what_it_holds(monkeypatch, address):
    monkeypatch.setenv("DICE_URL", address)
    assert locate("$DICE_URL") == locate(address) and locate(address).password == "s3$x"
    with pytest.raises(ValueError, match="must be a folder"):
        Settings(data="$DICE_URL")


@pytest.mark.parametrize(
    "typed", ["$NO_SUCH", "a/${NO_SUCH}/z.db", r"%NO_SUCH%\z.db", "${{Pg.URL}}"]
)
def test_a_variable_that_is_not_set_does_not_become_a_file(typed):
    with pytest.raises(ValueError, match="not set"):
        locate(typed)


def test_a_path_is_read_as_a_shell_would_unless_it_is_there(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("GAMES", "games")
    assert Settings(data="“$GAMES/dice”").data == locate("$GAMES/dice") == Path("games/dice")
    Path("$GAMES/dice").mkdir(parents=True)
    assert Settings(data="$GAMES/dice").data == Path("$GAMES/dice")


@pytest.mark.parametrize(
    ("url", "variables", "options"),
    [
        ("postgresql://db/dice?port=1", {}, {"host": "db", "dbname": "dice", "port": "1"}),
        ("postgresql://[::1]:1,b/", {"PGPORT": "2"}, {"host": "::1,b", "port": "1,"}),
        ("postgresql://%2Frun?user=a+b", {}, {"host": "/run", "user": "a+b"}),
        ("postgresql://", {"PGREQUIRESSL": "1"}, {"sslmode": "require"}),
        ("postgresql://?ssl=true", {"PGSSLMODE": "disable"}, {"sslmode": "require"}),
    ],
)
def test_options_are_gathered_as_libpq_gathers_them(monkeypatch, url, variables, options):
    monkeypatch.setattr("os.environ", variables)
    assert options_of(url) == options


@pytest.mark.parametrize(
    ("typed", "shards"),
    [("0-3/8", (0, 3, 8)), ("５ / ８", (5, 5, 8)), ("4 – 7/8", (4, 7, 8)), ("Auto", None)],
)
def test_shards_are_a_range_and_a_total(typed, shards):
    assert Settings(database="postgresql://db/dice", shards=typed).shards == shards


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("8", "as in 0-3/8"),
        ("0,2/4", "as in 0-3/8"),
        ("1-8/8", "count up from 0"),
        ("3-1/8", "count up from 0"),
        ("0/0", "count up from 0"),
        ("0-3/8", "needs a PostgreSQL"),
    ],
)
def test_other_shards_are_refused(typed, reason):
    with pytest.raises(ValueError, match=reason):
        Settings(shards=typed)
