"""Reads the list of addresses in a key's `from` option, and matches a guest's address against it."""

import re
from fnmatch import fnmatchcase
from ipaddress import IPv4Network, IPv6Network, ip_network
from typing import NamedTuple, TypeAlias

from zombienightmare.core.errors import Invalid
from zombienightmare.core.words import quoted

Network: TypeAlias = IPv4Network | IPv6Network
Pattern: TypeAlias = Network | str  # A string has wildcards in it.

# A wildcard is compared with the shortest way to write an address, so extra zeros would never match.
IPV4_PART = r"(?:25[0-5]|2[0-4][0-9]|1[0-9]{2}|[1-9]?[0-9]|(?!0)[0-9]{0,2}[*?][0-9*?]*)"
IPV4_WILDCARD = re.compile(rf"(?:{IPV4_PART}\.){{3}}{IPV4_PART}|(?=.*\*)(?:{IPV4_PART}\.){{0,2}}{IPV4_PART}")
IPV6_WILDCARD = re.compile(r"(?!(?:.*:)?0(?:[0-9a-f]|:0))(?=.*:)[0-9a-f:*?]+")
EXAMPLES = "write it like 192.0.2.7, 192.0.2.* or 192.0.2.0/24, with commas between"


class AddressList(NamedTuple):
    """The addresses from which a key may be used."""

    allowed: list[Pattern]
    denied: list[Pattern]

    def admits(self, address: str) -> bool:
        guest = _network(address.partition("%")[0])  # An IPv6 address may end in a zone, such as %eth0.
        is_allowed = any(_matches(pattern, guest) for pattern in self.allowed)
        return is_allowed and not any(_matches(pattern, guest) for pattern in self.denied)


def read_addresses(text: str) -> AddressList:
    """Read a list such as `192.0.2.*, !192.0.2.7`.

    A pattern that could never match raises `Invalid`, because after a `!` it would keep nobody out.
    """
    addresses = AddressList([], [])
    for entry in filter(None, map(str.strip, text.split(","))):
        patterns = addresses.denied if entry.startswith("!") else addresses.allowed
        patterns.append(_read_pattern(entry.removeprefix("!").strip()))
    if not addresses.allowed:
        raise Invalid('from= lets no address in; to keep just one out, write from="*,!192.0.2.7"')
    return addresses


def _read_pattern(text: str) -> Pattern:
    """Read an address or a range as a network, or return a valid wildcard as it is. Otherwise raise `Invalid`."""
    try:
        return _network(text)
    except ValueError:
        if re.search(r"[*?]", text) and (IPV4_WILDCARD.fullmatch(text) or IPV6_WILDCARD.fullmatch(text)):
            return text
        raise Invalid(f"{quoted(text)} in from= is not an address or a range; {EXAMPLES}") from None


def _network(text: str) -> Network:
    """Parse an address or a range, or raise `ValueError`. One like `::ffff:192.0.2.7` is returned as IPv4."""
    network = ip_network(text)
    if isinstance(network, IPv6Network) and (mapped := network.network_address.ipv4_mapped):
        return IPv4Network((mapped, network.prefixlen - 96))  # The IPv6 form has 96 more bits in front.
    return network


def _matches(pattern: Pattern, guest: Network) -> bool:
    address = guest.network_address
    return fnmatchcase(str(address), pattern) if isinstance(pattern, str) else address in pattern
