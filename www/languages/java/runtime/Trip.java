// The constants that are not declared here are filled in from shared/trip-numbers.ts.
/** Tries the boards, smallest first, and prints the first failure with its recordings. */
final class BfsTrip extends BfsCoder {
    static final java.util.List<String[]> BOARDS = new java.util.ArrayList<>();
    static final java.util.List<Integer> ANSWERS = new java.util.ArrayList<>(), PROBES = new java.util.ArrayList<>();
    static final java.util.List<Integer> SUMMARY = new java.util.ArrayList<>(), OTHERS = new java.util.ArrayList<>();
    static int read;
    static long begun;
    static int[] failure;

    static void start() {
        if (read > 0) return;
        begun = System.currentTimeMillis();
        java.io.PrintStream screen = System.out, errors = System.err;
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        System.setErr(System.out);
        while (read < BfsGiven.BOARDS.length()) unpack();
        Bfs_.closingTime = begun + SEARCH_ENDS_MS;
        int index = search();
        Bfs_.closingTime = begun + ALL_ENDS_MS;
        boolean hasFailed = failure != null && failure[ENDING] != Bfs_.UNFINISHED;
        for (String board : BfsGiven.OTHERS.split(" ")) {
            if (!hasFailed || board.isEmpty() || elapsed() > LAST_OTHER_STARTS_MS) break;
            int[] result = Bfs_.run(board.split("/"), 0, 0, 0, OTHER_MS);
            OTHERS.addAll(java.util.List.of(result[ENDING], result[VALUE]));
        }
        BfsTrip trip = new BfsTrip();
        int halts = hasFailed && failure[ENDING] >= Bfs_.TIMED_OUT ? 1 : 0;
        if (hasFailed && (halts > 0 || !trip.addRun(index, 1, 0, DETAILED_ROOM))) {
            trip = new BfsTrip();
            trip.addRun(index, 0, halts, halts > 0 ? HALTED_ROOM : PLAIN_ROOM);
        }
        for (int probe : PROBES) {
            int used = trip.out.length();
            if (used < LAST_PROBE_STARTS) trip.addRun(probe, 0, 1, Math.min(used / 2 + PROBE_BASE, PROBE_ROOM));
        }
        if (BfsGiven.CLOSE_UP > 0) {
            trip.addRun(0, 0, halts, BfsGiven.CLOSE_UP / 4);
            trip.addRun(0, 1, 1, BfsGiven.CLOSE_UP);
        }
        screen.println((trip.out.length() > ALL_ROOM + BfsGiven.CLOSE_UP ? new BfsTrip() : trip).end());
        System.setOut(screen);
        System.setErr(errors);
    }

    static long elapsed() {
        return System.currentTimeMillis() - begun;
    }

    /** Returns the last board that it tried. */
    static int search() {
        int from = BfsGiven.FROM, to = BfsGiven.TO, largest = BfsGiven.LARGEST, deep = -1, index = 0;
        int[] works = new int[BOARDS.size()];
        while (failure == null && from < to && elapsed() < LAST_BOARD_STARTS_MS) {
            // On a slow machine, the largest boards say more than the rest of the small ones.
            index = elapsed() > LARGEST_FIRST_MS && largest-- > 0 ? to - 1 : from;
            int ms = index < BfsGiven.SMALL ? BfsGiven.SMALL_MS : BfsGiven.LARGE_MS;
            int[] result = Bfs_.run(BOARDS.get(index), 0, 0, 0, ms);
            if (result[ENDING] == Bfs_.TIMED_OUT) result = Bfs_.run(BOARDS.get(index), 0, 0, 0, ms);
            if (result[ENDING] != Bfs_.WHOLE || result[VALUE] != ANSWERS.get(index)) failure = result;
            else if (index == from) from++;
            else to--;
            if (failure == null) works[index] = result[WORK];
            if (failure == null && result[IS_DEEP] > 0 && deep < 0) deep = index;
        }
        SUMMARY.addAll(java.util.List.of(index, from, to, deep));
        for (int board : BfsGiven.WEIGHED) SUMMARY.add(works[board]);
        return index;
    }

    static int digit() {
        return DIGITS.indexOf(BfsGiven.BOARDS.charAt(read++));
    }

    static int packed() {
        int digit = digit();
        return digit < MORE ? digit : digit - MORE + MORE * packed();
    }

    static void unpack() {
        int height = packed(), width = packed(), answer = packed(), bits = 0;
        if (answer % 2 > 0) PROBES.add(BOARDS.size());
        ANSWERS.add(answer / 2 - 1);
        char[] cells = new char[height * width];
        for (int i = 0; i < cells.length; i++) {
            bits = i % BfsGiven.PER_DIGIT == 0 ? digit() : bits / BfsGiven.KINDS;
            cells[i] = BfsGiven.LETTERS.charAt(bits % BfsGiven.KINDS);
        }
        for (char mark : BfsGiven.LETTERS.substring(BfsGiven.KINDS).toCharArray()) cells[packed()] = mark;
        String[] rows = new String[height];
        for (int row = 0; row < height; row++) rows[row] = new String(cells, row * width, width);
        BOARDS.add(rows);
    }

    BfsTrip() {
        for (java.util.List<Integer> list : java.util.List.of(SUMMARY, OTHERS)) {
            number(AS_PLAIN, list.size());
            for (int value : list) number(AS_PLAIN, value);
        }
        number(AS_PLAIN, failure == null ? 0 : RESULT_HEAD + failure[TEXT_SIZE]);
        for (int i = 0; failure != null && i < RESULT_HEAD + failure[TEXT_SIZE]; i++) number(i < RESULT_HEAD ? AS_PLAIN : AS_TEXT, failure[i]);
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    boolean addRun(int index, int detail, int halts, int until) {
        if (elapsed() > LAST_RECORDING_STARTS_MS) return true;
        int[] run = Bfs_.run(BOARDS.get(index), detail > 0 ? DETAILED_EVENTS : PLAIN_EVENTS, detail, halts, RECORDING_MS);
        number(AS_PLAIN, index + 1);
        number(AS_PLAIN, run[ENDING]);
        number(AS_PLAIN, run[VALUE]);
        return addEvents(run, until);
    }
}
