import queue
from functools import partial

from queuelab import Case, Rush, case, rush


def serve(lab: Case, *taxis: list[tuple[str, str]]) -> None:
    biller = lab.new("Biller", lambda number: lab.process(number, counts_as="send_bill"))
    lab.promise("once")

    def work(messages: list[tuple[str, str]]) -> None:
        for message in messages:
            lab.call(biller, "handle", *message)

    for messages in taxis:
        lab.taxi(partial(work, messages))


@case
def again_and_later(lab: Case) -> None:
    serve(lab, [("m1", "7001"), ("m1", "7001"), ("m2", "7002"), ("m1", "7001")])


@case
def one_number_in_two_messages(lab: Case) -> None:
    serve(lab, [("m1", "7001"), ("m2", "7001")])


@case
def at_once(lab: Case) -> None:
    serve(lab, [("m1", "7001")], [("m1", "7001")])


@case
def crosswise(lab: Case) -> None:
    serve(lab, [("m1", "7001"), ("m2", "7002")], [("m2", "7002"), ("m1", "7001")])


@case
def three_at_once(lab: Case) -> None:
    serve(lab, [("m1", "7001")], [("m1", "7001")], [("m1", "7001")])


@rush
def lunch(lab: Rush) -> None:
    biller = lab.new("Biller", lambda number: lab.process(number, counts_as="send_bill"))
    messages: queue.Queue[str] = queue.Queue()

    def send(order: str) -> None:
        lab.enter("push", order)
        lab.leave()
        for _ in range(2 if order.endswith("5") else 1):
            messages.put(order)

    def work() -> None:
        order = messages.get()
        lab.call(biller, "handle", "m" + order, order)

    lab.play(send, work)
