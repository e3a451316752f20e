"""Which detectors make up a scan."""

from hermesbench_generator.redact._fields import FieldRule, secret_field
from hermesbench_generator.redact._kingfisher import detect_with_kingfisher
from hermesbench_generator.redact._labels import personal_field
from hermesbench_generator.redact._scan import Detectors
from hermesbench_generator.redact._secrets import secret_detector
from hermesbench_generator.redact._stray_secrets import detect_stray_secrets


def text_detectors(*, personal: bool, names_model: str | None = None) -> Detectors:
    exact = (secret_detector(), detect_with_kingfisher)
    if not personal:
        return Detectors(exact)
    from hermesbench_generator.redact._presidio import personal_detector  # takes over a second

    return Detectors(exact, (detect_stray_secrets, personal_detector(names_model)))


def field_rules(*, personal: bool) -> tuple[FieldRule, ...]:
    return (secret_field, personal_field) if personal else (secret_field,)
