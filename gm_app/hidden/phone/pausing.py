"""With no moderator the host plays like anybody else, but can pause from their own phone."""

from ...play.page import Page, group
from ...text.words import tr
from ..commands import GoOn, Hold
from ..state import HiddenState


def pausing(page: Page, state: HiddenState) -> None:
    """The host's is the phone that was given the moderator's code."""
    if not (page.guest.remote and state.conductor):
        return
    if state.conductor.paused:
        go_on = page.button("go-on", tr("phone-go-on"), GoOn(), "primary", "icons/play")
        page.banners.append(group("last", go_on))
    else:
        page.body.append(page.button("hold", tr("phone-hold"), Hold(), "quiet", "icons/pause"))
