"""Which detectors make up a scan."""

from collections.abc import Mapping
from functools import partial

from hermesbench_generator.redact._fields import FieldRule
from hermesbench_generator.redact._known import known_detector
from hermesbench_generator.redact._personal.home_paths import home_path_detector
from hermesbench_generator.redact._personal.labels import personal_field
from hermesbench_generator.redact._scan import Detectors
from hermesbench_generator.redact._secrets.credentials import secret_field
from hermesbench_generator.redact._secrets.kingfisher import detect_with_kingfisher
from hermesbench_generator.redact._secrets.shapes import secret_detector
from hermesbench_generator.redact._secrets.stray import detect_stray_secrets
from hermesbench_generator.redact._text import Detector


def text_detectors(
    *, personal: bool, guess: bool = True, known: Mapping[str, str] | None = None, names_model: str | None = None
) -> Detectors:
    """`known` maps exact private values to their kind. Without `guess`, nothing looks for what is only likely."""
    exact: list[Detector] = [
        *([known_detector(known)] if known else []),
        secret_detector(),
        home_path_detector(),
        partial(detect_with_kingfisher, sparing=personal),
    ]
    if not personal:
        return Detectors(exact)
    # Importing Presidio takes over a second.
    from hermesbench_generator.redact._personal.names_model import model_recogniser
    from hermesbench_generator.redact._personal.presidio import personal_detector

    if not guess:
        return Detectors(exact, [personal_detector(guess=False)])
    model = [model_recogniser(names_model)] if names_model else []
    return Detectors(exact, [detect_stray_secrets, personal_detector(guess=True), *model])


def field_rules(*, personal: bool) -> tuple[FieldRule, ...]:
    return (secret_field, personal_field) if personal else (secret_field,)
