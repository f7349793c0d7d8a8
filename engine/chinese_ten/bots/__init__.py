"""Computer players. A bot gets one seat's view and a random source, and returns a legal move."""

import random
from collections.abc import Callable, Mapping
from types import MappingProxyType
from typing import TypeAlias

from chinese_ten.bots.baselines import at_random, counting, greedy
from chinese_ten.bots.search import strong
from chinese_ten.moves import Move
from chinese_ten.views import View

Bot: TypeAlias = Callable[[View, random.Random], Move]

BOTS: Mapping[str, Bot] = MappingProxyType(
    {"random": at_random, "greedy": greedy, "counting": counting, "strong": strong}
)

__all__ = ["BOTS", "Bot"]
