"""What comes to the page from other programs: drags, pastes and files."""

import base64
import struct
import zlib

MAKE_TRANSFER = """({data, files}) => {
    const transfer = new DataTransfer();
    for (const [type, text] of Object.entries(data)) transfer.setData(type, text);
    for (const [name, type, encoded] of files) {
        const bytes = Uint8Array.from(atob(encoded), (character) => character.charCodeAt(0));
        transfer.items.add(new File([bytes], name, {type}));
    }
    return transfer;
}"""
FIRE_DRAG = """(dataTransfer, [type, clientX, clientY]) => {
    const options = {dataTransfer, clientX, clientY, bubbles: true, cancelable: true};
    document.elementFromPoint(clientX, clientY).dispatchEvent(new DragEvent(type, options));
}"""
FIRE_PASTE = """(clipboardData) => {
    const options = {clipboardData, bubbles: true, cancelable: true};
    document.activeElement.dispatchEvent(new ClipboardEvent("paste", options));
}"""


class Outside:
    """A `DataTransfer` with text by media type, and files as (name, media type, bytes)."""

    def __init__(self, page, data=None, files=()):
        files = [[name, type, base64.b64encode(body).decode()] for name, type, body in files]
        self.transfer = page.evaluate_handle(MAKE_TRANSFER, {"data": data or {}, "files": files})

    def hover(self, point):
        self.point = point
        self._fire("dragenter")
        self._fire("dragover")
        return self

    def drop(self):
        self._fire("drop")

    def leave(self):
        self._fire("dragleave")

    def paste(self):
        self.transfer.evaluate(FIRE_PASTE)

    def _fire(self, type):
        self.transfer.evaluate(FIRE_DRAG, [type, *self.point])


def png(width=64, height=48, color_at=lambda x, y: (200, 90, 60)):
    def chunk(kind, body):
        return (
            struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))
        )

    rows = (b"\0" + b"".join(bytes(color_at(x, y)) for x in range(width)) for y in range(height))
    header = struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    chunks = chunk(b"IHDR", header) + chunk(b"IDAT", zlib.compress(b"".join(rows)))
    return b"\x89PNG\r\n\x1a\n" + chunks + chunk(b"IEND", b"")


PHOTO = ("photo.png", "image/png", png())
NOTES = ("notes.txt", "text/plain", b"Remember the milk.")
