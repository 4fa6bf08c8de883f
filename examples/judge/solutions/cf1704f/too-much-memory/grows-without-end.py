# says: the limit is 256 MB
# input bytes at most: 8
kept = []
while True:
    kept.append(b"x" * 10_000_000)
