"""What the player's own lines ask for: a move, a yes or no, commands and chat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from chinese_ten_service.mail.inbound.reader.commands import Command, chat_in, command_in
from chinese_ten_service.mail.inbound.reader.consent import read_consent
from chinese_ten_service.mail.inbound.reader.moves import Line, cards_on
from chinese_ten_service.mail.inbound.reader.tokens import Form, Token, plain, tokens_of
from chinese_ten_service.mail.inbound.reader.vocabulary import Sense

# More than this is not read, and so could hold a second thought.
MAX_LINES, MAX_LINE_LENGTH = 60, 600
_UNSETTLING = [Token("…", frozenset({Sense.SECOND_THOUGHT}))]


@dataclass(frozen=True)
class Intent:
    lines: tuple[Line, ...] = ()  # Those that are neither a command nor chat.
    commands: tuple[Command, ...] = ()
    chat: tuple[str, ...] = ()

    @property
    def consent(self) -> bool | None:
        return read_consent(self.lines)

    @property
    def is_plain_yes(self) -> bool:
        """A yes that may play a card, for which an invitation's looser yes is not enough."""
        said = [line for line in self.lines if read_consent([line])]
        others = [token for line in self.lines if line not in said for token in line]
        hesitates = any(token.means(Sense.GAME, Sense.NEGATION, Sense.NO) for token in others)
        is_clean = all(token.is_safe and not token.card for line in said for token in line)
        return self.consent is True and is_clean and not hesitates and not self.names_a_card

    @property
    def names_a_card(self) -> bool:
        """Beside a command or chat, what could be initials is taken for a signature."""
        cards = [
            (number, card) for number, line in enumerate(self.lines) for card in cards_on(line)
        ]
        if self.commands or self.chat:
            return any(card.form is Form.CLEAR or number == 0 for number, card in cards)
        return bool(cards)

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing but the signature that a mail program adds."""
        return not (self.commands or self.chat) and all(map(_is_signature, self.lines))


def read_intent(written: Sequence[str], names: Iterable[str] = ()) -> Intent:
    """The lines must be the player's own, in order. `names` are of the people at the table."""
    words = {word for name in names for word in plain(name).lower().split()}
    lines: list[Line] = []
    commands, chat = [], []
    for line in filter(None, map(str.strip, written[:MAX_LINES])):
        if said := chat_in(line):
            chat.append(said)
        elif command := command_in(line):
            commands.append(command)
        else:
            lines.append(
                tokens_of(line[:MAX_LINE_LENGTH], words)
                + _UNSETTLING * (len(line) > MAX_LINE_LENGTH)
            )
    lines += [_UNSETTLING] * (len(written) > MAX_LINES)
    if any(command.name == "stop" for command in commands) and not _is_only_stop(
        lines, commands, chat
    ):
        commands = [command for command in commands if command.name != "stop"]
        lines.append(_UNSETTLING)  # After a card, it may well mean "do not play that".
    return Intent(tuple(filter(None, lines)), tuple(dict.fromkeys(commands)), tuple(chat))


def _is_only_stop(lines: Sequence[Line], commands: Sequence[Command], chat: Sequence[str]) -> bool:
    polite = (Sense.GREETING, Sense.HARMLESS, Sense.PRAISE, Sense.SIGNATURE, Sense.NAME)
    return len(commands) == 1 and not chat and all(t.means(*polite) for line in lines for t in line)


def _is_signature(line: Line) -> bool:
    return line[0].means(Sense.SIGNATURE) and not any(token.card for token in line)
