class RedisQueue:
    def __init__(self, client, name):
        self.client = client
        self.name = name

    def push(self, order):
        ...

    def pop(self):
        ...

    def get_size(self):
        ...
