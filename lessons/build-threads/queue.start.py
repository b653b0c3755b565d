from collections import deque


class OrderQueue:
    def __init__(self):
        self.orders = deque()

    def push(self, order):
        ...

    def pop(self):
        ...

    def get_size(self):
        ...
