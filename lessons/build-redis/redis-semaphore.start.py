import threading


class LimitedQueue:
    def __init__(self, client, name, max_threads):
        self.client = client
        self.name = name
        self.permits = ...

    def pop(self):
        ...
        key, order = self.client.blpop(self.name, 0)
        return order
