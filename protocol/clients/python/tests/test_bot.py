import asyncio
import os
import random
import sys
import threading
from pathlib import Path

import pytest

import inarow

PACKAGE = Path(__file__).parents[1]
DUEL = {"mode": "duel", "moves": 3}


def first_action(state, seat):
    return inarow.gomoku_actions(state)[0]


async def first_swap(state, seat):
    return inarow.match3_swaps(state, seat)[0]


@pytest.fixture
def start_bot(inarow_server, stack):
    return lambda name="random1", **options: stack.enter_async_context(inarow.Bot(
        inarow_server.url, name=name, password="correct horse", **options))


@pytest.fixture
def run_example(inarow_server, stack):
    async def run(file, *arguments):
        process = await asyncio.create_subprocess_exec(
            sys.executable, PACKAGE / "examples" / file, inarow_server.url, *arguments,
            env={**os.environ, "BOT_PASSWORD": "correct horse"}, stdout=asyncio.subprocess.PIPE)
        stack.push_async_callback(process.wait)
        stack.callback(lambda: process.returncode is None and process.kill())
        return process
    return run


async def challenge(client, game, **fields):
    seek = (await client.request("seek", game=game, to="random1", **fields))["seek"]
    id = (await client.push("paired", lambda push: push["seek"] == seek))["match"]
    await client.request("join", match=id)
    return client.match(id)


async def answer_to(client, match, at):
    """Places a stone as seat 0, and waits for the bot's."""
    await client.act(match.id, {"type": "place", "at": at})
    return await match.until(lambda state: state["position"]["turn"] == 0)


async def test_the_example_bot_plays_both_games_through_kills(inarow_server, connect, run_example):
    person = await connect()
    await person.request("watch", topic="lobby")
    process = await run_example("random_bot.py", "random1")
    await person.lobby.until(lambda lobby: lobby["bots"])
    gomoku = await challenge(person, "gomoku", seat=0)
    await answer_to(person, gomoku, "h8")
    inarow_server.restart()
    await answer_to(person, gomoku, first_action(gomoku.state, 0)["at"])

    process.kill()
    await process.wait()
    await person.act(gomoku.id, first_action(gomoku.state, 0))
    await run_example("random_bot.py", "random1")
    await gomoku.until(lambda state: len(state["position"]["moves"]) == 6)

    duel = await challenge(person, "match3", seat=0, options=DUEL)
    for _ in range(3):
        await person.act(duel.id, await first_swap(duel.state, 0))
    assert (await duel.until(lambda s: s["result"]))["result"]["reason"] in ("higher_score", "tie")


async def test_the_first_game_ends(run_example):
    process = await run_example("first_game.py")
    assert b"'reason': 'five'" in await asyncio.wait_for(process.stdout.read(), 60)


def test_the_manual_shows_the_examples_as_they_are():
    for example in (PACKAGE / "examples").glob("*.py"):
        assert example.read_text() in (PACKAGE / "README.md").read_text(), example
    assert len((PACKAGE / "examples/random_bot.py").read_text().splitlines()) <= 20


@pytest.mark.parametrize("decline, reason", [
    (lambda seek: "clock", "clock"), (lambda seek: 1 / 0, "busy"), (lambda seek: True, "busy")])
async def test_it_declines_with_a_reason(start_bot, connect, decline, reason):
    await start_bot(gomoku=first_action, decline=decline)
    person = await connect()
    await person.request("watch", topic="me")
    seek = (await person.request("seek", game="gomoku", to="random1"))["seek"]
    me = await person.me.until(lambda me: me["closed_seeks"])
    assert me["closed_seeks"][seek]["reason"] == f"declined_{reason}"


async def test_decline_is_asked_about_a_rematch(start_bot, connect):
    answers = [False, "busy"]
    await start_bot(gomoku=first_action, decline=lambda seek: answers.pop(0))
    person = await connect()
    match = await challenge(person, "gomoku", seat=0)
    await answer_to(person, match, "h8")
    await person.act(match.id, {"type": "resign"})
    await person.act(match.id, {"type": "offer", "kind": "rematch"})
    assert not (await match.until(lambda state: not state["offer"]))["rematch"]
    assert not answers


async def test_it_turns_challenges_on(start_bot, connect):
    account = await connect(name="random1", password="correct horse", register=True, bot=True)
    await account.request("set_preferences", challenges=False)
    await start_bot(gomoku=first_action)
    await challenge(await connect(), "gomoku")


async def test_a_url_without_its_path_is_explained(inarow_server, connect):
    with pytest.raises(ConnectionError, match="ends in /ws"):
        await connect(inarow_server.url.removesuffix("/ws"))


async def test_it_declines_a_takeback_and_plays_a_rematch(start_bot, connect):
    await start_bot(gomoku=first_action)
    person = await connect()
    match = await challenge(person, "gomoku", seat=0)
    await answer_to(person, match, "h8")
    await person.act(match.id, {"type": "offer", "kind": "takeback"})
    assert len((await match.until(lambda state: not state["offer"]))["position"]["moves"]) == 2
    await person.act(match.id, {"type": "resign"})
    await person.act(match.id, {"type": "offer", "kind": "rematch"})
    rematch = (await match.until(lambda state: state["rematch"]))["rematch"]
    await person.request("join", match=rematch)
    await person.gomoku(rematch).until(lambda state: state["position"]["moves"])


async def test_a_slow_chooser_blocks_nothing_and_chooses_again_if_stale(start_bot, connect):
    thinking, go_on = threading.Event(), threading.Event()

    def slow(state, seat):
        if state["position"]["moves"] == ["h8"]:
            thinking.set()
            assert go_on.wait(30)
            return {"type": "place", "at": "o1"}
        return first_action(state, seat)

    bot = await start_bot(gomoku=slow)
    person = await connect()
    match = await challenge(person, "gomoku", seat=0)
    await person.act(match.id, {"type": "place", "at": "h8"})
    assert await asyncio.to_thread(thinking.wait, 30)
    await answer_to(person, await challenge(person, "gomoku", seat=0), "g7")
    # The same seat moves from elsewhere, which makes the choice under way stale.
    await bot.client.act(match.id, {"type": "place", "at": "h9"})
    await match.until(lambda state: state["position"]["turn"] == 0)
    await person.act(match.id, {"type": "place", "at": "h7"})
    go_on.set()
    state = await match.until(lambda state: state["position"]["turn"] == 0)
    assert state["position"]["moves"] == ["h8", "h9", "h7", "a15"]


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: {"type": "place", "at": "z99"}])
async def test_a_broken_chooser_is_logged_and_resigns(start_bot, connect, caplog, broken):
    await start_bot(gomoku=broken)
    match = await challenge(await connect(), "gomoku", seat=1)
    assert (await match.until(lambda s: s["result"]))["result"]["winner"] == 1
    assert match.id in caplog.text


@pytest.mark.parametrize("game, options", [
    ("match3", DUEL), ("gomoku", {"rule": "renju", "opening": "soosyrv8", "size": 9})])
async def test_bots_play_a_tournament(start_bot, connect, game, options):
    organiser = await connect(name="player1", password="correct horse", register=True)
    id = (await organiser.request("create_tournament", name="Cup", system="round_robin",
                                  game=game, options=options, bots=True))["tournament"]
    for name in "random1", "random2":
        bot = await start_bot(name, gomoku=first_action, match3=first_swap)
        await bot.client.request("enter", tournament=id)
    await organiser.request("direct", tournament=id, command="start")
    state = await organiser.tournament(id).until(lambda state: state["status"] == "finished")
    [played] = state["games"].values()
    assert played["result"]["reason"] in ("five", "higher_score", "tie")


@pytest.mark.parametrize("opening", ["long_pro", "swap2", "soosyrv8", "taraguchi10"])
async def test_the_listed_gomoku_actions_are_legal(connect, opening):
    client, dice = await connect(), random.Random(1)
    for _ in range(3):
        id = (await client.request("create", game="gomoku", opponent="self",
                                   options={"rule": "renju", "opening": opening}))["match"]
        while len((state := client.gomoku(id).state)["position"]["moves"]) < 7:
            actions = inarow.gomoku_actions(state)
            kind = dice.choice([kind for kind in state["position"]["actions"] if kind != "pass"])
            try:
                await client.act(id, dice.choice([a for a in actions if a["type"] == kind]))
            except inarow.Refusal as refusal:
                assert refusal.reason == "equivalent"


async def test_the_listed_swaps_are_those_that_the_server_takes(connect):
    client = await connect()
    options = {"tiles": "1 2 1 1 #/3 4- 2| 3 1/# 3 4 * 2/# 2 3 #2 4/1 # 2+ 4 3"}
    taken = []
    id = (await client.request("create", game="match3", options=options))["match"]
    listed = inarow.match3_swaps(client.match3(id).state, 0)
    for y in range(1, 6):
        for x, right in zip("abcde", "bcdef"):
            for to in f"{right}{y}", f"{x}{y + 1}":
                swap = {"type": "swap", "from": f"{x}{y}", "to": to}
                try:
                    await client.act(id, swap)
                except inarow.Refusal:
                    continue
                taken.append(swap)
                id = (await client.request("create", game="match3", options=options))["match"]
    assert listed == taken
