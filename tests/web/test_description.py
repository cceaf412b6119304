"""The API held to its OpenAPI description by schemathesis. GONZO_EXAMPLES=1000 makes it a long test."""

import os
from collections import Counter

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from gonzo_table.web.api.openapi import OPERATIONS
from tests.support.server import Server

EXAMPLES = int(os.environ.get("GONZO_EXAMPLES", "12"))
CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
TABLES = [("wizards", ["player", "player"]), ("cowboys", ["gm", "player"])]
schemathesis.serializer.alias("application/toml", "text/plain")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("description")
    with (folder / "log").open("w") as log, Server(folder / "tables.db", "--no-rate-limit", stderr=log) as running:
        yield running
    # A bot that trips on what was sent fails no request.
    assert "Traceback" not in (folder / "log").read_text()


@pytest.fixture(scope="module")
def description(server):
    return schemathesis.openapi.from_url(f"{server.url}/api/v1/openapi.json")


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda each: f"{each.method} {each.path}")
def test_no_request_is_a_server_error_and_every_answer_is_as_described(server, description, operation):
    described, statuses = description[operation.path][operation.method], Counter()
    requests = st.one_of([described.as_strategy(generation_mode=mode) for mode in GenerationMode])
    tables = {}

    @seed(0)
    @settings(
        max_examples=EXAMPLES * (8 if operation.path.endswith("/moves") else 1),
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(requests)
    def ask(case):
        game, roles = TABLES[statuses.total() % len(TABLES)]
        while game not in tables or not plays_on(tables[game]):
            tables[game] = server.open_table(game, roles)
        seat = tables[game][statuses.total() // len(TABLES) % len(roles)]
        real = {"code": seat.code} if statuses.total() % 3 else {"code": seat.code, "seat": seat.id}
        case.path_parameters |= {name: value for name, value in real.items() if name in case.path_parameters}
        if operation.path.endswith("/packs") and statuses.total() % 4 == 0:
            case.body = f'pack = "Ours"\ngame = "{game}"'
        response = case.call(headers={"Authorization": f"Bearer {seat.token}"})
        case.validate_response(response, checks=CHECKS)
        statuses[response.status_code] += 1

    ask()
    print(operation.method, operation.path, dict(statuses))
    assert statuses[operation.status], f"no request got through: {statuses}"


def plays_on(seats):
    """Each request meets a later moment of an evening, until one ends it or unseats somebody."""
    suggestions = [(seat, seat.request("GET", "/suggestion")) for seat in seats]
    if not all(response.is_success for _, response in suggestions):
        return False
    for seat, response in suggestions:
        if move := response.json()["move"]:
            assert seat.send(move).status_code < 500
            break
    return not seats[0].get()["over"]
