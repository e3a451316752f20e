"""Personal data through Presidio: its checksum recognisers, and ours."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache, partial
from typing import Any, cast

from presidio_analyzer import AnalyzerEngine, EntityRecognizer, RecognizerRegistry, RecognizerResult
from presidio_analyzer import predefined_recognizers as stock
from presidio_analyzer.nlp_engine import NoOpNlpEngine

from hermesbench_generator.redact._personal.addresses import address_recogniser
from hermesbench_generator.redact._personal.identifiers import NUMBER_END, NUMBER_START, identifier_recogniser
from hermesbench_generator.redact._personal.labels import label_recogniser
from hermesbench_generator.redact._personal.names_cjk import cjk_name_recogniser
from hermesbench_generator.redact._personal.tagged import find_tagged
from hermesbench_generator.redact._text import Recogniser, Span, Text, Tier

_SCORES: dict[Tier, float] = {"certain": 1.0, "likely": 0.6}
# Presidio hands each recogniser the bare string, and they can share what is worked out from it.
_shared = lru_cache(maxsize=1)(Text)


class _Recognizer(EntityRecognizer):
    """One of our functions in the form that Presidio's engine runs."""

    def __init__(self, name: str, find: Recogniser) -> None:
        self._find = find
        super().__init__(supported_entities=[name], name=name)

    def load(self) -> None:
        """Word lists load on first use."""

    def analyze(self, text: str, entities: list[str], nlp_artifacts: Any = None) -> list[RecognizerResult]:
        spans = self._find(_shared(text))
        return [RecognizerResult(span.kind, span.start, span.end, _SCORES[span.tier]) for span in spans]


def _confirmed(
    batch: Text, kind: str, tier: Tier, shape: re.Pattern[str], recognizer: EntityRecognizer
) -> Iterator[Span]:
    """Presidio's own recognisers are slow and flag parts of ids, so they see only text of the right shape."""

    @cache
    def results(candidate: str) -> list[RecognizerResult]:
        return recognizer.analyze(candidate, recognizer.supported_entities, cast(Any, None))

    for match in (match for stretch in batch.numbers for match in shape.finditer(batch.text, *stretch)):
        for result in results(match[0]):
            yield Span(match.start() + result.start, match.start() + result.end, kind, tier)


def _stock_recognisers(guess: bool) -> dict[str, Recogniser]:
    shapes: list[tuple[str, Tier, str, EntityRecognizer]] = [
        ("card", "certain", r"[3-6]\d{3}(?:[ -]?\d){11,12}", stock.CreditCardRecognizer()),
        ("bank", "certain", r"[A-Z]{2}\d\d(?: ?[A-Z0-9]){11,30}", stock.IbanRecognizer()),
        ("bank", "certain", r"bc1[a-z0-9]{25,59}|[13][A-HJ-NP-Za-km-z1-9]{25,34}", stock.CryptoRecognizer()),
        ("national_id", "certain", r"\d{3}-\d\d-\d{4}", stock.UsSsnRecognizer()),
        ("national_id", "likely", r"[A-Z]{2} ?\d\d ?\d\d ?\d\d ?[A-D]", stock.UkNinoRecognizer()),
        ("national_id", "certain", r"[A-Z]{6}\d\d[A-Z]\d\d[A-Z]\d{3}[A-Z]", stock.ItFiscalCodeRecognizer()),
        ("national_id", "likely", r"\d{8}-?[A-Z]", stock.EsNifRecognizer()),
        ("national_id", "likely", r"[XYZ]\d{7}-?[A-Z]", stock.EsNieRecognizer()),
        ("national_id", "likely", r"[2-9]\d{3} \d{4} \d{4}", stock.InAadhaarRecognizer()),
        ("national_id", "likely", r"[STFGM]\d{7}[A-Z]", stock.SgFinRecognizer()),
        ("host", "likely", r"(?<!:)[0-9A-Fa-f]{2}(?::[0-9A-Fa-f]{2}){5}(?!:)", stock.MacAddressRecognizer()),
    ]
    return {
        type(recognizer).__name__: partial(
            _confirmed,
            kind=kind,
            tier=tier,
            shape=re.compile(f"{NUMBER_START}(?:{shape}){NUMBER_END}"),
            recognizer=recognizer,
        )
        for kind, tier, shape, recognizer in shapes
        if guess or tier == "certain"
    }


def engine_without_model(recognizers: list[EntityRecognizer]) -> AnalyzerEngine:
    """A default engine would download a spaCy model, and its email recogniser the public suffix list."""
    nothing = NoOpNlpEngine(models=[{"lang_code": "en", "model_name": "no_op"}])
    return AnalyzerEngine(registry=RecognizerRegistry(recognizers), nlp_engine=nothing)


@cache
def personal_detector(*, guess: bool) -> Recogniser:
    recognisers: dict[str, Recogniser] = {**_stock_recognisers(guess), "identifiers": identifier_recogniser(guess)}
    recognisers |= (
        {}
        if not guess
        else {
            "labels": label_recogniser(),
            "addresses": address_recogniser(),
            "tagger": find_tagged,
            "cjk names": cjk_name_recogniser(),
        }
    )
    engine = engine_without_model([_Recognizer(name, find) for name, find in recognisers.items()])

    def detect(batch: Text) -> Iterator[Span]:
        for result in engine.analyze(batch.text, language="en"):
            yield Span(result.start, result.end, result.entity_type, "certain" if result.score >= 1 else "likely")

    return detect
