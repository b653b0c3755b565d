import os, redis

r = redis.from_url(os.environ["REDIS_URL"],
                   decode_responses=True)
queue = "queuelab:{demo}:orders"
r.delete(queue)

r.rpush(queue, 7001, 7002, 7003)
print(r.llen(queue))
print(r.lpop(queue))
print(r.llen(queue))
