"""Fox & Chicken, as the phones meet it."""

from ...hidden.phone.pages import HiddenPhone

PHONE = HiddenPhone("fox", "cards/fox")
