"""Writes the first inputs of each parser's corpus, and its dictionary: `seeds.py FOLDER`."""

import io
import json
import re
import sys
import tarfile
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
TOOL_SHEETS = [
    "Resumen,Clave,ID,Tipo,Estado,Vence,Nota,Padre\nA,K-1,10001,Epic,Listo,2/abr/27 12:00 AM,1/2/27 9:00;u;Hm,\nB,K-2,10002,Sub,Listo,,,10001\n",
    "TYPE,CONTENT,INDENT,RESPONSIBLE,DATE\nsection,S,,,\ntask,A @x,1,Jo (1),Fri 27-03-05\ntask,B,2,,\nnote,Hm,,,\n",
    'Board\nGroup\nName,Subitems,Status,Date\nA,,Done,1 Mar 2027 - 2 Mar 2027\nSubitems,Name,Owner\n,B,"Doe, Jo"\n',
    "List Name,Title,Is Check list,Content,Due Date,Is All Day,Tags\nL,A,Y,▫b,2027-03-01T23:00:00+0000,true,[a|b]\n",
    'Task ID,Task Name,Task Content,Checklists,Comments,Attachments\na,A,b\\n,{"C":["d"]},"[{""text"":""e"",""date"":""1/2/27""}]",[{"url":"f"}]\na,A\n',
    "Issue Id,Project,Tags,Summary,Due\nK-1,P,x (y.md),A,No due\n",
    "Title\tURL\tStatus\tParent\nA\thttps://github.com/1\tDone\nB\t\t\thttps://github.com/1\n",
    "a,b,c,d,e,f,g,h,i,i id,j,k,l,m,n,o,p,q,r,Desc,e s\nA,K-1,10001,T,S,K,P,software,,,,,1/2/27 9:00,1/2/27 9:00,,,,0,x,,Done\n",
    "---\nkanban-plugin: board\n---\n## A (3)\n**Complete**\n- [ ] B #c @{2027-03-01} @@{9:00}<br>d\n***\n## Archive\n",
]
TOOL_BOARDS = [
    {
        "_format": "wekan-board-1",
        "lists": [{"_id": "l"}],
        "cards": [{"_id": "c", "listId": "l", "parentId": "c"}],
        "subtaskItems": [{"_id": "s", "parentId": "c"}],
    }
    | {"checklists": [{"_id": "k", "cardId": "c"}], "checklistItems": [{"checklistId": "k"}]},
    {
        "item": {},
        "included": {
            "lists": [{"id": 1}],
            "cardLabels": [],
            "cards": [{"id": 2, "listId": 1}],
            "tasks": [{"cardId": 2}],
            "attachments": [{"cardId": 2, "type": "link"}],
        },
    },
    {
        "boards": [
            {
                "title": "A",
                "stacks": {"1": {"title": "B", "cards": [{"labels": [{"color": "ff7a66"}]}]}},
            }
        ]
    },
]
VIKUNJA = [
    {
        "hex_color": "",
        "buckets": [{"id": 1}],
        "tasks": [{"bucket_id": 1, "description": '<p><a href="h">a</a>'}],
    }
]
WORKBOOK_PARTS = [
    "<s><si><t>Title</t></si><si><r><t>D_x0075_e</t></r><rPh><t>x</t></rPh></si></s>",
    '<s><numFmt numFmtId="164" formatCode="[$-1]d\\-m"/><cellXfs><xf numFmtId="164"/></cellXfs></s>',
    (
        '<w><row><c t="s"><v>0</v></c><c r="C1" t="s"><v>1</v></c></row>'
        '<row><c t="inlineStr"><is><t>A</t></is></c><c r="C2" s="0"><v>46470.5</v></c></row></w>'
    ),
]
MANIFEST = {"format": "liftboard-archive", "firstSeq": 0, "seq": 1, "firstTime": 0, "lastNumber": 1}
LOG_ENTRY = {
    "cause": "drop",
    "reversal": [{"unmake": "c"}],
    "event": {"seq": 1, "by": {"peer": "p", "name": "Ana"}, "at": "2027-01-01T00:00:00Z"}
    | {
        "changes": [
            {"put": "c", "fields": {"kind": "card"}},
            {"place": ["c"], "in": "l", "after": None},
        ]
    },
}


def archive():
    file = io.BytesIO()
    with tarfile.open(fileobj=file, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name, value in {"liftboard.json": MANIFEST, "board.json": SNAPSHOT}.items():
            content = json.dumps(value).encode()
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            tar.addfile(entry, io.BytesIO(content))
    return file.getvalue()[:2560]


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
    "sheets": [text.encode() for text in [SHEET, *TOOL_SHEETS]]
    + ["Задача;Срок\nКупить хлеб;1.2.27\n".encode("cp1251"), json.dumps(VIKUNJA).encode()],
    "tools": [json.dumps(board).encode()[1:] for board in [TRELLO, *TOOL_BOARDS]],
    "workbooks": ["\0".join(WORKBOOK_PARTS).encode()],
    "archives": [archive()],
    "history": [json.dumps(LOG_ENTRY).encode()],
    "terminal": [
        b"a\x1b[A\x1bOB\x1b[1;5C\x1b[<0;10;5M\x1b[200~'/a b' ~/c file:///d\x1b[201~\xc3\xa9"
    ],
    "markdown": [
        b"# A\n\n> *b* [c](https://d) ![e][f] <script>\n\n[f]: g\n\n|h|\n|-|\n|~~i~~|\n- [x] j"
    ],
}

SOURCES = {
    "http": ["Network/HTTP", "Network/WebSocket"],
    "frames": ["Network/WebSocket"],
    "messages": ["Board/Core", "Board/Protocol"],
    "imports": ["Server/Interchange", "Board/Core"],
    "sheets": [f"Server/Interchange/{name}" for name in ["Sheets", "Dates", "Text", "Markdown"]],
    "tools": [f"Server/Interchange/{name}" for name in ["Tools", "Trello", "Backup", "Building"]],
    "workbooks": ["Server/Interchange/Workbooks"],
    "archives": ["Server/Interchange/Archives", "Server/Interchange/Backup", "Board/Core"],
    "history": ["Board/Core", "Board/Protocol", "Server/Records"],
    "terminal": ["Clients/Terminal"],
    "markdown": ["Server/Markdown"],
}


def dictionary(folders):
    """The short texts and the enums' cases in a parser's source, as libFuzzer reads them."""
    words = set()
    for folder in folders:
        files = list((Path(__file__).parents[2] / "Sources" / folder).rglob("*.swift"))
        assert files, folder
        for source in (file.read_text() for file in files):
            for parts in re.findall(
                r'"""(.*?)"""|"([^"\n]*)"|\n +case ([\w, ]+)\n', source, re.DOTALL
            ):
                words.update(word.strip() for word in re.split(r"[,;]\s|\\\n", "".join(parts)))
    short = [
        word.encode() for word in sorted(words) if 1 < len(word.encode()) < 32 and "\\" not in word
    ]
    return "".join('"' + "".join(f"\\x{byte:02x}" for byte in word) + '"\n' for word in short)


for parser, inputs in SEEDS.items():
    folder = Path(sys.argv[1]) / parser
    folder.mkdir(parents=True, exist_ok=True)
    folder.with_suffix(".dict").write_text(dictionary(SOURCES[parser]))
    for number, content in enumerate(inputs):
        (folder / f"seed-{number}").write_bytes(content)
