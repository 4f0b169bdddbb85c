"""Writes the first inputs of each parser's corpus: `seeds.py FOLDER`."""

import json
import sys
import zlib
from pathlib import Path

CONVERSATION = Path(__file__).parents[1] / "Fixtures/conversation.jsonl"
SENT = [
    json.dumps(step["send"])
    for step in map(json.loads, CONVERSATION.read_text().splitlines())
    if "send" in step
]
TRELLO = {
    "name": "Launch",
    "lists": [{"id": "l", "name": "To do", "pos": 1.5, "closed": False}],
    "labels": [{"id": "g", "name": "", "color": "lime_dark"}],
    "members": [{"id": "m", "fullName": "Ana"}],
    "cards": [
        {"id": "c", "idList": "l", "name": "A", "idLabels": ["g"], "idMembers": ["m"], "pos": 2}
        | {"due": "2027-03-01T09:30:00.000Z", "attachments": [{"url": "https://example.org"}]}
    ],
    "checklists": [{"id": "k", "idCard": "c", "checkItems": [{"name": "B", "state": "complete"}]}],
    "actions": [{"type": "commentCard", "data": {"text": "Hm", "card": {"id": "c"}}}],
}
SNAPSHOT = {
    "id": "b",
    "seq": 1,
    "items": {"board": {"kind": "board"}, "l": {"kind": "list"}, "c": {"kind": "card"}},
    "children": {"board": ["l"], "l": ["c"]},
}
SHEET = 'List;Title;Due;Labels;Done\nTo do;"A ""b""";1/2/2027;x, y;yes\nDone;=1+1;3 Mar 27;;\n'
DEFLATED = zlib.compress(b"hello " * 20)[2:-4]

SEEDS = {
    "http": [
        (
            b"PUT /a%20b?token=%41 HTTP/1.1\r\nHost: h\r\nTransfer-Encoding: chunked\r\n\r\n"
            b"3;x\r\nabc\r\n0\r\nA: b\r\n\r\nGET http://h/ HTTP/1.0\r\nContent-Length: 1\r\n\r\nx"
        ),
        (
            b"GET / HTTP/1.1\r\nHost: h\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
            b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
            b'Sec-WebSocket-Extensions: permessage-deflate; server_max_window_bits="10"\r\n\r\n'
        ),
        b"HTTP/1.1 200 OK\r\nContent-Length: 2\r\n\r\n{}",
    ],
    "frames": [
        b"\x01\x82\0\0\0\0h\xc3\x89\x80\0\0\0\0\x80\x81\0\0\0\0\xa9\x88\x82\0\0\0\0\x03\xe8",
        bytes([0xC1, len(DEFLATED)]) + DEFLATED + b"\x82\x7e\x00\x80" + bytes(128),
    ],
    "messages": ["\n".join(SENT).encode(), "\n".join(SENT[:6]).encode()],
    "imports": [
        json.dumps(TRELLO).encode(),
        json.dumps(SNAPSHOT).encode(),
        SHEET.encode(),
        SHEET.encode("utf-16"),
        b"Summary,Issue key,Status,Comment,Due date\nA,K-1,Open,24/Mar/26 9:00 AM;ana;Hm,24/Mar/26\n",
        b"# Launch\n\n## To do\n\n- [x] A\n  Notes\n  - B\n1. C\n",
    ],
    "terminal": [
        b"a\x1b[A\x1bOB\x1b[1;5C\x1b[<0;10;5M\x1b[200~'/a b' ~/c file:///d\x1b[201~\xc3\xa9"
    ],
    "markdown": [
        b"# A\n\n> *b* [c](https://d) ![e][f] <script>\n\n[f]: g\n\n|h|\n|-|\n|~~i~~|\n- [x] j"
    ],
}

for parser, inputs in SEEDS.items():
    folder = Path(sys.argv[1]) / parser
    folder.mkdir(parents=True, exist_ok=True)
    for number, content in enumerate(inputs):
        (folder / f"seed-{number}").write_bytes(content)
