"""The voice settings: languages, voices, pace, speaker and the sound check."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QComboBox, QLayout, QSlider, QWidget

from ...speech.clips import SOUND_CHECK
from ...speech.narrator import Narrator
from ...speech.preferences import ORDERS, order_text
from ...speech.voices import voices_for
from ...text.lines import line
from ...text.words import LANGUAGES, tr
from ..widgets import kit
from ..widgets.kit import STRETCH, button, choices, column, frame, label, row, switch
from ..widgets.theme import px
from .model_panel import ModelPanel
from .night_sounds import NightSounds

# The pace slider moves in steps of this many percent.
_STEP = 5


class VoicePage(QWidget):
    def __init__(self, narrator: Narrator) -> None:
        super().__init__()
        self._narrator = narrator
        self._settings = narrator.settings
        self._voices = {language: self._voice_list(language) for language in LANGUAGES}
        self._devices = _drop_down("device", tr("voice-device"), self._choose_device)
        self._device_names: dict[str, str] | None = None
        self._silent = label("", "warning")
        self._check = button(
            tr("voice-check"), self._sound_check, "primary", icon="voice", name="sound-check"
        )

        speaking = column(
            label(tr("voice-languages"), "heading"), self._orders(), gap=14, margin=20
        )
        for language in LANGUAGES:
            title = label(tr(f"voice-voice-{language}"), "heading")
            kit.add(speaking, 6, title, self._voices[language], self._pace(language))
        kit.add(speaking, 6, self._switch("names"), STRETCH)
        hearing = column(
            label(tr("voice-device"), "heading"),
            row(self._devices, self._check),
            self._silent,
            self._switch("keep_awake"),
            NightSounds(narrator),
            6,
            ModelPanel(narrator),
            STRETCH,
            gap=14,
            margin=20,
        )
        panels = (frame(speaking, width=484), frame(hearing, width=484))
        self.setLayout(column(row(STRETCH, *panels, STRETCH, gap=12), STRETCH))

        narrator.state_changed.connect(self._show_devices)
        self._show_devices()
        self._listing = narrator.system_voices()
        self._poll = QTimer(self, interval=50)
        self._poll.timeout.connect(self._show_voices)
        self._poll.start()

    def _orders(self) -> QLayout:
        texts = {"+".join(order): order_text(order) for order in ORDERS}
        return choices(
            texts,
            "+".join(self._settings.now.languages),
            lambda order: self._settings.change(languages=tuple(order.split("+"))),
            name="languages",
        )

    def _voice_list(self, language: str) -> QComboBox:
        def choose(voice: str) -> None:
            self._settings.change(voices={**self._settings.now.voices, language: voice})

        made = _drop_down(f"voice-{language}", tr(f"voice-voice-{language}"), choose)
        _fill(made, {"": tr("voice-built-in")}, self._settings.now.voices.get(language, ""), "…")
        return made

    def _pace(self, language: str) -> QLayout:
        shown = label(wrap=False)
        shown.setMinimumWidth(px(48))
        about = f"{tr(f'voice-voice-{language}')}: {tr('voice-rate')}"
        slider = kit.named(QSlider(Qt.Orientation.Horizontal), f"rate-{language}", about)
        slider.setRange(70 // _STEP, 140 // _STEP)
        slider.setPageStep(2)
        slider.setMinimumHeight(px(24))
        # Names are rendered again for each new pace, so a drag counts only when it ends.
        slider.setTracking(False)

        def show(steps: int) -> None:
            shown.setText(f"{steps * _STEP}%")

        def choose(steps: int) -> None:
            show(steps)
            self._settings.change(rates={**self._settings.now.rates, language: steps * _STEP})

        slider.setValue(self._settings.now.rate(language) // _STEP)
        show(slider.value())
        slider.sliderMoved.connect(show)
        slider.valueChanged.connect(choose)
        return row(label(tr("voice-rate"), "muted", wrap=False), slider, shown)

    def _switch(self, field: str) -> QLayout:
        on = getattr(self._settings.now, field)
        box = switch(
            tr(f"voice-{field}"), on, lambda on: self._settings.change(**{field: on}), name=field
        )
        return column(box, label(tr(f"voice-{field}-note"), "muted"), gap=4)

    def _show_voices(self) -> None:
        if not self._listing.done():
            return
        self._poll.stop()
        voices = [] if self._listing.cancelled() else self._listing.result()
        for language, drop_down in self._voices.items():
            texts = {"": tr("voice-built-in")}
            for voice in voices_for(language, voices):
                texts[voice.id] = tr("voice-unclear") if voice.unclear else voice.name
            chosen = self._settings.now.voices.get(language, "")
            _fill(drop_down, texts, chosen, tr("voice-voice-gone"))

    def _show_devices(self) -> None:
        names = self._narrator.devices()
        if names != self._device_names:
            self._device_names = names
            texts = {"": tr("voice-device-default"), **names}
            _fill(self._devices, texts, self._settings.now.device, tr("voice-device-gone"))
        self._silent.setText(tr("voice-is-muted" if names else "voice-notice-no-device"))
        self._silent.setVisible(self._narrator.muted or not names)
        self._check.setEnabled(bool(names))

    def _choose_device(self, device: str) -> None:
        self._settings.change(device=device)

    def _sound_check(self) -> None:
        self._narrator.audition(line(SOUND_CHECK), self._settings.now.languages)


def _drop_down(name: str, title: str, action: Callable[[str], object]) -> QComboBox:
    made = kit.named(QComboBox(), name, title)
    made.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    made.setMinimumContentsLength(16)
    made.activated.connect(lambda at: action(made.itemData(at)))
    return made


def _fill(drop_down: QComboBox, texts: Mapping[str, str], chosen: str, gone: str) -> None:
    """A choice that is not there now stays chosen, shown as `gone`."""
    drop_down.clear()
    for value, text in {**texts, chosen: texts.get(chosen, gone)}.items():
        drop_down.addItem(text, value)
    drop_down.setCurrentIndex(drop_down.findData(chosen))
