"""Splitting a shell script into its simple commands. `shlex` loses quoting, substitutions and here-documents."""

import re
from collections.abc import Iterator

from .policy import UNKNOWN

# Stands for a dollar sign that the shell would not expand.
LITERAL_DOLLAR = "\x02"
_OPERATOR = re.compile(r"&>>?|\d*(?:<<<|<<-?|>>|>\||[<>]&|<>|[<>])|&&|\|[|&]?|;;?|[&()\n]")
_SKIPPED = re.compile(r"(?:[ \t\r]|\\\n)+|#[^\n]*|\(\([^\n]*?\)\)|\[\[ [^\n$]*(?:\$[^(\n][^\n$]*)*? \]\]")
_PLAIN = re.compile(r"[^\s'\"\\$`;&|()<>]+")
_ARITHMETIC = re.compile(r"\$\(\([^\n]*?\)\)")


class Command:
    """`words` is ["("] or [")"] where a subshell starts or ends. `piped_from` is the command before a `|`."""

    def __init__(self, *words: str, piped_from: "Command | None" = None) -> None:
        self.words, self.piped_from = list(words), piped_from
        self.outputs: list[str] = []
        self.inputs: list[str] = []
        self.stdin = ""


def commands_in(script: str) -> list[Command]:
    parser = _Parser(script)
    parser.parse()
    return [each for each in parser.commands if each.words or each.outputs]


class _Parser:
    def __init__(self, text: str) -> None:
        self.text, self.at = text, 0
        self.commands: list[Command] = []
        self._documents: list[tuple[Command, str]] = []

    def parse(self, *, until_bracket: bool = False) -> None:
        command, depth = Command(), 0
        while self.at < len(self.text):
            if self._take(_SKIPPED):
                continue
            operator = None if self.text.startswith(("<(", ">("), self.at) else self._take(_OPERATOR)
            if operator is None:
                command.words.append(self._word())
            elif "<" in operator or ">" in operator:
                self._redirect(command, operator.lstrip("0123456789"))
            elif operator == ")" and until_bracket and not depth:
                break
            else:
                self.commands += [command, Command(operator)] if operator in "()" else [command]
                depth += (operator == "(") - (operator == ")")
                command = Command(piped_from=command if operator in ("|", "|&") else None)
                if operator == "\n":
                    self._read_documents()
        self.commands.append(command)

    def _take(self, pattern: re.Pattern[str]) -> str | None:
        found = pattern.match(self.text, self.at)
        self.at = found.end() if found else self.at
        return found[0] if found else None

    def _redirect(self, command: Command, operator: str) -> None:
        self._take(_SKIPPED)
        word = self._word() if self.at < len(self.text) else ""
        if operator == "<<<":
            command.stdin = word
        elif operator.startswith("<<"):
            self._documents.append((command, word))
        elif operator in ("<", "<&"):
            command.inputs.append(word)
        elif not (operator == ">&" and re.fullmatch(r"\d*-?", word)):
            command.outputs.append(word)

    def _read_documents(self) -> None:
        for command, mark in self._documents:
            end = re.compile(rf"^\t*{re.escape(mark)}\r?$", re.MULTILINE).search(self.text, self.at)
            command.stdin = self.text[self.at : end.start() if end else None]
            self.at = end.end() if end else len(self.text)
        self._documents.clear()

    def _word(self) -> str:
        if self.text.startswith(("<(", ">("), self.at):
            return self._substitution()
        start, word = self.at, "".join(self._parts(quoted=False))
        self.at = max(self.at, start + 1)
        return word

    def _parts(self, *, quoted: bool) -> Iterator[str]:
        while self.at < len(self.text):
            letter = self.text[self.at]
            if plain := self._take(_PLAIN):
                yield plain
            elif self._take(_ARITHMETIC):
                yield "0"
            elif self.text.startswith(("$(", "`"), self.at):
                yield self._substitution()
            elif letter == "\\":
                escaped, self.at = self.text[self.at + 1 : self.at + 2], self.at + 2
                kept = "\\" if quoted and escaped not in '$`"\\\n' else ""
                yield kept + {"$": LITERAL_DOLLAR, "\n": ""}.get(escaped, escaped)
            elif letter == '"':
                self.at += 1
                if quoted:
                    return
                yield from self._parts(quoted=True)
            elif letter == "'" and not quoted:
                yield self._until("'").replace("$", LITERAL_DOLLAR)
            elif quoted or letter == "$":
                self.at += 1
                yield letter
            else:
                return

    def _until(self, mark: str) -> str:
        inside, _, _ = self.text[self.at + 1 :].partition(mark)
        self.at += len(inside) + 2
        return inside

    def _substitution(self) -> str:
        self.commands.append(Command("("))
        first = len(self.commands)
        if self.text[self.at] == "`":
            self.commands += commands_in(self._until("`"))
        else:
            self.at += 2
            self.parse(until_bracket=True)
        is_pwd = [each.words for each in self.commands[first:]] == [["pwd"]]
        self.commands.append(Command(")"))
        return "${PWD}" if is_pwd else UNKNOWN
