"""On slow Wi-Fi a thumb is ahead of its page: the second tap is made before the first shows."""

from ..play.commands import Answer
from ..play.page import Page


class QuickTaps:
    """One phone's latest taps, as long as they are all on rows, or all answer one question.

    Such taps do not depend on each other, so one more counts even from a page that lacked them.
    """

    def __init__(self) -> None:
        # Each is the key of the page that it was taken on, and its name.
        self._taken: list[tuple[str, str]] = []
        self._about = self._led_to = ""

    def allows(self, page: Page, key: str, name: str) -> bool:
        """Whether only these taps have changed the page since `key`, and `name` is not one."""
        if not self._goes_on(page, name):
            return False
        for taken_on, earlier in reversed(self._taken):
            if earlier == name:
                return False
            if taken_on == key:
                return True
        return False

    def note(self, page: Page, name: str, led_to: str) -> None:
        earlier = self._taken if self._goes_on(page, name) else []
        self._taken = [*earlier, (page.key, name)]
        self._about, self._led_to = _about(page, name), led_to

    def _goes_on(self, page: Page, name: str) -> bool:
        return bool(self._about) and (page.key, _about(page, name)) == (self._led_to, self._about)


def _about(page: Page, name: str) -> str:
    if name in page.on_rows:
        return "rows"
    action = page.offers[name]
    return action.key if isinstance(action, Answer) else ""
