# Finds roots by recursion, with neither union by size nor a higher recursion limit.
# Language: cpython
import sys

n = int(input())
m = int(input())
cables = [sys.stdin.readline().split() for _ in range(m)]
cables.sort(key=lambda cable: int(cable[2]))
parent = list(range(n + 1))


def find(computer):
    if parent[computer] != computer:
        parent[computer] = find(parent[computer])
    return parent[computer]


total = 0
for a, b, cost in cables:
    a, b = find(int(a)), find(int(b))
    if a != b:
        parent[max(a, b)] = min(a, b)
        total += int(cost)
print(total)
