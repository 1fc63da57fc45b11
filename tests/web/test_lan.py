"""Every server here listens on 127.0.0.1. The choice of address is tried on made-up lists."""

import io
import queue
import re
import socket
import stat
import webbrowser
from ipaddress import IPv4Address
from urllib.parse import urlsplit

import httpx2
import ifaddr
import pytest
import segno
import uvicorn
from rich.console import Console
from rich.text import Text
from typer.testing import CliRunner

from lonehand.cli.main import app
from lonehand.core.errors import BadInput
from lonehand.web.addresses import Address, choose, own_addresses
from lonehand.web.invitation import invitation, show_code

from support.servers import running

LAN = ("--lan", "--address", "127.0.0.1")
LONGEST_LINK = f"http://192.168.100.100:65535/companion.html?token={'x' * 22}"
HALVES = {" ": (0, 0), "▄": (0, 1), "▀": (1, 0), "█": (1, 1)}


def interfaces(**named):
    every = {"lo": "127.0.0.1"} | named
    return [Address(IPv4Address(ip), name) for name, ip in every.items()]


@pytest.fixture
def start(monkeypatch):
    """Starts the command, which stops where it would begin to serve."""
    monkeypatch.setattr(uvicorn.Server, "run", lambda *_: None)
    return lambda *flags: CliRunner().invoke(app, ["serve", *LAN, "--no-browser", *flags])


def link_in(result):
    return urlsplit(re.search(r"http://\S+", result.stdout)[0])


def light_squares(link):
    return [[1 - dark for dark in row] for row in segno.make_qr(link).matrix_iter(border=3)]


def drawn(encoding, colours):
    output = io.TextIOWrapper(io.BytesIO(), encoding)
    show_code(LONGEST_LINK, Console(file=output, color_system=colours, no_color=False))
    output.seek(0)
    return output.read()


@pytest.mark.parametrize(
    ("own", "best"),
    [
        ({"eth0": "10.0.0.5", "wlan0": "192.168.1.7"}, "wlan0"),
        ({"virbr0": "192.168.122.1", "tun0": "10.8.0.2", "en0": "172.20.10.2"}, "en0"),
        ({"VirtualBox Host-Only Adapter": "192.168.56.1", "Wi-Fi": "192.168.0.9"}, "Wi-Fi"),
        ({"eth0": "203.0.113.9", "eth1": "10.1.1.1"}, "eth1"),
    ],
)
def test_the_home_network_is_chosen_and_the_others_are_named(own, best):
    chosen, others = choose(interfaces(**own), None)
    assert chosen.interface == best
    words = invitation("", chosen, others, changed=False)
    assert [name for name, ip in own.items() if f"{ip} ({name})" not in words] == [best]


@pytest.mark.parametrize("own", [{}, {"eth0": "169.254.3.4"}, {"docker0": "172.17.0.1"}])
def test_with_no_home_network_it_says_so(own):
    with pytest.raises(BadInput, match="no home network"):
        choose(interfaces(**own), None)


def test_an_address_that_may_face_the_internet_must_be_named():
    own = interfaces(eth0="203.0.113.9")
    with pytest.raises(BadInput, match=r"--address: 203\.0\.113\.9 \(eth0\)"):
        choose(own, None)
    assert choose(own, "203.0.113.9") == (own[1], [])


@pytest.mark.parametrize("named", ["0.0.0.0", "192.168.1.8", "laptop", "::1", ""])
def test_a_named_address_must_be_the_computer_s_own(named):
    with pytest.raises(BadInput, match=r"--address: .* 192\.168\.1\.7 \(wlan0\)"):
        choose(interfaces(wlan0="192.168.1.7"), named)


def test_only_ipv4_addresses_are_listed(monkeypatch):
    ips = [ifaddr.IP(("fe80::1", 0, 2), 64, "en0"), ifaddr.IP("10.0.0.5", 24, "en0")]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [ifaddr.Adapter("{1}", "Wi-Fi", ips)])
    assert list(map(str, own_addresses())) == ["10.0.0.5 (Wi-Fi)"]


def test_it_prints_the_link_its_code_and_what_to_know(start):
    result = start()
    link = link_in(result)
    assert (link.hostname, link.path) == ("127.0.0.1", "/companion.html")
    for words in ("stay on and awake", "same network", "is a key", "plain HTTP"):
        assert words in result.stdout
    lines = [line for line in result.stdout.splitlines() if "█" in line]
    rows = [[HALVES[each][half] for each in line] for line in lines for half in (0, 1)]
    assert rows[:-1] == light_squares(link.geturl())


def test_the_code_sets_both_its_colours():
    lines = drawn("utf-8", "256").splitlines()
    assert all(line.startswith("\x1b[38;5;231;48;5;16m█") for line in lines)
    assert 15 < len(lines) < 24


def test_without_block_characters_the_code_is_drawn_in_colour_within_80_columns():
    lines = Text.from_ansi(drawn("ascii", "256")).split()
    rows = [[int(span.style.bgcolor.number == 231) for span in line.spans] for line in lines]
    assert rows == light_squares(LONGEST_LINK)
    assert max(map(len, lines)) < 80


def test_with_neither_the_player_is_told_to_type_the_link():
    assert "Type the link" in drawn("cp1252", None)


def test_the_link_is_the_same_after_a_restart_until_a_new_token_is_asked_for(start):
    first, again, renewed = start("--port", "0"), start(), start("--new-token")
    assert link_in(again) == link_in(first)
    assert link_in(renewed).query != link_in(first).query
    assert link_in(start()) == link_in(renewed)
    assert ["scan it again" in each.stdout for each in (first, again, renewed)] == [0, 0, 1]


def test_if_its_port_is_taken_it_moves_and_says_so(start):
    port = link_in(start("--port", "0")).port
    with socket.create_server(("127.0.0.1", port)):
        moved = start()
    assert link_in(moved).port != port
    assert "scan it again" in moved.stdout


def test_a_start_that_fails_keeps_the_old_token(start):
    link = link_in(start("--port", "0"))
    with socket.create_server(("127.0.0.1", link.port)):
        assert "is in use" in str(start("--new-token", "--port", str(link.port)).exception)
    assert link_in(start()) == link


@pytest.mark.parametrize("damage", [b"", b"short 8750", b"\xff" * 500, b"x" * 22 + b" 99999"])
def test_a_damaged_token_is_replaced_in_a_file_for_its_owner_alone(start, home, damage):
    home.mkdir()
    file = home / "phone-token"
    file.write_bytes(damage)
    token = link_in(start()).query.removeprefix("token=")
    assert len(token) == 22
    assert token.encode() not in damage
    assert file.read_text().startswith(token)
    assert stat.S_IMODE(file.stat().st_mode) == 0o600


def test_a_token_that_cannot_be_kept_is_an_error(start, home):
    (home / "phone-token").mkdir(parents=True)
    assert "phone-token: cannot be written" in str(start().exception)
    assert [each.name for each in home.iterdir()] == ["phone-token"]


@pytest.mark.parametrize("flags", [["--new-token"], ["--address", "127.0.0.1"]])
def test_its_flags_need_lan(start, flags):
    assert "needs --lan" in str(
        CliRunner().invoke(app, ["serve", "--no-browser", *flags]).exception
    )


def test_the_computer_s_own_browser_is_given_the_token(start, monkeypatch):
    opened = queue.Queue()
    monkeypatch.setattr(webbrowser, "open", opened.put)
    result = CliRunner().invoke(app, ["serve", *LAN])
    assert opened.get(timeout=60) == link_in(result).geturl()


def test_a_phone_goes_on_after_a_restart_without_scanning_again_and_no_token_is_logged(home, capfd):
    with httpx2.Client(trust_env=False, timeout=60) as phone:
        with running(home, *LAN, "--port", "0") as (process, link):
            games = link.partition("companion.html")[0] + "api/v1/games"
            assert phone.get(games).status_code == 401
            phone.get(link)
            process.kill()
            logged = process.stdout.read() + capfd.readouterr().err
        with running(home, *LAN):
            assert phone.get(games).status_code == 200
    assert link.partition("=")[2] not in logged
