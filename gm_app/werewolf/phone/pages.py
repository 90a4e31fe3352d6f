"""Werewolf, as the phones meet it."""

from ...hidden.phone.pages import HiddenPhone

PHONE = HiddenPhone("werewolf", "werewolf/werewolf")
