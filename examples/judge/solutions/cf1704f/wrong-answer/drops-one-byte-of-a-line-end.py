# says: lines end in \r\n
# It reads bytes, and keeps the \r at the end of each row.
import sys
g = [0, 0]
for n in range(2, 136):
    g.append(min(set(range(16)) - {g[i] ^ g[n - 2 - i] for i in range(n - 1)}))
input = sys.stdin.buffer.readline
for _ in range(int(input())):
    input()
    row = input()[:-1].decode()
    lead, total = 2 * row.count("R") - len(row), 0
    for run in row.replace("RR", "R R").replace("RR", "R R").replace("BB", "B B").replace("BB", "B B").split():
        total ^= g[len(run) if len(run) < 136 else 102 + len(run) % 34]
    print("Alice" if (lead or total) > 0 else "Bob")
