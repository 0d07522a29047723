"""Writes src/inarow/types.py and _calls.py from protocol/schemas. With --check, only compares.

The usual generators give no overloads, and ignore the `if` that ties a position to its game.
"""

import json
import keyword
import re
import sys
from functools import cache
from pathlib import Path
from typing import Any

Schema = dict[str, Any]

HERE = Path(__file__).resolve().parent
HEADER = "# Generated from protocol/schemas by generate.py. Do not edit.\n# flake8: noqa: E128\n"
GAMES = ["gomoku", "match3"]
SCALARS = {"string": "str", "integer": "int", "number": "float", "boolean": "bool", "null": "None"}
NAMING = {"common": "{}", "state": "{}", "requests": "{}", "replies": "{}Reply", "pushes": "{}Push"}
RENAMED = {"LobbySeek": "Seek", "WatchReply": "Ok", "RenameReply": "PlayerReply"}
BY_GAME = ["MatchState", "Seek"]
STATES = ["me", "lobby", "tournament", "study"]

declared: dict[str, str] = {}


def camel(words: str) -> str:
    return "".join(word[:1].upper() + word[1:] for word in words.split("_"))


def wrap(head: str, items: list[str], tail: str, indent: int = 4) -> str:
    lines = [head]
    for word in [f"{item}, " for item in items[:-1]] + ["".join(items[-1:]) + tail]:
        if len(lines[-1] + word.rstrip()) > 100:
            lines.append(" " * indent)
        lines[-1] += word
    return "\n".join(line.rstrip() for line in lines)


def declare(name: str, head: str, items: list[str], tail: str) -> str:
    text = wrap(f"{name} = {head}", items, tail)
    assert declared.setdefault(name, text) == text, f"two types are called {name}"
    return name


@cache
def load(file: str) -> Schema:
    schema: Schema = json.loads((HERE.parents[1] / "schemas" / f"{file}.json").read_text())
    return schema


def for_game(schema: Schema, game: str, options: str) -> Schema:
    own = {"game": {"const": game}, "options": {"$ref": f"{game}.json#/definitions/{options}"}}
    if "position" in schema["properties"]:
        own["position"] = {"$ref": f"{game}.json#/definitions/position"}
    return {**schema, "properties": schema["properties"] | own}


def reference(ref: str, file: str) -> str:
    target, _, pointer = ref.partition("#")
    file = target.removesuffix(".json") or file
    path = pointer.split("/")[1:]
    name = NAMING.get(file, camel(file) + "{}").format("".join(map(camel, path[1::2])))
    schema = load(file)
    for key in path:
        schema = schema[key]
    return annotation(schema, file, RENAMED.get(name, name) or "MatchState", named=True)


def union(members: list[str], name: str, named: bool) -> str:
    members = sorted(dict.fromkeys(members), key=lambda member: member == "None")
    return declare(name, "Union[", members, "]") if named else " | ".join(members)


def tag(variant: Schema, place: int) -> str:
    kind = variant.get("properties", {}).get("type", {})
    return camel(kind.get("const") or kind.get("enum", [str(place)])[0])


def record(schema: Schema, file: str, name: str, game: str = "") -> str:
    items = []
    for field, inner in schema["properties"].items():
        text = annotation(inner, file, name + camel(field))
        is_required = field in schema.get("required", [])
        items.append(f'"{field}": ' + (text if is_required else f"NotRequired[{text}]"))
    name = game + name.removeprefix("Match") if game else name
    return declare(name, f'TypedDict("{name}", {{', items, "})")


def annotation(schema: Schema, file: str, name: str, named: bool = False) -> str:
    """The type as Python text. Declares any part that needs a name, and the whole if `named`."""
    kind = schema.get("type")
    if "$ref" in schema:
        return reference(schema["$ref"], file)
    if any(isinstance(each, float) for each in schema.get("enum", [])):
        return "float"
    if "const" in schema or "enum" in schema:
        values = [repr(each).replace("'", '"') for each in schema.get("enum") or [schema["const"]]]
        if named or len(values) > 3:
            return declare(name, "Literal[", values, "]")
        return f"Literal[{', '.join(values)}]"
    if name in BY_GAME and "properties" in schema:
        variants = [record(for_game(schema, game, "filledOptions"), file, name, camel(game))
                    for game in GAMES]
        return union(variants, name, named=True)
    if "properties" in schema:
        return record(schema, file, name)
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        are_many = sum("properties" in each for each in choices) > 1
        return union([annotation(each, file, name + are_many * tag(each, place))
                      for place, each in enumerate(choices, 1)], name, named)
    if "allOf" in schema:
        return annotation(schema["allOf"][0], file, name)
    if kind == "array":
        items = schema.get("items", {})
        item = items[0] if isinstance(items, list) else items
        return f"list[{annotation(item, file, name + 'Item')}]"
    if kind == "object":
        value = schema.get("additionalProperties", {})
        return f"dict[str, {annotation(value, file, name + 'Item')}]"
    if isinstance(kind, list):
        return " | ".join(SCALARS[each] for each in kind)
    return SCALARS[kind] if kind else "Any"


def qualified(text: str) -> str:
    return re.sub(r'(?<!")\b[A-Z]\w+', lambda m: f"t.{m[0]}" if m[0] in declared else m[0], text)


def overload(method: str, kind: str, parameters: list[str], result: str) -> str:
    items = ["self", f'type: Literal["{kind}"]', "/", *map(qualified, parameters)]
    tail = f") -> {qualified(result)}: ..."
    head = f"    async def {method}("
    return f"    @overload\n{wrap(head, items, tail, len(head))}\n"


def request(kind: str, schema: Schema) -> str:
    parameters = []
    for field, inner in schema["properties"].items():
        if field not in ("id", "type"):
            text = annotation(inner, "requests", camel(kind) + camel(field))
            default = "" if field in schema["required"] else " = ..."
            parameters.append(f"{field}{'_' * keyword.iskeyword(field)}: {text}{default}")
    reply = reference(f"#/definitions/{kind}", "replies")
    return overload("request", kind, ["*", *parameters] if parameters else [], reply)


def messages(file: str) -> dict[str, Schema]:
    kinds = [each["$ref"].rpartition("/")[2] for each in load(file)["oneOf"]]
    return {kind: load(file)["definitions"][kind] for kind in kinds}


def calls() -> str:
    requests, keyed, pushes = [], [], []
    for kind, schema in messages("requests").items():
        keyed += [f'"{kind}"'] * ("key" in schema["properties"])
        if "options" in schema["properties"]:
            requests += [request(kind, for_game(schema, game, "options")) for game in GAMES]
        elif kind != "hello":
            requests.append(request(kind, schema))
    for kind in messages("pushes"):
        push = reference(f"#/definitions/{kind}", "pushes")
        where = f"where: Callable[[{push}], object] = ..."
        pushes.append(overload("push", kind, [where, "*", "timeout: float | None = ..."], push))
    return "\n".join([
        HEADER + "from abc import ABC, abstractmethod\n"
        "from typing import Any, Callable, Literal, overload\n\nfrom . import types as t\n",
        wrap("KEYED = {", keyed, "}") + "\n\n\nclass Calls(ABC):",
        *requests,
        "    async def request(self, type: str, /, **fields: Any) -> Any:\n"
        '        """Returns the `ok` reply, or raises a Refusal."""\n'
        "        return await self._request(type, fields)\n",
        *pushes,
        "    async def push(self, type: str, /, where: Any = bool, *,\n"
        "                   timeout: float | None = None) -> Any:\n"
        '        """Takes the oldest push of this type that `where` accepts, or waits for one."""\n'
        "        return await self._push(type, where, timeout)\n",
        "    @abstractmethod\n"
        "    async def _request(self, type: str, fields: dict[str, Any]) -> Any: ...\n",
        "    @abstractmethod\n"
        "    async def _push(self, type: str, where: Any, timeout: float | None) -> Any: ...\n"])


def types() -> str:
    for file in ["state", *STATES]:
        reference(f"{file}.json", file)
    reference("#/definitions/error", "replies")
    imports = "from typing import Any, Literal, NotRequired, TypedDict, Union\n"
    return "\n".join([HEADER + imports, *declared.values(), ""])


if __name__ == "__main__":
    # calls() first: it declares the types that only requests and replies use.
    for name, text in {"_calls.py": calls(), "types.py": types()}.items():
        path = HERE / "src" / "inarow" / name
        if sys.argv[1:] != ["--check"]:
            path.write_text(text)
        elif path.read_text() != text:
            sys.exit(f"{path} differs from the schemas. Run python3 {HERE / 'generate.py'}")
