int total(first, second);

sum, number;

main() {
    int address = &sum;
    char *bytes = &number;
    for (scanf("%*d"); scanf("%d", bytes) == 1;) sum = total(sum, number);
    printf("%d\n", sum);
}

total(first, second) { return first + second; }
