// The constants that are not declared here are filled in from shared/trip-numbers.ts.
// Tries the boards, smallest first, and prints the first failure with its recordings.
namespace bfs_puzzle {
static std::vector<Rows> boards;
static Integers answers, probes, summary, others, failure;
static size_t piece, place;
static long long begun;

static long long elapsed() { return now() - begun; }

static int digit() {
    const int value = DIGITS.find(BFS_BOARDS[piece][place++]);
    if (!BFS_BOARDS[piece][place]) piece++, place = 0;
    return value;
}

static int packed() {
    const int value = digit();
    return value < MORE ? value : value - MORE + MORE * packed();
}

static void unpack() {
    const int height = packed(), width = packed(), answer = packed();
    if (answer % 2) probes.push_back(boards.size());
    answers.push_back(answer / 2 - 1);
    std::string cells;
    for (int i = 0, bits = 0; i < height * width; i++) cells += BFS_LETTERS[(bits = i % BFS_PER_DIGIT ? bits / BFS_KINDS : digit()) % BFS_KINDS];
    for (const char* mark = BFS_LETTERS + BFS_KINDS; *mark; mark++) cells[packed()] = *mark;
    boards.emplace_back();
    for (int row = 0; row < height; row++) boards.back().push_back(cells.substr(row * width, width));
}

struct Trip : Coder {
    Trip() {
        for (const Integers& list : {summary, others}) {
            number(AS_PLAIN, list.size());
            for (int value : list) number(AS_PLAIN, value);
        }
        const int size = failure.empty() ? 0 : RESULT_HEAD + failure[TEXT_SIZE];
        number(AS_PLAIN, size);
        for (int i = 0; i < size; i++) number(i < RESULT_HEAD ? AS_PLAIN : AS_TEXT, failure[i]);
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    bool addRun(int index, int detail, int halts, size_t until) {
        if (elapsed() > LAST_RECORDING_STARTS_MS) return true;
        const Integers all = run(boards[index], {detail ? DETAILED_EVENTS : PLAIN_EVENTS, detail, halts, RECORDING_MS});
        for (int value : {index + 1, all[ENDING], all[VALUE]}) number(AS_PLAIN, value);
        return addEvents(all, until);
    }
};

/** Returns the last board that it tried. */
static int search() {
    int from = BFS_FROM, to = BFS_TO, largest = BFS_LARGEST, deep = -1, index = 0;
    Integers works(boards.size());
    while (failure.empty() && from < to && elapsed() < LAST_BOARD_STARTS_MS) {
        // On a slow machine, the largest boards say more than the rest of the small ones.
        index = elapsed() > LARGEST_FIRST_MS && largest-- > 0 ? to - 1 : from;
        const Settings wanted{0, 0, 0, index < BFS_SMALL ? BFS_SMALL_MS : BFS_LARGE_MS};
        Integers all = run(boards[index], wanted);
        if (all[ENDING] == TIMED_OUT) all = run(boards[index], wanted);
        if (all[ENDING] != WHOLE || all[VALUE] != answers[index]) failure = all;
        else if (index == from) from++;
        else to--;
        if (failure.empty()) works[index] = all[WORK];
        if (failure.empty() && all[IS_DEEP] && deep < 0) deep = index;
    }
    summary = {index, from, to, deep};
    for (int board : BFS_WEIGHED) summary.push_back(works[board]);
    return index;
}

static void start() {
    if (!boards.empty()) return;
    begun = now();
    while (piece < std::size(BFS_BOARDS)) unpack();
    closingTime = begun + SEARCH_ENDS_MS;
    const int index = search();
    closingTime = begun + ALL_ENDS_MS;
    const bool hasFailed = !failure.empty() && failure[ENDING] != UNFINISHED;
    for (const std::string& board : split(BFS_OTHERS, ' ')) {
        if (!hasFailed || board.empty() || elapsed() > LAST_OTHER_STARTS_MS) break;
        const Integers all = run(split(board, '/'), {0, 0, 0, OTHER_MS});
        others.insert(others.end(), {all[ENDING], all[VALUE]});
    }
    Trip trip;
    const bool halts = hasFailed && failure[ENDING] >= TIMED_OUT;
    if (hasFailed && (halts || !trip.addRun(index, 1, 0, DETAILED_ROOM))) {
        trip = Trip();
        trip.addRun(index, 0, halts, halts ? HALTED_ROOM : PLAIN_ROOM);
    }
    for (int probe : probes) {
        const size_t used = trip.out.size();
        if (used < LAST_PROBE_STARTS) trip.addRun(probe, 0, 1, used < PROBE_FULL ? used / 2 + PROBE_BASE : PROBE_ROOM);
    }
    if (BFS_CLOSE_UP > 0) {
        trip.addRun(0, 0, halts, BFS_CLOSE_UP / 4);
        trip.addRun(0, 1, 1, BFS_CLOSE_UP);
    }
    (trip.out.size() > ALL_ROOM + BFS_CLOSE_UP ? Trip() : trip).print();
}
}
