n = 1
print "Alice"  # fails here
