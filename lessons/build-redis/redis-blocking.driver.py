from queuelab import Case, Rush, case, rush


def serve(lab: Case, taxis: list[str], producers: list[str], is_shared: bool = True) -> None:
    queue = lab.new("RedisBlockingQueue", lab.redis(), lab.key)
    lab.promise("queue", pop_waits=True)
    lab.promise("blocked", least=1)
    lab.threads(queue, taxis, [])
    lab.threads(queue if is_shared else lab.new("RedisBlockingQueue", lab.redis(), lab.key), [], producers)


@case
def two_sleep_and_one_order_comes(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["quiet 7001 quiet 7002"])


@case
def burst(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["7001 7002"])


@case
def from_another_program(lab: Case) -> None:
    serve(lab, ["pop pop pop"], ["7002 7003 7001"], is_shared=False)


@rush
def lunch(lab: Rush) -> None:
    lab.play_queue(lab.new("RedisBlockingQueue", lab.redis(), lab.key))
