import threading


class Pool:
    def __init__(self, handles):
        self.handles = handles
        self.has_leader = False
        self.turn = threading.Condition()

    def wait_to_lead(self):
        with self.turn:
            while self.has_leader:
                self.turn.wait()
            self.has_leader = True

    def promote_follower(self):
        with self.turn:
            self.has_leader = False
            self.turn.notify()

    def join(self):
        while True:
            self.wait_to_lead()
            event = self.handles.select()
            self.promote_follower()
            if event is None:
                return
            event.process()
