"""Reading JSON, JSON Lines, YAML and text that anyone may have written. Every fault is a finding with a line."""

from hermesbench_runner.documents.document import Document, dump, parse, read_document
from hermesbench_runner.documents.limits import MAX_BYTES
from hermesbench_runner.documents.meaning import as_meant
from hermesbench_runner.documents.paths import FieldPath, field_name, shown, walk
from hermesbench_runner.documents.text import decode, write_atomically
