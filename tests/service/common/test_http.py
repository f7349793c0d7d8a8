import ssl
import time
from contextlib import closing

import pytest
import trustme

from chinese_ten_service.common import http
from tests.support.http_server import HttpServer


@pytest.fixture
def server():
    with closing(HttpServer()) as running:
        yield running


def test_a_redirect_is_not_followed_and_a_long_answer_is_cut(server):
    server.scripted.append((307, b"x" * 100, {"Location": server.url}))
    answer = http.request("POST", server.url, {}, b"", max_bytes=10)
    assert (answer.status, answer.body, len(server.requests)) == (307, b"x" * 10, 1)


def test_an_answer_that_trickles_in_is_given_up(server):
    def trickle(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\n")
        while True:
            handler.wfile.write(b"x")
            time.sleep(0.02)

    server.scripted.append(trickle)
    with pytest.raises(http.Unreachable):
        http.request("GET", server.url, {}, seconds=0.2)


def test_the_certificate_must_fit_the_name_even_with_an_address_given(tmp_path, monkeypatch):
    authority, context = trustme.CA(), ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    authority.issue_cert("hooks.example").configure_cert(context)
    with closing(HttpServer(context)) as server:

        def call(name):
            return http.request(
                "GET", f"https://{name}:{server.port}/secret", {}, address="127.0.0.1"
            )

        with pytest.raises(http.Unreachable):
            call("hooks.example")
        authority.cert_pem.write_to_path(tmp_path / "ca.pem")
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "ca.pem"))
        assert call("hooks.example").is_ok
        assert server.requests[0].headers["Host"] == f"hooks.example:{server.port}"
        with pytest.raises(http.Unreachable) as error:
            call("other.example")
        assert "secret" not in str(error.value)
