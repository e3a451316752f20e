"""The one redactor, shared by `submit`, `redact` and the gate. Its detectors load on first use."""

from hermesbench_generator.redact._chosen import comes_with_hermes, stands_out
from hermesbench_generator.redact._leaks import Leak, find_leaks, is_read_whole, secrets_in
from hermesbench_generator.redact._redactor import Redactor
from hermesbench_generator.redact._text import PLACEHOLDER
