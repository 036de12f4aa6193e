import random, sys

random.seed(int(sys.argv[1]))
n = random.choice([1, 2, 3, 10, 1000])
print(n)
# The gap in these tests: the problem allows negative numbers, and none is ever drawn.
print(*(random.randint(1, 10**9) for _ in range(n)))
