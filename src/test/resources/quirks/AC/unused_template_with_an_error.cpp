#include <iostream>

template <class T>
struct Library {
    int size;
    int unused() { return this->length; }
};

int main() {
    int count, number, sum = 0;
    for (std::cin >> count; std::cin >> number;) sum += number;
    std::cout << sum;
}
