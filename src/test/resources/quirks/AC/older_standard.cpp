// Says: gnu++14
#include <iostream>
using namespace std;

int size;

int main() {
    int sum = 0, number;
    for (cin >> size; cin >> number;) sum += number;
    cout << sum;
}
