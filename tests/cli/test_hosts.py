"""The server on other people's computers: their file types, adapters and consoles."""

import os
import sys
from types import SimpleNamespace

import pytest
from click.testing import CliRunner

from craps.cli import main
from craps.web import network, server
from tests import ROOT
from tests.server import Server
from tests.web.visitor import OverHttp, Visitor

TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}

# Python reads the registry into `mimetypes` by this same call.
BAD_REGISTRY = f"""
import mimetypes
from craps.cli import main
for suffix in {list(TYPES)}:
    mimetypes.add_type("text/plain", suffix)
main()
"""


def test_every_asset_has_its_own_type_whatever_the_registry_says(tmp_path):
    with Server(tmp_path, [sys.executable, "-c", BAD_REGISTRY, "serve"]) as running:
        visitor = Visitor(OverHttp(running.port))
        assets = visitor.get("/")("link[rel=manifest]")[0]["href"].removesuffix("manifest.json")
        for path in (ROOT / "static").rglob("[!.]*.*"):
            served = visitor.get(assets + path.relative_to(ROOT / "static").as_posix())
            assert served.headers.get_content_type() == TYPES[path.suffix], path


@pytest.fixture
def banner(monkeypatch):
    """What the server prints on a host with these adapters. It only ever binds loopback."""

    def start(adapters):
        found = [
            SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)])
            for name, ip in adapters.items()
        ]
        monkeypatch.setattr(network.ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(server, "Listening", lambda *_: network.Listening("0.0.0.0", 8711))
        monkeypatch.setattr(server.Server, "run", lambda _: None)
        return CliRunner().invoke(main, ["serve", "--host", "127.0.0.1", "--port", "0"]).output

    return start


@pytest.mark.parametrize(
    ("real", "virtual"),
    [
        *(("en0", name) for name in ("bridge100", "vnic0", "utun3", "vmenet0", "feth4089", "ppp0")),
        *(("wlp3s0", name) for name in ("lxdbr0", "podman0", "tailscale0", "never-heard-of0")),
        ("br0", "ztks5abcde"),
        ("Intel(R) Wi-Fi 6 AX201 160MHz", "Hyper-V Virtual Ethernet Adapter"),
        ("Realtek PCIe GbE Family Controller", "OpenVPN Data Channel Offload"),
    ],
)
@pytest.mark.parametrize("address", ["10.0.0.7", "192.168.86.20"])
def test_friends_are_sent_to_the_real_network(banner, real, virtual, address):
    said = banner({virtual: "192.168.64.1", real: address})
    assert f"Friends join:  http://{address}:8711/" in said
    assert "If that fails: http://192.168.64.1:8711/" in said


def test_a_mac_that_is_itself_the_hotspot_offers_its_bridge(banner):
    assert "Friends join:  http://192.168.2.1:8711/" in banner({"bridge100": "192.168.2.1"})


@pytest.mark.parametrize("command", [["app.py"], ["-m", "craps", "serve"]], ids=" ".join)
def test_it_serves_from_a_folder_that_the_console_cannot_spell(tmp_path, command):
    console = {**os.environ, "PYTHONIOENCODING": "cp1252"}
    with Server(tmp_path / "Łukasz", [sys.executable, *command], env=console) as running:
        assert "?ukasz" in running.banner
        assert Visitor(OverHttp(running.port)).start().status == 200
