"""Which of the machine's networks comes first."""

import socket
from itertools import permutations
from types import SimpleNamespace

import psutil
import pytest

from game.online.addresses import own_addresses

CARD = "3c:22:fb:10:20:30"
WINDOWS = [
    ("Wi-Fi", "10.0.0.7", "3C-22-FB-10-20-30"),
    ("Tailscale", "100.90.1.2", ""),
    ("Ethernet 2", "192.168.56.1", "0A-00-27-00-00-0B"),
    ("Ethernet 3", "169.254.8.9", "3C-22-FB-10-20-31"),
]
LINUX = [
    ("wlp3s0", "172.20.10.2", CARD),
    ("enp2s0", "192.168.0.5", CARD),
    ("tun0", "10.8.0.6", ""),
    ("virbr0", "192.168.122.1", "52:54:00:aa:bb:cc"),
]
MAC = [("en0", "172.16.4.20", CARD), ("utun4", "10.5.0.2", ""), ("bridge100", "192.168.64.1", CARD)]
OFFICE = [
    ("Ethernet", "172.16.4.20", "3C-22-FB-10-20-30"),
    ("Local Area Connection", "10.8.0.6", "00-FF-12-34-56-78"),
    ("vEthernet (WSL)", "192.168.48.1", "00-15-5D-01-02-03"),
]


def networks(monkeypatch, adapters, down=()):
    def addresses(ip, hardware):
        found = {socket.AF_INET: ip, socket.AF_INET6: "fe80::1", psutil.AF_LINK: hardware}
        return [SimpleNamespace(family=key, address=text) for key, text in found.items() if text]

    listed = {name: addresses(ip, hardware) for name, ip, hardware in adapters}
    states = {name: SimpleNamespace(isup=name not in down) for name in listed}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: listed)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: states)
    return [(own.network, own.ip) for own in own_addresses()]


@pytest.mark.parametrize("best_first", [WINDOWS, LINUX, MAC, OFFICE])
def test_a_real_network_comes_before_a_vpns_and_that_before_a_virtual_machines(
    monkeypatch, best_first
):
    for listed in permutations(best_first):
        assert networks(monkeypatch, listed) == [adapter[:2] for adapter in best_first]


def test_an_adapter_that_is_disconnected_is_not_offered_and_nor_is_the_loopback(monkeypatch):
    adapters = ("lo", "127.0.0.1", ""), ("Ethernet", "192.168.1.9", CARD), WINDOWS[0]
    assert networks(monkeypatch, adapters, down=["Ethernet"]) == [("Wi-Fi", "10.0.0.7")]
