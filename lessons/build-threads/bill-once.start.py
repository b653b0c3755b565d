import threading


class Biller:
    def __init__(self, send_bill):
        self.send_bill = send_bill
        self.seen = set()
        ...

    def handle(self, message_id, number):
        ...
