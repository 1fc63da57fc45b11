"""Which of this computer's addresses a phone can reach. Nothing is sent to find out."""

import re
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from lonehand.core.errors import BadInput
from lonehand.core.names import clipped

HOME_NETWORKS = [IPv4Network(each) for each in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
"""The likeliest first."""
VIRTUAL = re.compile(
    r"^(br-|bridge\d|cni|docker|lx[cd]br|podman|ppp|tap|u?tun|vboxnet|veth|virbr|vmnet|wg|zt)"
    r"|tailscale|tunnel|virtual|vpn|wireguard",
    re.IGNORECASE,
)
"""The interfaces of containers, virtual machines and VPNs."""


@dataclass
class Address:
    ip: IPv4Address
    interface: str

    def __str__(self) -> str:
        return f"{self.ip} ({self.interface})"


def own_addresses() -> list[Address]:
    return [
        Address(IPv4Address(each.ip), adapter.nice_name)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]


def choose(own: list[Address], named: str | None) -> tuple[Address, list[Address]]:
    """The one to listen on, and the others that a phone might reach."""
    outward = [each for each in own if not (each.ip.is_loopback or each.ip.is_link_local)]
    chosen = at_home(outward) if named is None else the_one_named(own, named)
    return chosen, [each for each in outward if each.ip != chosen.ip]


def at_home(outward: list[Address]) -> Address:
    """Any other may face the internet, and so is used only if it is named."""
    for network in HOME_NETWORKS:
        for each in outward:
            if each.ip in network and not VIRTUAL.search(each.interface):
                return each
    others = f" Or name one of these with --address: {listed(outward)}." if outward else ""
    raise BadInput(
        f"this computer is on no home network. Join the phone's Wi-Fi, and try again.{others}",
        source="--lan",
    )


def the_one_named(own: list[Address], named: str) -> Address:
    for each in own:
        if str(each.ip) == named.strip():
            return each
    raise BadInput(
        f'"{clipped(named)}" is not one of this computer\'s IPv4 addresses: {listed(own)}.',
        source="--address",
    )


def listed(addresses: list[Address]) -> str:
    return ", ".join(map(str, addresses))
