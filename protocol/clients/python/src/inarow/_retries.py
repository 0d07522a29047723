"""Which requests are sent again, and when."""

import random

from ._link import Message
from .errors import Refusal

LONGEST_WAIT = 5.0
MAX_TRIES = 4
MAX_STALLED_TRIES = 60
# They have no key, and a second one would not do what the first did.
SENT_ONCE = {"register", "login", "recover", "logout", "set_password", "new_recovery_code",
             "delete_account", "merge_guest", "advance_clock"}


def topic_of(request: Message) -> str | None:
    if request["type"] in ("analyze", "create_study", "puzzle"):
        return None
    fields = ("tournament", "study", "match", "topic")
    return next((str(request[field]) for field in fields if request.get(field)), None)


def backoff(failures: int) -> float:
    return min(0.25 * 2.0 ** min(failures, 10), LONGEST_WAIT) * random.uniform(0.5, 1)


def pause_after(refusal: Refusal, failures: int) -> float:
    return refusal.retry_after_ms / 1000 if refusal.retry_after_ms else backoff(failures)


def retry_in(request: Message, refusal: Refusal, tries: int) -> float | None:
    """The seconds until the next try, or None if the caller is to be told."""
    if not refusal.retryable or request["type"] in SENT_ONCE:
        return None
    pause = pause_after(refusal, tries - 1)
    if refusal.code == "unavailable" and topic_of(request):
        return min(pause, LONGEST_WAIT) if tries < MAX_STALLED_TRIES else None
    is_shown = request["type"] == "chat" or refusal.reason == "cooldown"
    return None if is_shown or tries >= MAX_TRIES or pause > LONGEST_WAIT else pause
