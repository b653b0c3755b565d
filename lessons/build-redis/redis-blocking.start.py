class RedisBlockingQueue:
    def __init__(self, client, name):
        self.client = client
        self.name = name

    def push(self, order):
        self.client.rpush(self.name, order)

    def pop(self):
        ...
