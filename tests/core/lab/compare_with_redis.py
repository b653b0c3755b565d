"""Gives the stand-in and the server at the given URL the same random commands. Prints how many replies agreed."""

import importlib
import random
import sys
from typing import Any

from queuelab.client import Redis, Server

KEYS, VALUES, NUMBERS = ["a", "b"], ["7001", "7002", "7003", 7, "čaj"], [-9, -2, -1, 0, 1, 2, 9, "x"]
ENDS, PLACES = ["LEFT", "RIGHT", "left", "UP"], ["BEFORE", "AFTER"]
COMMANDS: dict[str, list[Any]] = {
    "ping": [], "exists": [KEYS, KEYS], "delete": [KEYS], "llen": [KEYS],
    "rpush": [KEYS, VALUES, VALUES], "lpush": [KEYS, VALUES, [*VALUES, None]],
    "rpushx": [KEYS, VALUES], "lpushx": [KEYS, VALUES],
    "lpop": [KEYS, [None, None, 0, 2, -1]], "rpop": [KEYS, [None, None, 0, 2, -1]],
    "lrange": [KEYS, NUMBERS, NUMBERS], "ltrim": [KEYS, NUMBERS, NUMBERS], "lindex": [KEYS, NUMBERS],
    "lpos": [KEYS, VALUES], "lset": [KEYS, NUMBERS, VALUES], "linsert": [KEYS, PLACES, VALUES, VALUES],
    "lrem": [KEYS, NUMBERS, VALUES], "lmove": [KEYS, KEYS, ENDS, ENDS], "rpoplpush": [KEYS, KEYS],
    "blpop": [[*KEYS, KEYS], [0, -1]], "brpop": [[*KEYS, KEYS], [0, "x"]],
    "blmove": [KEYS, KEYS, [0], ENDS, ENDS], "brpoplpush": [KEYS, KEYS, [0]],
}


def reply_of(client: Any, name: str, arguments: list[Any], is_watched: bool) -> object:
    try:
        if not is_watched:
            return getattr(client, name)(*arguments)
        with client.pipeline() as pipe:  # Whether the command counts as a change of the key.
            pipe.watch("a")
            getattr(client, name)(*arguments)
            pipe.multi()
            return pipe.llen("a").rpush("b", "7004").execute()
    except Exception as error:
        return type(error).__name__


def main() -> None:
    Redis.server = Server()
    assert set(COMMANDS) == {name for name in dir(Redis.server.lists) if not name.startswith("_")}
    stand_in = Redis(decode_responses=True)
    real = importlib.import_module("redis").from_url(sys.argv[1], decode_responses=True)
    chance = random.Random(1)
    agreed = 0
    while agreed < int(sys.argv[2]):
        name = chance.choice([*COMMANDS, "rpush", "rpush"])
        arguments = [chance.choice(among) for among in COMMANDS[name]]
        if name.startswith("b") and not real.exists(*arguments[0]):
            continue  # It would block.
        is_watched = chance.random() < 0.2
        replies = [
            (reply_of(client, name, arguments, is_watched), [client.lrange(key, 0, -1) for key in KEYS])
            for client in (stand_in, real)
        ]
        assert replies[0] == replies[1], (name, arguments, is_watched, replies)
        agreed += 1
    print(agreed)


main()
