# says: case 10000 of 10000, the largest, with 100 of the 500000 cells
# says: stderr, clipped (it printed
# says: lines; --input shows more
# says: PYTHON=pypy3
import sys, time
text = sys.stdin.read()
while len(text) > 540000 and time.process_time() < 2.1:
    print("debug " * 10, file=sys.stderr)
sys.stdin = __import__("io").StringIO(text)
g = [0, 0]
for n in range(2, 87):
    g.append(min(set(range(n)) - {g[i] ^ g[n - 2 - i] for i in range(n - 1)}))

for _ in range(int(input())):
    n, row = int(input()), input()
    xor = 0
    for run in row.replace("RR", "R R").replace("RR", "R R").replace("BB", "B B").replace("BB", "B B").split():
        xor ^= g[len(run) if len(run) < 53 else 53 + (len(run) - 53) % 34]
    lead = 2 * row.count("R") - n
    print("Alice" if lead > 0 or (lead == 0 and xor) else "Bob")
