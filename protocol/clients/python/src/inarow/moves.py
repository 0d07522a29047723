"""The moves that a bot can choose from. The server remains the judge."""

from itertools import product
from string import ascii_lowercase

from . import types as t


def gomoku_actions(state: t.GomokuState) -> list[t.GomokuAction]:
    """For the seat to move. A `propose` may still be refused, as symmetric to an earlier one."""
    position = state["position"]
    rows, step = position["rows"], position["step"]
    points = [f"{ascii_lowercase[x]}{len(rows) - y}"
              for y, row in enumerate(rows) for x, stone in enumerate(row) if stone == "."]
    if step and step["allowed"] is not None:
        points = step["allowed"]
    free = [at for at in points if at not in position["forbidden"]
            and at not in position["candidates"]]
    actions: list[t.GomokuAction] = []
    for kind in position["actions"]:
        if kind == "place" or kind == "propose" or kind == "keep":
            for at in position["candidates"] if kind == "keep" else free:
                actions.append({"type": kind, "at": at})
        elif kind == "choose":
            actions.append({"type": kind, "color": "black"})
            actions.append({"type": kind, "color": "white"})
        elif kind == "declare":
            for count in step["counts"] if step else []:
                actions.append({"type": kind, "count": count})
        else:
            actions.append({"type": kind})
    return actions


def match3_swaps(state: t.Match3State, seat: int) -> list[t.Match3Action]:
    """Each legal pair once, as a swap to the right or upwards."""
    board = state["position"]["boards"][seat]
    if board["tiles"] is None or board["done"]:
        return []
    tiles = {(x, y): tile for y, row in enumerate(reversed(board["tiles"].split("/")))
             for x, tile in enumerate(row.split())}
    return [{"type": "swap", "from": _cell(x, y), "to": _cell(*to)}
            for x, y in tiles for to in [(x + 1, y), (x, y + 1)]
            if to in tiles and _may_swap(tiles, (x, y), to)]


def _cell(x: int, y: int) -> str:
    return f"{ascii_lowercase[x]}{y + 1}"


def _may_swap(tiles: dict[tuple[int, int], str], a: tuple[int, int], b: tuple[int, int]) -> bool:
    pair = [tiles[a], tiles[b]]
    if any(tile.startswith("#") for tile in pair):
        return False
    if "*" in pair or all(len(tile) == 2 for tile in pair):
        return True
    after = tiles | {a: tiles[b], b: tiles[a]}
    return any(all(after.get((x + dx * step, y + dy * step), " ")[0] == after[x, y][0]
                   for step in range(start, start + 3))
               for (x, y), (dx, dy), start in product([a, b], [(1, 0), (0, 1)], [-2, -1, 0]))
