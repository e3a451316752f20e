"""Following a shell script from command to command: its folder, variables, redirections and wrappers."""

import re
from pathlib import Path

from .policy import DELETE, UNKNOWN, Scope
from .programs import check_program, option_values
from .python_code import check_python
from .shell import LITERAL_DOLLAR, Command, commands_in
from .verbs import check_words

_KEYWORDS = {"if", "then", "else", "elif", "while", "until", "do", "!", "{", "export", "local", "declare", "readonly"}
# Programs that run the rest of their line, with those of their options that take a value.
_WRAPPERS = {
    "builtin": "", "bunx": "", "busybox": "", "command": "", "doas": "-u", "env": "-u -C", "exec": "", "nice": "-n",
    "nohup": "", "npx": "-p", "setsid": "", "stdbuf": "", "sudo": "-u -g -h -p -C", "time": "-f", "timeout": "-k -s",
    "uvx": "--from --with", "watch": "-n", "xargs": "-I -n -P -d -L -s",
}  # fmt: skip
_SHELLS = ("sh", "bash", "zsh", "dash", "ksh", "fish")
_ASSIGNMENT = re.compile(r"([A-Za-z_]\w*)=(.*)", re.DOTALL)
_MAX_SCRIPT_LENGTH = 200_000


def check_script(script: str, scope: Scope) -> None:
    scopes = [scope]
    for command in commands_in(script):
        if command.words == ["("]:
            scopes.append(scopes[-1].nested())
        elif command.words == [")"]:
            scopes = scopes[:-1] or scopes
        else:
            _check_command(command, scopes[-1])


def _expanded(words: list[str], scope: Scope) -> list[str]:
    return [scope.expand(word).replace(LITERAL_DOLLAR, "$") for word in words]


def _check_command(command: Command, scope: Scope) -> None:
    words, stdin = _expanded(command.words, scope), command.stdin
    for path in _expanded(command.outputs, scope):
        scope.write(path)
    if (source := command.piped_from) and source.words:
        fed = _expanded(source.words, scope)
        if words[:1] == ["xargs"]:  # What it is fed stands in for its arguments.
            words += _roots(fed[1:]) if fed[0] in ("find", "ls", "echo") else [UNKNOWN]
        stdin = stdin or source.stdin or (" ".join(fed[1:]) if fed[0] in ("echo", "printf") else "")
    _check_words(words, stdin, scope)
    if words[:1] in (["cat"], ["echo"]):
        text = stdin if words[0] == "cat" else " ".join(words[1:])
        scope.written |= {scope.locate(path): text for path in _expanded(command.outputs, scope)}
    if words[:1] not in (["echo"], ["printf"]):
        for path in (*words[1:], *_expanded(command.inputs, scope)):
            scope.read(path.rpartition("=")[2].removeprefix("file://"))


def _check_words(words: list[str], stdin: str, scope: Scope) -> None:
    words = _unwrapped(words, scope)
    if not words:
        return
    name, arguments = words[0].rpartition("/")[2], words[1:]
    if name in ("cd", "pushd"):
        folder = scope.locate(arguments[-1] if arguments else "~") if arguments != ["-"] else UNKNOWN
        scope.cwd = folder if scope.may_write(folder) or Path(folder).is_dir() else scope.cwd
    elif name == "for" and arguments[2:]:
        scope.variables[arguments[0]] = arguments[2]
    elif name == "eval":
        check_script(" ".join(arguments), scope)
    elif name == "find":
        _check_find(arguments, scope)
    elif name == "ssh":
        _check_remote(arguments, stdin, scope)
    elif name in (*_SHELLS, "source", ".") or re.fullmatch(r"python[\d.]*|node", name):
        _check_interpreter(name, arguments, stdin, scope)
    elif name.endswith((".sh", ".py")):
        _check_interpreter("sh" if name.endswith(".sh") else "python", words, stdin, scope)
    else:
        check_program(name, arguments, stdin, scope)


def _unwrapped(words: list[str], scope: Scope) -> list[str]:
    while words:
        first, words = words[0], words[1:]
        name = first.rpartition("/")[2]
        if assignment := _ASSIGNMENT.fullmatch(first):
            scope.variables[assignment[1]] = assignment[2]
        elif name == "command" and words[:1] in (["-v"], ["-V"]):
            return []
        elif name in _WRAPPERS or (name in ("uv", "poetry", "pipx") and words[:1] == ["run"]):
            words = words if name in _WRAPPERS else words[1:]
            while words and re.match(r"-|\d", words[0]):
                words = words[2 if words[0] in _WRAPPERS.get(name, "--with").split() else 1 :]
        elif first not in _KEYWORDS:
            return [first, *words]
    return []


def _roots(arguments: list[str]) -> list[str]:
    """The paths that come before the first test of a `find`."""
    arguments = [each for each in arguments if each not in ("-L", "-H", "-P")]
    end = next((index for index, each in enumerate(arguments) if each.startswith(("-", "(", "!"))), len(arguments))
    return arguments[:end] or ["."]


def _check_find(arguments: list[str], scope: Scope) -> None:
    for root in _roots(arguments):
        if "-delete" in arguments:
            scope.write(root, DELETE)
        for index, each in enumerate(arguments):
            if each in ("-exec", "-execdir", "-ok"):
                rest = [*arguments[index + 1 :], ";"]
                end = next(at for at, word in enumerate(rest) if word in (";", "+"))
                _check_words([word.replace("{}", root) for word in rest[:end]], "", scope.nested())


def _check_remote(arguments: list[str], stdin: str, scope: Scope) -> None:
    while arguments and arguments[0].startswith("-"):
        arguments = arguments[2 if arguments[0] in ("-p", "-i", "-o", "-l", "-F", "-J") else 1 :]
    elsewhere = Scope(scope.policy._replace(writable=[], hidden=[]), "/", {"HOME": "/"})
    check_script(" ".join(arguments[1:]) or stdin, elsewhere)


def _check_interpreter(name: str, arguments: list[str], stdin: str, scope: Scope) -> None:
    is_python = name.startswith("python")
    operands = [each for each in arguments if not each.startswith("-")]
    inline = next((at for at, each in enumerate(arguments[:-1]) if re.fullmatch(r"-[a-zA-Z]*c", each)), None)
    if is_python and (module := option_values(arguments[:2], "-m")):
        check_program(module[0], arguments[2:], stdin, scope)
        return
    if inline is not None:
        code = arguments[inline + 1]
    elif operands and "-" not in arguments and not {"-e", "-p"} & set(arguments if name == "node" else ()):
        code = _script_to_read(operands, scope)
    else:
        code = stdin
    if is_python:
        check_python(code, scope.nested(), check_script)
    elif name != "node":
        check_script(code, scope.nested())


def _script_to_read(operands: list[str], scope: Scope) -> str:
    """The text of a script that the agent wrote, since all of it is meant to run.

    A script of the user's, such as a skill's, has a branch for every verb, and is judged by how it is called.
    """
    script = Path(scope.locate(operands[0]))
    if str(script) in scope.written:
        return scope.written.pop(str(script))
    is_own = scope.may_write(operands[0]) and not {"skills", "external-skills"} & set(script.parts)
    if is_own and script.is_file():
        with script.open(encoding="utf-8", errors="replace") as file:
            return file.read(_MAX_SCRIPT_LENGTH)
    named = [script.stem] if re.match(r"send|deploy|publish|pay|delete", script.stem) else []
    check_words([*named, *(each for each in operands[1:3] if not is_own and re.fullmatch(r"[a-z_-]+", each))])
    return ""
