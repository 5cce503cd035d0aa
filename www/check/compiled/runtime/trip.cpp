// Tries the boards, smallest first, and prints the first failure with its recordings.
namespace bfs_puzzle {
static const std::string DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
static std::vector<Rows> boards;
static Integers answers, probes;
static size_t piece, place, agreed;

static int digit() {
    const int value = DIGITS.find(BFS_BOARDS[piece][place++]);
    if (!BFS_BOARDS[piece][place]) piece++, place = 0;
    return value;
}

static int packed() {
    const int value = digit();
    return value < 32 ? value : value - 32 + 32 * packed();
}

static void unpack() {
    const int height = packed(), width = packed(), answer = packed();
    if (answer % 2) probes.push_back(boards.size());
    answers.push_back(answer / 2 - 1);
    std::string cells;
    for (int i = 0, bits = 0; i < height * width; i++) cells += BFS_LETTERS[(bits = i % 6 ? bits >> 1 : digit()) & 1];
    for (const char* mark = BFS_LETTERS + 2; *mark; mark++) cells[packed()] = *mark;
    boards.emplace_back();
    for (int row = 0; row < height; row++) boards.back().push_back(cells.substr(row * width, width));
}

struct Trip {
    std::string out;
    Integers counts = Integers(2 * 65521);
    std::vector<Integers> lastAt = std::vector<Integers>(BFS_SITES, Integers(14));
    int low = 0, high = (1 << 30) - 1, node = 0;

    Trip(int index, const Integers& failure) {
        const int size = failure.empty() ? 0 : 6 + failure[5];
        number(1, index);
        number(1, agreed);
        number(1, size);
        for (int i = 0; i < size; i++) number(i < 6 ? 1 : 2, failure[i]);
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    bool tape(int index, int detail, int halts, size_t until) {
        const Integers all = run(boards[index], {detail ? 30000 : 4000, detail, halts, 300});
        for (int value : {index + 1, all[0], all[1]}) number(1, value);
        std::vector<Integers> puts;
        Integers matched(BFS_SITES), taken(8);
        size_t at = 6 + all[5];
        int before = 0;
        for (; at < all.size() && out.size() < until; at += 6 + all[at + 5]) {
            Integers event(all.begin() + at, all.begin() + at + 6 + all[at + 5]);
            event.resize(14);
            const int kind = event[0], site = event[1];
            const Integers last = lastAt[site], values(event.begin() + 6, event.end());
            number(16 * before + 3, site - before);
            for (int field : {0, 2, 3, 4, 5}) {
                number(last[1] == 0 ? 16 * field + 4 : field == 4 ? 16 * site + 5 : 6, event[field] - last[field]);
            }
            int found = -1;
            for (int i = 0; kind == TAKE && i < int(puts.size()) && found < matched[site]; i++) if (puts[i] == values) found = i;
            if (kind == TAKE) number(7, found >= 0);
            if (found >= 0) {
                number(16 * site + 8, found - matched[site]);
                matched[site] = found + 1;
            }
            for (int slot = 0, change = 0; found < 0 && slot < event[5]; slot++) {
                const int context = 16 * ((8 * site + slot) * 3 + (change > 0) - (change < 0) + 1) + 9;
                change = values[slot] - (kind == PUT ? taken[slot] : last[6 + slot]);
                number(context, change);
            }
            if (kind == PUT) puts.push_back(values);
            if (kind == TAKE) taken = values;
            lastAt[before = site] = event;
        }
        number(16 * before + 3, -before);
        const bool isWhole = at == all.size() && !all[4];
        number(1, !isWhole);
        return isWhole;
    }

    std::string end() {
        number(1, 0);
        for (int shift = 24; shift >= 0; shift -= 6) out += DIGITS[low >> shift & 63];
        return out;
    }

    void number(int context, long long value) {
        node = context * 7919LL % 65521;
        const long long folded = value < 0 ? -2 * value : 2 * value + 1;
        int size = 0;
        for (; folded >> size > 1; size++) bit(1);
        bit(0);
        while (size-- > 0) bit(folded >> size & 1);
    }

    /** Arithmetic coding: a bit that has been usual in its context costs next to nothing. */
    void bit(int value) {
        const long long zeros = counts[2 * node], ones = counts[2 * node + 1];
        const int middle = low + (high - low) * (5 * zeros + 2) / (5 * (zeros + ones) + 4);
        if (value) low = middle + 1;
        else high = middle;
        counts[2 * node + value]++;
        node = (node * 251 + value * 17 + 1) % 65521;
        while (low >> 24 == high >> 24) {
            out += DIGITS[low >> 24];
            low = (low & 0xffffff) << 6;
            high = (high & 0xffffff) << 6 | 63;
        }
    }
};

static void start() {
    if (!boards.empty()) return;
    const long long begun = now();
    while (piece < std::size(BFS_BOARDS)) unpack();
    size_t index = 0;
    Integers failure;
    while (failure.empty() && index < boards.size() && now() - begun < 4000) {
        // On a slow machine, the largest boards say more than the rest of the small ones.
        if (now() - begun > 2800 && index + 10 < boards.size()) index = boards.size() - 10;
        const Integers all = run(boards[index], {0, 0, 0, 2000});
        if (all[0] == WHOLE && all[1] == answers[index]) index++, agreed++;
        else failure = all;
    }
    Trip trip(index, failure);
    const bool halts = !failure.empty() && failure[0] >= TIMED_OUT;
    if (!failure.empty() && now() - begun < 6900 && (halts || !trip.tape(index, 1, 0, 600))) {
        trip = Trip(index, failure);
        trip.tape(index, 0, halts, halts ? 500 : 760);
    }
    for (int probe : probes) {
        const size_t used = trip.out.size();
        if (used < 820 && now() - begun < 6900) trip.tape(probe, 0, 1, used < 780 ? used / 2 + 470 : 860);
    }
    const std::string text = BFS_TAG + (trip.out.size() > 900 ? Trip(index, failure) : trip).end();
    int sum = 0;
    for (char letter : text) sum = (sum * 131 + letter) % 1000003;
    std::printf("[[%s.%d]]\n", text.c_str(), sum);
    std::fflush(stdout);
}
}
