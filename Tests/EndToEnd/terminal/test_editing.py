import base64

from harness import ops
from harness.uploads import begin_upload

from terminal.boards import add_roster, comes_to_have, id_of, item, titles
from terminal.window import CLEAR_LINE, DELETE, DOWN, ENTER, ESCAPE, TAB


def test_an_empty_board_is_filled_from_the_keyboard(user, server):
    board = server.new_board()
    ana = user.tui(board.link())
    ana.sees("This board has no lists yet.")
    ana.press("nIdeas", ENTER, "nFirst", ENTER, "sStep", ENTER, "xke draft", ENTER)
    ana.shows(Ideas=["First draft", "Step"])
    ana.sees("✓1/1")
    assert titles(board, id_of(board, "First draft")) == ["Step"]


def test_undo_and_redo_go_step_by_step(ana, board):
    ana.press("Ld")
    ana.sees("Archived “a”. Press u to undo.")
    ana.press("u")
    ana.shows(doing=["a"])
    ana.press("u")
    ana.shows(todo=["a", "b", "c"], doing=[])
    ana.press("U")
    ana.shows(todo=["b", "c"], doing=["a"])


def test_one_undo_takes_back_a_change_to_a_whole_selection(ana, board):
    ana.press("vjvx")
    comes_to_have(board, "b", done=True)
    ana.press("u")
    for card in "ab":
        comes_to_have(board, card, done=None)


def test_the_description_is_written_in_the_users_editor(user, board):
    board.do(ops.edit("a", description="First"))
    ana = user.tui(board.link(), EDITOR=user.editor('echo Second >> "$1"'))
    ana.press("e", TAB)
    comes_to_have(board, "a", description="First\nSecond")
    ana.sees("notes")


def test_the_second_of_two_editors_sees_both_descriptions_and_loses_neither(user, board):
    editor = user.editor(
        'grep -q "<<<" "$1" || { clear; echo Editing; read key; echo Mine > "$1"; }'
    )
    ana = user.tui(board.link(), EDITOR=editor)
    ana.press("E")
    ana.sees("Editing")
    board.join("Ben").do(ops.edit("a", description="Theirs"))
    ana.press(ENTER)
    ana.sees("Ben changed “a” first")
    assert ana.sees("Mine")[1] == ana.sees("Theirs")[1]
    ana.press("e")
    merged = "<<<<<<< yours\nMine\n=======\nTheirs\n>>>>>>> on the board"
    comes_to_have(board, "a", description=merged)


def test_pasted_text_becomes_a_card(ana, board):
    ana.paste("Call the printer\r\rAsk about\rthe paper")
    ana.shows(todo=["a", "Call the printer", "b", "c"])
    assert item(board, id_of(board, "Call the printer"))["description"] == "Ask about\nthe paper"


def test_a_pasted_path_is_offered_as_an_upload(user, ana, board):
    path = user.home / "план 1.txt"
    path.write_bytes(b"the plan")
    ana.paste(f"'{path}' ")
    ana.sees("Upload “план 1.txt” (8 B)?")
    ana.press(ENTER)
    ana.shows(todo=["a", "план 1.txt", "b", "c"])
    [file] = item(board, id_of(board, "план 1.txt"))["files"]
    assert board.request("GET", f"/files/{file['id']}").body == b"the plan"


def test_a_peers_upload_shows_its_progress(ana, board):
    board.do(ops.drop([ops.promise("film", 1000, name="film.mp4")], "doing"))
    connection = begin_upload(board, "film", 1000, bytes(400))
    ana.sees("↑ film.mp4")
    ana.sees("40%")
    connection.send(bytes(600))
    ana.shows(doing=["film.mp4"])
    connection.close()


def test_labels_are_made_put_on_recoloured_and_taken_off(ana, board):
    ana.press("#bug", ENTER)
    ana.sees("[x] bug")
    ana.until(lambda: item(board, "a").get("labels"))
    [label] = item(board, "a")["labels"]
    ana.press(TAB, ESCAPE)
    ana.sees("#bug")
    comes_to_have(board, label, title="bug", color="yellow")
    ana.press("#", ENTER)
    comes_to_have(board, "a", labels=None)


def test_a_terminal_remembers_who_its_person_is(user, ana, board):
    add_roster(board)
    ana.press("m")
    ana.sees("Who are you?")
    ana.sees("Zoë")
    ana.press("zoe", ENTER)
    comes_to_have(board, "a", assignees=["zoe"])

    later = user.tui(board.link())
    later.press("jm/@me", ENTER)
    later.shows(todo=["a", "b"], done=[])
    comes_to_have(board, "b", assignees=["zoe"])


def test_a_due_date_is_typed_in_local_time_and_marked_once_overdue(user, board):
    ana = user.tui(board.link(), TZ="JST-9")
    ana.press("Dsoon", ENTER)
    ana.sees("Try 2027-03-01")
    ana.press(CLEAR_LINE, "2020-03-01 08:30", ENTER)
    ana.sees("overdue 2020-03-01")
    comes_to_have(board, "a", due="2020-02-29T23:30:00Z")
    ana.press("D", CLEAR_LINE, ENTER)
    comes_to_have(board, "a", due=None)


def test_two_people_set_different_custom_fields_at_once(ana, board):
    ana.press("fSize", ENTER, "M")
    ana.sees("Size: M")
    board.do(ops.edit("a", custom={"Team": "Web"}, title="seen"))
    ana.sees("• seen")
    ana.press(ENTER)
    comes_to_have(board, "a", custom={"Team": "Web", "Size": "M"})


def test_a_list_gets_its_limit_and_rules(ana, board):
    ana.press("kf", ENTER, "3", ENTER, "f", DOWN, ENTER, ESCAPE)
    ana.sees("3/3")
    comes_to_have(board, "todo", limit=3, locked=True)


def test_an_open_card_shows_comments_and_activity_as_they_come(user, ana, board):
    ben = user.tui(board.link(), "Ben")
    ana.press(ENTER)
    ana.sees("None yet.")
    ben.press("cLooks good", ENTER)
    ana.sees("Looks good")
    ana.press(TAB)
    ana.sees("Ben commented on “a”")
    ben.press("L")
    ana.sees("Ben moved “a”")


def test_the_activity_feed_pages_back_to_the_beginning(ana, board):
    for number in range(60):
        board.do(ops.edit("a", title=f"take {number}"))
    ana.press("a")
    ana.sees("Guest")
    ana.until(lambda: ana.press("G") or ana.find("added the list “todo”"))


def test_the_archive_restores_and_deletes_for_good(ana, board):
    board.do(ops.drop([{"move": "b"}, {"move": "c"}], "archive"))
    ana.shows(todo=["a"])
    ana.press("lAb", ENTER)
    ana.sees("Restored “b” to “doing”.")
    ana.press(CLEAR_LINE, DELETE)
    ana.sees("Delete “c” for good?")
    ana.press("y")
    ana.until(lambda: not item(board, "c"))
    assert board.children("doing") == ["b"]


def test_an_owner_replaces_and_copies_a_link(user, board):
    owner = user.tui(board.link("owner"))
    owner.press("S")
    owner.sees("viewer")
    owner.press("viewer", DELETE, "y")
    owner.sees("The viewer link is new.")
    assert board.request("GET", role="viewer").status == 401

    board.keys = board.request("GET", "/keys", role="owner").json["keys"]
    owner.press(ENTER)
    owner.until(lambda: base64.b64encode(board.link("viewer").encode()) in owner.received)


def test_an_owner_who_replaces_their_own_link_keeps_the_board(user, board):
    user.run("remember", "launch", board.link("owner"))
    owner = user.tui("launch")
    owner.press("Sowner", DELETE, "y")
    assert owner.exit_status() == 0
    owner.sees("Your link was replaced.")
    assert board.request("GET", role="owner").status == 401
    assert user.json("show", "launch")["id"] == board.id


def test_deleting_the_board_takes_its_title(user, board):
    owner = user.tui(board.link("owner"))
    owner.press("Sdelete", ENTER, "Lunch", ENTER)
    owner.sees("That is not the board's title.")
    assert board.request("GET").status == 200
    owner.press(CLEAR_LINE, "Launch", ENTER)
    assert owner.exit_status() == 0
    assert board.request("GET").status == 401


def test_help_fits_on_one_small_screen(ana):
    ana.press("?")
    ana.sees("move the focus")
    ana.sees("quit, suspend")
