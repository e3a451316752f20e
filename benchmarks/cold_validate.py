"""`hermesbench validate` from a cold process, against stock Presidio on the same distinct strings.

python -m benchmarks.cold_validate RUN_FOLDER. It needs spaCy's `en_core_web_sm`, and exits 1 if the target is missed.
"""

import os
import resource
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

from hermesbench import api
from hermesbench_runner.documents import read_document, walk

TARGET = 1 / 3
STOCK = """
import sys
from presidio_analyzer import AnalyzerEngine
from presidio_analyzer.nlp_engine import SpacyNlpEngine
engine = AnalyzerEngine(nlp_engine=SpacyNlpEngine(models=[{"lang_code": "en", "model_name": "en_core_web_sm"}]))
for text in sys.stdin.read().split("\\0"):
    engine.analyze(text, language="en")
"""


def cpu_s(arguments: list[str], stdin: str = "", **variables: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    command, environ = [sys.executable, *arguments], os.environ | variables
    subprocess.run(command, input=stdin.encode(), env=environ, check=True, capture_output=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def distinct_strings(folder: Path) -> set[str]:
    values = (read_document(file).value for file in folder.iterdir() if file.suffix != ".md")
    return {leaf for value in values for _, leaf in walk(value) if isinstance(leaf, str)}


def main(run: Path) -> int:
    with tempfile.TemporaryDirectory() as root:
        folder = Path(api.submit(run, submitter="benchmark", root=root, transcripts="redacted")["folder"])
        # With no address for the public suffix list, Presidio stays off the network.
        stock = cpu_s(["-c", STOCK], "\0".join(distinct_strings(folder)), TLDEXTRACT_PUBLIC_SUFFIX_LIST_URLS="")
        validate = ["-m", "hermesbench", "validate", str(folder)]
        first, again = (cpu_s(validate, XDG_CACHE_HOME=f"{root}/cache") for _ in range(2))
    print(f"stock Presidio {stock:.1f} s; validate with an empty cache {first:.1f} s, {first / stock:.2f} of that")
    print(f"the unchanged submission again {again:.1f} s")
    return int(first / stock > TARGET)


if __name__ == "__main__":
    if len(sys.argv) != 2 or not find_spec("en_core_web_sm"):
        sys.exit(__doc__)
    sys.exit(main(Path(sys.argv[1])))
