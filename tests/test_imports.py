"""What import-linter's contracts cannot say. Imports inside functions and for types count."""

import ast
from graphlib import TopologicalSorter
from pathlib import Path

import grimp

ROOT = Path(__file__).parents[1]
ENTRY_POINTS = {"app.py", "cli.py", "commands.py", "doctor.py", "shell.py"}
# QtMultimedia and the neural voice are slow to load, and may be missing.
OPTIONAL = {"speech/narrator.py", "speech/worker.py"}


def sources():
    for path in (ROOT / "gm_app").rglob("*.py"):
        yield path.relative_to(ROOT / "gm_app").as_posix(), ast.parse(path.read_bytes())


def test_no_module_is_in_an_import_circle():
    graph = grimp.build_graph("gm_app", "engine", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) > 200


def test_only_entry_points_import_our_modules_late():
    late = {
        name
        for name, tree in sources()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom) and node.level and node not in tree.body
    }
    assert late - OPTIONAL <= ENTRY_POINTS
    assert "cli.py" in late


def test_widgets_are_imported_only_by_the_window_and_the_games_qt_packages():
    users = {
        name
        for name, tree in sources()
        for node in ast.walk(tree)
        if isinstance(node, ast.ImportFrom)
        and node.module in ("PySide6.QtWidgets", "PySide6.QtGui")
    }
    elsewhere = {name for name in users if not name.startswith("ui/") and "/qt/" not in name}
    assert elsewhere == {"app.py", "doctor.py", "play/images.py", "shell.py"}
