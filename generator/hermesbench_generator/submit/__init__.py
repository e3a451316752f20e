"""From a run folder to a submission: withhold, mask, package, and pass the gate before anything is written."""

from hermesbench_generator.submit.draft import Draft, Request, check_request, prepare, refuse_to_overwrite, write
from hermesbench_generator.submit.sharing import Sharing
