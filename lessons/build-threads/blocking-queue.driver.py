from queuelab import Case, Rush, case, rush


def serve(lab: Case, taxis: list[str], producers: list[str]) -> None:
    queue = lab.new("BlockingQueue")
    lab.promise("queue", pop_waits=True)
    lab.threads(queue, taxis, producers)


@case
def two_sleep_and_one_order_comes(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["quiet 7001 quiet 7002"])


@case
def one_comes_late(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["7001 quiet 7002"])


@case
def burst(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["7001 7002"])


@case
def in_order(lab: Case) -> None:
    serve(lab, ["pop pop pop"], ["7002 7003 7001"])


@case
def two_producers(lab: Case) -> None:
    serve(lab, ["pop pop"], ["7001", "7002"])


@rush
def lunch(lab: Rush) -> None:
    lab.play_queue(lab.new("BlockingQueue"))
