// The places at which a validator reads, each with its rules and with what has been read there.
namespace sj_reversed {

typedef long long Number;
typedef unsigned long long Bits;
const Number NONE = LLONG_MIN;

static Bits mixed(Bits bits) {
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL;
    return bits ^ (bits >> 31);
}

static Bits hashOf(const std::string& text) {
    Bits hash = 1;
    for (size_t at = 0; at < text.size(); at++) {
        hash = mixed(hash + static_cast<unsigned char>(text[at]));
    }
    return hash;
}

struct Range {
    Number low;
    Number high;

    Number clamp(Number value) const { return value < low ? low : value > high ? high : value; }

    Bits span() const { return static_cast<Bits>(high) - static_cast<Bits>(low); }

    Number plus(Bits offset) const { return static_cast<Number>(static_cast<Bits>(low) + std::min(offset, span())); }

    Number share(Number part, Number whole) const {
        return whole <= 0 ? high : plus(static_cast<Bits>(static_cast<unsigned __int128>(span()) * part / whole));
    }

    // Where the two have nothing in common, the nearest value of this range is left.
    Range within(Range wanted) const { return {clamp(wanted.low), clamp(wanted.high)}; }
};

const Range ANY = {LLONG_MIN + 1, LLONG_MAX};

// The library's distributions differ between its versions.
struct Chance {
    Bits state = 0;

    Bits next() { return mixed(state += 0x9E3779B97F4A7C15ULL); }

    Number in(Range range) { return range.plus(range.span() == ~0ULL ? next() : next() % (range.span() + 1)); }

    bool oneIn(Number odds) { return next() % odds == 0; }
};

// In the order of the Java enums Pick, Graph, Relation and Rule.Spot.
enum class Pick {
    RANDOM, LOW, HIGH, MIDDLE, NEAR_LOW, NEAR_HIGH, FEW, SMALL, ANY_MAGNITUDE, EXTREMES, EQUAL, RISING, FALLING, PEAK,
    ALTERNATING, NESTED, MOSTLY_LOW, MOSTLY_HIGH, LAST_HIGH, LAST_LOW, COUNTING, EARLIER, BALANCED, SNAKE, IN_TURN
};
enum class Graph { TREE, TANGLE, PATH, BACKWARD_PATH, STAR, DEEP_TREE, BINARY_TREE, SCATTERED };
enum class Order { BELOW, AT_MOST, SAME, AT_LEAST, ABOVE, UNLIKE };
enum Spot { FIRST, LAST, DIAGONAL, BORDER, SPOTS };

struct Place;

struct Extent {
    std::vector<Place*> factors;
    Number times = 0;
    Number plus = 1;

    Number value() const;
};

struct Tie {
    Order order;
    Place* other;
};

struct Quota {
    Number symbol;
    Number count;
};

// What a plan asks of a place. Rule.java says what each means.
struct Rules {
    Pick pick = Pick::RANDOM;
    Range window = ANY;
    std::vector<std::string> words;
    std::vector<Number> symbols;
    std::vector<Number> reserved;
    std::vector<Tie> ties;
    int roomBelow = 0;
    int roomAbove = 0;
    Number parity = NONE;
    bool distinct = false;
    bool distinctLines = false;
    bool symmetric = false;
    Number neverFirst = NONE;
    Number fixed[SPOTS] = {NONE, NONE, NONE, NONE};
    std::vector<Quota> quotas;
    Extent rows;
    Extent columns;
    Place* restart = nullptr;
    bool hasLength = false;
    Extent length;
    Place* otherEnd = nullptr;
    Graph graph = Graph::TREE;
    Extent lastVertex;
    bool hasEnding = false;
    std::string ending;
    Number beforeEnding = -1;
};

// The state of one list of values, or one grid.
struct Run {
    Number index = 0;
    Number total = 1;
    Number previous = 0;
    Number common = NONE;
    Number depth = 0;
    Bits cursor = 0;
    Number distance = 1;
    std::unordered_set<Bits> used;
    std::vector<Number> cells;
    std::map<Number, Number> placed;
};

struct Place {
    std::string key;
    std::string name;
    char form = 'n';
    int number = -1;
    Rules rules;
    Chance chance;
    Run run;
    Number restartsSeen = -1;
    Number sinceEnding = 0;
    Number promised = NONE;

    // A word's value is its length.
    Number value = 0;
    Number reads = 0;
    Number lastRead = 0;
    Range latestStated = {0, -1};
    Range stated = {LLONG_MAX, LLONG_MIN};
    Range reached = {LLONG_MAX, LLONG_MIN};
};

inline Number Extent::value() const {
    const Number plenty = 1LL << 31;
    Number product = times;
    for (Place* factor : factors) {
        product = std::min(plenty, product * Range{0, plenty}.clamp(factor->value));
    }
    return std::max(0LL, product + plus);
}

static std::map<std::string, Place> places;
static Bits seed = 0;

// Each place has its own chance, so that a change at one leaves the values at the others alone.
static Place* placeOf(const std::string& key) {
    Place& place = places[key];
    if (place.key.empty()) {
        place.key = key;
        place.chance.state = mixed(seed) ^ hashOf(key);
    }
    return &place;
}

}  // namespace sj_reversed
