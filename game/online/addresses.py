"""A server's address as people type it, and this machine's own addresses."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address
from operator import itemgetter
from typing import NamedTuple

from game.core.errors import Unreadable
from game.match.names import without_invisible
from game.online.errors import BadCode
from game.online.layouts import with_plain_digits

DEFAULT_PORT = 8765
LONGEST_ADDRESS = 200

_ADDRESS = re.compile(
    r"(?:(?P<scheme>wss?|https?)://)?"
    r"(?P<host>(?:[a-z0-9_][a-z0-9_-]{0,62}\.)*[a-z0-9_][a-z0-9_-]{0,62}|\[[0-9a-f:.]+\])"
    r"(?::(?P<port>[0-9]{1,5}))?(?P<path>(?:/[a-z0-9._~-]*)*)"
)

# The adapters that lead to virtual machines and containers, and those of VPNs. On Windows one may
# have any name, such as "Ethernet 2", and then the start of its hardware address gives it away.
_INSIDE_NAMES = re.compile(
    r"docker|br-|veth(?!ernet \(ext)|virbr|vboxnet|virtualbox|vmnet|vmware|vnic|bridge1|lx[cd]br"
    r"|incusbr|podman|cni|flannel|waydroid"
)
_INSIDE_HARDWARE = ("0a:00:27", "00:50:56:c0", "00:15:5d")  # VirtualBox, VMware, Hyper-V
_VPN_NAMES = re.compile(r"^(u?tun|tap|wg|ppp|ipsec|zt|feth)|vpn|tailscale|zerotier|hamachi")
_VPN_HARDWARE = ("00:ff:", "00:05:9a", "02:50:41", "00:09:0f")  # TAP, Cisco, Palo Alto, Fortinet


class OwnAddress(NamedTuple):
    ip: str
    network: str  # the system's name for it, such as "Wi-Fi" or "tailscale0"


def server_address(text: str) -> str:
    """The address as a ws:// or wss:// URL. Raises Unreadable.

    With no scheme, a bare name is taken for a proxy with TLS, and anything else for a plain server.
    """
    if len(text) > LONGEST_ADDRESS:
        raise Unreadable(BadCode.NOT_AN_ADDRESS, text=text)
    found = _ADDRESS.fullmatch(with_plain_digits(without_invisible(text)).strip().lower())
    if found is None or not 0 < int(found["port"] or 1) < 2**16:
        raise Unreadable(BadCode.NOT_AN_ADDRESS, text=text)
    scheme, host, port, path = found.groups()
    is_ip = _ip(host.strip("[]")) is not None
    if host.startswith("[") and not (is_ip and ":" in host):
        raise Unreadable(BadCode.NOT_AN_ADDRESS, text=text)
    if scheme is None and (port or is_ip or "." not in host) and port != "443":
        scheme, port = "ws", port or str(DEFAULT_PORT)
    scheme = "ws" if scheme in ("ws", "http") else "wss"
    return f"{scheme}://{host}{f':{int(port)}' if port else ''}{path if path != '/' else ''}"


def plain_address(ip: str, port: int) -> str:
    return f"ws://[{ip}]:{port}" if ":" in ip else f"ws://{ip}:{port}"


def own_addresses() -> list[OwnAddress]:
    """Where friends could reach this machine, the likeliest first. It asks only the system."""
    import psutil

    states, ranked = psutil.net_if_stats(), []
    for name, addresses in psutil.net_if_addrs().items():
        # Linux lists an alias such as "eth0:1" with no state of its own.
        state = states.get(name) or states.get(name.partition(":")[0])
        if state is None or not state.isup:
            continue
        hardware = next((each.address for each in addresses if each.family == psutil.AF_LINK), "")
        for each in addresses:
            if each.family == socket.AF_INET and not IPv4Address(each.address).is_loopback:
                own = OwnAddress(each.address, name)
                ranked.append((_unlikeliness(own, hardware.lower().replace("-", ":")), own))
    return [own for _, own in sorted(ranked, key=itemgetter(0))]


def _unlikeliness(own: OwnAddress, hardware: str) -> tuple[int, ...]:
    """Friends may be on a VPN, but never on a virtual machine's or a container's network."""
    name = own.network.lower()
    inside = _INSIDE_NAMES.match(name) or hardware.startswith(_INSIDE_HARDWARE)
    vpn = not hardware.strip("0:") or _VPN_NAMES.search(name) or hardware.startswith(_VPN_HARDWARE)
    return (
        IPv4Address(own.ip).is_link_local,  # no router has given it an address
        bool(inside),
        bool(vpn),
        not name.startswith(("wi-fi", "wifi", "wl")),  # where the phones are
        not own.ip.startswith(("192.168.", "10.")),  # what home routers hand out
    )


def origin_of(peer: str, forwarded_for: str) -> str:
    """Whom a connection counts against. It is empty where a local proxy does not say."""
    address = _ip(peer)
    if address is not None and address.is_private:  # so it may be a proxy, which adds the last
        address = _ip(forwarded_for.rpartition(",")[2].strip()) or address
    if address is None or address.is_loopback:
        return ""
    # One subscriber has a whole /64.
    return str(address) if address.version == 4 else address.packed[:8].hex()


def _ip(text: str) -> IPv4Address | IPv6Address | None:
    try:
        address = ip_address(text)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
