import json
import threading
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from harness.waiting import wait_until

ALLOW_LOOPBACK = ("--allow-outgoing", "127.0.0.1")


@dataclass
class Post:
    headers: dict
    body: bytes
    status: int

    @property
    def json(self):
        return json.loads(self.body)


class Receiver:
    """A webhook's receiver on loopback. It answers `status`, once `is_answering` is set."""

    def __init__(self, status=200, headers=None):
        self.status = status
        self.posts = []
        self.is_answering = threading.Event()
        self.is_answering.set()
        receiver = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = self.rfile.read(int(self.headers["Content-Length"]))
                post = Post(dict(self.headers), body, receiver.status)
                receiver.posts.append(post)
                receiver.is_answering.wait()
                self.send_response(post.status)
                for name, value in {"Content-Length": "0", **(headers or {})}.items():
                    self.send_header(name, value)
                self.end_headers()

            def log_message(self, *_):
                pass

        self.server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.port = self.server.server_port
        self.url = f"http://127.0.0.1:{self.port}/hook"

    def __enter__(self):
        threading.Thread(target=self.server.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.is_answering.set()
        self.server.shutdown()
        self.server.server_close()

    def wait_for(self, count):
        wait_until(lambda: len(self.posts) >= count, f"{count} posts")
        return self.posts

    @property
    def taken_seqs(self):
        events = [post.json["data"].get("event") for post in self.posts if post.status == 200]
        return [event["seq"] for event in events if event]

    def subscribe(self, board, role="owner", **settings):
        reply = board.request("POST", "/webhooks", {"url": self.url, **settings}, role)
        assert reply.status == 201, reply.body
        return reply.json
