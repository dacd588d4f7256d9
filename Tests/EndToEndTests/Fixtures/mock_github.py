"""A stand-in for GitHub's API on a Unix socket, for the real `gh`. Usage: mock_github.py SOCKET STATE.json

It knows one repository, acme/tags, and answers only the documented requests that tagbench makes. The token
"read-only" is a fork's. Its state is written to STATE.json before each answer.
"""

import json
import re
import socketserver
import sys
from http.server import BaseHTTPRequestHandler
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

REPOSITORY = "/repos/acme/tags"
LONGEST_BODY = 65536
# The first page is full of people's comments, and one of them starts like the gate's.
PEOPLES = ["<!-- tagbench gate -->\nQuoted"] + ["Looks good"] * 120

comments = [
    {"id": n, "body": body, "user": {"login": "ann", "type": "User"}}
    for n, body in enumerate(PEOPLES, 1)
]
pulls: list[dict[str, Any]] = []
writes: list[str] = []


def graphql(query: str, variables: dict[str, Any]) -> dict[str, Any]:
    if "createPullRequest" in query:
        writes.append("createPullRequest")
        pulls.append(
            {
                "number": 8,
                "isCrossRepository": False,
                "state": "OPEN",
                **variables["input"],
            }
        )
        return {
            "createPullRequest": {
                "pullRequest": {
                    "id": "PR_8",
                    "url": "https://github.com/acme/tags/pull/8",
                }
            }
        }
    if "pullRequests(" in query:
        return {
            "repository": {"pullRequests": {"nodes": pulls, "totalCount": len(pulls)}}
        }
    owner, branch = {"login": "acme"}, {"name": "main"}
    return {
        "repository": {
            "id": "R_1",
            "name": "tags",
            "owner": owner,
            "defaultBranchRef": branch,
        }
    }


class Handler(BaseHTTPRequestHandler):
    next_page: str | None = None

    def answer(self) -> tuple[int, Any]:
        address = urlsplit(self.path)
        request = f"{self.command} {address.path.removeprefix(REPOSITORY)}"
        sent = json.loads(
            self.rfile.read(int(self.headers.get("Content-Length", 0))) or "{}"
        )
        if request == "POST /graphql":
            return 200, {"data": graphql(sent["query"], sent.get("variables", {}))}
        if request == "GET /issues/7/comments":
            query = parse_qs(address.query)
            page, size = (
                int(query.get("page", ["1"])[0]),
                min(int(query.get("per_page", ["30"])[0]), 100),
            )
            if page * size < len(comments):
                self.next_page = f"https://api.github.com{address.path}?per_page={size}&page={page + 1}"
            return 200, comments[(page - 1) * size : page * size]
        if self.command == "GET" or self.headers["Authorization"].endswith("read-only"):
            return 403, {"message": "Resource not accessible by integration"}
        if not isinstance(sent.get("body"), str) or len(sent["body"]) > LONGEST_BODY:
            return 422, {"message": "Validation Failed"}
        writes.append(request)
        if request == "POST /issues/7/comments":
            bot = {"login": "github-actions[bot]", "type": "Bot"}
            comments.append(
                {"id": len(comments) + 1, "body": sent["body"], "user": bot}
            )
            return 201, comments[-1]
        if match := re.fullmatch(r"PATCH /issues/comments/(\d+)", request):
            comments[int(match[1]) - 1]["body"] = sent["body"]
            return 200, comments[int(match[1]) - 1]
        if request == "PATCH /pulls/8":
            pulls[0]["body"] = sent["body"]
            return 200, pulls[0]
        return 404, {"message": "Not Found"}

    def respond(self) -> None:
        status, value = self.answer()
        save()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        if self.next_page:
            self.send_header("Link", f'<{self.next_page}>; rel="next"')
        self.end_headers()
        self.wfile.write(json.dumps(value).encode())

    do_GET = do_POST = do_PATCH = respond

    def log_message(self, *_: Any) -> None:
        pass


def save() -> None:
    posted = [comment["body"] for comment in comments[len(PEOPLES) :]]
    Path(sys.argv[2]).write_text(json.dumps({"writes": writes, "comments": posted}))


with socketserver.UnixStreamServer(sys.argv[1], Handler) as server:
    save()
    server.serve_forever()
