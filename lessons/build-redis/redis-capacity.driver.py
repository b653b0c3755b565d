from functools import partial

from queuelab import Case, Rush, case, rush


def serve(lab: Case, capacity: int, *scripts: str) -> None:
    queue = lab.new("BoundedRedisQueue", lab.redis(), lab.key, capacity)
    queue_full = lab.find("QueueFull")
    lab.promise("queue", capacity=capacity, ordered=False)

    def follow(script: str) -> None:
        for word in script.split():
            if word == "quiet":
                lab.wait_until_quiet()
            elif word == "pop":
                lab.drain()
            else:
                lab.call(queue, "push", word, may_raise=queue_full)

    for script in scripts:
        if "pop" in script:
            lab.taxi(partial(follow, script))
        else:
            lab.producer(partial(follow, script))


@case
def full_and_free_again(lab: Case) -> None:
    serve(lab, 2, "7001 7002 7003 quiet 7004 7005", "quiet pop quiet pop pop pop")


@case
def two_for_the_last_place(lab: Case) -> None:
    serve(lab, 1, "7001", "7002", "quiet pop pop")


@case
def room_for_both(lab: Case) -> None:
    serve(lab, 2, "7001", "7002", "quiet pop pop")


@case
def a_taxi_comes_between(lab: Case) -> None:
    serve(lab, 1, "7001 7002", "7003", "pop")


@rush
def lunch(lab: Rush) -> None:
    client = lab.redis()
    queue = lab.new("BoundedRedisQueue", client, lab.key, 8)

    def work() -> None:
        lab.enter("pop")
        order = client.blpop(lab.key)[1]
        lab.leave(order)
        lab.process(order)

    lab.play(lambda order: lab.call(queue, "push", order, may_raise=lab.find("QueueFull")), work)
