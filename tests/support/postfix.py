"""A Postfix of its own on a loopback port, set up by the recipe in docs/replies.md."""

import re
import shutil
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.support.servers import IS_ROOT, free_port, is_listening, require, wait_for

_DOCS = (Path(__file__).parents[2] / "docs" / "replies.md").read_text()
_SERVICES = """
cleanup unix n - n - 0 cleanup
qmgr unix n - n 300 1 qmgr
rewrite unix - - n - - trivial-rewrite
bounce unix - - n - 0 bounce
defer unix - - n - 0 bounce
trace unix - - n - 0 bounce
proxymap unix - - n - - proxymap
anvil unix - - n - 1 anvil
discard unix - - n - - discard
postlog unix-dgram n - n - 1 postlogd
"""


class Postfix:
    """It can deliver only to the pipe. All other mail is discarded."""

    def __init__(self, command):
        self._program, self.port = require("postfix"), free_port()
        if not IS_ROOT:
            pytest.skip("Postfix starts only as root")
        self.folder = folder = Path(tempfile.mkdtemp(prefix="chinese-ten-"))
        folder.chmod(0o755)
        for name in ("conf", "queue", "data"):
            (folder / name).mkdir()
        shutil.chown(folder / "data", "postfix")
        master, main = re.findall(r"```\n(.*?)```", _DOCS.partition("## From Postfix")[2], re.S)[:2]
        master = re.sub(r"user=.*", f"user=nobody directory={folder} argv={command}", master)
        listener = f"127.0.0.1:{self.port} inet n - n - - smtpd"
        (folder / "conf" / "master.cf").write_text(listener + _SERVICES + master)
        (folder / "conf" / "main.cf").write_text(
            f"compatibility_level = 3.6\nqueue_directory = {folder}/queue\n"
            f"data_directory = {folder}/data\nmyhostname = mx.example.org\nmydestination =\n"
            "inet_interfaces = 127.0.0.1\ninet_protocols = ipv4\nalias_maps =\n"
            "default_transport = discard\nrelay_transport = discard\nsmtpd_peername_lookup = no\n"
            f"maillog_file_prefixes = {folder}\nmaillog_file = {folder}/log\n{main}"
        )
        self._run("start")
        wait_for(lambda: is_listening(self.port), "Postfix")

    def close(self):
        self._run("stop")
        shutil.rmtree(self.folder)

    def _run(self, action):
        subprocess.run([self._program, "-c", self.folder / "conf", action], check=True)
