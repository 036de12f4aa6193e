// Gives a reference solution the steps that its first argument allows, and reports how many it took.
namespace sj_steps {

__attribute__((constructor(101))) static void start(int count, char** arguments) {
    allowed = count > 1 ? std::atoll(arguments[1]) : allowed;
}

__attribute__((destructor)) static void report() {
    std::fprintf(stderr, "\nsteps %lld\n", taken);
}

}  // namespace sj_steps
