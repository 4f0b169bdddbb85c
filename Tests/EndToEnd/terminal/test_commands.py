import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from harness import ops
from harness.server import BINARY
from harness.uploads import PNG

from terminal.boards import add_card, add_roster, item, titles


def test_add_prints_the_ids_of_its_cards(user, board, link):
    ids = user.run("add", link, "TODO", "One", "Two", "--after", "a").stdout.split()
    assert board.children("todo") == ["a", *ids, "b", "c"]
    assert titles(board, "todo")[1:3] == ["One", "Two"]


def test_add_takes_more_lines_than_fit_in_one_drop(user, board, link):
    lines = [f"line {number}" for number in range(1100)]
    user.run("add", link, "done", "--top", input="\ufeff" + "\r\n\r\n".join(lines))
    assert titles(board, "done") == [*lines, "x", "y"]


def test_lists_are_added_and_moved_on_the_board(user, board, link):
    [id] = user.json("add", link, "board", "Review", "--limit", 2)["items"]
    user.run("move", link, "Review", "board", "--before", "done")
    assert board.children("board") == ["todo", "doing", id, "done"]
    assert item(board, id) == {"kind": "list", "title": "Review", "limit": 2}


def test_cards_are_moved_nested_and_copied(user, board, link):
    user.run("move", link, "c", "a", "done", "--before", "y")
    user.run("move", link, "b", "x")
    [copy] = user.json("copy", link, "x", "doing")["items"]
    assert board.children("done") == ["x", "c", "a", "y"]
    assert (board.children("doing"), titles(board, copy)) == ([copy], ["b"])


def test_the_archive_is_filled_shown_restored_from_and_emptied(user, board, link):
    user.run("archive", link, "a", "b", "doing")
    assert "• b  [b]" in user.run("show", link, "--archive").stdout
    user.run("unarchive", link, "a", "doing", "--to", "done")
    user.run("delete", link, "b")
    assert board.children("done") == ["x", "y", "a"]
    assert board.children("board") == ["todo", "done", "doing"]
    assert not item(board, "b")
    assert "no archived item" in user.run("delete", link, "c", status=2).stderr


def test_edit_sets_and_clears_every_field_of_a_card(user, board, link):
    add_roster(board)
    setting = "--title New --done --due 2027-03-01 --label URGENT --assign zoe --field Size=M=L"
    user.run("edit", link, "a", *setting.split(), "--description", "-", input="Two\nlines\n")
    assert item(board, "a") == {
        "kind": "card",
        "number": 1,
        "title": "New",
        "done": True,
        "due": "2027-03-01",
        "labels": ["urgent"],
        "assignees": ["zoe"],
        "custom": {"Size": "M=L"},
        "description": "Two\nlines",
    }
    clearing = "--no-done --due= --unlabel urgent --unassign Zoë --field Size= --description="
    user.run("edit", link, "New", *clearing.split())
    assert item(board, "a") == {"kind": "card", "number": 1, "title": "New"}


def test_scripts_that_set_different_custom_fields_at_once_all_land(user, board, link):
    names = [f"field{number}" for number in range(6)]
    with ThreadPoolExecutor(len(names)) as pool:
        list(pool.map(lambda name: user.run("edit", link, "a", "--field", f"{name}=1"), names))
    assert sorted(item(board, "a")["custom"]) == names


def test_undo_and_redo_take_back_the_last_command(user, board, link):
    user.run("move", link, "a", "b", "done")
    user.run("undo", link)
    assert board.children("todo") == ["a", "b", "c"]
    user.run("undo", link, status=3)
    user.run("redo", link)
    assert board.children("done") == ["x", "y", "a", "b"]

    board.do(ops.drop([{"move": "a"}, {"move": "b"}], "doing"), name="Ben")
    assert "Ben moved “a”" in user.run("undo", link, status=3).stderr


def test_show_prints_the_board_and_the_protocols_snapshot(user, board, link):
    add_roster(board)
    board.do(ops.edit("a", labels=["urgent"], due="2020-01-01", description="Why\nand how"))
    board.do(ops.move("b", "a"))
    assert user.json("show", link) == board.snapshot()
    assert user.run("show", link, "todo").stdout.splitlines() == [
        "todo (2)  [todo]",
        "  • a (#urgent, overdue 2020-01-01, ✓0/1, notes)  [a]",
        "    • b  [b]",
        "  • c  [c]",
    ]
    assert "\nWhy\nand how\n" in user.run("show", link, "a").stdout


def test_labels_people_and_me_feed_the_filter(user, board, link):
    user.run("labels", link, "--add", "Größe", "--color", "blue")
    user.run("people", link, "--add", "Zoë", "--add", "zoe")
    assert [label["color"] for label in user.json("labels", link)["labels"]] == ["blue"]
    assert titles(board, "$people") == ["Zoë"]
    assert "who you are" in user.run("edit", link, "b", "--assign", "me", status=2).stderr

    user.run("me", link, "ZOE")
    user.run("edit", link, "b", "--assign", "me", "--label", "grosse")
    user.run("edit", link, "x", "--assign", "me")
    children = user.json("show", link, "--filter", "@me #grosse")["children"]
    assert (children["todo"], children.get("done")) == (["b"], None)
    assert user.json("activity", link, "x")["activity"][0]["name"] == "Zoë"


def test_comments_are_added_paged_and_removed(user, board, link):
    user.run("comment", link, "a", "First", "--name", "Ben")
    user.run("comment", link, "a", input="Second\n")
    page = user.json("comments", link, "a", "--limit", 1)
    [newest] = page["comments"]
    assert (newest["text"], newest["name"], page["more"]) == ("Second", "ana", True)
    assert user.run("comments", link, "a", "--before", newest["id"]).stdout.endswith(
        "Ben\n    First\n"
    )
    user.run("comment", link, "a", "--remove", newest["id"])
    assert item(board, "a")["comments"] == 1


def test_attach_shows_a_bar_and_download_brings_the_bytes_back(user, board, link):
    picture, copy = user.home / "写真.png", user.home / "copy.png"
    picture.write_bytes(PNG + bytes(range(256)) * 4000)
    window = user.window(BINARY, "attach", link, "a", picture, "--cover")
    assert window.exit_status() == 0
    window.sees("█ 100%")
    card = item(board, "a")
    assert [(file["name"], file["id"]) for file in card["files"]] == [("写真.png", card["cover"])]

    user.run("download", link, "a", "--output", copy)
    assert copy.read_bytes() == picture.read_bytes()
    user.run("edit", link, "a", "--detach", "写真.png")
    assert "files" not in item(board, "a")


def test_attach_reports_a_file_that_the_list_does_not_take(user, board, link):
    board.do(ops.edit("doing", accepts=["image/*"]))
    files = [user.home / "empty.txt", user.home / "photo.png"]
    files[0].touch()
    files[1].write_bytes(PNG)
    result = user.json("attach", link, "doing", *files, status=3)
    assert (result["status"], ops.reasons(result)) == ("partial", ["unaccepted"])
    assert (board.children("doing"), titles(board, "doing")) == (result["items"], ["photo.png"])


@pytest.mark.parametrize("as_json", [False, True])
def test_watch_prints_a_drag_its_event_and_its_end(user, board, link, as_json):
    with user.start("watch", link, *["--json"] * as_json) as watch:
        try:
            watch.stdout.readline()
            watch.stdout.readline()
            ben = board.join("Ben")
            ben.send(type="lift", items=["a"])
            lines = [watch.stdout.readline()]
            ben.send(type="hover", to={"in": "done"})
            lines.append(watch.stdout.readline())
            seq = ben.do(ops.move("a", "done"))["seq"]
            lines += [watch.stdout.readline(), watch.stdout.readline()]
        finally:
            watch.kill()
    if as_json:
        _, hover, event, end = map(json.loads, lines)
        assert (hover["name"], hover["drag"]["to"]) == ("Ben", {"in": "done"})
        assert (event["type"], event["seq"], end["drag"]) == ("event", seq, None)
    else:
        assert [line.split("  ")[-1].strip() for line in lines] == [
            "Ben is holding “a”",
            "Ben is moving “a” to “done”",
            "Ben moved “a” to “done”",
            "Ben let go",
        ]


def test_an_ambiguous_title_lists_the_candidates_and_changes_nothing(user, board, link):
    add_card(board, "todo", "first", title="Fix it")
    add_card(board, "done", "second", title="Fix it")
    lines = user.run("archive", link, "fix it", status=2).stderr.splitlines()
    assert [line.split() for line in lines[1:]] == [
        ["first", "Fix", "it", "in", "todo"],
        ["second", "Fix", "it", "in", "done"],
    ]
    assert board.children("archive") == []


def test_no_command_prints_a_control_character(user, board, link):
    hostile = "\x1b[2J\x07\x9b\x7f\u202e"
    ben = board.join(f"Ben{hostile}")
    ben.do(ops.edit("a", title=hostile, description=hostile, custom={hostile: hostile}))
    ben.do(ops.edit("doing", title=hostile, limit=0))
    ben.do({"kind": "comment", "item": "a", "text": hostile})
    commands = ["show", "show a", "show --json", "activity", "comments a", "comments a --json"]
    printed = [user.run(*words.split(), LIFTBOARD_LINK=link).stdout for words in commands]
    printed.append(user.run("move", link, "b", "doing", status=3).stderr)
    printed.append(user.run("move", link, "[2J", "done", status=2).stderr)
    for text in printed:
        assert "[2J" in text and not set(text) & set("\x1b\x07\x9b\x7f\u202e")
    assert json.loads(printed[2])["items"]["a"]["title"] == hostile
