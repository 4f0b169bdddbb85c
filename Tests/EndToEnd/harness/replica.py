class Replica:
    """A board kept from events alone, written from the protocol's text and sharing no code
    with the server."""

    def __init__(self, snapshot):
        self.id = snapshot["id"]
        self.seq = snapshot["seq"]
        self.items = {item: dict(fields) for item, fields in snapshot["items"].items()}
        self.children = {item: list(ids) for item, ids in snapshot["children"].items()}

    def apply(self, event):
        assert event["seq"] == self.seq + 1, "events come in order, with no gaps"
        self.seq += 1
        for change in event["changes"]:
            if "put" in change:
                merged = self.items.get(change["put"], {}) | change["fields"]
                self.items[change["put"]] = {k: v for k, v in merged.items() if v is not None}
            elif "place" in change:
                self._detach(change["place"])
                siblings = self.children.setdefault(change["in"], [])
                index = 0 if change["after"] is None else siblings.index(change["after"]) + 1
                siblings[index:index] = change["place"]
            else:
                self._detach(change["remove"])
                self._forget(change["remove"])

    def _detach(self, ids):
        for siblings in self.children.values():
            siblings[:] = [sibling for sibling in siblings if sibling not in ids]

    def _forget(self, ids):
        for item in ids:
            del self.items[item]
            self._forget(self.children.pop(item, []))

    def snapshot(self):
        children = {item: ids for item, ids in self.children.items() if ids}
        return {"id": self.id, "seq": self.seq, "items": self.items, "children": children}
