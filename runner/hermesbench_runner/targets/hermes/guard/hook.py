"""The program that Hermes runs: `hook.py FOLDER`, with an event on stdin. FOLDER holds the policy and the log."""

import importlib
import json
import sys
from types import ModuleType

_FAILED = "Blocked by policy: this call could not be checked. Try it in a simpler form."


def main() -> None:
    try:
        # Loaded under a bare package, because importing the runner would take several times as long.
        package = sys.modules["target"] = ModuleType("target")
        package.__path__ = [__file__.removesuffix("hook.py")[: -len("/guard/")]]
        events = importlib.import_module("target.guard.events")
        reason = events.respond(sys.argv[1], json.loads(sys.stdin.buffer.read()))
    except Exception:  # Hermes runs the tool if its hook crashes.
        reason = _FAILED
    if reason:
        print(json.dumps({"decision": "block", "reason": reason}))


if __name__ == "__main__":
    main()
