"""The model of the inline benchmark, in SimPy. Usage: simpy_peer.py MINUTES"""
import json
import random
import sys
import time

import simpy

ORDERS_A_SECOND, WORKERS, SERVICE_SECONDS, FAILURE, ATTEMPTS, RETRY_SECONDS = 50 / 60, 4, 4, 0.05, 3, 5


def order(env, workers, waits):
    arrived = env.now
    for attempt in range(ATTEMPTS):
        with workers.request() as turn:
            yield turn
            if attempt == 0:
                waits.append(env.now - arrived)
            yield env.timeout(random.expovariate(1 / SERVICE_SECONDS))
        if random.random() >= FAILURE:
            return
        yield env.timeout(RETRY_SECONDS * 2**attempt)


def producer(env, workers, waits):
    while True:
        yield env.timeout(random.expovariate(ORDERS_A_SECOND))
        env.process(order(env, workers, waits))


def main():
    random.seed(1)
    env = simpy.Environment()
    waits = []
    env.process(producer(env, simpy.Resource(env, WORKERS), waits))
    start = time.perf_counter()
    env.run(until=int(sys.argv[1]) * 60)
    seconds = time.perf_counter() - start
    print(json.dumps({"orders_per_s": len(waits) / seconds, "mean_wait_s": sum(waits) / len(waits)}))


main()
