#include <iostream>

int main() {
    uint64_t count, number, sum = 0;
    for (std::cin >> count; std::cin >> number;) sum += number;
    std::cout << sum;
}
