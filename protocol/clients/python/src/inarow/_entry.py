"""The first requests on each socket, which say who the player is."""

from dataclasses import dataclass, field

from ._link import Link
from .errors import Refusal


@dataclass
class Entry:
    name: str | None
    password: str | None = field(repr=False)
    token: str | None = field(repr=False)
    register: bool
    bot: bool
    invitation: str | None = field(repr=False)

    async def enter(self, link: Link, token: str | None) -> None:
        if token is not None:
            await link.ask({"type": "hello", "token": token})
        elif self.password is None:
            await self._greet(link, self.name)
        else:
            await self._log_in(link)

    async def _greet(self, link: Link, name: str | None) -> None:
        await link.ask({"type": "hello", "name": name, "bot": self.bot,
                        "invitation": self.invitation})

    async def _log_in(self, link: Link) -> None:
        account = {"name": self.name, "password": self.password}
        try:
            await link.ask({"type": "login", **account})
        except Refusal as unknown:
            if not self.register or unknown.code != "unauthorized":
                raise
            await self._greet(link, None)
            try:
                await link.ask({"type": "register", **account})
            except Refusal as refusal:
                if refusal.reason != "name_taken":
                    raise
                raise Refusal({"code": "unauthorized", "reason": "name_taken",
                               "message": "The name is taken, or the password wrong."}) from None
