from functools import partial

from queuelab import Case, Rush, case, rush


def serve(lab: Case, max_threads: int, taxis: int, script: str, may_drop: bool = False) -> None:
    queue = lab.new("LimitedQueue", lab.redis(may_drop), lab.key, max_threads)
    lab.promise("queue", pop_waits=True, ordered=False)
    lab.promise("blocked", least=max_threads, most=max_threads)

    def take() -> None:
        if isinstance(lab.call(queue, "pop", may_raise=lab.ConnectionError), Exception):
            lab.call(queue, "pop")

    def produce() -> None:
        for word in script.split():
            lab.wait_until_quiet() if word == "quiet" else lab.feed(word)

    for _ in range(taxis):
        lab.taxi(take if may_drop else lab.calls(queue, "pop"))
    lab.producer(produce)


@case
def more_threads_than_permits(lab: Case) -> None:
    serve(lab, 2, 3, "quiet 7001 quiet 7002 quiet 7003")


@case
def one_permit(lab: Case) -> None:
    serve(lab, 1, 2, "7001 quiet 7002")


@case
def the_connection_drops(lab: Case) -> None:
    serve(lab, 1, 2, "quiet 7001 quiet 7002", may_drop=True)


@rush
def lunch(lab: Rush) -> None:
    client = lab.redis()
    queue = lab.new("LimitedQueue", client, lab.key, 2)
    lab.play(partial(lab.feed, client), lambda: lab.process(lab.call(queue, "pop")))
