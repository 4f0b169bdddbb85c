"""Ops and their parts, in the protocol's own shapes."""


def drop(items, into, base=None, **anchors):
    op = {"kind": "drop", "items": items, "to": {"in": into, **anchors}}
    return op if base is None else {**op, "base": base}


def move(item, into, **rest):
    return drop([{"move": item}], into, **rest)


def new(item, kind="card", **fields):
    return {"new": item, "fields": {"kind": kind, "title": item, **fields}}


def promise(item, size, name="notes.txt", media_type="text/plain", **rest):
    return {"promise": item, "name": name, "mediaType": media_type, "size": size, **rest}


def edit(item, **fields):
    return {"kind": "edit", "item": item, "fields": fields}


def reasons(result):
    return [refusal["reason"] for refusal in result["refusals"]]
