"""What the player's own lines ask for: moves, a yes or no, commands and chat."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from chinese_ten_service.mail.inbound.reader.commands import Command, chat_in, command_in, queued_in
from chinese_ten_service.mail.inbound.reader.consent import read_consent
from chinese_ten_service.mail.inbound.reader.deals import Part, by_deal
from chinese_ten_service.mail.inbound.reader.moves import Line, cards_on
from chinese_ten_service.mail.inbound.reader.tokens import Form, Token, plain, tokens_of
from chinese_ten_service.mail.inbound.reader.vocabulary import Sense

# More than this is not read, and so could hold a second thought.
MAX_LINES, MAX_LINE_LENGTH, MAX_LENGTH, MAX_CARDS_ON_A_LINE = 60, 600, 6000, 16
_ONLY_ALONE = ("stop", "leave")
_UNSETTLING = [Token("…", frozenset({Sense.SECOND_THOUGHT}))]


@dataclass(frozen=True)
class Intent:
    lines: tuple[Line, ...] = ()  # Those that are nothing else below.
    commands: tuple[Command, ...] = ()
    chat: tuple[str, ...] = ()
    by_deal: dict[int, list[Line]] = field(default_factory=dict)
    to_queue: dict[int | None, str] = field(default_factory=dict)  # By deal, if one was named.

    @property
    def consent(self) -> bool | None:
        return read_consent(self.lines)

    @property
    def is_plain_yes(self) -> bool:
        """A yes that may play a card, for which an invitation's looser yes is not enough."""
        said = [line for line in self.lines if read_consent([line])]
        is_clean = all(token.is_safe and not token.card for line in said for token in line)
        is_alone = all(_is_mere_courtesy(line) for line in self.lines if line not in said)
        wants_help = Command("help") in self.commands
        return self.consent is True and is_clean and is_alone and not (wants_help or self.by_deal)

    @property
    def names_a_card(self) -> bool:
        return any(map(cards_on, self.lines))

    @property
    def may_be_signed(self) -> bool:
        """Whether all its cards could be the initials under a command or a chat line."""
        cards = [card for line in self.lines for card in cards_on(line)]
        return self.asks_for_more and all(card.form is not Form.CLEAR for card in cards)

    @property
    def takes_something_back(self) -> bool:
        tokens = (token for line in self.lines for token in line)
        retracts = any(token.means(Sense.SECOND_THOUGHT, Sense.NO) for token in tokens)
        return retracts or Command("cancel_next") in self.commands

    @property
    def asks_for_more(self) -> bool:
        return bool(self.commands or self.chat or self.to_queue)

    @property
    def is_blank(self) -> bool:
        """Whether there is nothing but the signature that a mail program adds."""
        return not (self.asks_for_more or self.by_deal) and all(map(_is_signature, self.lines))


def read_intent(
    written: Sequence[str], names: Iterable[str] = (), has_deals: bool = False
) -> Intent:
    """The lines must be the player's own, in order. `names` are of the people at the table."""
    words = {word for name in names for word in plain(name).lower().split()}
    commands, chat, others = [], [], []
    for line in filter(None, map(str.strip, written[:MAX_LINES])):
        if said := chat_in(line):
            chat.append(said)
        elif command := command_in(line):
            commands.append(command)
        else:
            others.append(line)
    others, is_cut = _within_limits(others)
    lines, to_queue = _moves(by_deal(others) if has_deals else [[(None, o)] for o in others], words)
    rest = lines.pop(None, []) + [_UNSETTLING] * (is_cut or len(written) > MAX_LINES)
    is_alone = len(commands) == 1 and not (chat or lines or to_queue) and _are_polite(rest)
    if any(command.name in _ONLY_ALONE for command in commands) and not is_alone:
        commands = [command for command in commands if command.name not in _ONLY_ALONE]
        rest.append(_UNSETTLING)  # After a card, it may well mean "do not play that".
    named = {deal: own for deal, own in lines.items() if deal is not None}
    return Intent(tuple(rest), tuple(dict.fromkeys(commands)), tuple(chat), named, to_queue)


def _moves(
    written: Iterable[list[Part]], names: set[str]
) -> tuple[dict[int | None, list[Line]], dict[int | None, str]]:
    """The lines and the moves to queue, each by their deal."""
    lines: dict[int | None, list[Line]] = {}
    to_queue: dict[int | None, str] = {}
    for parts in written:
        to_queue |= {deal: move for deal, text in parts if (move := queued_in(text))}
        read = [(deal, _tokens(text, names)) for deal, text in parts if not queued_in(text)]
        # In "1: 7H, not 3: QS" a word may be about either deal.
        is_mixed = len(read) > 1 and not all(t.is_safe for _, tokens in read for t in tokens)
        for deal, tokens in read:
            if tokens:
                lines.setdefault(deal, []).extend([tokens, _UNSETTLING] if is_mixed else [tokens])
    return lines, to_queue


def _within_limits(lines: Sequence[str]) -> tuple[list[str], bool]:
    """The text that is read, and whether any is left out."""
    # One character may stand for eighteen, so a line is measured again once they are spelled out.
    spelled = [plain(line[:MAX_LINE_LENGTH]) for line in lines]
    cut = [line[:MAX_LINE_LENGTH] for line in spelled]
    totals = accumulate(map(len, cut))
    kept = [line for line, total in zip(cut, totals, strict=True) if total <= MAX_LENGTH]
    return kept, kept != spelled or any(len(line) > MAX_LINE_LENGTH for line in lines)


def _tokens(text: str, names: set[str]) -> Line:
    tokens = tokens_of(text, names)
    has_too_many = sum(token.card is not None for token in tokens) > MAX_CARDS_ON_A_LINE
    return _UNSETTLING if has_too_many else tokens


def _are_polite(lines: Sequence[Line]) -> bool:
    polite = (Sense.GREETING, Sense.HARMLESS, Sense.PRAISE, Sense.SIGNATURE, Sense.NAME)
    return all(token.means(*polite) for line in lines for token in line)


def _is_mere_courtesy(line: Line) -> bool:
    """Thanks, a greeting, or a name of up to two words or three Chinese characters."""
    unknown = [token for token in line if not token.is_safe]
    is_a_name = len(unknown) == len(line) and len(line) <= (3 if len(line[0].text) == 1 else 2)
    is_a_name &= all(token.means(Sense.UNKNOWN) for token in line)
    return (not unknown or is_a_name) and not cards_on(line)


def _is_signature(line: Line) -> bool:
    return line[0].means(Sense.SIGNATURE) and not any(token.card for token in line)
