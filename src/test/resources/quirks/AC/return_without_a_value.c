#include <stdio.h>

int sum;

int add(int number) {
    sum += number;
    return;
}

void show(void) {
    return printf("%d\n", sum);
}

int main(void) {
    int count, number;
    for (scanf("%d", &count); scanf("%d", &number) == 1;) add(number);
    show();
    return 0;
}
