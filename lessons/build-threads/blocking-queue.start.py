import threading
from collections import deque


class BlockingQueue:
    def __init__(self):
        self.orders = deque()
        self.changed = threading.Condition()

    def push(self, order):
        with self.changed:
            self.orders.append(order)
            ...

    def pop(self):
        with self.changed:
            ...
            return self.orders.popleft()
