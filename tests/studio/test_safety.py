"""The guards, tried on a studio that the test has started on loopback."""

import http.client
import signal
import socket

import pytest
from playwright.sync_api import expect

import interpreter
from interpreter import limits
from interpreter.notation.pgn import Record, make_pgn
from interpreter.studio.guard import UPLOAD_BYTES
from interpreter.studio.server import listen
from tests.studio.driving import RACE, VAST, Tab, running_studio

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport="
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "AAAAAAAAAAAAAAAAAAAAAA==",
}
DOORS = [("/", {}, 200), (SOCKET + "polling", {}, 200), (SOCKET + "websocket", UPGRADE, 101)]

MARKUP = "<img src=x onerror=alert(1)>{{7*7}}"
PLAYER = "<u>Us"
NAMED_IN_HTML = f"""\
format: 1
name: "{MARKUP}"
about: "{MARKUP}"
board: {{files: 4, ranks: 4}}
players: ["{PLAYER}", Them]
zones: {{"<u>camp": b2}}
setup: {{"{PLAYER}": {{"<u>runner": a1}}, them: {{"<u>runner": d4}}}}
pieces:
  "<u>runner": {{letter: R, symbol: "<u>", moves: {{"{MARKUP}": step up to 2 squares forward}}}}
endings: {{"{MARKUP}!": win if an own <u>runner is on the last rank}}
questions:
  pace:
    asks: "{MARKUP}"
    answers:
      quick: {{means: "{MARKUP}", source: "{MARKUP}"}}
      "<u>slow": {{means: "{MARKUP}", replace: {{"<u>runner": {{moves: {{"{MARKUP}": step forward}}}}}}}}
"""


def ask(studio, path, headers, method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", studio.port, timeout=60)
    try:
        connection.request(method, path, headers=headers)
        return connection.getresponse()
    finally:
        connection.close()


def test_it_listens_on_loopback_only():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(("path", "headers", "welcome"), DOORS)
def test_a_foreign_host_or_origin_is_refused(studio, path, headers, welcome):
    for host in (f"127.0.0.1:{studio.port}", f"localhost:{studio.port}"):
        assert ask(studio, path, headers | {"Host": host, "Origin": f"http://{host}"}).status == welcome
    rebound = f"other.example:{studio.port}"
    for foreign in (
        {"Host": rebound},
        {"Host": rebound, "Origin": f"http://{rebound}"},
        {"Origin": "http://other.example"},
        {"Origin": f"http://127.0.0.1:{studio.port + 1}"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "iframe"},
    ):
        assert ask(studio, path, headers | foreign).status == 403, foreign


def test_a_link_from_elsewhere_opens_it_but_no_page_may_frame_it(studio):
    answer = ask(studio, "/", {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})
    assert answer.status == 200
    assert "frame-ancestors 'none'" in answer.getheader("Content-Security-Policy")


def test_an_upload_past_the_limit_is_refused_unread(studio):
    assert ask(studio, "/", {"Content-Length": str(2 * UPLOAD_BYTES)}, "POST").status == 413


def test_a_port_in_use_gets_a_clear_message(gala):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        done = gala("serve", "--no-browser", "--port", port)
    assert (done.returncode, done.stdout) == (1, "")
    assert f"Port {port} is in use" in done.stderr
    assert "Traceback" not in done.stderr


def test_ctrl_c_stops_it_quietly(tmp_path):
    (tmp_path / "folder").mkdir()
    with running_studio(tmp_path / "folder") as studio:
        assert ask(studio, "/", {}).status == 200
        studio.process.send_signal(signal.SIGINT)
        assert studio.process.wait(60) == 0
        assert studio.log().splitlines()[1:] == []


def test_nothing_outside_the_folder_is_opened(tab, studio):
    outside = studio.write("../outside.yaml", RACE.replace("Race", "Secret"))
    (studio.folder / "link.yaml").symlink_to(outside)
    studio.write("heir.yaml", "format: 1\nextends: ../outside.yaml\n")
    for view, rules in (("edit", "../outside.yaml"), ("edit", "link.yaml"), ("edit", "heir.yaml")):
        tab.open(view, rules)
        tab.sees("outside the folder")
        expect(tab.page.locator("[data-square]")).to_have_count(0)
        assert "Secret" not in tab.page.content()


def test_rules_past_the_limits_are_refused_while_another_tab_plays(tab, studio):
    studio.write("vast.yaml", VAST)
    other = Tab(tab.page.context.new_page(), studio)
    other.open("play", "chess")
    other.sees("White to move")
    tab.open("edit", "vast.yaml")
    other.move("e2", "e4")
    other.expect_on("e4", "White pawn")
    tab.sees("limit", ".problems")

    tab.page.locator(".cm-content").click()
    tab.page.keyboard.insert_text("#" * limits.FILE_BYTES)
    tab.sees("larger than the limit of 256 KB")


def test_names_that_are_html_stay_text_in_every_view(tab, studio):
    def shown_as_text(*places):
        for place in places:
            tab.sees(MARKUP, place)
        expect(tab.page.locator('u, img[src="x"]')).to_have_count(0)

    tab.page.on("dialog", lambda dialog: pytest.fail(f"a script ran: {dialog.message}"))
    file = studio.write("markup.yaml", NAMED_IN_HTML)
    studio.write(
        "markup.lessons.yaml",
        f'format: 1\nname: "{MARKUP}"\nrules: markup.yaml\nlessons:\n  "{MARKUP}": {{text: "{MARKUP}", reach: a3}}\n',
    )
    board = interpreter.load(file).board()
    board.push_uci("a1a3")
    pgn = make_pgn(Record(board, {"White": MARKUP, "Black": PLAYER}))

    tab.open("play", "markup.yaml")
    tab.pick("Record", "Load a PGN")
    tab.upload("<u>.pgn", pgn)
    shown_as_text(".dialog")
    tab.press("Load")
    tab.sees(MARKUP, ".players")
    tab.point("a3")
    tab.expect_on("a3", f"{PLAYER} <u>runner")
    shown_as_text("h1", ".about", ".notes", ".game-choice")

    tab.open("edit", "markup.yaml")
    tab.press("Questions")
    tab.page.locator(".question .q-select").click()
    shown_as_text(".question h3", ".q-menu")

    tab.open("compare", "markup.yaml")
    shown_as_text(".linked")
    tab.press("What fits the games")
    tab.upload("<u>.pgn", pgn)
    shown_as_text(".verdicts")

    tab.open("learn", "markup.yaml")
    shown_as_text("h1", ".entries")
