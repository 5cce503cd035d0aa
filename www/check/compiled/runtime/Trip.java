/** Tries the boards, smallest first, and prints the first failure with its recordings. */
final class BfsTrip {
    static final String DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    static final java.util.List<String[]> BOARDS = new java.util.ArrayList<>();
    static final java.util.List<Integer> ANSWERS = new java.util.ArrayList<>(), PROBES = new java.util.ArrayList<>();
    static int read, agreed;

    final StringBuilder out = new StringBuilder();
    final int[] counts = new int[2 * 65521];
    final java.util.Map<Integer, int[]> lastAt = new java.util.HashMap<>();
    int low, high = (1 << 30) - 1, node;

    static void start() {
        if (read > 0) return;
        long start = System.currentTimeMillis();
        java.io.PrintStream screen = System.out, errors = System.err;
        System.setIn(new java.io.ByteArrayInputStream(new byte[0]));
        System.setOut(new java.io.PrintStream(java.io.OutputStream.nullOutputStream()));
        System.setErr(System.out);
        while (read < BfsGiven.BOARDS.length()) unpack();
        int index = 0;
        int[] failure = null;
        while (failure == null && index < BOARDS.size() && System.currentTimeMillis() - start < 4000) {
            // On a slow machine, the largest boards say more than the rest of the small ones.
            if (System.currentTimeMillis() - start > 2800) index = Math.max(index, BOARDS.size() - 10);
            int[] result = Bfs_.run(BOARDS.get(index), 0, 0, 0, 2000);
            if (result[0] == Bfs_.WHOLE && result[1] == ANSWERS.get(index)) {
                index++;
                agreed++;
            } else failure = result;
        }
        BfsTrip trip = new BfsTrip(index, failure);
        int halts = failure != null && failure[0] >= Bfs_.TIMED_OUT ? 1 : 0;
        if (failure != null && (halts > 0 || !trip.tape(index, 1, 0, 600))) {
            trip = new BfsTrip(index, failure);
            trip.tape(index, 0, halts, halts > 0 ? 500 : 760);
        }
        for (int probe : PROBES) {
            int used = trip.out.length();
            if (used < 820 && System.currentTimeMillis() - start < 6900) trip.tape(probe, 0, 1, Math.min(used / 2 + 470, 860));
        }
        String text = BfsGiven.TAG + (trip.out.length() > 900 ? new BfsTrip(index, failure) : trip).end();
        int sum = 0;
        for (char letter : text.toCharArray()) sum = (sum * 131 + letter) % 1000003;
        screen.println("[[" + text + "." + sum + "]]");
        System.setOut(screen);
        System.setErr(errors);
    }

    static int digit() {
        return DIGITS.indexOf(BfsGiven.BOARDS.charAt(read++));
    }

    static int packed() {
        int digit = digit();
        return digit < 32 ? digit : digit - 32 + 32 * packed();
    }

    static void unpack() {
        int height = packed(), width = packed(), answer = packed(), bits = 0;
        if (answer % 2 > 0) PROBES.add(BOARDS.size());
        ANSWERS.add(answer / 2 - 1);
        char[] cells = new char[height * width];
        for (int i = 0; i < cells.length; i++) {
            bits = i % 6 == 0 ? digit() : bits >> 1;
            cells[i] = BfsGiven.LETTERS.charAt(bits & 1);
        }
        for (char mark : BfsGiven.LETTERS.substring(2).toCharArray()) cells[packed()] = mark;
        String[] rows = new String[height];
        for (int row = 0; row < height; row++) rows[row] = new String(cells, row * width, width);
        BOARDS.add(rows);
    }

    BfsTrip(int index, int[] failure) {
        number(1, index);
        number(1, agreed);
        number(1, failure == null ? 0 : 6 + failure[5]);
        for (int i = 0; failure != null && i < 6 + failure[5]; i++) number(i < 6 ? 1 : 2, failure[i]);
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    boolean tape(int index, int detail, int halts, int until) {
        int[] run = Bfs_.run(BOARDS.get(index), detail > 0 ? 30000 : 4000, detail, halts, 300), taken = new int[8];
        number(1, index + 1);
        number(1, run[0]);
        number(1, run[1]);
        java.util.List<String> puts = new java.util.ArrayList<>();
        int[] matched = new int[BfsGiven.SITES];
        int at = 6 + run[5], before = 0;
        for (; at < run.length && out.length() < until; at += 6 + run[at + 5]) {
            int kind = run[at], site = run[at + 1], change = 0;
            int[] event = java.util.Arrays.copyOf(java.util.Arrays.copyOfRange(run, at, at + 6 + run[at + 5]), 14);
            int[] last = lastAt.getOrDefault(site, new int[14]), values = java.util.Arrays.copyOfRange(event, 6, 14);
            number(16 * before + 3, site - before);
            for (int field : new int[] {0, 2, 3, 4, 5}) {
                number(last[1] == 0 ? 16 * field + 4 : field == 4 ? 16 * site + 5 : 6, event[field] - last[field]);
            }
            String entry = java.util.Arrays.toString(values);
            int ahead = kind == Bfs_.TAKE ? puts.subList(matched[site], puts.size()).indexOf(entry) : -1;
            int found = ahead >= 0 ? matched[site] + ahead : kind == Bfs_.TAKE ? puts.lastIndexOf(entry) : -1;
            if (kind == Bfs_.TAKE) number(7, found < 0 ? 0 : 1);
            if (found >= 0) {
                number(16 * site + 8, found - matched[site]);
                matched[site] = found + 1;
            }
            for (int slot = 0; found < 0 && slot < event[5]; slot++) {
                int context = 16 * ((8 * site + slot) * 3 + Integer.signum(change) + 1) + 9;
                change = values[slot] - (kind == Bfs_.PUT ? taken[slot] : last[6 + slot]);
                number(context, change);
            }
            if (kind == Bfs_.PUT) puts.add(entry);
            if (kind == Bfs_.TAKE) taken = values;
            lastAt.put(before = site, event);
        }
        number(16 * before + 3, -before);
        boolean isWhole = at == run.length && run[4] == 0;
        number(1, isWhole ? 0 : 1);
        return isWhole;
    }

    String end() {
        number(1, 0);
        for (int shift = 24; shift >= 0; shift -= 6) out.append(DIGITS.charAt(low >> shift & 63));
        return out.toString();
    }

    void number(int context, int value) {
        node = (int) (context * 7919L % 65521);
        long folded = value < 0 ? -2L * value : 2L * value + 1;
        int size = 0;
        for (; folded >> size > 1; size++) bit(1);
        bit(0);
        while (size-- > 0) bit((int) (folded >> size & 1));
    }

    /** Arithmetic coding: a bit that has been usual in its context costs next to nothing. */
    void bit(int bit) {
        long zeros = counts[2 * node], ones = counts[2 * node + 1];
        int middle = low + (int) ((high - low) * (5 * zeros + 2) / (5 * (zeros + ones) + 4));
        if (bit == 0) high = middle;
        else low = middle + 1;
        counts[2 * node + bit]++;
        node = (node * 251 + bit * 17 + 1) % 65521;
        while (low >> 24 == high >> 24) {
            out.append(DIGITS.charAt(low >> 24));
            low = (low & 0xffffff) << 6;
            high = (high & 0xffffff) << 6 | 63;
        }
    }
}
