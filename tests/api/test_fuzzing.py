"""schemathesis draws valid and invalid requests from the OpenAPI document."""

import os
import subprocess
import sys
from pathlib import Path

from tests.services import serving

CHECKS = (
    "not_a_server_error,status_code_conformance,"
    "content_type_conformance,response_schema_conformance"
)
#: Raise this for a longer hunt.
EXAMPLES = os.environ.get("TEST_FUZZ_EXAMPLES", "15")


def test_no_request_gets_a_5xx_or_an_undocumented_answer(filled, tmp_path):
    program = Path(sys.executable).with_name("schemathesis")
    with serving(filled.database.url.render_as_string(False)) as root:
        options = ["--checks", CHECKS, "--max-examples", EXAMPLES, "--seed", "1"]
        options += ["--phases", "examples,coverage,fuzzing", "--suppress-health-check", "all"]
        fuzzing = subprocess.run(
            [program, "run", f"{root}/openapi.json", *options],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
    assert fuzzing.returncode == 0, fuzzing.stdout
