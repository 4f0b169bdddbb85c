from harness import ops


def test_watch_words_each_kind_of_event_as_scripts_expect(user, board, link):
    def undo(op):
        return {"kind": "undo", "op": op}

    def upload(id):
        return lambda: board.request("PUT", f"/placeholders/{id}", b"hello")

    both = [{"move": "a"}, {"move": "x"}]
    steps = [
        (ops.drop([ops.new("n")], "todo"), "added “n” to “todo”"),
        (ops.drop([ops.new("later", "list")], "board"), "added “later” to the board"),
        (ops.drop([ops.new("bug", "label")], "$labels"), "added “bug” to the labels"),
        (ops.move("n", "todo", after=None), "moved “n” to “todo”"),
        (ops.move("n", "b"), "moved “n” to “b”"),
        (ops.drop([{"copy": "b", "as": "b2"}], "doing"), "added “b” to “doing”"),
        (ops.drop(both, "doing") | {"id": "two"}, "moved 2 items to “doing”"),
        (undo("two"), "moved “x” to “done”"),
        (ops.edit("a", title="A", done=True), "changed “A”: title, done"),
        (ops.edit("board", title="Lunch"), "changed the board: title"),
        ({"kind": "comment", "item": "a", "text": "1\n2", "id": "said"}, "commented on “A”: 1 2"),
        (undo("said"), "removed a comment from “A”"),
        (ops.drop([ops.promise("p", 5)], "todo"), "added “notes.txt” to “todo”"),
        (upload("p"), "uploaded “notes.txt”"),
        (ops.drop([ops.promise("q", 5)], "c"), "added “notes.txt” to “c”"),
        (upload("q"), "changed “c”: files"),
        (ops.drop([{"move": "c"}, {"move": "y"}], "archive"), "archived 2 items"),
        (ops.move("c", "done"), "restored “c” to “done”"),
        ({"kind": "delete", "items": ["y"]}, "deleted “y”"),
    ]
    with user.start("watch", link, "--no-drags") as watch:
        try:
            watch.stdout.readline()
            watch.stdout.readline()
            for step, said in steps:
                step() if callable(step) else board.do(step, client="ben", name="Ben")
                assert watch.stdout.readline().split("  ")[-1] == f"Ben {said}\n"
        finally:
            watch.kill()
