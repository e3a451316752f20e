"""A stand-in for the part of GitHub's REST API that we use, over real bare repositories.

It listens on a Unix socket. The real `gh` sends every request there, whatever the host, once its
`http_unix_socket` is set. A token is its user's login.
"""

import json
import re
import subprocess
import threading
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingUnixStreamServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

HOST = "github.test"
BOT = "github-actions[bot]"
_REPO = r"repos/([^/]+/[^/]+)"


def git(folder, *arguments, stdin=None):
    done = subprocess.run(["git", "-C", folder, *arguments], capture_output=True, encoding="utf-8", input=stdin)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


class HttpError(Exception):
    def __init__(self, status, message, headers=None):
        self.answer = status, {"message": message}, headers or {}


class GitHubServer:
    """`before(method, path)` runs ahead of each request, and may raise an HttpError or change the repositories."""

    def __init__(self, folder, socket):
        self.folder, self.parents, self.writers = folder, {}, set()
        self.pulls, self.comments, self.statuses, self.requests = [], [], [], []
        self.before = lambda _method, _path: None
        self._server = ThreadingUnixStreamServer(str(socket), type("Handler", (_Handler,), {"owner": self}))

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_error):
        self._server.shutdown()
        self._server.server_close()

    def path(self, name):
        return self.folder / f"{name}.git"

    def create(self, name, source, parent=None):
        git(self.folder, "clone", "-q", "--bare", "--single-branch", source, self.path(name))
        self.parents[name] = parent

    def open_pull(self, name, head_repo, branch, author, base="main"):
        number = len(self.pulls) + 1
        self.pulls.append(
            {"number": number, "repo": name, "from": head_repo, "branch": branch, "author": author, "base": base}
            | {"state": "open", "labels": []}
        )
        return self.pull(number)

    def pull(self, number):
        """As on GitHub, refs/pull/N/head in the base repository follows the branch."""
        pull = self.pulls[number - 1]
        base, ref = self.path(pull["repo"]), f"refs/pull/{number}/head"
        git(base, "fetch", "-q", self.path(pull["from"]), f"+refs/heads/{pull['branch']}:{ref}")
        return {
            "number": number,
            "state": pull["state"],
            "html_url": f"https://{HOST}/{pull['repo']}/pull/{number}",
            "user": _user(pull["author"]),
            "labels": [{"name": name} for name in pull["labels"]],
            "head": {"ref": pull["branch"], "sha": git(base, "rev-parse", ref), "repo": self.repository(pull["from"])},
            "base": {"ref": pull["base"], "repo": self.repository(pull["repo"])},
        }

    def repository(self, name):
        if name not in self.parents:
            raise HttpError(404, "Not Found")
        return {
            "full_name": name,
            "owner": _user(name.split("/")[0]),
            "default_branch": "main",
            "html_url": f"https://{HOST}/{name}",
            "clone_url": self.path(name).as_uri(),
        }

    def add_comment(self, number, login, body):
        identifier = len(self.comments) + 1
        url = f"{self.pull_url(number)}#issuecomment-{identifier}"
        self.comments.append({"id": identifier, "issue": number, "user": _user(login), "body": body, "html_url": url})
        return self.comments[-1]

    def pull_url(self, number):
        return f"https://{HOST}/{self.pulls[number - 1]['repo']}/pull/{number}"

    def workflow_run(self, number):
        """The event as a fork's run sends it: with no pull request in it."""
        pull = self.pull(number)
        head = pull["head"]
        run = {"head_sha": head["sha"], "head_branch": head["ref"], "head_repository": head["repo"]}
        return {"repository": pull["base"]["repo"], "workflow_run": run | {"pull_requests": []}}

    def answer(self, method, path, query, login, body):
        self.requests.append((method, path))
        self.before(method, path)
        for route, handle in _ROUTES.items():
            if match := re.fullmatch(route, f"{method} {path}"):
                return handle(self, login, body or query, *map(unquote, match.groups()))
        raise HttpError(404, "Not Found")

    def _me(self, login, _query):
        if login == BOT:
            raise HttpError(403, "Resource not accessible by integration")
        return 200, _user(login)

    def _can_push(self, login, name):
        return login == name.split("/")[0] or login in self.writers

    def _repository(self, login, _query, name):
        found = self.repository(name) | {"permissions": {"pull": True, "push": self._can_push(login, name)}}
        return 200, found | ({"parent": self.repository(parent)} if (parent := self.parents[name]) else {})

    def _permission(self, _login, _query, name, user):
        return 200, {"permission": "write" if self._can_push(user, name) else "read"}

    def _fork(self, login, _body, name):
        forks = (each for each, parent in self.parents.items() if parent == name and each.startswith(f"{login}/"))
        if (fork := next(forks, None)) is None:
            self.create(fork := f"{login}/{name.split('/')[1]}", self.path(name), name)
        return 202, self.repository(fork)

    def _commits(self, _login, _query, name):
        return 200, [{"sha": git(self.path(name), "rev-parse", "HEAD")}]

    def _list_pulls(self, _login, query, name):
        return 200, [
            self.pull(each["number"])
            for each in self.pulls
            if (each["repo"], each["state"]) == (name, query.get("state", "open"))
            and query.get("head") in (None, f"{each['from'].split('/')[0]}:{each['branch']}")
            and query.get("base") in (None, each["base"])
        ]

    def _create_pull(self, login, body, name):
        if self._list_pulls(login, body, name)[1]:
            raise HttpError(422, "A pull request already exists")
        owner, branch = body["head"].split(":")
        source = next(each for each in self.parents if each.startswith(f"{owner}/"))
        return 201, self.open_pull(name, source, branch, login, body["base"])

    def _get_pull(self, _login, _query, _name, number):
        if int(number) > len(self.pulls):
            raise HttpError(404, "Not Found")
        return 200, self.pull(int(number))

    def _list_comments(self, _login, _query, _name, number):
        return 200, [each for each in self.comments if each["issue"] == int(number)]

    def _create_comment(self, login, body, _name, number):
        return 201, self.add_comment(int(number), login, _at_most(65_536, body["body"]))

    def _edit_comment(self, _login, body, _name, identifier):
        # Whoever can write to a repository can edit anybody's comment in it.
        self.comments[int(identifier) - 1]["body"] = _at_most(65_536, body["body"])
        return 200, self.comments[int(identifier) - 1]

    def _add_labels(self, _login, body, _name, number):
        self.pulls[int(number) - 1]["labels"] += body["labels"]
        return 200, self.pull(int(number))["labels"]

    def _remove_label(self, _login, _query, _name, number, label):
        if label not in (labels := self.pulls[int(number) - 1]["labels"]):
            raise HttpError(404, "Label does not exist")
        labels.remove(label)
        return 200, self.pull(int(number))["labels"]

    def _create_status(self, _login, body, _name, sha):
        _at_most(140, body["description"])
        self.statuses.append(body | {"sha": sha})
        return 201, body


_ROUTES = {
    "GET user": GitHubServer._me,
    f"GET {_REPO}": GitHubServer._repository,
    f"GET {_REPO}/collaborators/([^/]+)/permission": GitHubServer._permission,
    f"POST {_REPO}/forks": GitHubServer._fork,
    f"GET {_REPO}/commits": GitHubServer._commits,
    f"GET {_REPO}/pulls": GitHubServer._list_pulls,
    f"POST {_REPO}/pulls": GitHubServer._create_pull,
    rf"GET {_REPO}/pulls/(\d+)": GitHubServer._get_pull,
    rf"GET {_REPO}/issues/(\d+)/comments": GitHubServer._list_comments,
    rf"POST {_REPO}/issues/(\d+)/comments": GitHubServer._create_comment,
    rf"PATCH {_REPO}/issues/comments/(\d+)": GitHubServer._edit_comment,
    rf"POST {_REPO}/issues/(\d+)/labels": GitHubServer._add_labels,
    rf"DELETE {_REPO}/issues/(\d+)/labels/(.+)": GitHubServer._remove_label,
    rf"POST {_REPO}/statuses/(\w+)": GitHubServer._create_status,
}


def _user(login):
    return {"login": login, "id": sum(login.encode()), "html_url": f"https://{HOST}/{login}"}


def _at_most(limit, text):
    if len(text) > limit:
        raise HttpError(422, f"Validation Failed: the maximum is {limit} characters")
    return text


def _page(items, path, query):
    size, page = min(100, int(query.get("per_page", 30))), int(query.get("page", 1))
    link = f'<https://{HOST}/api/v3/{path}?{urlencode(query | {"page": page + 1})}>; rel="next"'
    return items[(page - 1) * size : page * size], {"Link": link} if len(items) > page * size else {}


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        url = urlsplit(self.path)
        path, query = url.path.removeprefix("/api/v3/"), dict(parse_qsl(url.query))
        body, headers = json.loads(self._body() or "null"), {}
        try:
            login = self.headers.get("Authorization", "").rpartition(" ")[2]
            status, value = self.owner.answer(self.command, path, query, login, body)
            if isinstance(value, list):
                value, headers = _page(value, path, query)
        except HttpError as error:
            status, value, headers = error.answer
        data = json.dumps(value).encode()
        self.send_response(status)
        for name, text in (headers | {"Content-Type": "application/json", "Content-Length": len(data)}).items():
            self.send_header(name, str(text))
        self.end_headers()
        self.wfile.write(data)

    def _body(self):
        if self.headers.get("Transfer-Encoding") != "chunked":
            return self.rfile.read(int(self.headers.get("Content-Length", 0)))
        data = b""
        while size := int(self.rfile.readline(), 16):
            data += self.rfile.read(size + 2)[:-2]
        self.rfile.readline()
        return data

    do_GET = do_POST = do_PATCH = do_DELETE = _serve

    def log_message(self, *_arguments):
        pass
