import threading


class QueueFull(Exception):
    pass


class BoundedRedisQueue:
    def __init__(self, client, name, capacity):
        self.client = client
        self.name = name
        self.capacity = capacity
        self.lock = threading.Lock()

    def push(self, order):
        with self.lock:
            size = self.client.llen(self.name)
            if size >= self.capacity:
                raise QueueFull()
            self.client.rpush(self.name, order)
