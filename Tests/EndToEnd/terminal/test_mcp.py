"""`liftboard mcp`, through the official Python client."""

import asyncio

import pytest
from harness import ops
from harness.server import BINARY
from mcp import Client, StdioServerParameters

from terminal.boards import add_roster, item


def assistant(user, link, *flags, mode="auto"):
    command = StdioServerParameters(
        command=BINARY, args=["mcp", link, *flags], env=user.environment
    )
    return Client(command, mode=mode)


async def use(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert not result.is_error, result.content
    return result.structured_content


async def refusal(client, tool, **arguments):
    result = await client.call_tool(tool, arguments)
    assert result.is_error
    return result.content[0].text


@pytest.mark.parametrize(("mode", "version"), [("legacy", "2025-11-25"), ("auto", "2026-07-28")])
def test_an_assistant_works_on_the_board_in_everyones_sight(user, board, link, mode, version):
    add_roster(board)
    ben = board.join("Ben")

    async def work():
        async with assistant(user, link, mode=mode) as client:
            assert client.protocol_version == version
            assert "move_card" in [tool.name for tool in (await client.list_tools()).tools]
            lists = (await use(client, "read_board"))["lists"]
            assert [each["cardCount"] for each in lists] == [3, 0, 2]

            new = await use(client, "add_card", list="todo", title="Plan", labels=["URGENT"])
            number = f"#{new['number']}"
            await use(client, "edit_card", card=number, assignees=["Zoë"], custom={"Size": "M"})
            await use(client, "comment_on_card", card=number, text="Drafted")
            found = await use(client, "search_cards", query="#urgent @zoe")
            assert [card["id"] for card in found["cards"]] == [new["id"]]
            card = await use(client, "read_card", card="Plan")
            assert (card["custom"], card["newestComments"][0]["text"]) == ({"Size": "M"}, "Drafted")
            assert "must be a string" in await refusal(client, "read_card", card=1)

            moving = asyncio.create_task(use(client, "move_card", card=number, list="done"))
            drags = await asyncio.to_thread(
                ben.until, lambda: {p: d for p, d in ben.presence["drags"].items() if d["to"]}
            )
            [(peer, drag)] = drags.items()
            assert ben.presence["peers"][peer]["name"] == "Assistant"
            assert (drag["items"], drag["to"]) == ([new["id"]], {"in": "done"})
            assert (await moving)["list"] == "done"

    asyncio.run(work())


def test_an_assistant_is_told_when_a_person_gets_there_first(user, board, link):
    ben = board.join("Ben")

    def move_first():
        ben.until(lambda: ben.presence["drags"])
        ben.do(ops.move("a", "doing"))

    async def work():
        async with assistant(user, link, "--pace", "60") as client:
            said, _ = await asyncio.gather(
                refusal(client, "move_card", card="a", list="done"), asyncio.to_thread(move_first)
            )
            assert said == "Ben moved “a” to “doing” first."

            await use(client, "read_card", card="b")
            ben.do(ops.edit("b", description="Ben's"))
            assert "Ben changed" in await refusal(client, "edit_card", card="b", description="Mine")

    asyncio.run(work())
    assert (board.children("doing"), item(board, "b")["description"]) == (["a"], "Ben's")


def test_an_assistant_has_its_links_role_for_as_long_as_the_link_works(user, board):
    async def work():
        async with assistant(user, board.link("viewer")) as client:
            tools = (await client.list_tools()).tools
            assert [tool.name for tool in tools] == ["read_board", "search_cards", "read_card"]
            assert "not change it" in await refusal(client, "move_card", card="a", list="done")
            board.request("POST", "/keys/viewer", role="owner")
            while not (await client.call_tool("read_board", {})).is_error:
                pass
            assert "opens no board" in await refusal(client, "search_cards", query="")

    asyncio.run(work())
