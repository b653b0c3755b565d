import threading
from collections import deque


class BoundedQueue:
    def __init__(self, capacity):
        self.orders = deque()
        self.lock = threading.Lock()
        self.free = threading.Semaphore(capacity)
        self.filled = threading.Semaphore(0)

    def push(self, order):
        with self.lock:
            self.free.acquire()
            self.orders.append(order)
        self.filled.release()

    def pop(self):
        self.filled.acquire()
        with self.lock:
            order = self.orders.popleft()
        self.free.release()
        return order
