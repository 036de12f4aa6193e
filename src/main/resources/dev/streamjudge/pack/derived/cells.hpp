// Chooses one cell of a list or a grid: a number, or a character of a word.
namespace sj_reversed {

struct Cell {
    Number index;
    Number total;
    Number width;

    Number row() const { return index / width; }

    Number column() const { return index % width; }
};

static Number balanced(Place& place, Cell cell, Range range) {
    Number& depth = place.run.depth;
    depth = cell.index == 0 ? 0 : depth;
    bool opens = depth == 0 || (depth < cell.total - cell.index - 1 && place.chance.oneIn(2));
    depth += opens ? 1 : -1;
    return range.plus(opens ? 0 : 1);
}

// Every other row is a wall with a gap, now at one end and now at the other. The seed decides which symbol is the wall.
static Number snake(Cell cell, Range range) {
    bool wall = cell.row() % 2 == 1 && cell.column() != (cell.row() % 4 == 1 ? cell.width - 1 : 0)
            && cell.index + cell.width < cell.total;
    return wall == (seed % 2 == 0) ? range.low : range.high;
}

static Number picked(Place& place, Cell cell, Range range) {
    Chance& chance = place.chance;
    Bits near = range.span() / 64 + (range.span() > 3 ? 1 : 0);
    Range fromZero = {range.clamp(0), range.high};
    Number last = cell.total - 1;
    switch (place.rules.pick) {
        case Pick::LOW: return range.low;
        case Pick::HIGH: return range.high;
        case Pick::MIDDLE: return range.share(1, 2);
        case Pick::NEAR_LOW: return chance.in({range.low, range.plus(near)});
        case Pick::NEAR_HIGH: return chance.in({range.plus(range.span() - near), range.high});
        case Pick::FEW: return chance.in({range.low, range.plus(range.span() > 2 ? 2 : 1)});
        case Pick::SMALL: return chance.in(range.within({fromZero.low > 0 ? 0 : -9, fromZero.plus(9)}));
        case Pick::ANY_MAGNITUDE: {
            Number halvings = chance.in({0, 63 - __builtin_clzll(fromZero.span() | 1)});
            return chance.in({fromZero.low, fromZero.plus(fromZero.span() >> halvings)});
        }
        case Pick::EXTREMES: return chance.oneIn(2) ? range.low : range.high;
        case Pick::EQUAL:
            place.run.common = place.run.common == NONE ? chance.in(range) : place.run.common;
            return range.clamp(place.run.common);
        case Pick::RISING:
        case Pick::FALLING: {
            Number rank = place.rules.pick == Pick::RISING ? cell.index : last - cell.index;
            // Few values get equal shares of the list.
            return range.span() < static_cast<Bits>(last) ? range.plus((range.span() + 1) * rank / cell.total)
                                                          : range.share(rank, last);
        }
        case Pick::PEAK: return range.share(2 * std::min(cell.index, last - cell.index), last);
        case Pick::ALTERNATING: return (cell.row() + cell.column()) % 2 == 0 ? range.low : range.high;
        case Pick::NESTED: return std::min(cell.index, last - cell.index) % 2 == 0 ? range.low : range.high;
        case Pick::MOSTLY_LOW: return chance.oneIn(16) ? chance.in(range) : range.low;
        case Pick::MOSTLY_HIGH: return chance.oneIn(16) ? chance.in(range) : range.high;
        case Pick::LAST_HIGH: return cell.index == last ? range.high : range.low;
        case Pick::LAST_LOW: return cell.index == last ? range.low : range.high;
        case Pick::COUNTING: return range.plus(range.span() == ~0ULL ? cell.index : cell.index % (range.span() + 1));
        case Pick::EARLIER: return range.plus(cell.index == 0 ? 0 : chance.in({1, cell.index}));
        case Pick::BALANCED: return balanced(place, cell, range);
        case Pick::SNAKE: return snake(cell, range);
        case Pick::IN_TURN: return range.plus(place.reads % (range.span() + 1));
        case Pick::RANDOM: break;
    }
    return chance.in(range);
}

static Number fixedAt(const Rules& rules, Cell cell) {
    const Number* fixed = rules.fixed;
    if (fixed[FIRST] != NONE && cell.index == 0) {
        return fixed[FIRST];
    } else if (fixed[LAST] != NONE && cell.index == cell.total - 1) {
        return fixed[LAST];
    } else if (fixed[DIAGONAL] != NONE && cell.row() == cell.column()) {
        return fixed[DIAGONAL];
    }
    bool onBorder = fixed[BORDER] != NONE
            && (cell.row() == 0 || cell.column() == 0 || cell.column() == cell.width - 1
                    || cell.index + cell.width >= cell.total);
    return onBorder ? fixed[BORDER] : NONE;
}

// In an orderly grid, single symbols such as a start and a goal go to opposite corners.
static void placeQuotas(Place& place, Cell cell) {
    const Rules& rules = place.rules;
    std::map<Number, Number>& placed = place.run.placed;
    placed.clear();
    Number direction = 1;
    for (Quota quota : rules.quotas) {
        bool inCorner = quota.count == 1 && rules.pick != Pick::RANDOM;
        Number left = quota.count - (rules.fixed[FIRST] == quota.symbol) - (rules.fixed[LAST] == quota.symbol);
        for (Number tries = 0; left > 0 && tries < 4 * cell.total; tries++) {
            cell.index = !inCorner ? place.chance.in({0, cell.total - 1})
                    : direction > 0 ? tries % cell.total : cell.total - 1 - tries % cell.total;
            if (fixedAt(rules, cell) == NONE && placed.insert({cell.index, quota.symbol}).second) {
                left--;
            }
        }
        direction = inCorner ? -direction : direction;
    }
}

static bool isReserved(const Rules& rules, Number symbol) {
    return !rules.reserved.empty()
            && std::find(rules.reserved.begin(), rules.reserved.end(), symbol) != rules.reserved.end();
}

// With symbols, the range is one of their indexes.
static Number freeCell(Place& place, Cell cell, Range range, const std::vector<Number>& symbols) {
    Number at = picked(place, cell, range);
    Number step = at <= range.share(1, 2) ? 1 : -1;
    for (int turns = 0; turns < 2 && isReserved(place.rules, symbols.empty() ? at : symbols[at]);) {
        if (at == (step > 0 ? range.high : range.low)) {
            step = -step;
            turns++;
        } else {
            at += step;
        }
    }
    return symbols.empty() ? at : symbols[at];
}

static Number chosenCell(Place& place, Cell cell, Range range, const std::vector<Number>& symbols) {
    const Rules& rules = place.rules;
    Run& run = place.run;
    if (cell.index == 0) {
        run.cells.clear();
        placeQuotas(place, cell);
    }
    Number symbol = fixedAt(rules, cell);
    if (symbol == NONE && !run.placed.empty() && run.placed.count(cell.index)) {
        symbol = run.placed[cell.index];
    }
    if (rules.symmetric && cell.column() < cell.row() && cell.row() < cell.width) {
        size_t mirrored = cell.column() * cell.width + cell.row();
        symbol = mirrored < run.cells.size() ? run.cells[mirrored] : symbol;
    }
    symbol = symbol == NONE ? freeCell(place, cell, range, symbols) : symbol;
    if (rules.symmetric) {
        run.cells.push_back(symbol);
    }
    return symbol;
}

}  // namespace sj_reversed
