from queuelab import Case, Rush, case, rush


def serve(lab: Case, taxis: list[str], producers: list[str]) -> None:
    queue = lab.new("RedisQueue", lab.redis(), lab.key)
    lab.promise("queue")
    lab.threads(queue, taxis, producers)


@case
def in_order(lab: Case) -> None:
    serve(lab, ["7002 7003 get_size pop 7001 pop get_size pop get_size pop 7004 7004 get_size pop pop"], [])


@case
def on_the_server(lab: Case) -> None:
    here, there, other = (lab.new("RedisQueue", lab.redis(), key) for key in (lab.key, lab.key, "dinner"))

    def work() -> None:
        lab.call(here, "push", "7001")
        lab.expect('RedisQueue(client, "dinner").pop()', lab.call(other, "pop"), None)
        lab.expect(f'RedisQueue(client, "{lab.key}").get_size()', lab.call(there, "get_size"), 1)
        lab.expect(f'RedisQueue(client, "{lab.key}").pop()', lab.call(there, "pop"), "7001")

    lab.taxi(work)


@case
def one_order_for_two(lab: Case) -> None:
    serve(lab, ["pop", "pop"], ["7001"])


@case
def all_at_once(lab: Case) -> None:
    serve(lab, ["pop", "pop get_size"], ["7001 7002"])


@case
def two_producers(lab: Case) -> None:
    serve(lab, ["quiet get_size pop pop"], ["7001", "7002"])


@rush
def lunch(lab: Rush) -> None:
    lab.play_in_turn(lab.new("RedisQueue", lab.redis(), lab.key))
