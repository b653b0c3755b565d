class RedisBlockingQueue:
    def __init__(self, client, name):
        self.client = client
        self.name = name

    def push(self, order):
        self.client.rpush(self.name, order)

    def pop(self):
        key, order = self.client.blpop(self.name, 0)
        return order
