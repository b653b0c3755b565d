import threading


class Pool:
    def __init__(self, handles):
        self.handles = handles
        self.has_leader = False
        self.turn = threading.Condition()

    def wait_to_lead(self):
        ...

    def promote_follower(self):
        ...

    def join(self):
        ...
