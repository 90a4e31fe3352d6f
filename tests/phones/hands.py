"""What people do with their phones. It goes by what a page offers, in a browser or not."""


def among(offers, *starts):
    return [name for name in offers if name.startswith(starts)]


def moderate_fox(remote, rng):
    """One tap of a moderator's. Returns False if there is nothing to do but wait."""
    offers = remote.offers()
    for names in (
        among(offers, "handed", "seen", "keep-power", "lift"),
        [name for name in offers if ":rest-" in name],
        among(offers, "next"),
        among(offers, "everyone"),
        among(offers, "seat-", "foxes", "chickens"),
        among(offers, "pass"),
    ):
        if names:
            remote.tap(rng.choice(names))
            return True
    return False


def play_fox(phone, rng, *, asleep=False):
    """One tap of a player's, if they have anything to do. `asleep` leaves the night's picks."""
    offers = phone.offers()
    for names in (
        among(offers, "seen", "spoken"),
        [] if asleep else among(offers, "pick-"),
        among(offers, "ready"),
    ):
        if names:
            phone.tap(rng.choice(names))
            return True
    return False


def vote(phone, rng, liked=()):
    suspects = among(phone.offers(), "seat-")
    phone.tap(next((f"seat-{s}" for s in liked if f"seat-{s}" in suspects), rng.choice(suspects)))


def play_squid(phone, rng):
    offers = phone.offers()
    if "flick" in offers:
        share = rng.uniform(0.6, 0.9)
        phone.flick(share) if hasattr(phone, "flick") else phone.tap("flick", f"{share * 100:.0f}")
        return True
    cards = [name for name in offers if "=" in name]
    moves = among(offers, "option-", "member-", "place-", "tread-", "go")
    if names := cards or moves:
        phone.tap(rng.choice(names))
    return bool(names)
