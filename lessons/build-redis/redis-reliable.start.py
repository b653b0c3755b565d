class ReliableQueue:
    def __init__(self, client, name):
        self.client = client
        self.name = name
        self.working = name + ":working"

    def work_one(self, process):
        ...

    def recover(self):
        ...
