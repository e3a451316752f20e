"""Getting a shared setup from a submission's folder, or from a leaderboard's site."""

import re
from pathlib import Path

import httpx
from socksio import SOCKSError

from hermesbench_runner.documents import MAX_BYTES, parse
from hermesbench_runner.errors import RefusedError, UsageError
from hermesbench_runner.findings import Finding
from hermesbench_runner.formats import files
from hermesbench_runner.formats.reading import located
from hermesbench_runner.setups.record import Setup
from hermesbench_runner.setups.rules import read_setup
from hermesbench_runner.targets.connections import current_line, proxy_for, through
from hermesbench_runner.wording import one_line

_NOT_SHARED = "Only a submission that was made with --share-setup can be adopted."


def fetch_setup(source: str) -> Setup:
    if re.match(r"https?://", source, re.IGNORECASE):
        setup, findings = read_setup(parse(files.SETUP, _download(source)))
    else:
        setup, findings = _from_folder(Path(source).expanduser())
    if setup is None:
        raise RefusedError("This setup is not safe to install, so nothing was installed.", findings)
    return setup


def _from_folder(path: Path) -> tuple[Setup | None, list[Finding]]:
    folder = path.parent if path.name == files.SETUP else path
    if not folder.is_dir():
        raise UsageError(f"{path} is neither a submission's folder nor the https address of a profile's page.")
    contents, findings = files.read_files(folder, [files.SETUP])
    if findings := [each for each in findings if each.file in ("", files.SETUP)]:
        return None, located(folder, findings)
    if files.SETUP not in contents:
        raise UsageError(f"{folder} has no {files.SETUP}. {_NOT_SHARED}")
    setup, findings = read_setup(parse(files.SETUP, contents[files.SETUP]))
    return setup, located(folder, findings)


def _download(page: str) -> bytes:
    address = re.sub(r"(/index\.html|/setup\.json|/)?([?#].*)?$", "", page.strip(), count=1) + f"/{files.SETUP}"
    data, proxy = bytearray(), None
    try:
        client = current_line().client(proxy := proxy_for(address))
        with client.stream("GET", address, follow_redirects=True, timeout=30) as response:
            if response.status_code == 404:
                raise UsageError(f"There is no {address}. Give the address of a profile's page. {_NOT_SHARED}")
            if response.status_code != 200:
                raise UsageError(f"{address} answered HTTP {response.status_code}. Try again later.")
            for chunk in response.iter_bytes():
                data += chunk
                if len(data) > MAX_BYTES:
                    raise UsageError(f"{address} is larger than {MAX_BYTES // 10**6} MB, so it is not a setup.")
    except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, UnicodeError) as error:
        raise UsageError(
            f"{one_line(address)} cannot be fetched{through(proxy)} ({error}). Check the address."
        ) from None
    return bytes(data)
