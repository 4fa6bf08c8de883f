import no_such_module  # fails here
print(input())
