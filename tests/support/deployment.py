"""The service as real processes: those of the Procfile, or `chinese-ten serve`.

    with procfile(folder) as site:  # or serve(folder); keywords are settings
        site.kill("worker")
        site.start("worker")

A second process of a kind has a suffix, as in "web.2". Each name keeps its port and its log.
"""

import os
import signal
import subprocess
import sys
from collections import defaultdict
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import requests

from chinese_ten_service.settings import Settings, load_settings
from chinese_ten_service.site import Site
from tests.support.servers import Postgres, Redis, free_port, wait_for
from tests.support.smtp import SmtpServer

_PROCFILE = (Path(__file__).parents[2] / "Procfile").read_text()
COMMANDS = dict(line.split(": ", 1) for line in _PROCFILE.splitlines())
COMMANDS["serve"] = "chinese-ten serve"
PATIENCE_SECONDS = 120  # Only keeps a broken test from hanging.


def environment(**settings):
    """This process's environment, with the given settings in place of the developer's."""
    ours = {name.upper() for name in Settings.model_fields}
    kept = {name: value for name, value in os.environ.items() if name not in ours}
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    given = {name.upper(): str(value) for name, value in settings.items()}
    return kept | {"PATH": path, "BIND": "127.0.0.1"} | given


def http():
    session = requests.Session()
    session.trust_env = False  # A developer's proxy must not get these requests.
    return session


class Process:
    """One command line, in a process group of its own so that its children die with it."""

    def __init__(self, command, env, log):
        with log.open("ab") as output:
            self._popen = subprocess.Popen(
                ["sh", "-c", f"exec {command}"],
                env=env,
                cwd=log.parent,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
            )
        self.pid = self._popen.pid

    @property
    def is_running(self):
        return self._popen.poll() is None

    def send(self, number):
        self._popen.send_signal(number)

    def wait(self):
        return self._popen.wait(PATIENCE_SECONDS)

    def kill(self):
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self.wait()


class Deployment:
    def __init__(self, folder, smtp, postgres=None, redis=None, **settings):
        self.folder, self.smtp, self.postgres, self.redis = Path(folder), smtp, postgres, redis
        self.processes, self.ports = {}, defaultdict(free_port)
        self.url = self.url_of("web" if redis else "serve")
        self.settings = {
            "data_dir": self.folder / "data",
            "database_url": postgres.new_database() if postgres else "",
            "redis_url": redis.url if redis else "",
            "secret_key": "a secret for the tests alone",
            "base_url": self.url,
            "smtp_url": smtp.url,
            "mail_from": "Chinese Ten <ten@example.org>",
            "reply_address": "play@example.org",
        } | settings
        self.database = Site(load_settings(env_file=None, **self.settings)).database

    def url_of(self, name):
        return f"http://127.0.0.1:{self.ports[name]}"

    def launch(self, name, command=None, **settings):
        """Start a process, and wait for nothing."""
        command = command or COMMANDS[name.partition(".")[0]]
        env = environment(**self.settings | {"port": self.ports[name]} | settings)
        self.processes[name] = Process(command, env, self.folder / f"{name}.log")
        return self.processes[name]

    def start(self, *names, **settings):
        """Start processes together, and wait until each is at work."""
        earlier = {name: len(self.log(name)) for name in names}
        for name in names:
            self.launch(name, **settings)
        for name in names:
            wait_for(partial(self._is_ready, name, earlier[name]), name, PATIENCE_SECONDS)

    def run(self, name, command=None):
        """Run a command to its end, and return what it printed."""
        before = len(self.log(name))
        status = self.launch(name, command).wait()
        del self.processes[name]
        assert status == 0, self.log(name)
        return self.log(name)[before:].strip()

    def kill(self, *names):
        """`kill -9`, children included."""
        for name in names:
            self.processes.pop(name).kill()

    def terminate(self, *names):
        """Send SIGTERM, and return the exit statuses by name."""
        for name in names:
            self.processes[name].send(signal.SIGTERM)
        statuses = {name: self.processes[name].wait() for name in names}
        self.kill(*names)
        return statuses

    def log(self, name="*"):
        paths = sorted(self.folder.glob(f"{name}.log"))
        return "".join(path.read_text(errors="replace") for path in paths)

    def close(self):
        self.kill(*self.processes)
        self.database.engine.dispose()

    def _is_ready(self, name, log_offset):
        assert self.processes[name].is_running, self.log(name)
        if name.startswith(("worker", "beat")):
            return " is running" in self.log(name)[log_offset:]
        with suppress(requests.RequestException), http() as session:
            return session.get(f"{self.url_of(name)}/healthz", timeout=PATIENCE_SECONDS).ok
        return False


@contextmanager
def procfile(folder, parts=("web", "worker", "beat"), *, durable=False, smtp=None, **settings):
    """`release` and then the parts, on a Postgres, a Redis and an SMTP server of their own."""
    with ExitStack() as stack:
        postgres = stack.enter_context(closing(Postgres(durable)))
        redis = stack.enter_context(closing(Redis()))
        smtp = smtp or stack.enter_context(closing(SmtpServer()))
        site = stack.enter_context(closing(Deployment(folder, smtp, postgres, redis, **settings)))
        site.run("release")
        site.start(*parts)
        yield site


@contextmanager
def serve(folder, *, smtp=None, **settings):
    """`chinese-ten serve` on SQLite, with an SMTP server of its own."""
    with ExitStack() as stack:
        smtp = smtp or stack.enter_context(closing(SmtpServer()))
        site = stack.enter_context(closing(Deployment(folder, smtp, **settings)))
        site.start("serve")
        yield site
