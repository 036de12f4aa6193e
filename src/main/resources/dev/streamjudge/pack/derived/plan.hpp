// Reads the plan that Plan.java writes: words of the form 5:hello, and each rule a place, a verb and its arguments.
namespace sj_reversed {

struct PlanText {
    const char* at;

    bool ended() const { return *at == '\0'; }

    std::string word() {
        char* colon;
        size_t length = std::strtoul(at, &colon, 10);
        at = colon + 1 + length;
        return std::string(colon + 1, length);
    }

    Number number() { return std::atoll(word().c_str()); }

    Place* place() {
        std::string key = word();
        return key.empty() ? nullptr : placeOf(key);
    }

    Extent extent() {
        Extent extent;
        extent.times = number();
        extent.plus = number();
        for (Number left = number(); left > 0; left--) {
            extent.factors.push_back(place());
        }
        return extent;
    }
};

static void readTie(PlanText& text, Place& place) {
    Order order = static_cast<Order>(text.number());
    Place* other = text.place();
    place.rules.ties.push_back({order, other});
    if (other != &place) {
        other->rules.roomAbove = order == Order::ABOVE ? place.rules.roomAbove + 1 : other->rules.roomAbove;
        other->rules.roomBelow = order == Order::BELOW ? place.rules.roomBelow + 1 : other->rules.roomBelow;
    }
}

static void readRule(PlanText& text) {
    Place& place = *text.place();
    Rules& rules = place.rules;
    std::string verb = text.word();
    if (verb == "pick") {
        rules.pick = static_cast<Pick>(text.number());
    } else if (verb == "within") {
        rules.window.low = text.number();
        rules.window.high = text.number();
    } else if (verb == "symbols") {
        for (Number left = text.number(); left > 0; left--) {
            rules.symbols.push_back(text.number());
        }
    } else if (verb == "words") {
        for (Number left = text.number(); left > 0; left--) {
            rules.words.push_back(text.word());
        }
    } else if (verb == "tie") {
        readTie(text, place);
    } else if (verb == "parity") {
        rules.parity = text.number();
    } else if (verb == "distinct") {
        (text.number() ? rules.distinctLines : rules.distinct) = true;
    } else if (verb == "symmetric") {
        rules.symmetric = true;
    } else if (verb == "never-first") {
        rules.neverFirst = text.number();
    } else if (verb == "fixed") {
        Number spot = text.number();
        rules.fixed[spot] = text.number();
        if (text.number()) {
            rules.reserved.push_back(rules.fixed[spot]);
        }
    } else if (verb == "quota") {
        Number symbol = text.number();
        rules.quotas.push_back({symbol, text.number()});
        rules.reserved.push_back(symbol);
    } else if (verb == "layout") {
        rules.rows = text.extent();
        rules.columns = text.extent();
        rules.restart = text.place();
    } else if (verb == "length") {
        rules.hasLength = true;
        rules.length = text.extent();
    } else if (verb == "edges") {
        rules.otherEnd = text.place();
        rules.graph = static_cast<Graph>(text.number());
        rules.lastVertex = text.extent();
    } else if (verb == "ending") {
        rules.hasEnding = true;
        rules.ending = text.word();
        rules.beforeEnding = text.number();
    } else {
        std::abort();
    }
}

}  // namespace sj_reversed
