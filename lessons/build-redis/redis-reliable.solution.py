class ReliableQueue:
    def __init__(self, client, name):
        self.client = client
        self.name = name
        self.working = name + ":working"

    def work_one(self, process):
        order = self.client.blmove(
            self.name, self.working, 0, "LEFT", "RIGHT")
        process(order)
        self.client.lrem(self.working, 1, order)

    def recover(self):
        while self.client.llen(self.working) > 0:
            self.client.lmove(
                self.working, self.name, "RIGHT", "LEFT")
