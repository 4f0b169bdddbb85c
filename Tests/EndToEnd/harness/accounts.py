from harness.board import Board

PAGE = {"Liftboard-Page": "1"}
"""A session's cookie counts only beside this header."""
PASSWORD = "correct horse battery"


def cookie_of(reply):
    """What a browser would send back."""
    pairs = [field.split(";")[0] for field in reply.headers.get_all("Set-Cookie", [])]
    return "; ".join(pair for pair in pairs if not pair.endswith("="))


class Session:
    """A browser that has signed in."""

    def __init__(self, server, reply):
        assert reply.status == 200, reply.body
        self.server = server
        self.cookie = cookie_of(reply)

    def request(self, method, path, body=None, key=None):
        return self.server.request(method, path, body, key, PAGE | {"Cookie": self.cookie})


class Account:
    """An account with a token, made by the admin key."""

    def __init__(self, server, handle, name=None, **fields):
        self.server, self.handle, self.name = server, handle, name or handle.title()
        body = {"handle": handle, "name": self.name, **fields}
        made = server.request("POST", "/api/accounts", body, server.admin_key)
        assert made.status == 201, made.body
        self.id, self.invitation = made.json["id"], made.json["invitation"]
        self.path = f"/api/accounts/{self.id}"
        token = server.request("POST", f"{self.path}/tokens", {"name": "Tests"}, server.admin_key)
        self.token, self.token_id = token.json["token"], token.json["id"]
        self.person = f"account-{self.id}"
        self.has_password = False

    def request(self, method, path, body=None):
        return self.server.request(method, path, body, self.token)

    def change(self, **fields):
        """As the admin."""
        reply = self.server.request("PATCH", self.path, fields, self.server.admin_key)
        assert reply.status == 200, reply.body

    def sign_in(self):
        """The first time, this accepts the invitation and chooses `PASSWORD`."""
        who = {"invitation": self.invitation.split("=")[1]}
        body = ({"handle": self.handle} if self.has_password else who) | {"password": PASSWORD}
        self.has_password = True
        return Session(self.server, self.server.request("POST", "/api/session", body, None, PAGE))

    def add_to(self, board, role="editor"):
        """Makes it a member. Returns the board with its token in the place of every key."""
        reply = board.request("PUT", f"/members/{self.id}", {"role": role}, "owner")
        assert reply.status == 200, reply.body
        return self.view_of(board.id)

    def view_of(self, board_id):
        return Board(
            self.server, board_id, dict.fromkeys(["viewer", "editor", "owner"], self.token)
        )

    def new_board(self, title="Launch", **lists):
        """As `Server.new_board`, but it is this account's, and its links are off."""
        reply = self.request("POST", "/api/boards", {"title": title})
        assert reply.status == 201, reply.body
        board = self.view_of(reply.json["id"])
        board.first_keys = reply.json["keys"]
        for name, cards in lists.items():
            board.add("board", name, kind="list")
            board.add(name, *cards)
        return board

    def inbox(self):
        return self.request("GET", "/api/me/inbox").json["notices"]
