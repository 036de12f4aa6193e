// Counts the loop rounds and returns in a program's own source. Unlike time or instructions, that number is the same
// with every compiler and on every machine. The library comes first, so that its code is not counted.
#include <bits/stdc++.h>
#include <unistd.h>

namespace sj_steps {

const int STATUS_TOO_MANY = 97;

static long long taken = 0;
static long long allowed = LLONG_MAX;

__attribute__((always_inline)) constexpr bool take() {
    if (!__builtin_is_constant_evaluated() && ++taken > allowed) {
        allowed = LLONG_MAX;
        std::exit(STATUS_TOO_MANY);
    }
    return false;
}

}  // namespace sj_steps
