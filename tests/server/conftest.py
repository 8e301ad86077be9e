import json

import pytest
from fastapi.testclient import TestClient

from stemtide.server.app import create_app
from stemtide.server.storage import Storage


class Browser:
    """One browser, at the table that it last opened."""

    def __init__(self, storage, cookies=None):
        self.http = TestClient(create_app(storage, None), cookies=cookies)
        self.table = None

    def took(self, reply):
        assert reply.status_code == 200, reply.text
        self.table = reply.json()
        return self.table

    def deal(self, **options):
        return self.took(self.http.post("/api/tables", json={"game": "pandemic", "options": options}))

    def set_up(self, position):
        return self.took(self.http.post("/api/tables/import", content=json.dumps(position)))

    def path(self, rest=""):
        return f"/api/tables/{self.table['id']}{rest}"

    def look(self, **query):
        return self.took(self.http.get(self.path(), params=query))

    def post(self, rest, **body):
        return self.http.post(
            self.path(rest), json={"version": self.table["version"], "seat": self.table["seat"], **body}
        )

    def ask_always(self, seat, **body):
        return self.http.post(self.path("/ask"), json={"seat": seat, "always": True, **body})

    def play(self, *lines):
        return self.took(self.post("/moves", lines=list(lines)))

    def undo(self):
        return self.took(self.post("/undo"))


@pytest.fixture
def storage(tmp_path):
    storage = Storage(tmp_path)
    yield storage
    storage.close()


@pytest.fixture
def browser(storage):
    return Browser(storage)
