import json
import re
from html import unescape
from http.client import HTTPConnection
from threading import Thread
from typing import NamedTuple
from urllib.parse import urlencode, urlsplit

import pytest
from werkzeug.test import encode_multipart

import exgen
from exgen.web import server


class Answer(NamedTuple):
    status: int
    headers: dict
    body: bytes

    @property
    def text(self):
        return self.body.decode()

    @property
    def cells(self):
        """The name of each of the grid's fields, by its label."""
        found = re.findall(r'aria-label="([^"]+, row [0-9]+)" name="([^"]+)"', self.text)
        return {label: unescape(name) for label, name in found}

    @property
    def reply(self):
        return json.loads(self.body)


class App:
    """A running app, and a client that sends each path and header just as it is given."""

    def __init__(self, folder):
        self.folder = folder
        self.start()

    def start(self):
        self.server = server.Server(self.folder)
        self.address, self.port = self.server.address, urlsplit(self.server.address).port
        self.thread = Thread(target=self.server.run)
        self.thread.start()

    def stop(self):
        self.server.stop()
        self.thread.join()

    def send(self, method, path, body=None, headers=None):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        answer = Answer(response.status, dict(response.headers), response.read())
        connection.close()
        return answer

    def get(self, path, headers=None):
        return self.send("GET", path, None, headers)

    def post(self, path, form=(), headers=None):
        kind = {"Content-Type": "application/x-www-form-urlencoded"}
        return self.send("POST", path, urlencode(form), kind | (headers or {}))

    def upload(self, path, form):
        boundary, body = encode_multipart(form)
        kind = {"Content-Type": f'multipart/form-data; boundary="{boundary}"'}
        return self.send("POST", path, body, kind)


@pytest.fixture
def app(tmp_path, monkeypatch):
    monkeypatch.setattr(server, "warm_up", lambda folder: None)
    running = App(tmp_path / "sets")
    yield running
    running.stop()


@pytest.fixture
def quiz(app):
    """A set made outside the app: three sheets, each with one part, labelled 1, of 2 marks."""
    return exgen.make(
        "r-from-coefficients", versions=3, seed=1, formats=[], out=app.folder / "quiz"
    )
