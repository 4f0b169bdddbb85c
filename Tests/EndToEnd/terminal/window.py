import contextlib
import fcntl
import os
import re
import select
import signal
import struct
import subprocess
import termios
import threading

import pyte
from harness.waiting import PATIENCE, wait_until

UP, DOWN, RIGHT, LEFT = "\x1b[A", "\x1b[B", "\x1b[C", "\x1b[D"
ENTER, TAB, DELETE, CLEAR_LINE = "\r", "\t", "\x1b[3~", "\x15"
# A bare escape byte followed at once by a key means Alt, so tests send Escape's unambiguous form.
ESCAPE, ALT = "\x1b[27u", "\x1b"
FRAME_START, FRAME_END = b"\x1b[?2026h", b"\x1b[?2026l"
OTHER_SCREEN, BRACKETED_PASTE, MOUSE = 1049, 2004, 1002


class Screen(pyte.Screen):
    """pyte knows no faint text, so it is kept as italics, which Liftboard does not use."""

    def select_graphic_rendition(self, *codes):
        super().select_graphic_rendition(*(3 if code == 2 else code for code in codes))


class Window:
    """A program on a real pseudo-terminal, whose screen pyte keeps."""

    def __init__(self, command, environment, size):
        self.master, self.device = os.openpty()
        self.screen = Screen(*size)
        self.lock = threading.RLock()
        self.received = b""
        self.is_open = True
        self.resize(*size)
        self.first_settings = termios.tcgetattr(self.device)
        self.process = subprocess.Popen(
            ["setsid", "--ctty", *map(str, command)],
            env=environment,
            stdin=self.device,
            stdout=self.device,
            stderr=self.device,
        )
        self.reader = threading.Thread(target=self._read, daemon=True)
        self.reader.start()

    def _read(self):
        """Shows only whole frames, as a terminal with synchronized output does."""
        stream, held = pyte.ByteStream(self.screen), b""
        while self.is_open:
            if not select.select([self.master], [], [], 0.05)[0]:
                continue
            held += os.read(self.master, 1 << 16)
            start = held.rfind(FRAME_START)
            end = start if start > held.rfind(FRAME_END) else len(held)
            with self.lock:
                stream.feed(held[:end])
                self.received += held[:end]
            held = held[end:]

    def close(self):
        # A shell hands the hang-up on to its jobs.
        self.process.send_signal(signal.SIGHUP)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(2)
        self.process.kill()
        self.is_open = False
        self.reader.join()
        os.close(self.master)
        os.close(self.device)

    # What the person does

    def press(self, *keys):
        os.write(self.master, "".join(keys).encode())

    def paste(self, text):
        self.press("\x1b[200~", text, "\x1b[201~")

    def mouse(self, action, point):
        button, final = {"press": (0, "M"), "drag": (32, "M"), "release": (0, "m")}[action]
        self.press(f"\x1b[<{button};{point[0] + 1};{point[1] + 1}{final}")

    def resize(self, columns, rows):
        with self.lock:
            self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    # What the person sees

    @property
    def cells(self):
        """Rows of cells. The right half of a wide character is an empty string."""
        with self.lock:
            rows = (self.screen.buffer[y] for y in range(self.screen.lines))
            return [[row[x] for x in range(self.screen.columns)] for row in rows]

    @property
    def text(self):
        return "\n".join("".join(cell.data for cell in row) for row in self.cells)

    @property
    def frames(self):
        """The text of each frame so far, for what shows too briefly to wait for."""
        screen = Screen(self.screen.columns, self.screen.lines)
        stream, texts = pyte.ByteStream(screen), []
        for frame in self.received.split(FRAME_END)[:-1]:
            stream.feed(frame)
            texts.append("\n".join(screen.display))
        return texts

    @property
    def columns(self):
        """The lines in each list's frame, by its title."""
        rows = [[cell.data for cell in row] for row in self.cells]
        lefts, rights = ([x for x, cell in enumerate(rows[1]) if cell == end] for end in "╭╮")
        return {
            "".join(rows[1][left + 1 : right]).split("─")[0].strip(): [
                line for row in rows[2:-3] if (line := "".join(row[left + 1 : right]).strip())
            ]
            for left, right in zip(lefts, rights, strict=False)
        }

    @property
    def lists(self):
        """The titles of the cards that have landed, and that nobody is holding."""
        return {
            title: [line[2:] for line in lines if re.match(r"[•✓] ", line)]
            for title, lines in self.columns.items()
        }

    def find(self, text):
        """The column and row where the text first begins."""
        for y, row in enumerate(self.cells):
            for x, cell in enumerate(row):
                if cell.data == text[0] and "".join(c.data for c in row[x:]).startswith(text):
                    return x, y
        return None

    def cell_at(self, text):
        with self.lock:
            point = self.find(text)
            return point and self.cells[point[1]][point[0]]

    @property
    def is_restored(self):
        """Whether the terminal is as a shell would leave it."""
        with self.lock:
            # pyte shifts private modes, to keep them apart from the others.
            taken = {mode << 5 for mode in (OTHER_SCREEN, BRACKETED_PASTE, MOUSE)}
            looks_so = not taken & self.screen.mode and not self.screen.cursor.hidden
        return looks_so and termios.tcgetattr(self.device) == self.first_settings

    # Waiting

    def until(self, condition, what="the screen"):
        try:
            return wait_until(condition, what)
        except AssertionError as error:
            raise AssertionError(f"{error}\n{self.text}") from None

    def sees(self, text):
        return self.until(lambda: self.find(text), repr(text))

    def stops_seeing(self, text):
        self.until(lambda: not self.find(text), f"{text!r} to go")

    def shows(self, **lists):
        self.until(lambda: lists.items() <= self.lists.items(), str(lists))

    def has_focus_on(self, text):
        self.until(lambda: (cell := self.cell_at(text)) and cell.reverse, f"the focus on {text!r}")

    def exit_status(self):
        return self.process.wait(PATIENCE)
