from functools import partial

from queuelab import Case, Rush, case, rush


@case
def waits_for_an_order(lab: Case) -> None:
    queue = lab.new("ReliableQueue", lab.redis(), lab.key)
    lab.promise("reliable")

    def produce() -> None:
        lab.wait_until_quiet()
        lab.feed("7001")

    lab.taxi(lambda: lab.call(queue, "work_one", lab.process))
    lab.producer(produce)


def serve(lab: Case, taxis: int, orders: list[str], may_crash: bool) -> None:
    queue = lab.new("ReliableQueue", lab.redis(), lab.key)
    lab.promise("reliable")
    for order in orders:
        lab.feed(order)

    def start_again() -> None:
        lab.wait_until_quiet()
        fresh = lab.new("ReliableQueue", lab.redis(), lab.key)
        lab.call(fresh, "recover")
        for _ in orders:
            lab.call(fresh, "work_one", lab.process)
        if taxis == 1:
            lab.call(fresh, "recover")  # It must find nothing, now that all is finished.
        lab.call(fresh, "work_one", lab.process)

    def at_once(order: object) -> None:
        lab.enter("process", order)
        lab.leave()

    # One taxi is enough to try a crash in the middle of the work, and two have many schedules as it is.
    work = partial(lab.call, queue, "work_one", lab.process if taxis == 1 else at_once)
    for _ in range(taxis):
        lab.taxi(work, may_crash)
    lab.taxi(start_again)


@case
def finished_stays_finished(lab: Case) -> None:
    serve(lab, 1, ["7001"], may_crash=False)


@case
def crash(lab: Case) -> None:
    serve(lab, 1, ["7001"], may_crash=True)


@case
def crash_with_two_at_work(lab: Case) -> None:
    serve(lab, 2, ["7001", "7002"], may_crash=True)


@rush
def lunch(lab: Rush) -> None:
    client = lab.redis()
    queue = lab.new("ReliableQueue", client, lab.key)
    lab.play(partial(lab.feed, client), lambda: lab.call(queue, "work_one", lab.process))
