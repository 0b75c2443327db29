"""Which addresses friends can reach. Nothing here sends a packet."""

import ipaddress
import re
from dataclasses import dataclass
from urllib.parse import urlsplit

import ifaddr

# Adapters of containers, virtual machines and VPNs, which a phone on the sofa can't reach.
_VIRTUAL = re.compile(
    "docker|veth|virbr|vmnet|vmenet|vbox|virtual|parallels|tun|tap|vpn|tailscale|zerotier|hamachi"
    "|^(br-|bridge|vnic|lxc|lxd|incus|podman|cni|wg|zt|feth|ppp|ipsec)",
    re.IGNORECASE,
)
# Ethernet and Wi-Fi on Linux and macOS. These also beat a virtual adapter that isn't listed.
_PHYSICAL = ("en", "eth", "wl")


@dataclass(frozen=True, slots=True)
class Listening:
    host: str
    port: int

    @property
    def everywhere(self) -> bool:
        return ipaddress.ip_address(self.host).is_unspecified

    @property
    def local_link(self) -> str:
        return self._root("127.0.0.1" if self.everywhere else self.host) + "/"

    @property
    def lan_roots(self) -> list[str]:
        """Looked up afresh each time, because DHCP may move the host."""
        if is_loopback(self.host):
            return []
        return [self._root(host) for host in (lan_addresses() if self.everywhere else [self.host])]

    def _root(self, host: str) -> str:
        return f"http://{f'[{host}]' if ':' in host else host}:{self.port}"


def roots(listening: Listening | None, visited: str) -> list[str]:
    """The site's addresses for friends, given the one that this visitor came by."""
    if listening and is_loopback(listening.host):
        return []
    found = listening.lan_roots if listening else []
    try:
        host = urlsplit(visited).hostname or ""
    except ValueError:
        host = ""
    if host and not is_loopback(host):
        found.insert(0, visited.rstrip("/"))  # it has just been seen to work
    return list(dict.fromkeys(found))


def is_loopback(host: str) -> bool:
    try:
        address = ipaddress.ip_address(host)
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback


def lan_addresses() -> list[str]:
    """This host's IPv4 addresses, the likeliest home network first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        virtual = bool(_VIRTUAL.search(adapter.nice_name))
        physical = adapter.nice_name.startswith(_PHYSICAL)
        for each in adapter.ips:
            if not isinstance(each.ip, str):
                continue
            address = ipaddress.ip_address(each.ip)
            if not address.is_loopback and not address.is_link_local:
                at_home = each.ip.startswith("192.168.")
                ranked.append((virtual, not physical, not at_home, not address.is_private, each.ip))
    return [rank[-1] for rank in sorted(ranked)]
