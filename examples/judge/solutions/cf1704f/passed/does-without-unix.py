# Right, and /dev/stdin or sys.platform in a comment count for nothing.
# never says: which system
try:
    import resource
except ImportError:
    pass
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
