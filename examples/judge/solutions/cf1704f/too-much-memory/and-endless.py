# says: the limit is 256 MB
kept = b"x" * 300_000_000
while True:
    pass
