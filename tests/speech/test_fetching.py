"""The model's download, from a hub on loopback."""

import hashlib
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from random import Random

import pytest
from PySide6.QtWidgets import QProgressBar

from gm_app.speech import model
from gm_app.speech.fetching import fetch

from .test_pages import open_tab, stored

# Windows copies a megabyte at a time, so half of it must be at least that.
WEIGHTS = Random(1).randbytes(2**21)
HALF = len(WEIGHTS) // 2
PINNED = {model.WEIGHTS: model.Pinned(len(WEIGHTS), hashlib.sha256(WEIGHTS).hexdigest())}


class Hub(BaseHTTPRequestHandler):
    """As the real one, it sends a request for a file on to where the file is kept."""

    def do_GET(self):
        hub = self.server
        if self.path == f"/{model.REPOSITORY}/resolve/{model.REVISION}/{model.WEIGHTS}":
            self.send_response(302)
            self.send_header("Location", "/kept")
            self.end_headers()
        elif self.path == "/kept" and hub.data:
            start = int(self.headers["Range"][len("bytes=") : -1]) if hub.ranges else 0
            hub.starts.append(start)
            self.send_response(206 if hub.ranges else 200)
            self.send_header("Content-Length", str(len(hub.data) - start))
            self.end_headers()
            self.wfile.write(hub.data[start : hub.stop_at])
            hub.hang_up.wait(60)
        else:
            self.send_error(404)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub(monkeypatch):
    monkeypatch.setattr(model, "FILES", PINNED)
    monkeypatch.setattr(model, "SIZE", len(WEIGHTS))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as hub:
        hub.address = f"http://127.0.0.1:{hub.server_port}"
        hub.data, hub.ranges, hub.stop_at, hub.starts = WEIGHTS, True, None, []
        hub.hang_up = threading.Event()
        hub.hang_up.set()
        threading.Thread(target=hub.serve_forever, args=(0.01,)).start()
        yield hub
        hub.hang_up.set()
        hub.shutdown()


@pytest.mark.parametrize(
    ("data", "outcome"),
    [(b"<html>Sign in to the Wi-Fi", "damaged"), (WEIGHTS[::-1], "damaged"), (b"", "missing")],
    ids=["a page", "other bytes", "no file"],
)
def test_junk_is_not_the_model(hub, tmp_path, data, outcome):
    hub.data = data
    assert fetch(hub.address, tmp_path) == outcome
    assert list((tmp_path / "onnx").iterdir()) == []


def test_junk_that_is_there_already_is_replaced_and_the_model_is_left(hub, tmp_path):
    (tmp_path / "onnx").mkdir()
    (tmp_path / model.WEIGHTS).write_bytes(WEIGHTS[::-1])
    assert fetch(hub.address, tmp_path) == fetch(hub.address, tmp_path) == "done"
    assert ((tmp_path / model.WEIGHTS).read_bytes(), hub.starts) == (WEIGHTS, [0])


@pytest.mark.parametrize(("ranges", "starts"), [(True, [0, HALF]), (False, [0, 0])])
def test_a_broken_download_goes_on_if_the_server_can(hub, tmp_path, ranges, starts):
    hub.ranges, hub.stop_at = ranges, HALF
    assert (fetch(hub.address, tmp_path), model.missing_files(tmp_path)) == ("network", [*PINNED])
    hub.stop_at = None
    assert fetch(hub.address, tmp_path) == "done"
    assert ((tmp_path / model.WEIGHTS).read_bytes(), hub.starts) == (WEIGHTS, starts)


def test_a_cancelled_download_goes_on_from_where_it_stopped(
    desk, qtbot, hub, break_worker, monkeypatch
):
    monkeypatch.setattr(model, "extra_installed", lambda: True)
    code = f"""
from pathlib import Path
from gm_app import workers
from gm_app.speech import fetching, model
from gm_app.speech.model import Pinned
model.FILES = {PINNED!r}
workers.serve(lambda request: fetching.fetch({hub.address!r}, Path(request["folder"])))
"""
    break_worker("download", code)
    hub.stop_at = HALF
    hub.hang_up.clear()
    open_tab(desk, "voice")
    desk.click("model-download")
    qtbot.waitUntil(lambda: desk.page.findChild(QProgressBar).value() == 50, timeout=30_000)
    desk.click("model-cancel")
    assert stored(desk).model == ""
    hub.stop_at = None
    hub.hang_up.set()
    desk.click("model-download")
    qtbot.waitUntil(lambda: bool(desk.find("model-off")), timeout=30_000)
    assert hub.starts == [0, HALF]
    assert (desk.home / "kokoro" / model.WEIGHTS).read_bytes() == WEIGHTS
