"""Where a phone can reach this computer. The system lists its addresses: no packet is sent."""

from ipaddress import IPv4Address
from socket import AF_INET
from typing import Final

from quickdelve.errors import IllegalError, MalformedError

LOOPBACK: Final = "127.0.0.1"

# Adapters that lead to containers, virtual machines and tunnels, where no phone is.
_VIRTUAL: Final = (
    *("docker", "br-", "bridge", "cni", "lxc", "lxd", "podman", "veth", "wsl"),
    *("vir", "vmnet", "vmware", "vbox", "vnic"),
    *("tailscale", "tap", "tun", "vpn", "wg", "zerotier", "zt"),
)


def home_addresses() -> dict[str, str]:
    """Adapters' names by address, the likeliest first. An address on the internet is left out."""

    def unlikeliness(address: IPv4Address) -> tuple[bool, ...]:
        reaches = may_reach_phones(str(address), own[address])
        # The host of a virtual network takes its first address, whatever the adapter is called.
        first, usual = address.packed[-1] == 1, str(address).startswith("192.168.")
        return address.is_link_local, not reaches, first, not usual

    own = _own_addresses()
    at_home = (address for address in own if not (address.is_loopback or address.is_global))
    return {str(address): own[address] for address in sorted(at_home, key=unlikeliness)}


def may_reach_phones(address: str, adapter: str) -> bool:
    """A link-local address is what an adapter gives itself when no router answers."""
    virtual = any(word in adapter.lower() for word in _VIRTUAL)
    return not (virtual or IPv4Address(address).is_link_local)


def address_to_share(wish: str = "") -> str:
    """Sharing listens on one address, so a wish for all of them gets the likeliest."""
    if wish in ("", "0.0.0.0"):
        for found, adapter in home_addresses().items():
            if may_reach_phones(found, adapter):
                return found
        raise IllegalError(
            "This computer is on no home network. Join the Wi-Fi that the phones use, "
            "and try again."
        )
    try:
        address = IPv4Address(LOOPBACK if wish == "localhost" else wish)
    except ValueError as error:
        raise MalformedError(f"`{wish}` is not an IPv4 address such as 192.168.1.20.") from error
    if not address.is_loopback and address not in _own_addresses():
        known = ", ".join(home_addresses()) or LOOPBACK
        raise IllegalError(f"{address} is not an address of this computer; choose from {known}.")
    return str(address)


def _own_addresses() -> dict[IPv4Address, str]:
    """An adapter that is unplugged may keep its address, and is left out."""
    import psutil  # The browser edition has no network, and leaves it out.

    connected = {name for name, link in psutil.net_if_stats().items() if link.isup}
    return {
        IPv4Address(ip.address): name
        for name, ips in psutil.net_if_addrs().items()
        for ip in ips
        if ip.family == AF_INET and name in connected
    }
