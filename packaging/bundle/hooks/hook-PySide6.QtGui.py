"""Leaves out Qt's unused plugins before they can bring in their libraries.

The virtual keyboard must stay out: it is under the GPL only.
"""

from contents import is_wanted_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, binaries, datas = add_qt6_dependencies(__file__)
binaries = [(source, folder) for source, folder in binaries if is_wanted_plugin(source)]
