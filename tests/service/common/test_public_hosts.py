"""The guard is tried with a fake resolver, and connects to nothing."""

import pytest

from chinese_ten_service.common import public_hosts
from chinese_ten_service.common.errors import UserError
from chinese_ten_service.settings import Settings


@pytest.fixture
def call(monkeypatch):
    def address(url, *found, allowed=""):
        monkeypatch.setattr(public_hosts, "resolve", lambda host: list(found))
        return public_hosts.address_to_call(url, Settings(webhook_hosts=allowed))

    return address


@pytest.mark.parametrize(
    "address",
    [
        *(
            "127.0.0.1",
            "0.0.0.0",
            "10.1.2.3",
            "172.16.0.1",
            "192.168.1.1",
            "169.254.1.1",
            "100.64.0.1",
        ),
        *(
            "192.0.0.8",
            "224.0.0.1",
            "255.255.255.255",
            "::1",
            "::",
            "fe80::1%eth0",
            "fd00::1",
            "fec0::1",
        ),
        *("::ffff:10.0.0.1", "::10.0.0.1", "64:ff9b::a00:1", "2002:a00:1::", "ff0e::1"),
    ],
)
def test_a_name_with_any_address_that_is_not_public_is_refused(call, address):
    with pytest.raises(UserError, match="public internet"):
        call("https://hook.example.org/x", "93.184.216.34", address)


@pytest.mark.parametrize(
    "url",
    [
        "http://a.example/",
        "ftp://a.example/",
        "a.example/x",
        "https://",
        "https://u:p@a.example/",
        "https://a.example/\r\nX: 1",
        "https://a.example:99999/",
        "https://a.example/" + "x" * 2000,
    ],
)
def test_only_a_plain_https_address_is_called(call, url):
    with pytest.raises(UserError):
        call(url, "93.184.216.34")


def test_a_public_name_gives_the_address_to_connect_to(call):
    assert call("https://a.example/", "2606:4700::1", "93.184.216.34") == "93.184.216.34"


@pytest.mark.parametrize("allowed", ["NTFY.lan", "other.lan, ntfy.lan:8080"])
def test_the_operator_can_allow_a_host(call, allowed):
    assert call("http://ntfy.lan:8080/t", "10.0.0.5", allowed=allowed) == "10.0.0.5"
    with pytest.raises(UserError):
        call("http://ntfy.lan.example:8080/t", "10.0.0.5", allowed=allowed)
