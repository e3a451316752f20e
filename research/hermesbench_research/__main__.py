"""What the cron jobs call. People use `hermesbench research`."""

import argparse
import signal
import sys
from pathlib import Path

from hermesbench_research import ResearchError, cron, loop
from hermesbench_research.store import Store


def main() -> None:
    parser = argparse.ArgumentParser("python -m hermesbench_research", description=__doc__)
    parser.add_argument("job", choices=["run", *cron.JOBS], help="run: the loop itself. loop, watchdog: the two jobs.")
    parser.add_argument("directory", type=Path)
    arguments = parser.parse_args()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # Not under `nohup`.
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    try:
        store = Store.open(arguments.directory)
        if arguments.job == "run":
            loop.run(store, lambda text: print(text, file=sys.stderr))
        elif arguments.job == "loop":
            cron.tend(store)
        elif alert := cron.alert(store):
            print(alert)
    except (ResearchError, OSError) as error:
        parser.exit(2, f"{error}\n")
    except KeyboardInterrupt:
        sys.exit(130)


if __name__ == "__main__":
    main()
