import sys
t, n = sys.stdin.readline()[:-1].split()  # fails here
