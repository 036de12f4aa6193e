// From here on, the source is the problem's own.
#define for(...) for (__VA_ARGS__) if (::sj_steps::take()) {} else
#define while(...) while (!::sj_steps::take() && (__VA_ARGS__))
#define return if (::sj_steps::take()) {} else return
