# It fills its table by the period, and reads g[100000], which it never fills.
g = [0, 0]
for n in range(2, 136):
    g.append(min(set(range(16)) - {g[i] ^ g[n - 2 - i] for i in range(n - 1)}))
g += [g[102 + n % 34] for n in range(136, 100000)] + [0]
for _ in range(int(input())):
    n, row = int(input()), input()
    lead, total = 2 * row.count("R") - n, 0
    for run in row.replace("RR", "R R").replace("RR", "R R").replace("BB", "B B").replace("BB", "B B").split():
        total ^= g[len(run) if len(run) <= 100000 else 102 + len(run) % 34]
    print("Alice" if (lead or total) > 0 else "Bob")
