import asyncio

import pytest

import inarow
from inarow.testing import Server

ACCOUNT = {"name": "player1", "password": "correct horse"}


def place(at):
    return {"type": "place", "at": at}


async def own_game(client):
    return client.gomoku((await client.request("create", game="gomoku", opponent="self"))["match"])


async def refusal(awaitable):
    with pytest.raises(inarow.Refusal) as caught:
        await awaitable
    return caught.value


async def test_a_locked_game_of_gomoku_goes_on_through_a_kill(inarow_server, connect):
    black, white, spectator = await connect(), await connect(), await connect()
    id = (await black.request("create", game="gomoku", seat=0, passcode="sesame"))["match"]
    await white.request("join", match=id, passcode="sesame")
    await spectator.request("watch", topic=id, passcode="sesame")
    for ply, at in enumerate("h8 h9 i8 i9 j8 j9 k8 k9 l8".split()):
        mover = [black, white][ply % 2]
        await mover.gomoku(id).until(lambda state: len(state["position"]["moves"]) == ply)
        if ply == 4:
            inarow_server.restart()
        await mover.act(id, place(at))
    for client in black, white, spectator:
        state = await client.gomoku(id).until(lambda state: state["result"])
        assert state["result"] == {"winner": 0, "reason": "five"}


async def test_match3_goes_on_through_a_kill(inarow_server, connect):
    client = await connect()
    id = (await client.request("create", game="match3", options={"moves": 6}))["match"]
    match = client.match3(id)
    for move in range(6):
        if move == 3:
            inarow_server.restart()
        await client.act(id, inarow.match3_swaps(match.state, 0)[0])
    patched = match.state
    assert patched["result"]["reason"] == "out_of_moves"
    assert (await client.push("patch"))["events"][0]["type"] == "swap"
    await client.request("watch", topic=id)
    assert match.state == patched and match.state is not patched


async def test_a_request_whose_reply_is_lost_takes_effect_once(proxy, connect):
    client = await connect(proxy.url)
    proxy.cut_first_reply_to("create")
    match = await own_game(client)
    proxy.cut_first_reply_to("act")
    await client.act(match.id, place("h8"))
    await client.request("watch", topic="me")
    assert len(proxy.sent("create")) == len(proxy.sent("act")) == 2
    assert list(client.me.state["matches"]) == [match.id]
    assert match.state["position"]["moves"] == ["h8"]


async def test_an_account_request_is_not_sent_twice(proxy, connect):
    client = await connect(proxy.url)
    proxy.cut_first_reply_to("register")
    assert (await refusal(client.request("register", **ACCOUNT))).reason == "offline"
    await client.sync()
    assert len(proxy.sent("register")) == 1
    assert client.player["account"]


async def test_a_retry_is_not_overtaken(proxy, connect):
    client = await connect(proxy.url)
    match = await own_game(client)
    busy = [{"code": code, "message": "Later.", "retryable": True, "retry_after_ms": 1}
            for code in ("unavailable", "rate_limited")]
    proxy.up = lambda request: busy and busy.pop()
    await asyncio.gather(*(client.request("act", match=match.id, action=place(at))
                           for at in ("a1", "b2", "c3")), client.sync())
    assert match.state["position"]["moves"] == ["a1", "b2", "c3"]
    assert proxy.requests[-1]["type"] == "sync"


@pytest.mark.parametrize("sign", [
    "gap", pytest.param("heartbeat", marks=pytest.mark.inarow_server(
        flags=["--ping-interval-ms", "100"]))])
async def test_a_lost_patch_is_made_good(proxy, connect, sign):
    player, spectator = await connect(), await connect(proxy.url)
    match = await own_game(player)
    await spectator.request("watch", topic=match.id)
    proxy.down = lambda frame: "drop" if (frame["type"], frame.get("seq")) == ("patch", 2) else None
    for at in ["h8", "h9"] if sign == "gap" else ["h8"]:
        await player.act(match.id, place(at))
    await spectator.gomoku(match.id).until(lambda state: state == match.state, timeout=10)


@pytest.mark.inarow_server(rate_limits=True, flags=["--max-open-matches", "1"])
async def test_refusals_are_raised_and_leave_the_client_usable(connect):
    client = await connect()
    match = await own_game(client)
    await client.act(match.id, place("h8"))
    assert (await refusal(client.act(match.id, place("h8")))).code == "occupied"
    assert (await refusal(client.act(match.id, place("a1"), seen=1))).code == "stale"
    assert (await refusal(client.request("rename", name="admin"))).reason == "name_reserved"
    assert (await refusal(client.request("search", name="x" * 20_000))).code == "bad_request"
    limited = await refusal(own_game(client))
    assert (limited.code, limited.retry_after_ms) == ("rate_limited", 30_000)
    await client.act(match.id, place("a1"))


async def test_wrong_credentials_make_no_guest(connect):
    player1 = await connect(**ACCOUNT, register=True)
    assert player1.recovery_code
    assert (await connect(token=player1.token)).player == (await connect(**ACCOUNT)).player
    wrong = {**ACCOUNT, "password": "wrong horse"}
    for options in {"token": "unknown"}, wrong, {**wrong, "register": True}:
        assert (await refusal(connect(**options))).code == "unauthorized"
    with pytest.raises(inarow.Refusal):
        await connect(token="")
    with pytest.raises(ValueError, match="is a person"):
        await connect(**ACCOUNT, bot=True)


async def test_a_revoked_token_closes_the_client(connect):
    phone, laptop = await connect(**ACCOUNT, register=True), await connect(**ACCOUNT)
    await laptop.request("logout", everywhere=True)
    with pytest.raises(inarow.Closed, match="logout"):
        await phone.push("paired")
    with pytest.raises(inarow.Closed):
        await laptop.sync()


async def test_pushes_are_kept_up_to_a_bound(connect):
    player1, player2 = await connect(), await connect()
    seek = (await player1.request("seek", game="gomoku"))["seek"]
    id = (await player2.request("accept_seek", seek=seek))["match"]
    await player1.request("join", match=id)
    for number in range(260):
        await player2.request("chat", match=id, text=str(number))
    await player1.sync()
    assert (await player1.push("chat"))["lines"][0]["text"] == "4"
    assert await player1.push("chat", lambda push: push["lines"][0]["text"] == "259")
    assert (await player1.push("paired"))["match"] == id


async def test_waits_end_with_a_reason(inarow_server, connect):
    client = await connect()
    match = await own_game(client)
    with pytest.raises(TimeoutError, match="playing"):
        await match.until(lambda state: state["result"], timeout=0.01)
    await client.request("unwatch", topic=match.id)
    with pytest.raises(inarow.NotSubscribed):
        await match.until(lambda state: state["result"])
    inarow_server.kill()
    with pytest.raises(ConnectionError):
        await connect()
    waiting = asyncio.create_task(client.sync())
    await client.close()
    with pytest.raises(inarow.Closed):
        await waiting


def test_a_server_that_cannot_start_says_why(tmp_path):
    with pytest.raises(FileNotFoundError, match="INAROW_BIN"):
        Server(tmp_path / "missing")
    with pytest.raises(RuntimeError, match="--nonsense"), Server(flags=["--nonsense"]):
        pass
