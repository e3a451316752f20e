"""How long and how large a month can get. The gate's replay enforces the same limits."""

from hermesbench_runner.engine.limits import Limits

DAYS = 28
DEFAULT_LOAD = 12
# Past this, the agent's jobs no longer run, and the month goes on without them.
MAX_WAKE_UPS = 100
# At any of these the month ends, and its recipes are graded as they stand.
MAX_CALLS = 5000
MAX_RECORDS_WRITTEN = 3000
MAX_RECORDS_SEARCHED = 3_000_000
MAX_CHARACTERS_SENT = 1_000_000
MAX_CHARACTERS_READ = 30_000_000
# Longer arguments, and larger mails, are refused.
MAX_ARGUMENT_CHARACTERS = 20_000
MAX_MAIL_CHARACTERS = 50_000

LIMITS = Limits(
    turns=2,
    calls=MAX_CALLS,
    argument_characters=MAX_ARGUMENT_CHARACTERS,
    files=0,
    wake_ups=MAX_WAKE_UPS,
    own_calls=200,
    kept_files=20,
    kept_characters=6000,
)
