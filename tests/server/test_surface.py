"""What /openapi.json promises, and that the docs tell of all of it."""

import re
from pathlib import Path

from api.games import SAMPLES
from server.surface import EVERYTHING, PUBLIC, operations, promises

DOCS = Path(__file__).parents[2] / "docs"
PAGES = (DOCS / "researchers/protocol.md").read_text(encoding="utf-8")


def as_documented(method, path):
    return f"{method} {re.sub(r'{[a-z_]+}', 'ID', path)}"


def test_the_public_surface_is_the_one_that_was_promised():
    """Add a line to the sample to promise more. A line that has been released never goes or changes."""
    assert promises() == set((SAMPLES / "protocol-1.txt").read_text(encoding="utf-8").splitlines())


def test_the_docs_name_every_route_and_no_other():
    commands = re.findall(r"`(\w+)`", "".join(re.findall(r"^- For \w+: .*", PAGES, re.MULTILINE)))
    named = {*re.findall(r"`((?:GET|POST|DELETE) /[\w/]+)`", PAGES)}
    named |= {f"POST /api/tables/ID/{name}" for name in commands}
    assert named == {as_documented(method, path) for method, path, _ in operations(PUBLIC)}
    private = re.findall(r"`(/api/[\w/]+)`", PAGES.partition("## What stays")[2].partition("\n## ")[0])
    paths = [as_documented("", path).strip() for path in EVERYTHING["paths"].keys() - PUBLIC["paths"].keys()]
    assert paths
    assert [path for path in paths if not path.startswith(tuple(private))] == []


def test_every_public_field_has_a_description_or_is_named_in_one_or_in_the_docs():
    models = PUBLIC["components"]["schemas"].values()
    routes = [route for *_, route in operations(PUBLIC)]
    fields = [field for each in models for field in each.get("properties", {}).items()]
    fields += [(each["name"], each) for route in routes for each in route.get("parameters", [])]
    texts = [each.get("description", "") for each in (*models, *routes, *(field for _, field in fields))]
    texts += [page.read_text(encoding="utf-8") for page in (DOCS / "researchers").glob("*.md")]
    named = {
        word for code in re.findall(r"`([^`\n]+)`", "\n".join(texts)) for word in re.findall(r"\w+", code)
    }
    named |= {name for name, field in fields if "description" in field}
    assert {name for name, _ in fields} - named == {"table_id", "deal_id", "club_id", "device_id"}
