// A stand-in for testlib, with the few calls that the tests' validators make. It is as strict about layout.
#ifndef TESTLIB_STAND_IN
#define TESTLIB_STAND_IN
#include <cstdio>
#include <cstdlib>
#include <regex.h>
#include <string>
#include <vector>

inline void ensuref(bool holds, const char* message, ...) {
    if (!holds) {
        std::fprintf(stderr, "FAIL %s\n", message);
        std::exit(3);
    }
}

struct pattern {
    std::string source;

    std::string src() const { return source; }
};

struct InStream {
    int peek() { return std::ungetc(getchar_unlocked(), stdin); }

    std::string word() {
        std::string text;
        while (peek() > ' ') {
            text += getchar_unlocked();
        }
        ensuref(!text.empty(), "a word is missing");
        return text;
    }

    long long readLong(long long low, long long high, const std::string& name = "") {
        std::string text = word();
        long long value = std::atoll(text.c_str());
        ensuref(text == std::to_string(value) && low <= value && value <= high, name.c_str());
        return value;
    }

    int readInt(int low, int high, const std::string& name = "") { return readLong(low, high, name); }

    std::vector<int> readInts(int count, int low, int high, const std::string& name = "") {
        std::vector<int> values;
        for (int at = 0; at < count; at++) {
            if (at > 0) {
                readSpace();
            }
            values.push_back(readInt(low, high, name));
        }
        return values;
    }

    std::string readToken(const std::string& source, const std::string& name = "") {
        std::string text = word();
        regex_t compiled;
        regcomp(&compiled, ("^(" + source + ")$").c_str(), REG_EXTENDED | REG_NOSUB);
        ensuref(regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0, name.c_str());
        regfree(&compiled);
        return text;
    }

    char curChar() { return peek(); }
    bool eof() { return peek() == EOF; }
    void readSpace() { ensuref(getchar_unlocked() == ' ', "a blank is missing"); }
    void readEoln() { ensuref(getchar_unlocked() == '\n', "a line does not end"); }
    void readEof() { ensuref(eof(), "there is more"); }
};

static InStream inf;

inline void registerValidation(int, char**) {}
#endif
