"""Only in the bundle that wine.sh tries: Qt would ask for a desktop theme, which Wine 8 lacks."""

from PySide6.QtGui import QGuiApplication

QGuiApplication.setDesktopSettingsAware(False)
