// Chooses a word or a line for one of testlib's patterns.
namespace sj_reversed {

// A set of characters with a count, and then any one of the choices. Testlib has no other kind of pattern.
struct Pattern {
    std::vector<Number> letters;
    Range count = {0, 0};
    std::vector<Pattern> choices;
    Range length = {0, 0};
    bool takesAnything = false;
};

const Number UNBOUNDED = INT_MAX;

struct PatternText {
    // An escaped character is negative, so that it is no command.
    std::vector<int> text;

    explicit PatternText(const std::string& source) {
        for (size_t at = 0; at < source.size(); at++) {
            bool escaped = source[at] == '\\' && at + 1 < source.size();
            int letter = static_cast<unsigned char>(source[at += escaped]);
            if (escaped || letter != ' ') {
                text.push_back(escaped ? -letter : letter);
            }
        }
    }

    void readLetters(size_t& at, size_t end, Pattern& pattern) const {
        bool has[256] = {};
        if (text[at++] != '[') {
            has[std::abs(text[at - 1])] = true;
        } else {
            pattern.takesAnything = at < end && text[at] == '^';
            for (at += pattern.takesAnything; at < end && text[at] != ']'; at++) {
                int first = std::abs(text[at]);
                at += at + 2 < end && text[at + 1] == '-' && text[at + 2] != ']' ? 2 : 0;
                for (int letter = first; letter <= std::abs(text[at]); letter++) {
                    has[letter] = true;
                }
            }
            at++;
        }
        for (int letter = ' '; letter <= '~'; letter++) {
            if (has[letter] != pattern.takesAnything) {
                pattern.letters.push_back(letter);
            }
        }
    }

    Range readCount(size_t& at, size_t end) const {
        int mark = at < end ? text[at] : 0;
        at += mark == '{' || mark == '?' || mark == '*' || mark == '+';
        if (mark != '{') {
            return {mark == '?' || mark == '*' ? 0 : 1, mark == '*' || mark == '+' ? UNBOUNDED : 1};
        }
        Range count = {NONE, 0};
        for (; at < end && text[at] != '}'; at++) {
            count = text[at] == ',' ? Range{count.high, 0} : Range{count.low, count.high * 10 + text[at] - '0'};
        }
        at++;
        return {count.low == NONE ? count.high : count.low, count.high};
    }

    Pattern read(size_t from, size_t end) const {
        Pattern pattern;
        size_t start = from;
        int depth = 0;
        for (size_t at = from; at < end; at++) {
            depth += (text[at] == '(') - (text[at] == ')');
            if (text[at] == '|' && depth == 0) {
                pattern.choices.push_back(read(std::exchange(start, at + 1), at));
            }
        }
        if (start == from && from < end && text[from] == '(' && text[end - 1] == ')') {
            return read(from + 1, end - 1);
        } else if (start == from && from < end) {
            readLetters(start, end, pattern);
            pattern.count = readCount(start, end);
        }
        if (start < end) {
            pattern.choices.push_back(read(start, end));
        }
        Range rest = {pattern.choices.empty() ? 0 : UNBOUNDED, 0};
        for (const Pattern& choice : pattern.choices) {
            rest = {std::min(rest.low, choice.length.low), std::max(rest.high, choice.length.high)};
            pattern.takesAnything |= choice.takesAnything;
        }
        pattern.length = {pattern.count.low + rest.low, std::min(UNBOUNDED, pattern.count.high + rest.high)};
        return pattern;
    }
};

static const Pattern& patternOf(const std::string& source) {
    static std::map<std::string, Pattern> known;
    if (!known.count(source)) {
        PatternText text(source);
        known[source] = text.read(0, text.text.size());
    }
    return known[source];
}

static Range indexes(size_t count) {
    return {0, static_cast<Number>(count) - 1};
}

static void addParts(Place& place, const Pattern& part, Number length, Cell cell, std::string& word) {
    const Pattern* rest = part.choices.empty() ? nullptr : &part.choices[picked(place, cell, indexes(part.choices.size()))];
    Number spare = length - static_cast<Number>(word.size()) - (rest ? rest->length.low : 0);
    bool isSign = rest && part.count.high == 1;
    Number count = isSign ? place.chance.in(part.count) : part.count.clamp(spare);
    for (; count > 0 && !part.letters.empty(); count--) {
        word += static_cast<char>(part.letters[picked(place, cell, indexes(part.letters.size()))]);
    }
    if (rest) {
        addParts(place, *rest, length, cell, word);
    }
}

// Statements rule out blanks at a line's ends and double ones more often than validators do.
static bool isMisplaced(const Place& place, const std::string& word, Number letter, bool isLast, bool isLine) {
    bool oddBlank = !isLine || (!place.rules.hasLength && (word.empty() || isLast || word.back() == ' '));
    return (letter == ' ' && oddBlank) || (letter == place.rules.neverFirst && word.empty() && !isLast);
}

// Words of a given length are the rows of one grid. Any other word is a list of its own.
static std::string spelt(Place& place, const std::vector<Number>& letters, Number length, bool isLine) {
    bool isRow = place.rules.hasLength;
    std::string word;
    for (Number at = 0; at < length && !letters.empty(); at++) {
        Cell cell = {(isRow ? place.run.index * length : 0) + at, (isRow ? place.run.total : 1) * length, length};
        Number letter = chosenCell(place, cell, indexes(letters.size()), letters);
        for (size_t next = 0; next < letters.size() && isMisplaced(place, word, letter, at == length - 1, isLine); next++) {
            letter = letters[next];
        }
        word += static_cast<char>(letter);
    }
    return word;
}

static std::string anyWord(Place& place, const Pattern& pattern, Number length, bool isLine) {
    const Rules& rules = place.rules;
    Cell cell = {place.run.index, place.run.total, 1};
    if (!rules.words.empty()) {
        return rules.words[picked(place, cell, indexes(rules.words.size()))];
    } else if (pattern.choices.empty()) {
        return spelt(place, rules.symbols.empty() ? pattern.letters : rules.symbols, length, isLine);
    }
    std::string word;
    addParts(place, pattern, length, cell, word);
    return word;
}

static Number chosenLength(Place& place, const Pattern& pattern, bool isLine) {
    const Rules& rules = place.rules;
    const Range modest = {1, 10};
    Range possible = pattern.length.within({isLine ? 0 : 1, UNBOUNDED});
    return rules.hasLength ? possible.clamp(rules.length.value())
                           : place.chance.in(tied(place, possible).within(rules.window.high == ANY.high ? modest : rules.window));
}

static std::string chosenWord(Place& place, const Pattern& pattern, Number length, bool isLine) {
    std::string word = anyWord(place, pattern, length, isLine);
    Pick pick = place.rules.pick;
    for (int tries = 0; place.rules.distinct && !place.run.used.insert(hashOf(word)).second && tries < 30; tries++) {
        sj_steps::taken += word.size();
        place.rules.pick = Pick::RANDOM;
        word = anyWord(place, pattern, length, isLine);
    }
    place.rules.pick = pick;
    return word;
}

}  // namespace sj_reversed
