// Stands in for testlib's input stream. Each mention of `inf` in a validator gets a stream of its own.
namespace sj_reversed {

typedef const std::string& Name;

static std::string sourceOf(std::string source) {
    return source;
}

static std::string sourceOf(const ::pattern& compiled) {
    return compiled.src();
}

class Stream {
public:
    int mention = 0;
    int line = 0;

    int readInt(int low, int high, Name name = "") { return number(place(name, 'n'), {low, high}); }
    Number readLong(Number low, Number high, Name name = "") { return number(place(name, 'n'), ANY.within({low, high})); }
    int readInteger(int low, int high, Name name = "") { return readInt(low, high, name); }
    int readInt() { return unbounded({INT_MIN, INT_MAX}); }
    int readInteger() { return readInt(); }
    Number readLong() { return unbounded(ANY); }

    Bits readUnsignedLong(Bits low, Bits high, Name name = "") {
        return readLong(low, std::min<Bits>(high, LLONG_MAX), name);
    }

    std::vector<int> readInts(int size, int low, int high, Name name = "", int = 1) {
        return list<int>(size, ' ', [&] { return readInt(low, high, name); });
    }

    std::vector<int> readIntegers(int size, int low, int high, Name name = "", int = 1) {
        return readInts(size, low, high, name);
    }

    std::vector<Number> readLongs(int size, Number low, Number high, Name name = "", int = 1) {
        return list<Number>(size, ' ', [&] { return readLong(low, high, name); });
    }

    // How many digits a fraction may have is seldom stated, so fractions are words, which come from the problem's tests.
    double readDouble(double low = -DBL_MAX, double high = DBL_MAX, Name name = "") {
        double value = std::atof(readToken("[^]+", name).c_str());
        if (value < low || value > high) {
            refuse();
        }
        return value;
    }

    double readReal(double low = -DBL_MAX, double high = DBL_MAX, Name name = "") { return readDouble(low, high, name); }
    double readStrictDouble(double low, double high, int, int, Name name = "") { return readDouble(low, high, name); }
    double readStrictReal(double low, double high, int, int, Name name = "") { return readDouble(low, high, name); }

    template <class Source = std::string>
    std::string readToken(const Source& source = "[^]+", Name name = "") {
        return word(place(name, 'w'), sourceOf(source), " \t\r\n");
    }

    template <class Source = std::string>
    std::string readWord(const Source& source = "[^]+", Name name = "") {
        return readToken(source, name);
    }

    template <class Source = std::string>
    std::vector<std::string> readTokens(int size, const Source& source = "[^]+", Name name = "", int = 1) {
        return list<std::string>(size, ' ', [&] { return readToken(source, name); });
    }

    template <class Source = std::string>
    std::string readLine(const Source& source = "[^]*", Name name = "") {
        std::string text = word(place(name, 'w'), sourceOf(source), "\r\n");
        readEoln();
        return text;
    }

    template <class Source = std::string>
    std::string readString(const Source& source = "[^]*", Name name = "") {
        return readLine(source, name);
    }

    template <class Source = std::string>
    std::vector<std::string> readLines(int size, const Source& source = "[^]*", Name name = "", int = 1) {
        return list<std::string>(size, 0, [&] { return readLine(source, name); });
    }

    // Where the character is a separator, it is a choice between going on and ending the line.
    char readChar() {
        Place& at = place("", 'w');
        if (!draws && (*unread == '\n' || *unread == '\r')) {
            note(at, {0, 1}, 0, "");
            return readChar('\n');
        }
        std::string text = word(at, "[^]?", "");
        return text.empty() ? readChar('\n') : text[0];
    }

    char readChar(char wanted) { return separate(wanted), wanted; }
    char readSpace() { return readChar(' '); }
    void readEoln() { separate('\n'); }
    void readEof() { sawEnd = true; }
    void setTestCase(int) {}
    void skipBlanks() { unread += draws ? 0 : std::strspn(unread, " \t\r\n"); }
    bool eof() { return ended(!draws && *unread == '\0'); }
    bool seekEof() { return skipBlanks(), eof(); }

    bool eoln() {
        bool ends = isAtEnd(place("", 'e'), !draws && (*unread == '\n' || *unread == '\r'));
        return ends && readChar('\n');
    }

private:
    std::string latestName;
    std::string latestKey;
    Place* latest = nullptr;

    // A helper function reads many variables at one mention, so the name counts too, but not an index in it.
    Place& place(Name name, char kind) {
        if (latest && name == latestName && latestKey.back() == kind) {
            return *latest;
        }
        latestName = name;
        std::string key;
        for (size_t at = 0; at < name.size(); at++) {
            if ((name[at] | ' ') >= 'a' && (name[at] | ' ') <= 'z') {
                key += name[at];
            }
        }
        key += kind;
        if (key != latestKey) {
            latestKey = key;
            latest = placeOf(std::to_string(mention) + key);
            if (latest->name.empty()) {
                latest->name = name.empty() || name.find('\n') != name.npos ? "line " + std::to_string(line) : name;
            }
        }
        return *latest;
    }

    Number unbounded(Range type) {
        Place& at = place("", 'n');
        at.form = 'u';
        return number(at, type);
    }

    bool ended(bool ends) { return sawEnd = isAtEnd(place("", 'e'), ends); }

    template <class Item, class Read>
    std::vector<Item> list(int size, char separator, Read read) {
        std::vector<Item> items;
        for (int at = 0; at < size; at++) {
            if (at > 0 && separator) {
                separate(separator);
            }
            items.push_back(read());
        }
        return items;
    }
};

const int MAX_MENTIONS = 1024;

static Stream& streamAt(int mention, int line) {
    static Stream streams[MAX_MENTIONS];
    Stream& stream = streams[mention % MAX_MENTIONS];
    stream.mention = mention;
    stream.line = line;
    return stream;
}

// It is no macro with a named condition, as one such as `seen.count({u, v})` has a comma of its own.
template <class... Message>
static void checkAt(int line, bool holds, const Message&...) {
    check(holds, line);
}

}  // namespace sj_reversed

#undef ensure
#define InStream ::sj_reversed::Stream
#define inf ::sj_reversed::streamAt(__COUNTER__, __LINE__)
#define ensure(...) ensuref(__VA_ARGS__)
#define ensuref(...) ::sj_reversed::checkAt(__LINE__, __VA_ARGS__)
