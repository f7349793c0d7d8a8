"""Beat's scheduler. Celery's own goes by the system clock, and stalls when that is set back."""

from time import monotonic
from typing import Any

from celery.beat import Scheduler


class MonotonicScheduler(Scheduler):  # type: ignore[misc]
    """It keeps no file, so the working folder may be read-only."""

    def __init__(self, *args: Any, **options: Any) -> None:
        self._next_run: dict[str, float] = {}
        super().__init__(*args, **options)

    def tick(self) -> float:
        """Publish what is due, and return the seconds until something next is."""
        for name, entry in self.schedule.items():
            if self._next_run.get(name, 0) <= monotonic():
                self._next_run[name] = monotonic() + entry.schedule.seconds
                self.apply_entry(entry, producer=self.producer)
        return float(min(self.max_interval, max(0, min(self._next_run.values()) - monotonic())))

    def install_default_entries(self, _schedule: object) -> None:
        """Celery would add a task that cleans up results, and we keep none."""
