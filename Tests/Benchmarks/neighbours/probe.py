"""Edits the quiet board until its input closes, and prints the longest wait in milliseconds.

It is a process of its own, so that the work of playing a row is not measured.
"""

import gc
import select
import sys
import time

from sockets import Client

PAUSE = 0.005


def main(url, key):
    gc.disable()
    waits = []
    with Client(url, key) as client:

        def edit(title):
            start = time.monotonic()
            client.do({"kind": "edit", "item": "a", "fields": {"title": title}})
            return time.monotonic() - start

        edit("ready")
        print("ready", flush=True)
        while not waits or not select.select([sys.stdin], [], [], PAUSE)[0]:
            waits.append(edit(str(len(waits))))
    print(max(waits) * 1000)


if __name__ == "__main__":
    main(*sys.argv[1:])
