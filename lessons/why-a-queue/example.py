queue = []
queue.append(7001)
queue.append(7002)
queue.append(7003)
print(len(queue))

order = queue.pop(0)
print(order)
print(len(queue))
