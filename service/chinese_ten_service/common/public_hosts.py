"""The guard on addresses that players give us to call. They must not lead into our own network."""

import socket
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from urllib3.util import Url, parse_url

from chinese_ten.errors import N_
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.common.http import Unreachable
from chinese_ten_service.common.validation import check_length
from chinese_ten_service.settings import Settings

MAX_URL = 2000
_IPV6_UNICAST, _NAT64 = ip_network("2000::/3"), ip_network("64:ff9b::/96")
# Not every version of Python counts these as private.
_RESERVED = tuple(map(ip_network, ("192.0.0.0/24", "192.88.99.0/24", "2002::/16", "3fff::/20")))


def address_to_call(url: str, settings: Settings) -> str:
    """The IP address to connect to. Looking the name up again could give a different one.

    Raises `UserError` for a URL that we may not call, and `Unreachable` for an unknown name.
    """
    parts = _parse(url)
    host = (parts.host or "").strip("[]")
    is_allowed = not {host, parts.host, parts.netloc}.isdisjoint(settings.webhook_hosts)
    if parts.scheme != "https" and not is_allowed:
        raise UserError(N_("The address must start with https://."))
    found = resolve(host)
    if not is_allowed and not all(map(_is_public, found)):
        raise UserError(N_("We can only call addresses on the public internet."))
    return min(found, key=lambda address: ":" in address)  # Many hosts cannot reach IPv6.


def resolve(host: str) -> list[str]:
    try:
        return [str(one[4][0]) for one in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)]
    except (OSError, ValueError):
        raise Unreachable(N_("The name of its server was not found.")) from None


def _parse(url: str) -> Url:
    try:
        parts = parse_url(check_length(url, MAX_URL))
    except ValueError:
        parts = Url()
    is_plain = url.isprintable() and " " not in url
    if not (is_plain and parts.host and parts.scheme in ("http", "https")):
        raise UserError(N_("That is not a web address. It should start with https://."))
    if parts.auth:
        raise UserError(N_("The address may not hold a user name or a password."))
    return parts


def _is_public(text: str) -> bool:
    address = ip_address(text)
    if address in _NAT64:
        address = IPv4Address(address.packed[-4:])
    if isinstance(address, IPv6Address) and address not in _IPV6_UNICAST:
        return False
    is_reserved = any(address in network for network in _RESERVED)
    return address.is_global and not address.is_multicast and not is_reserved
