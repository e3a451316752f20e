"""A Hermes home that talks only to a scripted model server, and the machine that it is on."""

import json
import os

import yaml

from hermesbench_runner.settings import CodexSettings, Machine
from hermesbench_runner.targets.hermes.configuration import merged
from tests.support.programs import program


def write_home(folder, server, config=None, files=None):
    """`config` is laid over the offline settings, and `files` maps paths in the home to text or JSON values."""
    model = {"provider": "custom", "default": "scripted", "base_url": server.url, "api_key": "none"}
    # The probe starts Python and pip in every turn, for one line of the prompt.
    agent = {"api_max_retries": 1, "environment_probe": False}
    offline = {"model": model | {"context_length": 128_000}, "agent": agent}
    everything = {
        "config.yaml": yaml.safe_dump(merged(offline, config or {})),
        # A fresh catalogue keeps Hermes from fetching one.
        "models_dev_cache.json": {"scripted": {"models": {}}},
    }
    everything |= files or {}
    proxy = f"HTTPS_PROXY={server.url.removesuffix('/v1')}\nNO_PROXY=127.0.0.1\n"
    # Otherwise each of Hermes's many clients parses a whole bundle of certificates, which no test needs.
    certificates = "SSL_CERT_DIR=/etc/ssl/certs\n"
    return write_files(folder, everything | {".env": proxy + certificates + everything.get(".env", "")})


def write_files(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content if isinstance(content, str) else json.dumps(content), encoding="utf-8")
    return folder


def hermes_variables(home):
    """What points `hermesbench` at this home and the real Hermes. The user's folder is the home's parent."""
    return {"HERMES_HOME": str(home), "HERMES_BENCH_HERMES_BIN": program("hermes"), "HOME": str(home.parent)}


def machine_with(home, *, installed=True, **variables):
    environ = {"PATH": os.environ["PATH"], "HOME": str(home.parent), **variables}
    return Machine(environ, home, program("hermes") if installed else "no-such-hermes", CodexSettings())
