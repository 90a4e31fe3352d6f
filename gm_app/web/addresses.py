"""The laptop's own addresses, the likeliest for phones first. Nobody is contacted to find them."""

import re
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

from PySide6.QtNetwork import QAbstractSocket, QNetworkInterface

# Many of these call themselves Ethernet.
_NOT_THE_ROOM = re.compile(
    r"docker|^br-|veth|virbr|vmnet|vbox|virtual|vmware|hyper-v|wsl|^u?tun|^tap|^wg|vpn|tailscale"
    r"|zerotier|^zt|bluetooth",
    re.IGNORECASE,
)


class Address(NamedTuple):
    """`kind` is "wifi", "cable" or "other"."""

    ip: str
    interface: str
    kind: str

    @property
    def virtual(self) -> bool:
        return self.kind == "other" or bool(_NOT_THE_ROOM.search(self.interface))


def own_addresses() -> list[Address]:
    flag, kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType
    kinds = {kind.Wifi: "wifi", kind.Ethernet: "cable"}
    return ranked(
        [
            Address(
                entry.ip().toString(), each.humanReadableName(), kinds.get(each.type(), "other")
            )
            for each in QNetworkInterface.allInterfaces()
            if each.flags() & flag.IsRunning
            for entry in each.addressEntries()
            if entry.ip().protocol() == QAbstractSocket.NetworkLayerProtocol.IPv4Protocol
        ]
    )


def ranked(addresses: list[Address]) -> list[Address]:
    def unlikeliness(address: Address) -> tuple[bool, ...]:
        ip = ip_address(address.ip)
        public, wired = not ip.is_private, address.kind != "wifi"
        return ip.is_loopback, ip.is_link_local, address.virtual, public, wired

    return sorted(addresses, key=unlikeliness)


def successor(at: Address, own: list[Address], *, chosen: bool) -> Address | None:
    """Where phones should go instead of `at`. It is None to stay, or to wait for a network.

    An address that was `chosen` is left only when it has gone. A virtual one that was taken for
    want of a better is left as soon as there is one.
    """
    # An adapter gives itself a link-local address while it waits for the router.
    working = [each for each in own if not ip_address(each.ip).is_link_local]
    in_the_room = [each for each in working if not each.virtual]
    if all(each.ip != at.ip for each in own):
        same_adapter = [each for each in working if each.interface == at.interface]
        return next(iter(same_adapter + in_the_room), None)
    if not chosen and (at.virtual or ip_address(at.ip).is_link_local):
        return next(iter(in_the_room), None)
    return None


def has_gone(address: str, own: list[Address]) -> bool:
    """Whether it is of the kind that a network hands out, and is the laptop's no longer."""
    try:
        ip = IPv4Address(address)
    except ValueError:
        return False
    return not (ip.is_loopback or ip.is_unspecified) and all(each.ip != address for each in own)


def authority(name: str, port: int) -> str:
    """As a browser writes it in a link, and in `Host`."""
    return (f"[{name}]" if ":" in name else name) + ("" if port == 80 else f":{port}")
