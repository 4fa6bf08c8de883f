# Its own fault comes first.
count = int(open("/dev/stdin").readline())
print(count // 0 if count else 0)  # fails here
