"""Personal data through Presidio: its checksum recognisers, ours, and optionally a model for names."""

import re
from collections.abc import Iterator
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any, cast

from presidio_analyzer import AnalyzerEngine, EntityRecognizer, RecognizerRegistry, RecognizerResult
from presidio_analyzer import predefined_recognizers as stock
from presidio_analyzer.nlp_engine import NoOpNlpEngine

from hermesbench_generator.redact._addresses import address_recogniser
from hermesbench_generator.redact._identifiers import NUMBER_END, NUMBER_START, identifier_recogniser
from hermesbench_generator.redact._labels import label_recogniser
from hermesbench_generator.redact._lexicon import is_public
from hermesbench_generator.redact._names import find_names
from hermesbench_generator.redact._names_cjk import cjk_name_recogniser
from hermesbench_generator.redact._text import BLANK, Recogniser, Span, Text, Tier
from hermesbench_runner.errors import UsageError

_SCORES: dict[Tier, float] = {"certain": 1.0, "likely": 0.6}
_PHONE_REGIONS = ("GB", "DE", "FR", "IT", "NL", "CH", "SE", "IN", "JP", "KR", "CN", "AU", "BR", "ZA", "NG", "TR", "IL")


class _Recognizer(EntityRecognizer):
    """One of our functions in the form that Presidio's engine runs."""

    def __init__(self, name: str, find: Recogniser) -> None:
        self._find = find
        super().__init__(supported_entities=[name], name=name)

    def load(self) -> None:
        """Word lists load on first use."""

    def analyze(self, text: str, entities: list[str], nlp_artifacts: Any = None) -> list[RecognizerResult]:
        return [
            RecognizerResult(span.kind, span.start, span.end, _SCORES[span.tier]) for span in self._find(Text(text))
        ]


def _confirmed(
    batch: Text, kind: str, tier: Tier, shape: re.Pattern[str], recognizer: EntityRecognizer
) -> Iterator[Span]:
    """Presidio's own recognisers are slow and flag parts of ids, so they see only text of the right shape."""

    @cache
    def results(candidate: str) -> list[RecognizerResult]:
        return recognizer.analyze(candidate, recognizer.supported_entities, cast(Any, None))

    for match in shape.finditer(batch.text):
        for result in results(match[0]):
            yield Span(match.start() + result.start, match.start() + result.end, kind, tier)


def _stock_recognisers() -> dict[str, Recogniser]:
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
        (
            "phone",
            "likely",
            r"(?!\d\d[-./]\d\d[-./]\d{4})(?:\(0\d{1,4}\) ?"
            r"|0[1-9]\d{0,3}[ ./-])\d{2,8}(?:[ .-]\d{2,5}){0,3}|0[1-9]\d{8,9}",
            stock.PhoneRecognizer(supported_regions=_PHONE_REGIONS),
        ),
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
    }


@cache
def personal_detector(names_model: str | None) -> Recogniser:
    recognisers: dict[str, Recogniser] = {
        **_stock_recognisers(),
        "identifiers": identifier_recogniser(),
        "labels": label_recogniser(),
        "addresses": address_recogniser(),
        "names": find_names,
        "cjk names": cjk_name_recogniser(),
        **({"names model": _model_recogniser(names_model)} if names_model else {}),
    }
    # A default engine would download a spaCy model, and its email recogniser the public suffix list.
    engine = AnalyzerEngine(
        registry=RecognizerRegistry([_Recognizer(name, find) for name, find in recognisers.items()]),
        nlp_engine=NoOpNlpEngine(models=[{"lang_code": "en", "model_name": "no_op"}]),
    )

    def detect(batch: Text) -> Iterator[Span]:
        for result in engine.analyze(batch.text, language="en"):
            yield Span(result.start, result.end, result.entity_type, "certain" if result.score >= 1 else "likely")

    return detect


_PROSE = re.compile(rf"[^\n{BLANK}]{{1,2000}}")


def _model_recogniser(name: str) -> Recogniser:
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
            f"The names model {name!r} needs an extra. Install it with `pip install 'hermesbench[names]'`."
        )
    try:
        recognizer = stock.HuggingFaceNerRecognizer(model_name=name, aggregation_strategy="first", device="cpu")
    except (OSError, ValueError) as error:
        raise UsageError(
            f"The names model {name!r} did not load. Check its name and your connection. ({error})"
        ) from error
    nothing = NoOpNlpEngine(models=[{"lang_code": "en", "model_name": "no_op"}])
    return AnalyzerEngine(registry=RecognizerRegistry([recognizer]), nlp_engine=nothing)
