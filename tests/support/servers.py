"""Throwaway Postgres, PgBouncer, Redis and Dovecot on free loopback ports."""

import getpass
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager, suppress
from pathlib import Path

import psycopg
import pytest

IS_ROOT = os.geteuid() == 0


def find(program):
    postgres = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    places = [os.environ["PATH"], "/usr/sbin", *map(str, postgres)]
    return shutil.which(program, path=os.pathsep.join(places))


def require(program):
    """The program's path. Without it the test is skipped, which in CI is a failure."""
    return find(program) or pytest.skip(f"{program} is not installed")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def wait_for(condition, what, seconds=60, pause=0.05):
    """The condition's first true value. The limit only keeps a broken test from hanging."""
    give_up = time.monotonic() + seconds
    while time.monotonic() < give_up:
        if value := condition():
            return value
        time.sleep(pause)
    raise AssertionError(f"gave up waiting for {what}")


def is_listening(port):
    with suppress(OSError), socket.create_connection(("127.0.0.1", port), timeout=1):
        return True
    return False


def _signal_all(pids, number):
    for pid in pids:
        with suppress(ProcessLookupError):
            os.kill(pid, number)


def _own_folder(user):
    folder = Path(tempfile.mkdtemp(prefix="chinese-ten-"))
    if IS_ROOT:
        shutil.chown(folder, user)
    return folder


class Postgres:
    def __init__(self, durable=False):
        self._bin = Path(require("initdb")).resolve().parent
        self._user = "nobody" if IS_ROOT else None  # Postgres refuses to run as root.
        self._folder, self.port, self._durable = _own_folder("nobody"), free_port(), durable
        self._run("initdb", "-U", "ten", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        self.start()

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} {'' if self._durable else '-F'}"
        self._run("pg_ctl", "start", "-w", "-l", self._folder / "log", "-o", options)

    def stop(self, mode="immediate"):
        self._run("pg_ctl", "stop", "-w", "-m", mode)

    def close(self):
        with suppress(subprocess.CalledProcessError):
            self.stop()
        shutil.rmtree(self._folder)

    @contextmanager
    def frozen(self):
        """Its connections stay open, and nothing answers on them."""
        main = int((self._folder / "data" / "postmaster.pid").read_text().split()[0])
        os.kill(main, signal.SIGSTOP)
        listed = subprocess.run(["pgrep", "-P", str(main)], capture_output=True, check=True)
        children = list(map(int, listed.stdout.split()))
        _signal_all(children, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_all([*children, main], signal.SIGCONT)

    def url(self, name="postgres"):
        return f"postgres://ten@127.0.0.1:{self.port}/{name}"

    def new_database(self, template="template1"):
        name = f"test_{uuid.uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
        return self.url(name)

    def drop_database(self, url):
        """Files that have not reached the disk yet are much quicker to delete."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def _run(self, program, *arguments):
        command = [self._bin / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd="/", check=True, stdout=subprocess.DEVNULL)


class PgBouncer:
    """In transaction mode, with fewer server connections than it has clients."""

    def __init__(self, postgres):
        program, self._folder, self.port = require("pgbouncer"), _own_folder("nobody"), free_port()
        (self._folder / "users").write_text('"ten" ""')
        (conf := self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={postgres.port}\n[pgbouncer]\n"
            f"listen_addr = 127.0.0.1\nlisten_port = {self.port}\nunix_socket_dir =\n"
            f"auth_type = trust\nauth_file = {self._folder}/users\n"
            "pool_mode = transaction\ndefault_pool_size = 2\nserver_round_robin = 1\n"
        )
        self._process = subprocess.Popen([program, "-q", conf], user="nobody" if IS_ROOT else None)
        wait_for(lambda: is_listening(self.port), "PgBouncer")

    def close(self):
        self._process.kill()
        self._process.wait()
        shutil.rmtree(self._folder)


class Redis:
    def __init__(self, certificate=None):
        self._program, self.port = require("redis-server"), free_port()
        self.url = f"redis{'s' if certificate else ''}://127.0.0.1:{self.port}/0"
        self._options = ["--port", str(self.port)]
        if certificate:
            self._options = [
                "--port",
                "0",
                "--tls-port",
                str(self.port),
                "--tls-auth-clients",
                "no",
            ]
            self._options += ["--tls-cert-file", certificate, "--tls-key-file", certificate]
        self.start()

    def start(self):
        command = [self._program, "--bind", "127.0.0.1", *self._options, "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_for(lambda: is_listening(self.port), "Redis")

    def stop(self):
        self._process.kill()
        self._process.wait()

    close = stop

    def freeze(self):
        self._process.send_signal(signal.SIGSTOP)

    def thaw(self):
        self._process.send_signal(signal.SIGCONT)

    def flush(self):
        with socket.create_connection(("127.0.0.1", self.port)) as connection:
            connection.sendall(b"FLUSHALL\r\n")
            assert connection.recv(16) == b"+OK\r\n"


_DOVECOT_CONF = """
base_dir = {folder}/run
state_dir = {folder}/state
log_path = {folder}/log
listen = 127.0.0.1
protocols = imap
ssl = no
disable_plaintext_auth = no
auth_failure_delay = 0
default_login_user = {login_user}
default_internal_user = {user}
default_internal_group = {group}
first_valid_uid = 1
mail_location = maildir:{folder}/mail
passdb {{
  driver = static
  args = password=secret
}}
userdb {{
  driver = static
  args = uid={user} gid={group} home={folder}
}}
service anvil {{
  chroot =
}}
service imap-login {{
  chroot =
  inet_listener imap {{
    port = {port}
  }}
}}
"""


class Dovecot:
    def __init__(self):
        program = require("dovecot")
        self._folder, self.port = _own_folder("nobody"), free_port()
        self._folder.chmod(0o755)
        self.url = f"imap://play:secret@127.0.0.1:{self.port}/INBOX"
        user = "nobody" if IS_ROOT else getpass.getuser()
        users = {"user": user, "group": self._folder.group(), "login_user": user}
        users |= {"group": "nogroup", "login_user": "dovenull"} if IS_ROOT else {}
        conf = self._folder / "dovecot.conf"
        conf.write_text(_DOVECOT_CONF.format(folder=self._folder, port=self.port, **users))
        self._command = [program, "-F", "-c", conf]
        self.start()

    def start(self):
        self._process = subprocess.Popen(self._command)
        wait_for(lambda: is_listening(self.port), "Dovecot")

    def fill(self, mails):
        """Put mail into the folder as a mail server would, whether or not Dovecot runs."""
        folders = [self._folder / "mail" / name for name in ("", "cur", "tmp", "new")]
        for folder in folders:
            folder.mkdir(exist_ok=True)
            shutil.chown(folder, self._folder.owner())
        for mail in mails:
            draft = folders[2] / uuid.uuid4().hex
            draft.write_bytes(mail if isinstance(mail, bytes) else mail.encode())
            draft.rename(folders[3] / draft.name)

    def stop(self):
        self._process.terminate()
        self._process.wait()

    def close(self):
        self.stop()
        shutil.rmtree(self._folder, ignore_errors=True)
