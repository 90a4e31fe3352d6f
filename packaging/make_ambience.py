"""Synthesise resources/voice/night.ogg: wind in leaves and far-off crickets, as a seamless loop."""

import numpy as np
from render_voice import RATE, VOICE, write_clip

SECONDS = 48
TIME = np.arange(RATE * SECONDS) / RATE
random = np.random.default_rng(7)


def noise(low: float, high: float) -> np.ndarray:
    """Pink noise in a band. Made from its spectrum, so its end runs into its start."""
    pitch = np.fft.rfftfreq(len(TIME), 1 / RATE).clip(1e-3)
    shape = pitch**-0.5 / (1 + (low / pitch) ** 4) / (1 + (pitch / high) ** 4)
    sound = np.fft.irfft(shape * np.exp(2j * np.pi * random.random(len(pitch))))
    return sound / sound.std()


def swell(depth: float) -> np.ndarray:
    return np.exp(depth * noise(0.03, 0.2))


def cricket(pitch: int, chirps: int) -> np.ndarray:
    """Three pulses to a chirp, and a whole number of chirps to the loop."""
    beat = (TIME * chirps / SECONDS + random.random()) % 1 * SECONDS / chirps
    pulses = np.sin(np.pi * beat / 0.035) ** 4 * (beat < 0.105)
    return np.sin(2 * np.pi * pitch * TIME) * pulses * swell(0.4)


def main() -> None:
    # The leaves lie in the band of rustling clothes, which is what the ambience is for.
    night = noise(90, 600) * swell(0.2) + 0.45 * noise(900, 6000) * swell(0.2)
    for pitch, chirps, level in ((4300, 79, 0.3), (3900, 101, 0.2), (4750, 67, 0.15)):
        night += level * cricket(pitch, chirps)
    night *= 10 ** (-28 / 20) / night.std()
    write_clip(VOICE / "night.ogg", night)


if __name__ == "__main__":
    main()
