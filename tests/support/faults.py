"""Things that go wrong with a `Deployment`. Each lasts for a `with` block, and is then mended."""

from contextlib import contextmanager
from datetime import timedelta
from pathlib import Path


@contextmanager
def _between(strike, mend):
    strike()
    try:
        yield
    finally:
        mend()


def killed(site, *names):
    return _between(lambda: site.kill(*names), lambda: site.start(*names))


def postgres_stopped(site, mode="immediate"):
    return _between(lambda: site.postgres.stop(mode), site.postgres.start)


def redis_stopped(site):
    return _between(site.redis.stop, site.redis.start)


def redis_frozen(site):
    return _between(site.redis.freeze, site.redis.thaw)


def redis_flushed(site):
    return _between(site.redis.flush, site.redis.flush)


def smtp_set(site, **behaviour):
    switches = vars(site.smtp)
    usual = {name: switches[name] for name in behaviour}
    return _between(lambda: switches.update(behaviour), lambda: switches.update(usual))


def smtp_down(site):
    return _between(site.smtp.stop, site.smtp.start)


def smtp_hanging(site):
    return smtp_set(site, hangs=True)


def smtp_4xx(site):
    return smtp_set(site, data_answer="451 4.3.0 Try again later")


def smtp_5xx(site):
    return smtp_set(site, data_answer="550 5.4.5 Daily sending quota exceeded")


def smtp_refusing_login(site):
    return smtp_set(site, refuses_login=True)


OF_OUR_SMTP = (smtp_down, smtp_4xx, smtp_5xx, smtp_refusing_login)


def smtp_slow(site):
    return smtp_set(site, answer_seconds=17)


def postgres_silent(site):
    return site.postgres.frozen()


def mailbox_unreadable(site):
    return _between(site.dovecot.stop, site.dovecot.start)


CLOCK_STEP = timedelta(days=60)


def steppable_clock(folder):
    """The settings with which `clock_stepped` works."""
    return {
        "pythonpath": Path(__file__).with_name("stepped_clock"),
        "clock_step": Path(folder) / "step",
    }


def clock_stepped(site):
    """Far ahead, and then back again."""
    step = site.settings["clock_step"].write_text
    return _between(lambda: step(str(int(CLOCK_STEP.total_seconds()))), lambda: step("0"))
