"""Redis's list commands, with the arguments and the replies that the `redis` package has for them."""

from collections import Counter
from typing import Any, Callable, Optional


class RedisError(Exception):
    pass


class ConnectionError(RedisError):
    pass


class TimeoutError(RedisError):
    pass


class ResponseError(RedisError):
    pass


class DataError(RedisError):
    pass


class WatchError(RedisError):
    pass


ERRORS = (RedisError, ConnectionError, TimeoutError, ResponseError, DataError, WatchError)
#: Each with the place of its timeout among the arguments.
BLOCKING = {"blpop": 1, "brpop": 1, "blmove": 2, "brpoplpush": 2}


def text_of(value: object) -> str:
    if isinstance(value, bool) or not isinstance(value, (str, bytes, int, float)):
        kind = type(value).__name__
        raise DataError(f"Invalid input of type: '{kind}'. Convert to a bytes, string, int or float first.")
    return value.decode(errors="replace") if isinstance(value, bytes) else str(value)


def whole(value: object) -> int:
    if not text_of(value).lstrip("-").isdigit():
        raise ResponseError("value is not an integer or out of range")
    return int(text_of(value))


def seconds_of(timeout: object) -> Optional[float]:
    try:
        seconds = float(text_of(timeout or 0))
    except ValueError:
        raise ResponseError("timeout is not a float or out of range") from None
    if seconds < 0:
        raise ResponseError("timeout is negative")
    return seconds or None


def end_of(word: object, first: str = "LEFT", second: str = "RIGHT") -> bool:
    if text_of(word).upper() not in (first, second):
        raise ResponseError("syntax error")
    return text_of(word).upper() == first


class Lists:
    """Each public method is one command. The blocking ones answer None where the server would wait."""

    def __init__(self) -> None:
        self._lists: dict[str, list[str]] = {}
        #: How often each key has been written, for WATCH.
        self._versions: Counter[str] = Counter()

    def ping(self) -> bool:
        return True

    def exists(self, *names: object) -> int:
        return sum(bool(self._get(name)) for name in names)

    def delete(self, *names: object) -> int:
        return sum(self._put(name, []) for name in names)

    def llen(self, name: object) -> int:
        return len(self._get(name))

    def rpush(self, name: object, *values: object) -> int:
        self._put(name, self._get(name) + self._values("rpush", values))
        return self.llen(name)

    def lpush(self, name: object, *values: object) -> int:
        self._put(name, self._values("lpush", values)[::-1] + self._get(name))
        return self.llen(name)

    def rpushx(self, name: object, *values: object) -> int:
        return self.llen(name) and self.rpush(name, *values)

    def lpushx(self, name: object, *values: object) -> int:
        return self.llen(name) and self.lpush(name, *values)

    def lpop(self, name: object, count: object = None) -> Any:
        return self._pop(name, count, 1)

    def rpop(self, name: object, count: object = None) -> Any:
        return self._pop(name, count, -1)

    def lrange(self, name: object, start: object, end: object) -> list[str]:
        return self._get(name)[whole(start):whole(end) + 1 or None]

    def ltrim(self, name: object, start: object, end: object) -> bool:
        self._put(name, self.lrange(name, start, end), is_touched=bool(self._get(name)))
        return True

    def lindex(self, name: object, index: object) -> Optional[str]:
        items = self._get(name)
        return items[whole(index)] if items and -len(items) <= whole(index) < len(items) else None

    def lpos(self, name: object, value: object) -> Optional[int]:
        return self._get(name).index(text_of(value)) if text_of(value) in self._get(name) else None

    def lset(self, name: object, index: object, value: object) -> bool:
        if self.lindex(name, index) is None:
            raise ResponseError("index out of range" if self._get(name) else "no such key")
        items = list(self._get(name))
        items[whole(index)] = text_of(value)
        self._put(name, items, is_touched=True)
        return True

    def linsert(self, name: object, where: object, refvalue: object, value: object) -> int:
        is_before, place, items = end_of(where, "BEFORE", "AFTER"), self.lpos(name, refvalue), list(self._get(name))
        if place is None:
            return -1 if items else 0
        items.insert(place + (not is_before), text_of(value))
        self._put(name, items)
        return len(items)

    def lrem(self, name: object, count: object, value: object) -> int:
        most, items = whole(count), self._get(name)
        found = [place for place, item in enumerate(items) if item == text_of(value)]
        found = found[most:] if most <= 0 else found[:most]
        self._put(name, [item for place, item in enumerate(items) if place not in found])
        return len(found)

    def lmove(self, first_list: object, second_list: object, src: object = "LEFT", dest: object = "RIGHT") -> Any:
        take, give = self.lpop if end_of(src) else self.rpop, self.lpush if end_of(dest) else self.rpush
        item = take(first_list)
        if item is not None:
            give(second_list, item)
        return item

    def rpoplpush(self, src: object, dst: object) -> Any:
        return self.lmove(src, dst, "RIGHT", "LEFT")

    def blpop(self, keys: Any, timeout: object = 0) -> Optional[tuple[str, str]]:
        return self._first(keys, timeout, self.lpop)

    def brpop(self, keys: Any, timeout: object = 0) -> Optional[tuple[str, str]]:
        return self._first(keys, timeout, self.rpop)

    def blmove(
        self, first_list: object, second_list: object, timeout: object, src: object = "LEFT", dest: object = "RIGHT"
    ) -> Any:
        seconds_of(timeout)
        return self.lmove(first_list, second_list, src, dest)

    def brpoplpush(self, src: object, dst: object, timeout: object = 0) -> Any:
        return self.blmove(src, dst, timeout, "RIGHT", "LEFT")

    def _first(self, keys: Any, timeout: object, pop: Callable[[object], str]) -> Optional[tuple[str, str]]:
        seconds_of(timeout)
        names = [keys] if isinstance(keys, (str, bytes)) else keys
        return next(((text_of(name), pop(name)) for name in names if self._get(name)), None)

    def _pop(self, name: object, count: object, direction: int) -> Any:
        items, most = self._get(name)[::direction], 1 if count is None else whole(count)
        if most < 0:
            raise ResponseError("value is out of range, must be positive")
        self._put(name, items[most:][::direction])
        return None if not items else items[0] if count is None else items[:most]

    def _values(self, command: str, values: tuple[object, ...]) -> list[str]:
        if not values:
            raise ResponseError(f"wrong number of arguments for '{command}' command")
        return [text_of(value) for value in values]

    def _get(self, name: object) -> list[str]:
        return self._lists.get(text_of(name), [])

    def _put(self, name: object, items: list[str], is_touched: bool = False) -> bool:
        is_changed = is_touched or items != self._get(name)
        if is_changed:
            self._lists[text_of(name)] = items
            self._versions[text_of(name)] += 1
        return is_changed
