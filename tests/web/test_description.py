"""/api/openapi.json says what the server really takes and gives. `python -m fuzz.api` tries far more."""

import re

import pytest

from tests.jobs.makers import Maker
from tests.web.players import Table, bearer


@pytest.fixture(scope="module")
def description(server):
    return server.http.get("/api/openapi.json").json()


def operations(description):
    return [
        (verb, path, each) for path, verbs in description["paths"].items() for verb, each in verbs.items()
    ]


def test_each_operation_has_its_own_name_and_each_reference_leads_somewhere(description):
    names = [operation["operationId"] for *_, operation in operations(description)]
    assert len(names) == len(set(names))
    assert set(re.findall(r"#/components/schemas/(\w+)", str(description))) == set(
        description["components"]["schemas"]
    )
    assert r"\\Z" not in str(description)


def test_every_json_answer_has_a_schema(description):
    lacking = [
        operation["operationId"]
        for *_, operation in operations(description)
        for answer in operation["responses"].values()
        if answer.get("content", {}).get("application/json", {"schema": True})["schema"] == {}
    ]
    assert lacking == []


def test_a_refusal_has_its_problems(server):
    refusal = server.http.get("/api/decks/nothing").json()
    [problem] = refusal["problems"]
    assert (refusal["code"], problem["code"]) == ("not-found", "no-deck")
    assert refusal["message"] == problem["message"]
    assert problem["message"].endswith(problem["fix"]["text"])


def test_a_body_is_described_with_its_choices(description):
    body = description["paths"]["/api/decks/{deck_id}/jobs"]["post"]["requestBody"]["content"]
    assert {"print", "balance"} < set(body["application/json"]["schema"]["discriminator"]["mapping"])


def test_answers_and_the_need_for_a_token_or_a_body_are_as_described(server, description):
    maker, table = Maker.of(server), Table.make(server, "Ann", "Bob")
    known = {"deck_id": maker.id, "table_id": table.id, "card": "ada-quill", "seat": "0"}
    for verb, path, operation in operations(description):
        if not set(re.findall(r"\{(\w+)\}", path)) <= set(known):
            continue
        address, token = path.format(**known), table.token if "{table_id}" in path else maker.token
        if operation.get("security") == [{"token": []}]:
            assert server.http.request(verb, address, json={}).status_code in (401, 403), (verb, path)
        if verb == "delete" or path.startswith(("/api/community", "/api/owner")):
            continue
        answer = server.http.request(verb, address, headers=bearer(token))
        assert (answer.status_code == 400) == operation.get("requestBody", {}).get("required", False), path
        described = operation["responses"]["4XX" if answer.is_client_error else str(answer.status_code)]
        assert answer.headers["content-type"].partition(";")[0] in described["content"], (verb, path)
