"""The optional named-entity model, from spaCy or the hub."""

import re
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from presidio_analyzer import AnalyzerEngine, RecognizerRegistry
from presidio_analyzer import predefined_recognizers as stock

from hermesbench_generator.redact._lexicon import is_public
from hermesbench_generator.redact._personal.presidio import engine_without_model
from hermesbench_generator.redact._text import BLANK, Recogniser, Span, Text
from hermesbench_runner.errors import UsageError

_PROSE = re.compile(rf"[^\n{BLANK}]{{1,2000}}")


@cache
def model_recogniser(name: str) -> Recogniser:
    engine = _model_engine(name)

    def find(batch: Text) -> Iterator[Span]:
        people = cache(lambda line: engine.analyze(line, language="en", entities=["PERSON"], score_threshold=0.6))
        for line in _PROSE.finditer(batch.text):
            # Text without a space is an id or a label, and models take those for names.
            for result in people(line[0]) if " " in line[0].strip() else ():
                found = line[0][result.start : result.end]
                if len(found) > 2 and not re.search(r"[\d_/]", found) and not any(map(is_public, found.split())):
                    yield Span(line.start() + result.start, line.start() + result.end, "person", "likely")

    return find


def _model_engine(name: str) -> AnalyzerEngine:
    import spacy
    from presidio_analyzer.nlp_engine import SpacyNlpEngine

    in_folder = Path(name, "config.cfg").is_file()
    if in_folder or "/" not in name:
        if not (in_folder or spacy.util.is_package(name)):
            raise UsageError(
                f"The spaCy model {name!r} is not installed. Install it with `python -m spacy download {name}`, "
                "or name a hub model such as dslim/distilbert-NER."
            )
        nlp = SpacyNlpEngine(models=[{"lang_code": "en", "model_name": name}])
        return AnalyzerEngine(registry=RecognizerRegistry([stock.SpacyRecognizer()]), nlp_engine=nlp)
    if not (find_spec("transformers") and find_spec("torch")):
        raise UsageError(
            f"The names model {name!r} needs an extra. Run `pip install '.[names]'` in HermesBench's checkout."
        )
    try:
        recognizer = stock.HuggingFaceNerRecognizer(model_name=name, aggregation_strategy="first", device="cpu")
    except (OSError, ValueError) as error:
        raise UsageError(
            f"The names model {name!r} did not load. Check its name and your connection. ({error})"
        ) from error
    return engine_without_model([recognizer])
