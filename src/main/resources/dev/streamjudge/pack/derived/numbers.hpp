// Chooses a number that keeps a place's rules, as far as the validator's own range lets it.
namespace sj_reversed {

// A hash of the numbers so far on this line.
static Bits lineSoFar = 0;

// A sorted list gets a slice of the range for each item, or it would reach the end of the range at once.
static Range sorted(Place& place, Order order, Range range) {
    const Run& run = place.run;
    bool rises = order == Order::ABOVE || order == Order::AT_LEAST;
    Number gap = order == Order::ABOVE || order == Order::BELOW ? 1 : 0;
    Number left = std::max(0LL, run.total - 1 - run.index);
    Range slice = range.within(rises ? Range{range.low, range.share(run.index + 1, run.total)}
                                     : Range{range.share(left, run.total), range.high});
    Range possible = rises ? Range{run.index == 0 ? range.low : run.previous + gap, range.high - gap * left}
                           : Range{range.low + gap * left, run.index == 0 ? range.high : run.previous - gap};
    return possible.low > possible.high ? slice : possible.within(slice);
}

static Range tied(Place& place, Range range) {
    const Rules& rules = place.rules;
    if (range.span() >= static_cast<Bits>(rules.roomBelow + rules.roomAbove)) {
        range = {range.low + rules.roomBelow, range.high - rules.roomAbove};
    }
    for (Tie tie : rules.ties) {
        Number other = Range{ANY.low + 1, ANY.high - 1}.clamp(tie.other->value);
        if (tie.other != &place && tie.other->reads > 0 && tie.order != Order::UNLIKE) {
            range = range.within(
                    {tie.order == Order::ABOVE ? other + 1 : tie.order >= Order::SAME ? other : ANY.low,
                     tie.order == Order::BELOW ? other - 1 : tie.order <= Order::SAME ? other : ANY.high});
        }
    }
    if (rules.hasEnding && range.low < range.high) {
        Number ending = std::atoll(rules.ending.c_str());
        range = {range.low + (range.low == ending), range.high - (range.high == ending)};
    }
    return range;
}

static Range indexesOf(const std::vector<Number>& symbols, Range range) {
    Number from = std::lower_bound(symbols.begin(), symbols.end(), range.low) - symbols.begin();
    Number to = std::upper_bound(symbols.begin(), symbols.end(), range.high) - symbols.begin() - 1;
    return {std::max(0LL, std::min(from, to)), std::max(0LL, to)};
}

static bool isAllowed(Place& place, Number value) {
    const Rules& rules = place.rules;
    for (Tie tie : rules.ties) {
        if (tie.order == Order::UNLIKE && tie.other->reads > 0 && tie.other->value == value) {
            return false;
        }
    }
    if (rules.parity != NONE && (value & 1) != rules.parity) {
        return false;
    }
    return !(rules.distinct || rules.distinctLines)
            || place.run.used.insert(mixed((rules.distinct ? 0 : lineSoFar) + value)).second;
}

// Tries the neighbours first, which keeps a list's shape, and at last what is left over, which ends a permutation.
static Number allowedNear(Place& place, Number value, Range range) {
    if (isAllowed(place, value)) {
        return value;
    }
    Number previous = place.run.index > 0 && place.rules.pick != Pick::RANDOM ? place.run.previous : value;
    for (Number from : {value, previous}) {
        if (from > range.low && from <= range.high && isAllowed(place, from - 1)) {
            return from - 1;
        } else if (from >= range.low && from < range.high && isAllowed(place, from + 1)) {
            return from + 1;
        }
    }
    for (int tries = 0; tries < 12; tries++) {
        Number other = place.chance.in(range);
        if (isAllowed(place, other)) {
            return other;
        }
    }
    Bits& cursor = place.run.cursor;
    for (cursor = place.rules.distinct ? cursor : 0; cursor <= range.span(); cursor++) {
        sj_steps::take();
        if (isAllowed(place, range.plus(cursor))) {
            return range.plus(cursor);
        }
    }
    return value;
}

static Number chosenNumber(Place& place, Range stated) {
    const Rules& rules = place.rules;
    if (place.promised != NONE) {
        return std::exchange(place.promised, NONE);
    } else if (!rules.words.empty()) {
        return std::atoll(rules.words[place.reads % rules.words.size()].c_str());
    } else if (rules.otherEnd != nullptr) {
        return firstEnd(place, stated.low);
    }
    Range possible = tied(place, stated);
    Range range = possible.within(rules.window);
    for (Tie tie : rules.ties) {
        range = tie.other == &place && tie.order != Order::UNLIKE ? sorted(place, tie.order, range) : range;
    }
    Cell cell = {place.run.index, place.run.total, std::max(1LL, rules.columns.value())};
    Number value = chosenCell(place, cell, rules.symbols.empty() ? range : indexesOf(rules.symbols, range), rules.symbols);
    return allowedNear(place, value, range.span() < static_cast<Bits>(place.run.total) ? possible : range);
}

}  // namespace sj_reversed
