"""The HTTP API: requests made from its OpenAPI description never get a 500, nor an answer that it omits."""

import json
import sys
import time
from random import Random
from typing import Any

import hypothesis
import schemathesis
from schemathesis import GenerationMode
from schemathesis.core.failures import FailureGroup
from schemathesis.specs.openapi import checks

from fuzz.campaign import argument_parser
from fuzz.confinement import confined
from fuzz.findings import Findings
from fuzz.mutations import changed_tree
from fuzz.serving import own_server
from fuzz.world import World

_CHECKS = [
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]
_HANG_SECONDS = 60
_JOB_SECONDS = 15
_CASES = 8
_MORE_CASES = {
    "edit_draft": 200,
    "preview_card": 30,
    "preview_sheet": 30,
    "make_table": 30,
    "change_table": 30,
}


def main() -> int:
    asked = argument_parser(__doc__).parse_args()
    chance, findings = Random(asked.seed or None), Findings("api")
    with confined(), own_server() as server:
        schema = schemathesis.openapi.from_url(f"{server.url}/api/openapi.json")
        operations, waiting = [each.ok() for each in schema.get_all_operations()], []
        # Its job would ask the web, from a process that is not confined.
        operations = [each for each in operations if each.definition.raw["operationId"] != "start_fetch"]
        entered = set()
        while findings.seconds < asked.seconds:
            waiting = waiting or chance.sample(operations, len(operations))
            operation, world = waiting.pop(), None
            for case in _cases(operation, chance):
                world = world if world and world.stands() else World(server, operation.path, chance)
                if _try(case, world, server, findings, chance):
                    findings.accepted += 1
                    entered.add(operation.label)
        shut = [each.label for each in operations if each.label not in entered]
        print(f"{len(entered)} of {len(operations)} operations accepted a request.", *shut, sep="\nNot: ")
    return findings.report()


def _cases(operation: Any, chance: Random) -> list[Any]:
    cases: list[Any] = []
    count = _MORE_CASES.get(operation.definition.raw["operationId"], _CASES)
    for mode, many in ((GenerationMode.POSITIVE, count), (GenerationMode.NEGATIVE, count // 2)):

        @hypothesis.seed(chance.getrandbits(32))
        @hypothesis.settings(
            max_examples=many,
            database=None,
            deadline=None,
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(operation.as_strategy(generation_mode=mode))
        def collect(case: Any) -> None:
            cases.append(case)

        try:
            collect()
        except hypothesis.errors.Unsatisfiable:
            continue  # It takes nothing that could be wrong.
    return cases


def _try(case: Any, world: World, server: Any, findings: Findings, chance: Random) -> bool:
    more: dict[str, Any] = {"headers": {"Authorization": f"Bearer {world.token()}"}}
    case.path_parameters, case.query = world.made_real(case.path_parameters), world.made_real(case.query)
    case.body = world.made_real(case.body)
    if isinstance(case.body, dict | list) and case.media_type == "application/json" and chance.random() < 0.3:
        # Hypothesis seldom hits on text that means something here, such as "1e999" or "6'2".
        case.body = changed_tree(case.body, chance)
    if case.media_type == "multipart/form-data" and chance.random() < 0.8:
        more["files"] = {"file": world.a_file()}
    told = ascii((case.method, case.path, case.path_parameters, case.query, case.body, more)).encode()
    findings.tried += 1
    try:
        answer = case.call(timeout=_HANG_SECONDS, **more)
        if answer.status_code == 500:
            # The server logs a failure after it has answered.
            server.http.get("/healthz")
        server.raise_failures()
        case.validate_response(answer, checks=_CHECKS)
        if answer.status_code == 202:
            _see_out(world.maker, json.loads(answer.content))
    except FailureGroup as failures:
        findings.note(f"{case.operation.label} {answer.status_code}", repr(failures.exceptions), told)
    except Exception as error:  # noqa: BLE001 - each is reported
        findings.note_error(error, told)
    else:
        return answer.status_code < 400
    return False


def _see_out(maker: Any, job: dict[str, Any]) -> None:
    """A job's process prints its own traceback."""
    deadline = time.monotonic() + _JOB_SECONDS
    job = maker.watch(job, lambda job: job["state"] in ("done", "failed") or time.monotonic() > deadline)
    if job["state"] != "done":
        maker.ok("DELETE", f"/jobs/{job['id']}")
    assert "unexpectedly" not in (job["error"] or ""), job


if __name__ == "__main__":
    sys.exit(main())
