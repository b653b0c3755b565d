from queuelab import Case, Rush, case, rush


def serve(lab: Case, capacity: int, taxis: list[str], producers: list[str]) -> None:
    queue = lab.new("BoundedQueue", capacity)
    lab.promise("queue", capacity=capacity, pop_waits=True, push_waits=True)
    lab.threads(queue, taxis, producers)


@case
def full(lab: Case) -> None:
    serve(lab, 2, ["quiet pop quiet pop pop"], ["7002 7003 7001"])


@case
def two_sleep_and_one_order_comes(lab: Case) -> None:
    serve(lab, 2, ["pop", "pop"], ["quiet 7001 quiet 7002"])


@case
def burst(lab: Case) -> None:
    serve(lab, 2, ["pop", "pop"], ["7001 7002"])


@case
def two_wait_for_one_place(lab: Case) -> None:
    serve(lab, 1, ["pop quiet pop pop"], ["7001 7002", "7003"])


@case
def two_places_come_free(lab: Case) -> None:
    serve(lab, 2, ["quiet pop pop"], ["7001 7002 7003", "7004"])


@case
def both_kinds_wait(lab: Case) -> None:
    serve(lab, 1, ["pop", "pop"], ["7001", "7002"])


@rush
def lunch(lab: Rush) -> None:
    lab.play_queue(lab.new("BoundedQueue", 8))
