"""The laptop's own addresses, the likeliest for phones first. Nobody is contacted to find them."""

import re
from ipaddress import ip_address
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
        virtual = address.kind == "other" or bool(_NOT_THE_ROOM.search(address.interface))
        return ip.is_loopback, ip.is_link_local, virtual, not ip.is_private, address.kind != "wifi"

    return sorted(addresses, key=unlikeliness)


def authority(name: str, port: int) -> str:
    """As a browser writes it in a link, and in `Host`."""
    return (f"[{name}]" if ":" in name else name) + ("" if port == 80 else f":{port}")
