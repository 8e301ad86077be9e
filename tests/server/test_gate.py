"""A server with a password."""

import os
import re

import pytest
from fastapi.testclient import TestClient

from server.people import QUICK, Site, error, lose
from server.surface import EVERYTHING, operations
from stemtide.cli import main
from stemtide.server.app import _PAGES, create_app
from stemtide.server.http.addresses import Addresses
from stemtide.server.limits import Rate
from tasks.server import Server

WORDS = "grüne Würfel"
SHUT, WRONG = (401, "table.password-needed"), (401, "table.wrong-password")
MANY, OLD = (429, "table.too-many-guesses"), (401, "table.old-ticket")
PUBLIC = "https://games.example.org"


@pytest.fixture
def site(tmp_path):
    limits = {"address_guesses": Rate(1e-6, 2), "guesses": Rate(1e-6, 5)}
    with Site(tmp_path, Addresses(public_url=PUBLIC), WORDS, **limits) as site:
        yield site


def knock(person, **way):
    return person.http.post("/api/gate", json=way)


@pytest.fixture
def ann(site):
    ann = site.person()
    assert knock(ann, password=WORDS).status_code == 200
    ann.open(online=True, name="Ann")
    return ann


def ticket_in(reply):
    return re.search(r"[#&]ticket=([\w-]{24})$", reply.json()["url"])[1]


def test_a_stranger_gets_nothing_but_the_gate_and_the_health(site, ann):
    stranger, asked = site.person(), [(method, path) for method, path, _ in operations(EVERYTHING)]
    asked += [("GET", path) for path in (*_PAGES, "/openapi.json", "/nothing", "/healthz/", "/gate.js/x")]
    for method, path in set(asked) - {("POST", "/api/gate")}:
        reply = stranger.http.request(method, re.sub(r"{\w+}", ann.table["id"], path))
        assert (error(reply), reply.headers.get("set-cookie")) == (SHUT, None), path
    assert stranger.http.get("/healthz").text == "ok"
    stranger.table = ann.table
    assert [frame["error"]["code"] for frame in stranger.listen().frames] == [SHUT[1]]
    assert ann.listen().table["id"] == ann.table["id"]


def test_of_the_clients_files_only_the_gates_are_open(site, tmp_path):
    (tmp_path / "client/assets").mkdir(parents=True)
    names = "gate.js", "gate.css", "index.html", "assets/main.js"
    for name in names:
        (tmp_path / "client" / name).write_text(name)
    with TestClient(
        create_app(site.storage, tmp_path / "client", password=WORDS), "http://localhost"
    ) as http:
        assert [http.get(f"/{name}").status_code for name in names] == [200, 200, 401, 401]
        http.post("/api/gate", json={"password": WORDS})
        assert http.get("/assets/main.js").headers["cache-control"] == "private"


@pytest.mark.parametrize(
    ("wanted", "language", "word"),
    [("", "en", "Password"), ("fr-CH, de-AT;q=0.9,en;q=0.8", "de", "Passwort"), ("ja", "ja", "パスワード")],
)
def test_the_gate_speaks_the_browsers_language(site, wanted, language, word):
    reply = site.person().http.get("/table/any", headers={"accept": "text/html", "accept-language": wanted})
    assert (reply.status_code, f'lang="{language}"' in reply.text, f">{word}<" in reply.text) == (
        401,
        True,
        True,
    )


def test_invitations_let_in_and_links_to_reviews_and_deals_do_not(site, ann):
    ticket, ben = ticket_in(ann.get("/invitation")), site.person()
    assert ticket_in(ann.attempt("link")) == ticket
    assert error(knock(ben, ticket=ticket[:-1])) == error(knock(ben)) == OLD
    reply = ben.http.post("/api/gate", json={"ticket": ticket}, headers={"host": "games.example.org"})
    assert {"HttpOnly", "Secure"} <= set(reply.headers["set-cookie"].split("; "))
    knock(ben, ticket=ticket)
    ben.join(ann, "Ben")
    ann.deal(**QUICK)
    lose(ann)
    review = ann.http.post(f"/api/reviews/{ann.table['id']}/link").json()["link"]
    assert ticket not in review["url"] + ann.ask(f"deals/{ann.share()}/link")["url"]
    path = review["path"].replace("/review/", "/api/reviews/") + "?spoil=true"
    assert (error(site.person().http.get(path)), ben.http.get(path).status_code) == (SHUT, 200)


def test_a_program_sends_the_ticket_in_a_header(site):
    bot = site.person()
    bot.http.headers["Stemtide-Ticket"] = knock(site.person(), password=WORDS).json()["ticket"]
    bot.http.headers["Authorization"] = "Bearer " + bot.http.post("/api/tokens").json()["token"]
    bot.http.cookies.clear()
    bot.deal()
    assert (bot.listen().table["id"], dict(bot.http.cookies)) == (bot.table["id"], {})


def test_wrong_guesses_are_limited_but_shut_out_no_ticket(site, ann):
    def guesses(address, *words):
        return [error(knock(site.person(address=address), password=each)) for each in words]

    for _ in range(3):  # a right one costs nothing, however it is composed and pasted
        assert knock(site.person(), password=WORDS.replace("ü", "u\u0308") + " \r\n").status_code == 200
    assert guesses("127.0.0.1", "", WORDS[:-1], WORDS) == [WRONG, WRONG, MANY]
    assert guesses("192.0.2.1", WORDS.upper(), WORDS + ".", "c") == [WRONG, WRONG, MANY]
    assert guesses("192.0.2.2", "a", WORDS) == [WRONG, MANY]
    assert knock(site.person(), ticket=ticket_in(ann.get("/invitation"))).status_code == 200


def test_a_ticket_outlives_a_restart_but_not_its_password(site, ann):
    ticket = ticket_in(ann.get("/invitation"))
    site.restart()
    assert ticket_in(ann.get("/invitation")) == ticket
    for site.password in "another one", WORDS:
        site.restart()
        assert (error(ann.get("")), error(knock(site.person(), ticket=ticket))) == (SHUT, OLD)
    knock(ann, password=WORDS)
    assert ann.look()["you"] == "m1"


def test_the_variable_closes_a_real_server_and_nothing_on_the_disk_holds_a_way_in(tmp_path, monkeypatch):
    server, ask = Server(tmp_path, env={**os.environ, "STEMTIDE_PASSWORD": WORDS}), Server.ask
    monkeypatch.setattr(server, "ask", lambda *_, **__: ask(server, "/api/gate", body={"password": WORDS}))
    with server:
        ticket = server.ask()["ticket"]
        with pytest.raises(Exception, match="password-needed"):
            ask(server, "/api/games")
    kept = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert [each for each in (WORDS, ticket) if each.encode() in kept] == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ([], "STEMTIDE_PASSWORD: a password needs"),
        (["--password", "hush"], "--password: a password needs"),
        (["--password", "something", "hush"], "quote a password"),
        (["--passwrd=hush"], "Check the flags"),
    ],
)
def test_a_bad_password_is_refused_unquoted(tmp_path, monkeypatch, capsys, flags, cause):
    monkeypatch.setenv("STEMTIDE_PASSWORD", "")
    try:
        status = main(["serve", "--data", str(tmp_path), *flags])
    except SystemExit as stop:
        status = stop.code
    said = capsys.readouterr().err
    assert (status, cause in said, "hush" in said, list(tmp_path.iterdir())) == (2, True, False, [])
