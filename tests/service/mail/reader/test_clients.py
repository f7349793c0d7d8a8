import pytest

from chinese_ten_service.mail.inbound.reader import read_headers
from tests.service.mail.reader.clients import CLIENTS
from tests.service.mail.reader.samples import own_lines, turn_mail

TURN = turn_mail()
every_client = pytest.mark.parametrize("client", CLIENTS.values(), ids=CLIENTS)


@every_client
@pytest.mark.parametrize(
    "typed", ["", "KC", "7♥", "Hi!\n\n紅心7吃黑桃3\nsay well played", "دە ياخشى"]
)
def test_exactly_what_was_typed_comes_back(client, typed):
    lines = [line for line in own_lines(client(TURN, typed)) if not line.startswith("Sent from")]
    assert lines == [line for line in typed.split("\n") if line]


@every_client
def test_a_sentence_stays_whole_however_it_is_wrapped(client):
    typed = "I have been thinking about it all morning and I do not think I should play 7H."
    assert own_lines(client(TURN, typed))[0] == typed


@every_client
def test_the_envelope_is_that_of_a_person_replying(client):
    headers = read_headers(client(TURN, "7H"))
    assert headers.sender == "ann@home.example"
    assert headers.recipients == ("play+abc123@ten.example",)
    assert headers.parent == "<turn.3@ten.example>"
    assert not (headers.is_automatic or headers.may_be_report or headers.is_forward)
