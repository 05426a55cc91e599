"""Where a phone can reach this computer. The system lists its addresses: no packet is sent."""

from ipaddress import IPv4Address
from typing import Final

from quickdelve.errors import IllegalError, MalformedError

LOOPBACK: Final = "127.0.0.1"

# Adapters that lead to containers, virtual machines and tunnels, where no phone is.
_VIRTUAL: Final = ("docker", "br-", "veth", "vir", "vmnet", "vmware", "vbox", "tun", "wg", "wsl")


def home_addresses() -> dict[str, str]:
    """Adapters' names by address, the likeliest first. An address on the internet is left out."""

    def unlikeliness(address: IPv4Address) -> tuple[bool, bool, bool]:
        virtual = any(word in own[address].lower() for word in _VIRTUAL)
        return address.is_link_local, virtual, not str(address).startswith("192.168.")

    own = _own_addresses()
    at_home = (address for address in own if not (address.is_loopback or address.is_global))
    return {str(address): own[address] for address in sorted(at_home, key=unlikeliness)}


def address_to_share(wish: str = "") -> str:
    """Sharing listens on one address, so a wish for all of them gets the likeliest."""
    if wish in ("", "0.0.0.0"):
        if found := next(iter(home_addresses()), None):
            return found
        raise IllegalError(
            "This computer is on no home network. Join the Wi-Fi that the phones use."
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
    import ifaddr  # The browser edition has no network, and leaves it out.

    return {
        IPv4Address(ip.ip): adapter.nice_name
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    }
