// One run of a validator. Standard input asks for one of three jobs, and standard output gets the report that
// ValidatorRun.java reads:
//   draw     makes an input by a plan
//   read     lists what each place reads of an input
//   measure  gives only the bounds that an input reaches
namespace sj_reversed {

// Reading or drawing a value costs about as much as so many rounds of a loop.
const Number STEPS_PER_READ = 16;

static std::string request;
static const char* unread;
static bool draws;
static bool lists;
static size_t maxBytes;
static std::string result;

static std::vector<Place*> inOrder;
static Number readsAndChecks = 0;
static int checksReached = 0;
static bool sawEnd = false;
static bool lineIsEnding = false;

[[noreturn]] static void giveUpAsTooLarge() {
    std::exit(sj_steps::STATUS_TOO_MANY);
}

[[noreturn]] static void refuse() {
    std::exit(3);
}

static void write(const std::string& text) {
    result += text;
    if (result.size() > maxBytes) {
        giveUpAsTooLarge();
    }
}

static void separate(char separator) {
    if (draws) {
        result += separator;
    } else {
        unread += *unread == '\r';
        unread += *unread == separator;
        result += lists && separator == '\n' ? "\n" : "";
    }
    if (separator == '\n') {
        lineSoFar = 0;
        lineIsEnding = false;
    }
}

static void note(Place& place, Range stated, Number value, const std::string& text) {
    if (place.reads++ == 0) {
        place.number = inOrder.size();
        inOrder.push_back(&place);
    }
    if (lists) {
        if (stated.low != place.latestStated.low || stated.high != place.latestStated.high) {
            write("[" + std::to_string(stated.low) + " " + std::to_string(stated.high) + " ");
        }
        write(std::to_string(place.number) + " " + text + "\n");
    }
    place.latestStated = stated;
    place.stated = {std::min(place.stated.low, stated.low), std::max(place.stated.high, stated.high)};
    place.reached = {std::min(place.reached.low, value), std::max(place.reached.high, value)};
    place.value = place.run.previous = value;
    place.run.index++;
    place.lastRead = ++readsAndChecks;
    sj_steps::taken += STEPS_PER_READ + text.size();
    sj_steps::take();
}

// A list that cannot fit is refused before any of it is drawn.
static void startRunIfDue(Place& place, Number bytesEach) {
    Number restarts = place.rules.restart ? place.rules.restart->reads : 0;
    if (restarts == place.restartsSeen && place.run.index < place.run.total) {
        return;
    }
    place.restartsSeen = restarts;
    if (place.reads > 0) {
        place.run = Run();
    }
    place.run.total = std::max(1LL, place.rules.rows.value() * place.rules.columns.value());
    if (place.run.total > static_cast<Number>(maxBytes) / bytesEach) {
        giveUpAsTooLarge();
    }
}

static bool endsNow(Place& place) {
    const Rules& rules = place.rules;
    if (rules.beforeEnding >= 0 && place.sinceEnding++ == rules.beforeEnding) {
        place.sinceEnding = 0;
        return lineIsEnding = true;
    }
    return rules.hasEnding && rules.beforeEnding < 0 && lineIsEnding;
}

static Number drawnNumber(Place& place, Range stated) {
    startRunIfDue(place, 2);
    if (stated.low > stated.high) {
        refuse();
    }
    return stated.clamp(endsNow(place) ? std::atoll(place.rules.ending.c_str()) : chosenNumber(place, stated));
}

static Number number(Place& place, Range stated) {
    char* end = nullptr;
    Number value = draws ? drawnNumber(place, stated) : std::strtoll(unread, &end, 10);
    std::string text = std::to_string(value);
    if (draws) {
        write(text);
    }
    unread = end;
    lineSoFar = mixed(lineSoFar + value);
    note(place, stated, value, text);
    return value;
}

// Whether the input or a line ends is a choice too, though it writes nothing.
static bool isAtEnd(Place& place, bool ends) {
    Number value = draws ? drawnNumber(place, {0, 1}) : ends;
    lineIsEnding = false;
    note(place, {0, 1}, value, std::to_string(value));
    return value == 1;
}

static std::string drawnWord(Place& place, const Pattern& pattern, bool isLine) {
    Number length = place.rules.words.empty() ? chosenLength(place, pattern, isLine) : 0;
    startRunIfDue(place, place.rules.hasLength ? length + 1 : 1);
    if (length > static_cast<Number>(maxBytes)) {
        giveUpAsTooLarge();
    }
    std::string word = endsNow(place) ? place.rules.ending : chosenWord(place, pattern, length, isLine);
    if (pattern.length.clamp(word.size()) != static_cast<Number>(word.size())) {
        refuse();
    }
    write(word);
    return word;
}

// A word ends at any of the stops, and without any it is one character.
static std::string word(Place& place, const std::string& source, const char* stops) {
    const Pattern& pattern = patternOf(source);
    place.form = pattern.takesAnything ? 'o' : pattern.choices.empty() ? 's' : 'c';
    std::string text = draws ? drawnWord(place, pattern, !std::strchr(stops, ' '))
                             : std::string(unread, *stops ? std::strcspn(unread, stops) : *unread != '\0');
    unread += draws ? 0 : text.size();
    note(place, pattern.length, text.size(), text);
    return text;
}

static void check(bool holds, int line) {
    static bool reached[1 << 12];
    checksReached += !std::exchange(reached[line % sizeof reached], true);
    if (!holds) {
        refuse();
    }
    readsAndChecks++;
}

// A validator of an ICPC package accepts with status 42.
static void report(int status, void*) {
    bool valid = sawEnd && (status == 0 || status == 42);
    std::printf("%s %lld %zu %lld\n", valid ? "VALID" : status == sj_steps::STATUS_TOO_MANY ? "TOO_LARGE" : "INVALID",
            sj_steps::taken, inOrder.size() + checksReached, readsAndChecks);
    for (const Place* place : inOrder) {
        std::printf("%s %c %lld %lld %lld %lld %lld %lld %s\n", place->key.c_str(), place->form, place->reads,
                place->lastRead, place->stated.low, place->stated.high, place->reached.low, place->reached.high,
                place->name.c_str());
    }
    std::putchar('\n');
    std::fwrite(result.data(), 1, valid ? result.size() : 0, stdout);
    std::fflush(stdout);
    _exit(0);
}

static bool start() {
    char piece[1 << 16];
    for (ssize_t got; (got = ::read(0, piece, sizeof piece)) > 0;) {
        request.append(piece, got);
    }
    PlanText text = {request.c_str()};
    std::string job = text.word();
    draws = job == "draw";
    lists = job == "read";
    maxBytes = text.number();
    sj_steps::allowed = text.number();
    seed = draws ? text.number() : 0;
    while (draws && !text.ended()) {
        readRule(text);
    }
    unread = text.at;
    return on_exit(report, nullptr) == 0;
}

__attribute__((used)) static bool started = start();

}  // namespace sj_reversed
