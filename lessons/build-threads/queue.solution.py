from collections import deque


class OrderQueue:
    def __init__(self):
        self.orders = deque()

    def push(self, order):
        self.orders.append(order)

    def pop(self):
        if not self.orders:
            return None
        return self.orders.popleft()

    def get_size(self):
        return len(self.orders)
