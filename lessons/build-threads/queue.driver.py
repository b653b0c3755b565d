from queuelab import Case, Rush, case, rush


@case
def in_order(lab: Case) -> None:
    queue = lab.new("OrderQueue")
    lab.promise("queue")
    lab.taxi(lab.calls(queue, "7001 7002 get_size pop 7003 pop get_size pop get_size pop 7004 7004 get_size pop pop"))


@case
def empty_at_first(lab: Case) -> None:
    queue = lab.new("OrderQueue")
    lab.promise("queue")
    lab.taxi(lab.calls(queue, "get_size pop get_size 7002 7003 7001 get_size get_size pop pop pop pop"))


@case
def two_queues(lab: Case) -> None:
    first, second = lab.new("OrderQueue"), lab.new("OrderQueue")

    def work() -> None:
        lab.call(first, "push", "7001")
        lab.expect("second_queue.pop()", lab.call(second, "pop"), None)

    lab.taxi(work)


@case
def a_long_queue(lab: Case) -> None:
    queue = lab.new("OrderQueue")
    lab.promise("queue")
    for number in range(7001, 7151):
        lab.call(queue, "push", str(number))
    lab.taxi(lab.calls(queue, "get_size pop"))


@rush
def lunch(lab: Rush) -> None:
    lab.play_in_turn(lab.new("OrderQueue"))
