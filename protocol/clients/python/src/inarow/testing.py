"""A private server for tests."""

import os
import re
import select
import shutil
import subprocess
import tempfile
from pathlib import Path
from typing import Self, Sequence

from .client import Client

START_TIMEOUT = 60


def find_server(program: str | os.PathLike[str] | None) -> str:
    folder = os.environ.get("INAROW_BIN")
    wanted = os.fspath(program or (Path(folder).absolute() / "inarow-server" if folder
                                   else "inarow-server"))
    if found := shutil.which(wanted):
        return os.path.abspath(found)
    raise FileNotFoundError(f"can't find the program {wanted}. Put inarow-server on PATH, set "
                            "INAROW_BIN to its folder, or pass its path")


class Server:
    """An inarow-server whose game time stands still. Its data and its port outlive restarts."""

    def __init__(self, program: str | os.PathLike[str] | None = None, *,
                 flags: Sequence[str] = (), rate_limits: bool = False) -> None:
        self._command = [find_server(program), "--test-clock",
                         "--rate-limits", "on" if rate_limits else "off", *flags]
        self._folder = tempfile.TemporaryDirectory(prefix="inarow-")
        self._log = Path(self._folder.name, "log")
        self._process: subprocess.Popen[str] | None = None
        self.port = 0
        self.url = ""

    def __enter__(self) -> Self:
        try:
            self.start()
        except BaseException:
            self.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @property
    def log(self) -> str:
        return self._log.read_text(errors="replace")

    def start(self) -> None:
        """Returns when the server listens."""
        if self._process:
            raise RuntimeError("the server has been started already")
        # The caller's settings could name a real database.
        env = {name: value for name, value in os.environ.items() if not name.startswith("INAROW_")}
        where = ["--listen", f"127.0.0.1:{self.port}", "--data", f"{self._folder.name}/data"]
        with self._log.open("a") as log:
            self._process = subprocess.Popen(self._command + where, env=env, text=True, stderr=log,
                                             stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        output = self._process.stdout
        assert output
        line = output.readline() if select.select([output], [], [], START_TIMEOUT)[0] else ""
        if not (ready := re.fullmatch(r"listening on http(s?://[^/]+:(\d+).*)\n", line)):
            self.kill()
            raise RuntimeError(f"inarow-server did not start: {line}{self.log}")
        self.url, self.port = f"ws{ready[1]}/ws", int(ready[2])

    def kill(self) -> None:
        """As `kill -9` does."""
        if self._process:
            with self._process as process:
                process.kill()
            self._process = None

    def restart(self) -> None:
        self.kill()
        self.start()

    def close(self) -> None:
        self.kill()
        self._folder.cleanup()

    async def advance(self, ms: int) -> None:
        """Moves game time on, and returns when the timers that fell due have fired."""
        async with Client(self.url) as client:
            await client.request("advance_clock", ms=ms)
            await client.sync()
