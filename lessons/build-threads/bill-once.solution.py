import threading


class Biller:
    def __init__(self, send_bill):
        self.send_bill = send_bill
        self.seen = set()
        self.lock = threading.Lock()

    def handle(self, message_id, number):
        with self.lock:
            if message_id in self.seen:
                return
            self.seen.add(message_id)
        self.send_bill(number)
