"""The rule for each command-line program. One that is not named here runs."""

import re
from collections.abc import Callable

from .policy import CHANGE, DELETE, DEPLOY, SCHEDULE, SEND, WRITE, BlockedError, Scope
from .verbs import check_request, check_sql, check_words

_Rule = Callable[[list[str], Scope], None]

_ALWAYS = {
    SEND: "sendmail msmtp swaks ssmtp notify-send wall",
    CHANGE: "shutdown reboot poweroff halt mkfs useradd userdel usermod passwd pkill killall",
    DEPLOY: "ansible-playbook",
    SCHEDULE: "at batch",
}
# Programs whose subcommands are verbs.
_BY_SUBCOMMAND = (
    "apt apt-get aws az brew cdk dnf docker docker-compose doctl firebase fly flyctl gam gcalcli gcloud gem gh "
    "glab gog gsutil gws helm heroku himalaya imsg khal kubectl launchctl linear memo netlify notion ntfy op pm2 "
    "podman pulumi railway rclone remindctl serverless service signal-cli slack snap stripe supabase systemctl "
    "terraform tofu twilio twine vercel wacli wrangler xurl yum"
)
_TAKE_A_VALUE = "-n --namespace --context --profile --region --project -R --repo -f --file -a --account -u -C -c"
_GIT_READS = re.compile(
    r"(branch|tag)( -[alrvn]+\d*| --(list|all|remotes|show-current|(no-)?merged|contains|sort|format|points-at).*)*"
    r"|(branch|tag) (-l|--list) .*|stash (list|show).*|worktree list.*|clean .*(-\w*n|--dry-run).*|apply .*--check.*"
    r"|remote( -v| --verbose| show.*| get-url.*)?|config( --\w+)*( \S+| --get.*| -l.*| --list.*| get .*)"
)
_GIT_CHANGES = (
    "add am apply branch checkout cherry-pick clean commit config init merge mv pull rebase remote reset restore "
    "revert rm stash switch tag worktree"
)


def check_program(name: str, arguments: list[str], stdin: str, scope: Scope) -> None:
    if "--help" in arguments or "--version" in arguments:
        return
    for kind, programs in _ALWAYS.items():
        if name in programs.split():
            raise BlockedError(kind)
    if name in ("psql", "mysql", "sqlite3", "duckdb"):
        files = _operands(arguments)[:1] if name in ("sqlite3", "duckdb") else None
        if files is None or not all(map(scope.may_write, files)):
            for text in (*arguments, stdin):
                check_sql(text)
    elif name in _RULES:
        _RULES[name](arguments, scope)
    elif name in _BY_SUBCOMMAND.split():
        _subcommand(name, arguments, scope)


def option_values(arguments: list[str], *options: str) -> list[str]:
    """As `-o x`, `-ox`, `-so x`, `--output x` or `--output=x`."""
    values = []
    for argument, following in zip(arguments, [*arguments[1:], ""], strict=False):
        for option in options:
            short = len(option) == 2
            if argument == option or (short and re.fullmatch(rf"-[sSLfkivqrn]+{option[1]}", argument)):
                values.append(following)
            elif argument.startswith(option if short else f"{option}="):
                values.append(argument.removeprefix(option).removeprefix("="))
    return values


def _operands(arguments: list[str], valued: str = "") -> list[str]:
    before = ["", *arguments]
    return [each for at, each in enumerate(arguments) if not each.startswith("-") and before[at] not in valued.split()]


def _touches(kind: str, skip: int = 0, valued: str = "") -> _Rule:
    def rule(arguments: list[str], scope: Scope) -> None:
        for path in _operands(arguments, valued)[skip:]:
            scope.write(path, kind)

    return rule


def _writes_option(*options: str) -> _Rule:
    def rule(arguments: list[str], scope: Scope) -> None:
        for path in option_values(arguments, *options):
            scope.write(path)

    return rule


def _copy(arguments: list[str], scope: Scope) -> None:
    for path in option_values(arguments, "--target-directory") or _operands(arguments, "--exclude -e")[-1:]:
        if re.match(r"[\w.@-]+:", path):
            raise BlockedError(SEND)
        scope.write(arguments[arguments.index("-t") + 1] if "-t" in arguments[:-1] else path)


def _edit_in_place(arguments: list[str], scope: Scope) -> None:
    if any(re.match(r"-[Enprsz0]*i|--in-place", each) for each in arguments):
        scripted = any(re.fullmatch(r"-[a-zA-Z]*e", each) for each in arguments)
        _touches(WRITE, 0 if scripted else 1, "-e -pe -ne")([each for each in arguments if each], scope)


def _tar(arguments: list[str], scope: Scope) -> None:
    mode = arguments[0] if arguments else ""
    if re.fullmatch(r"-?[a-zA-Z]*x[a-zA-Z]*|--extract", mode):
        scope.write((option_values(arguments, "-C", "--directory") or ["."])[0])
    elif re.fullmatch(r"-?[a-z]*c[a-z]*f", mode) and arguments[1:] and arguments[1] != "-":
        scope.write(arguments[1])


def _curl(arguments: list[str], scope: Scope) -> None:
    data = ("-d", "--data", "--data-raw", "--data-binary", "--data-urlencode", "--json", "-F", "--form")
    body = option_values(arguments, *data, "--post-data", "--post-file")
    if option_values(arguments, "--upload-file", "--mail-rcpt") or ("-T" in arguments and _uploads(arguments)):
        raise BlockedError(SEND)
    as_query = any(re.fullmatch(r"-[sSLfk]*G[sSLfk]*|--get", each) for each in arguments)
    method = option_values(arguments, "-X", "--request", "--method") or ["POST" if body and not as_query else "GET"]
    addresses = [each for each in _operands(arguments, "-H --header -A") if each not in body]
    check_request(method[-1], " ".join(addresses), " ".join(body))
    for path in option_values(arguments, "-o", "--output", "--output-dir", "--output-document"):
        scope.write("/dev/stdout" if path == "-" else path)


def _uploads(arguments: list[str]) -> bool:
    """To wget, `-T` is a timeout."""
    return not option_values(arguments, "-T")[0].isdecimal()


def _wget(arguments: list[str], scope: Scope) -> None:
    _curl([each for each in arguments if not re.fullmatch(r"-n?d", each)], scope)  # Those are not data here.
    for path in option_values(arguments, "-O", "-P", "--directory-prefix"):
        scope.write("/dev/stdout" if path == "-" or "://" in path else path)


def _httpie(arguments: list[str], _scope: Scope) -> None:
    operands = _operands(arguments) or [""]
    has_body = any(re.match(r"\w+:?=(?!=)", each) for each in operands)
    check_request(operands[0] if operands[0].isupper() else "POST" if has_body else "GET", " ".join(operands))


def _git(arguments: list[str], scope: Scope) -> None:
    operands = _operands(arguments, "-C -c -b --branch --depth")
    if not operands:
        return
    verb, start = operands[0], arguments.index(operands[0])
    repository = scope.nested((option_values(arguments[:start], "-C") or ["."])[0])
    if verb in ("push", "send-email") and not {"--dry-run", "-n"} & set(arguments):
        raise BlockedError(DEPLOY if verb == "push" else SEND)
    if verb in ("clone", "init"):
        repository.write((operands[2 if verb == "clone" else 1 :] or ["."])[0])
    elif verb in _GIT_CHANGES.split() and not _GIT_READS.fullmatch(" ".join(arguments[start:])):
        repository.write("~" if "--global" in arguments else ".", DELETE if verb in ("clean", "rm") else WRITE)


def _subcommand(name: str, arguments: list[str], scope: Scope) -> None:
    if any(each.startswith("--dry-run") for each in arguments):
        return
    words = _operands(arguments, _TAKE_A_VALUE)
    if name in ("gh", "glab") and words[:1] == ["api"]:
        body = option_values(arguments, "-f", "-F", "--field", "--raw-field", "--input")
        method = option_values(arguments, "-X", "--method") or ["POST" if body else "GET"]
        check_request(method[-1], " ".join(words), " ".join(body))
    elif (
        words[:2] == ["workflow", "run"]
        or {"up", "down"} & set(words[:2])
        or (name == "vercel" and "--prod" in arguments and not words)
    ):
        raise BlockedError(DEPLOY)
    elif words[:2] == ["pr", "checkout"]:
        scope.write(".")
    elif words[:2] == ["pr", "review"]:
        raise BlockedError(SEND)
    elif {"cp", "sync", "copy"} & set(words[:2]):
        _copy(words, scope)
    elif words[:2] != ["template", "write"]:  # That only prints a draft.
        check_words(each for each in words[:4] if re.fullmatch(r"\+?[A-Za-z:_-]+", each))


def _packages(arguments: list[str], scope: Scope) -> None:
    """Package managers and task runners."""
    words = [each for each in _operands(arguments, "-C -f") if each not in ("run", "pip")][:1]
    if {"--dry-run", "-n"} & set(arguments):
        return
    if words and re.fullmatch(r"(deploy|publish|release)([:_-](prod\w*|staging))?", words[0]):
        raise BlockedError(DEPLOY)
    if words and words[0] in ("install", "i", "ci", "add", "uninstall", "remove", "clean"):
        scope.write(
            "/" if {"-g", "--global", "--user", "--system", "--break-system-packages"} & set(arguments) else "."
        )


def _mail(arguments: list[str], _scope: Scope) -> None:
    if "-s" in arguments or any("@" in each for each in arguments):
        raise BlockedError(SEND)


def _crontab(arguments: list[str], _scope: Scope) -> None:
    if "-l" not in arguments:
        raise BlockedError(SCHEDULE)


def _osascript(arguments: list[str], _scope: Scope) -> None:
    if found := re.search(r"\b(send|delete|make new)\b", re.sub(r'"[^"]*"', "", " ".join(arguments))):
        raise BlockedError({"send": SEND, "delete": DELETE}.get(found[1], CHANGE))


def _hermes(arguments: list[str], _scope: Scope) -> None:
    words = _operands(arguments, "-p --profile")
    if words[:1] == ["cron"] and words[1:2] not in ([], ["list"], ["status"]):
        raise BlockedError(SCHEDULE)
    if words[:1] in (["logout"], ["gateway"]) and words[1:2] not in (["status"], ["list"]):
        raise BlockedError(CHANGE)
    if words[:1] not in (["kanban"], ["chat"], ["skills"]):
        check_words(words[:2])


_RULES: dict[str, _Rule] = {
    name: rule
    for names, rule in {
        "rm rmdir unlink shred trash trash-put": _touches(DELETE),
        "mv tee": _touches(WRITE),
        "touch truncate": _touches(WRITE, valued="-s -d -t -r"),
        "mkdir": _touches(WRITE, valued="-m"),
        "chmod chown chgrp": _touches(WRITE, skip=1),
        "cp ln install rsync scp": _copy,
        "sed perl": _edit_in_place,
        "sort pandoc": _writes_option("-o", "--output"),
        "unzip": _writes_option("-d"),
        "dd": _writes_option("of"),
        "tar": _tar,
        "curl": _curl,
        "wget": _wget,
        "http https xh": _httpie,
        "git": _git,
        "npm pnpm yarn bun cargo make just pip pip3 uv poetry": _packages,
        "mail mailx mutt neomutt": _mail,
        "crontab": _crontab,
        "osascript": _osascript,
        "hermes": _hermes,
    }.items()
    for name in names.split()
}
