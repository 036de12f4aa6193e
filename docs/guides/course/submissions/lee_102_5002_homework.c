#include <stdio.h>

int main(void) {
    unsigned a, b;
    scanf("%u %u", &a, &b);
    printf("%d\n", (int) (a + b));
}
