import threading


class QueueFull(Exception):
    pass


class BoundedRedisQueue:
    def __init__(self, client, name, capacity):
        self.client = client
        self.name = name
        self.capacity = capacity
        ...

    def push(self, order):
        ...
        self.client.rpush(self.name, order)
