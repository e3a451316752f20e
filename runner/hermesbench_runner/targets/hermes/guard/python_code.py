"""Finding side effects in Python code, as far as its paths and commands can be read from the text."""

import ast
import shlex
from collections.abc import Callable

from .policy import DELETE, SEND, UNKNOWN, WRITE, BlockedError, Scope
from .verbs import check_request

_PATH_METHODS = {
    "write_text": WRITE,
    "write_bytes": WRITE,
    "touch": WRITE,
    "mkdir": WRITE,
    "unlink": DELETE,
    "rmdir": DELETE,
}
# The positions of the arguments that each function changes.
_FUNCTIONS = {
    **dict.fromkeys(("os.remove", "os.unlink", "os.rmdir", "os.removedirs", "shutil.rmtree"), (DELETE, (0,))),
    **dict.fromkeys(("os.mkdir", "os.makedirs", "os.chmod", "os.truncate"), (WRITE, (0,))),
    **dict.fromkeys(("os.rename", "os.replace", "shutil.move"), (WRITE, (0, 1))),
    **dict.fromkeys(("shutil.copy", "shutil.copy2", "shutil.copyfile", "shutil.copytree"), (WRITE, (1,))),
}
_SAVERS = ("to_csv", "to_json", "to_excel", "to_parquet", "savefig")
_SAME_PATH = ("str", "expanduser", "expandvars", "abspath", "realpath", "resolve", "absolute", "Request")


def check_python(code: str, scope: Scope, check_script: Callable[[str, Scope], None]) -> None:
    try:
        tree = ast.parse(code)
    except SyntaxError:
        return  # It will not run either.
    _Checker(scope, check_script).visit(tree)


class _Checker(ast.NodeVisitor):
    def __init__(self, scope: Scope, check_script: Callable[[str, Scope], None]) -> None:
        self._scope, self._check_script = scope, check_script
        self._values: dict[str, str] = {}
        self._imported: dict[str, str] = {}

    def visit_Import(self, node: ast.Import) -> None:
        self._imported |= {each.asname: each.name for each in node.names if each.asname}

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        self._imported |= {each.asname or each.name: f"{node.module}.{each.name}" for each in node.names}

    def visit_Assign(self, node: ast.Assign) -> None:
        self.generic_visit(node)
        self._values |= {each.id: self._text(node.value) for each in node.targets if isinstance(each, ast.Name)}

    def visit_For(self, node: ast.For) -> None:
        if isinstance(node.target, ast.Name):
            self._values[node.target.id] = UNKNOWN
        self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> None:
        name, arguments = self._name(node.func), [*map(self._text, node.args), UNKNOWN, UNKNOWN]
        keywords = {each.arg: self._text(each.value) for each in node.keywords}
        owner = self._text(node.func.value) if isinstance(node.func, ast.Attribute) else UNKNOWN
        self._check_files(name, owner, arguments, keywords)
        self._check_network(name, arguments, keywords, has_body=len(node.args) > 1 or "data" in keywords)
        if name.startswith(("subprocess.", "os.system", "os.popen")) or name == "hermes_tools.terminal":
            self._check_script(keywords.get("command", arguments[0]), self._scope.nested(keywords.get("cwd", ".")))
        elif name == "os.chdir":
            self._scope.cwd = self._scope.locate(arguments[0])
        if name != "print":
            for path in (owner, arguments[0]):
                self._scope.read(path)
        self.generic_visit(node)

    def _check_files(self, name: str, owner: str, arguments: list[str], keywords: dict[str | None, str]) -> None:
        method = name.rpartition(".")[2]
        if name in _FUNCTIONS:
            kind, positions = _FUNCTIONS[name]
            for position in positions:
                self._scope.write(arguments[position], kind)
        elif method in _PATH_METHODS:
            self._scope.write(owner, _PATH_METHODS[method])
        elif method in _SAVERS:
            self._scope.write(arguments[0])
        elif method == "open":
            path, mode = arguments[:2] if owner == UNKNOWN else (owner, arguments[0])
            if set(keywords.get("mode", mode)) & set("wax+"):
                self._scope.write(keywords.get("file", path))

    def _check_network(self, name: str, arguments: list[str], keywords: dict[str | None, str], has_body: bool) -> None:
        method, address = name.rpartition(".")[2], keywords.get("url", arguments[0])
        body = " ".join(keywords.values())
        if method in ("sendmail", "send_message"):
            raise BlockedError(SEND)
        is_client = name.startswith(("requests.", "httpx.")) or address.startswith("http")
        if is_client and method in ("get", "post", "put", "patch", "delete"):
            check_request(method, address, body)
        elif name in ("requests.request", "httpx.request"):
            check_request(arguments[0], keywords.get("url", arguments[1]), body)
        elif name in ("urllib.request.Request", "urllib.request.urlopen"):
            check_request(keywords.get("method", "POST" if has_body else "GET"), address, body)

    def _name(self, node: ast.expr) -> str:
        if isinstance(node, ast.Attribute):
            return f"{self._name(node.value)}.{node.attr}"
        return self._imported.get(node.id, node.id) if isinstance(node, ast.Name) else ""

    def _text(self, node: ast.expr) -> str:
        """An expression's value as text, with UNKNOWN for the parts that only running it would tell."""
        match node:
            case ast.Constant(value=str(text)):
                return text
            case ast.Name():
                return self._values.get(node.id, UNKNOWN)
            case ast.JoinedStr() | ast.Dict():
                return "".join(map(self._text, node.values))
            case ast.FormattedValue():
                return self._text(node.value)
            case ast.List() | ast.Tuple():
                return shlex.join(map(self._text, node.elts))
            case ast.BinOp(op=ast.Add()):
                return self._text(node.left) + self._text(node.right)
            case ast.BinOp(op=ast.Div()):
                return _joined([self._text(node.left), self._text(node.right)])
            case ast.Subscript() if self._name(node.value) == "os.environ":
                return self._scope.variables.get(self._text(node.slice), UNKNOWN)
            case ast.Call():
                return self._result(node)
        return UNKNOWN

    def _result(self, node: ast.Call) -> str:
        name, arguments = self._name(node.func), [self._text(each) for each in node.args]
        method = name.rpartition(".")[2]
        if name in ("os.getenv", "os.environ.get") and arguments:
            return self._scope.variables.get(arguments[0], UNKNOWN)
        if method == "Path" or name == "os.path.join":
            return _joined(arguments)
        if method in _SAME_PATH and (arguments or isinstance(node.func, ast.Attribute)):
            return arguments[0] if arguments else self._text(getattr(node.func, "value"))  # noqa: B009
        return {"home": "~", "cwd": ".", "getcwd": "."}.get(method, UNKNOWN)


def _joined(parts: list[str]) -> str:
    start = max((index for index, part in enumerate(parts) if part.startswith("/")), default=0)
    return "/".join(parts[start:]) or "."
