import threading
from collections import deque


class BoundedQueue:
    def __init__(self, capacity):
        self.orders = deque()
        self.lock = threading.Lock()
        self.free = ...
        self.filled = ...

    def push(self, order):
        ...

    def pop(self):
        ...
