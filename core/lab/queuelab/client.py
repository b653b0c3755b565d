"""What the student's code sees of the stand-in: `redis.Redis`, its pipelines, and the module."""

from types import ModuleType
from typing import Any, Callable, Optional

from .stand_in import BLOCKING, ERRORS, Lists, RedisError, WatchError, seconds_of, text_of

Attempt = Callable[[], Any]


class Server:
    """The lists and their blocked clients. Check and Run each say how a command is made atomic, and how it waits."""

    def __init__(self) -> None:
        self.lists = Lists()
        #: Each client's command, and its reply once it has one.
        self.blocked: list[tuple[Attempt, list[Any]]] = []

    def perform(self, name: str, attempt: Attempt, may_block: bool = False, timeout: Optional[float] = None) -> Any:
        reply = attempt()
        if reply is None and may_block:
            waiter: tuple[Attempt, list[Any]] = (attempt, [])
            self.blocked.append(waiter)
            self.wait(lambda: waiter[1], timeout)
            if waiter[1]:
                return waiter[1][0]
            self.blocked.remove(waiter)
        else:
            self._serve_blocked()
        return reply

    def wait(self, is_served: Attempt, timeout: Optional[float]) -> None:
        raise NotImplementedError

    def refuse(self, name: str) -> Any:
        raise NotImplementedError

    def _serve_blocked(self) -> None:
        for waiter in self.blocked:
            reply = waiter[0]()
            if reply is not None:
                waiter[1].append(reply)
                self.blocked.remove(waiter)
                return self._serve_blocked()


def encoded(reply: Any) -> Any:
    if isinstance(reply, (list, tuple)):
        return type(reply)(map(encoded, reply))
    return reply.encode() if isinstance(reply, str) else reply


class Redis:
    server: Server

    def __init__(self, *address: object, decode_responses: bool = False, **options: object) -> None:
        self._server, self._decodes = Redis.server, decode_responses

    def __class_getitem__(cls, item: object) -> type:
        return cls

    def __enter__(self) -> Any:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    def __getattr__(self, name: str) -> Callable[..., Any]:
        if name.startswith("_") or name != name.lower():
            raise AttributeError(f"'Redis' object has no attribute '{name}'")
        command = getattr(self._server.lists, name, None) or self._server.refuse(name)

        def send(*arguments: Any, **named: Any) -> Any:
            if name in BLOCKING:
                place = BLOCKING[name]
                timeout = seconds_of(arguments[place] if len(arguments) > place else named.get("timeout"))
                return self._send(name, lambda: command(*arguments, **named), True, timeout)
            return self._send(name, lambda: command(*arguments, **named))

        return send

    @classmethod
    def from_url(cls, url: str, decode_responses: bool = False, **options: object) -> "Redis":
        return cls(decode_responses=decode_responses)

    def close(self) -> None:
        pass

    def pipeline(self, transaction: bool = True) -> "Pipeline":
        return Pipeline(self, transaction)

    def transaction(self, func: Callable[[Any], Any], *watches: object, **options: object) -> Any:
        with self.pipeline() as pipe:
            while True:
                try:
                    pipe.watch(*watches)
                    value = func(pipe)
                    replies = pipe.execute()
                    return value if options.get("value_from_callable") else replies
                except WatchError:
                    continue

    def _send(self, name: str, attempt: Attempt, may_block: bool = False, timeout: Optional[float] = None) -> Any:
        reply = self._server.perform(name, attempt, may_block, timeout)
        return reply if self._decodes else encoded(reply)


class Pipeline(Redis):
    def __init__(self, client: Redis, is_transaction: bool) -> None:
        self._server, self._decodes, self._is_transaction = client._server, client._decodes, is_transaction
        self.reset()

    def reset(self) -> None:
        self._watched: dict[str, int] = {}
        self._queued: list[tuple[str, Attempt, bool, Optional[float]]] = []
        self._has_multi = False

    close = reset

    def watch(self, *names: object) -> bool:
        versions = self._server.lists._versions

        def remember() -> bool:
            for key in map(text_of, names):
                self._watched.setdefault(key, versions[key])
            return True

        return bool(super()._send("watch", remember))

    def unwatch(self) -> bool:
        self._watched.clear()
        return True

    def multi(self) -> None:
        if self._has_multi or self._queued:
            raise RedisError("Commands without an initial WATCH have already been issued")
        self._has_multi = True

    def execute(self) -> list[Any]:
        watched, queued, is_atomic = self._watched, self._queued, self._is_transaction or self._has_multi
        self.reset()
        if not is_atomic:
            return [Redis._send(self, *command) for command in queued]

        def all_at_once() -> list[Any]:
            if any(self._server.lists._versions[key] != version for key, version in watched.items()):
                raise WatchError("Watched variable changed.")
            return [command[1]() for command in queued]

        return list(super()._send("exec", all_at_once))

    def _send(self, name: str, attempt: Attempt, may_block: bool = False, timeout: Optional[float] = None) -> Any:
        if self._watched and not self._has_multi:
            return super()._send(name, attempt, may_block, timeout)
        self._queued.append((name, attempt, may_block, timeout))
        return self


def redis_modules() -> dict[str, ModuleType]:
    modules = {name: ModuleType(name) for name in ("redis", "redis.exceptions", "redis.client")}
    for module in modules.values():
        vars(module).update({error.__name__: error for error in ERRORS})
        vars(module).update(Redis=Redis, StrictRedis=Redis, Pipeline=Pipeline, from_url=Redis.from_url)
    vars(modules["redis"]).update(exceptions=modules["redis.exceptions"], client=modules["redis.client"])
    vars(modules["redis"])["__getattr__"] = lambda name: getattr(Redis(), name)
    return modules
