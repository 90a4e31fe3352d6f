"""Plain HTTP to the window's own server, from another thread while this one runs the window."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor, wait
from http.client import HTTPConnection


def while_running(window, done):
    """The result of a future, which may be waiting for the `window` to be run."""
    while wait([done], 0.002).not_done:
        window()
    window()
    return done.result()


class Caller:
    def __init__(self, desk):
        assert not desk.shell.take_up_phones("127.0.0.1", 0)
        self.desk, self.port = desk, desk.shell.phones.port
        self._thread, self._open = ThreadPoolExecutor(1), []

    def do(self, work, *given):
        return while_running(self.desk.settle, self._thread.submit(work, *given))

    def ask(self, method, path, body=None, *, cookie="", **headers):
        """The response, whose body has yet to be read."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers = {"Content-Type": "application/json", "Cookie": cookie, **headers}
        data = json.dumps(body) if isinstance(body, dict) else body

        def ask():
            connection = HTTPConnection("127.0.0.1", self.port, timeout=20)
            connection.request(method, path, data, headers)
            self._open += [connection, response := connection.getresponse()]
            return response

        return self.do(ask)

    def hello(self, secret=""):
        response = self.ask("POST", "/hello", {"secret": secret})
        self._open[-2].close()
        return response.headers["Set-Cookie"].partition(";")[0]

    def next_event(self, stream, name="page"):
        def read():
            while (line := stream.readline()) != f"event: {name}\n".encode():
                assert line, "the stream has ended"
            return json.loads(stream.readline().removeprefix(b"data: "))

        return self.do(read)

    def connect(self):
        self._open.append(socket.create_connection(("127.0.0.1", self.port), timeout=20))
        return self._open[-1]

    def close(self):
        for each in self._open:
            each.close()
        self._thread.shutdown()
