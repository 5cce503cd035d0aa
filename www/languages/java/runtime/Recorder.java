/** Runs the solution, and writes down what it does with its lists. Nested, it can be public. */
interface BfsShared { class Recorder {
    static final int PUT = 0, TAKE = 1, CALL = 2, SEEN = 3, RETURN = 4, STEP = 5, HALVES = 1 << 28;
    static final int WHOLE = 0, OTHER = 1, THREW = 2, TIMED_OUT = 3, NO_MEMORY = 4, UNFINISHED = 5, NO_START = 6;
    /** What a thread can use of the default megabyte, in words. */
    static final int DEFAULT_STACK = 118000;
    static final java.lang.management.ThreadMXBean THREADS = java.lang.management.ManagementFactory.getThreadMXBean();
    static final java.util.List<Thread> STUCK = new java.util.ArrayList<>();
    static final Error HALT = new Error();
    static final java.util.Map<String, byte[]> CLASSES = new java.util.HashMap<>();
    static final java.util.Map<Object, Integer> KEYS = new java.util.IdentityHashMap<>();
    static boolean isRecording, isDetailed, halts, isCut, hasOverflowed;
    static volatile boolean isOver;
    static int room, site, crashSite, depth, stackLeft, length, count;
    static long statements, mostStatements, work, notedWork, closingTime = Long.MAX_VALUE;
    static int[] events = new int[64], calls = new int[64], numbers = new int[8];
    static Thread runner;
    static Throwable lastThrown;

    /** Settings: cap, detail, halts, ms. */
    static int[] run(String[] rows, int... settings) {
        int[] result = attempt(rows, settings, false);
        if (!hasOverflowed) return result;
        result = attempt(rows, settings, true);
        result[6] = hasOverflowed ? 0 : 1;
        return result;
    }

    /** Loads the solution anew, which resets its static fields. */
    static int[] attempt(String[] rows, int[] settings, boolean isLarge) {
        ClassLoader parent = Bfs_.class.getClassLoader(), loader = new ClassLoader(parent) {
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.contains(".") || name.startsWith("BfsShared")) return super.loadClass(name, resolve);
                if (findLoadedClass(name) != null) return findLoadedClass(name);
                if (!CLASSES.containsKey(name)) {
                    try (java.io.InputStream file = parent.getResourceAsStream(name + ".class")) {
                        CLASSES.put(name, file.readAllBytes());
                    } catch (Exception error) {
                        throw new ClassNotFoundException(name);
                    }
                }
                return defineClass(name, CLASSES.get(name), 0, CLASSES.get(name).length);
            }
        };
        room = settings[0];
        isRecording = room > 0;
        isDetailed = settings[1] > 0;
        halts = settings[2] > 0;
        isCut = isOver = hasOverflowed = false;
        work = notedWork = statements = depth = length = 0;
        mostStatements = halts ? 20L * room : Long.MAX_VALUE;
        stackLeft = isLarge ? Integer.MAX_VALUE : DEFAULT_STACK;
        KEYS.clear();
        int[][] result = {null};
        // Where `enter` counts the frames, the real stack has room for what we add to them.
        runner = new Thread(null, () -> result[0] = call(loader, rows.clone()), "solution", (isLarge ? 64 : BfsGiven.SITES > 1 ? 3 : 1) << 20);
        runner.setDaemon(true);
        long deadline = processorMs() + settings[3];
        runner.start();
        while (!endsWithin(20) && processorMs() < deadline && System.currentTimeMillis() < closingTime) {}
        if (result[0] != null) return result[0];
        int ending = processorMs() < deadline ? UNFINISHED : TIMED_OUT;
        isOver = true;
        runner.interrupt();
        if (!endsWithin(200)) STUCK.add(runner);
        return result(ending, 0, 0, 0, "");
    }

    static boolean endsWithin(int ms) {
        try {
            runner.join(ms);
        } catch (InterruptedException ignored) {}
        return !runner.isAlive();
    }

    /** With the garbage collector's, and without that of runs which could not be ended. */
    static long processorMs() {
        long time = ((com.sun.management.OperatingSystemMXBean) java.lang.management.ManagementFactory.getOperatingSystemMXBean()).getProcessCpuTime();
        for (Thread thread : STUCK) time -= THREADS.getThreadCpuTime(thread.getId());
        return time / 1000000;
    }

    static int[] call(ClassLoader loader, String[] rows) {
        try {
            java.lang.reflect.Method call = loader.loadClass("Bfs_").getDeclaredMethod("solve", String[].class);
            call.setAccessible(true);
            Object value = call.invoke(null, (Object) rows);
            int ms = (int) (THREADS.getCurrentThreadCpuTime() / 1000000);
            if (value instanceof int[] || value instanceof Object[] || value instanceof java.util.Collection) {
                String list = java.util.Arrays.deepToString(new Object[] {value}).replaceAll("^.|.$| ", "");
                return result(WHOLE, 1000003 + list.chars().reduce(0, (sum, it) -> (sum * 131 + it) % 1000003), 0, ms, list);
            }
            if (!(value instanceof Number)) {
                return result(OTHER, 0, 0, ms, value instanceof String ? "\"" + value + "\"" : "" + value);
            }
            Number number = (Number) value;
            if (number.intValue() == number.doubleValue()) return result(WHOLE, number.intValue(), 0, ms, "");
            return result(OTHER, 1, 0, ms, number.toString());
        } catch (java.lang.reflect.InvocationTargetException wrapper) {
            Throwable thrown = wrapper.getCause();
            Throwable error = thrown instanceof ExceptionInInitializerError ? thrown.getCause() : thrown;
            if (error == HALT) return result(TIMED_OUT, 0, 0, 0, "");
            if (error instanceof OutOfMemoryError) return result(NO_MEMORY, 0, 0, 0, "");
            if (error instanceof NoSuchMethodException) return result(NO_START, 0, 0, 0, error.toString());
            hasOverflowed = error instanceof StackOverflowError;
            StackTraceElement frame = ownFrame(error);
            // Compiled with -g:none, a frame has no line.
            int line = frame != null && frame.getLineNumber() > 0 ? frame.getLineNumber() : error == lastThrown ? -crashSite : 0;
            return result(THREW, 0, line, 0, error.toString().replaceFirst("^java\\.\\w+\\.", ""));
        } catch (ReflectiveOperationException error) {
            return result(NO_START, 0, 0, 0, error.toString());
        }
    }

    static StackTraceElement ownFrame(Throwable error) {
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!frame.getClassName().matches(".*\\..*|Bfs.*")) return frame;
        }
        return null;
    }

    static int[] result(int ending, int value, int line, int ms, String text) {
        int size = Math.min(text.length(), BfsGiven.MOST_TEXT);
        int[] head = {ending, value, line, ms, isCut ? 1 : 0, (int) Math.min(work, Integer.MAX_VALUE), 0, size};
        int[] all = java.util.Arrays.copyOf(head, 8 + size + length);
        for (int i = 0; i < size; i++) all[8 + i] = text.charAt(i);
        System.arraycopy(events, 0, all, 8 + size, length);
        return all;
    }

    public static int[][] integers(String[] rows) {
        int[][] board = new int[rows.length][rows[0].length()];
        for (int r = 0; r < rows.length; r++) {
            for (int c = 0; c < board[r].length; c++) board[r][c] = rows[r].charAt(c) - '0';
        }
        return board;
    }

    public static void exit(int status) {
        throw new Error("exited with status ".concat(String.valueOf(status)));
    }

    public static void ran(int at) {
        site = at;
        if (++statements > mostStatements) cut();
        if (isOver) throw HALT;
        if (isDetailed) note(STEP, at, (int) (work - notedWork));
        notedWork = work;
    }

    public static void at(int at) {
        site = at;
    }

    public static boolean turn() {
        return ++work > 0;
    }

    public static <T> T searched(T list) {
        if (list instanceof java.util.Collection && !(list instanceof java.util.Set)) work += ((java.util.Collection<?>) list).size();
        if (list instanceof CharSequence) work += ((CharSequence) list).length();
        return list;
    }

    /** Frames are counted as the interpreter lays them out, since the JIT changes them at no fixed time. */
    public static void enter(int words) {
        if (words > stackLeft && Thread.currentThread() == runner) throw new StackOverflowError();
        stackLeft -= words;
        work++;
        if (depth + 3 > calls.length) calls = java.util.Arrays.copyOf(calls, 2 * calls.length);
        calls[++depth + 1] = depth > 1 ? site : 0;
    }

    /** The running statement is to blame only if the error arose in its own method. */
    public static void threw(Throwable error) {
        if (error == lastThrown || error instanceof VirtualMachineError) return;
        lastThrown = error;
        crashSite = java.util.Objects.equals(ownFrame(error), ownFrame(new Error())) ? site : 0;
    }

    public static void leave(int words) {
        stackLeft += words;
        site = calls[depth-- + 1];
    }

    public static void called(int at, Object... values) {
        if (isRecording) note(CALL, at, depth, values);
    }

    public static void returns(int at) {
        if (isRecording) note(RETURN, at, 0);
    }

    public static <T> T see(int at, T value) {
        if (!isDetailed) return value;
        String text = textOf(value, 0);
        int[] packed = new int[Math.min(8, (text.length() + 3) / 4)];
        for (int i = 0; i < Math.min(32, text.length()); i++) {
            packed[i / 4] |= (i == 31 && text.length() > 32 ? 127 : text.charAt(i) > 126 ? '?' : text.charAt(i)) << 7 * (i % 4);
        }
        note(SEEN, at, 0, (Object) packed);
        return value;
    }

    // Boxed, these would compare as objects.
    public static int see(int at, int value) { return isDetailed ? see(at, (Integer) value) : value; }
    public static long see(int at, long value) { return isDetailed ? see(at, (Long) value) : value; }
    public static char see(int at, char value) { return isDetailed ? see(at, (Character) value) : value; }
    public static short see(int at, short value) { return isDetailed ? see(at, (Short) value) : value; }
    public static byte see(int at, byte value) { return isDetailed ? see(at, (Byte) value) : value; }
    public static boolean see(int at, boolean value) { return isDetailed ? see(at, (Boolean) value) : value; }
    public static double see(int at, double value) { return isDetailed ? see(at, (Double) value) : value; }
    public static float see(int at, float value) { return isDetailed ? see(at, (Float) value) : value; }

    /** It is empty for a large container, and for anything that has no parts to show. */
    static String textOf(Object value, int nesting) {
        if (value instanceof String) return "\"" + value + "\"";
        if (value instanceof Character) return "'" + value + "'";
        if (value == null || value instanceof Number || value instanceof Boolean || value instanceof Enum) return "" + value;
        java.util.StringJoiner text = new java.util.StringJoiner(", ", "{", "}").setEmptyValue("");
        for (Object part : nesting > 2 ? java.util.List.of() : partsOf(value)) {
            String own = textOf(part, nesting + 1);
            if (own.isEmpty()) return "";
            text.add(own);
        }
        return text.toString();
    }

    public static void each(int at, Object container, Object... values) {
        if (isRecording) pass(TAKE, at, container, values.length == 1 ? values[0] : values);
    }

    public static <T> T pass(int kind, int at, Object container, T value) {
        if (!isRecording) return value;
        if (container != null) KEYS.putIfAbsent(container, KEYS.size() + 1);
        int key = KEYS.getOrDefault(container, 0);
        if (kind == RETURN) returns(at);
        else note(kind, at, container instanceof java.util.Set ? -key : key, new Object[] {value});
        return value;
    }

    // Boxed, these would compare as objects.
    public static int pass(int kind, int at, Object container, int value) {
        return isRecording ? pass(kind, at, container, Integer.valueOf(value)) : value;
    }

    public static long pass(int kind, int at, Object container, long value) {
        return isRecording ? pass(kind, at, container, Long.valueOf(value)) : value;
    }

    public static char pass(int kind, int at, Object container, char value) {
        return (char) pass(kind, at, container, (int) value);
    }

    public static short pass(int kind, int at, Object container, short value) {
        return (short) pass(kind, at, container, (int) value);
    }

    public static byte pass(int kind, int at, Object container, byte value) {
        return (byte) pass(kind, at, container, (int) value);
    }

    static void note(int kind, int at, int key, Object... values) {
        count = 0;
        for (Object value : values) flatten(value, 0);
        if (count == 0 && kind <= TAKE) return;
        if (--room < 0) {
            cut();
            return;
        }
        if (length + 14 > events.length) events = java.util.Arrays.copyOf(events, 2 * events.length);
        for (int field : new int[] {kind, at, calls[depth + 1], calls[depth], key, count}) events[length++] = field;
        for (int i = 0; i < count; i++) events[length++] = numbers[i];
    }

    static void cut() {
        isCut = true;
        isRecording = isDetailed = false;
        if (halts) throw HALT;
    }

    static void flatten(Object value, int nesting) {
        if (count == 8 || value == null) return;
        double real = value instanceof Number ? ((Number) value).doubleValue() : 0;
        if (Math.abs(real % 1) == 0.5) numbers[count++] = HALVES + (int) (2 * real);
        else if (value instanceof Number) {
            numbers[count++] = (int) Math.max(-1 << 29, Math.min(1 << 29, ((Number) value).longValue()));
        } else if (value instanceof Boolean) numbers[count++] = (Boolean) value ? 1 : 0;
        else if (value instanceof Character) numbers[count++] = 1000 + (Character) value;
        else if (value instanceof Enum) numbers[count++] = ((Enum<?>) value).ordinal();
        else if (value instanceof String) {
            java.util.regex.Matcher words = java.util.regex.Pattern.compile("((?<!\\d)-?\\d{1,9})|\\p{L}+").matcher((String) value);
            while (((String) value).length() < 25 && words.find()) {
                flatten(words.group(1) == null ? 1000 + words.group().chars().sum() : Integer.parseInt(words.group()), 0);
            }
        } else if (nesting <= 2) {
            for (Object part : partsOf(value)) flatten(part, nesting + 1);
        }
    }

    /** None where it is too large to be an entry. A link to the entry before is no part of the state. */
    static java.util.List<Object> partsOf(Object value) {
        java.util.List<Object> parts = new java.util.ArrayList<>();
        Class<?> type = value.getClass();
        if (type.isArray()) {
            int size = java.lang.reflect.Array.getLength(value);
            for (int i = 0; size <= 8 && i < size; i++) parts.add(java.lang.reflect.Array.get(value, i));
        } else if (value instanceof java.util.Collection) {
            if (((java.util.Collection<?>) value).size() <= 8) parts.addAll((java.util.Collection<?>) value);
        } else if (value instanceof java.util.Map.Entry) {
            parts.add(((java.util.Map.Entry<?, ?>) value).getKey());
            parts.add(((java.util.Map.Entry<?, ?>) value).getValue());
        } else {
            for (; type != null; type = type.getSuperclass()) {
                int at = 0;
                for (java.lang.reflect.Field field : type.getName().contains(".") ? type.getFields() : type.getDeclaredFields()) {
                    if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) || field.isSynthetic() || field.getType() == type) continue;
                    try {
                        field.setAccessible(true);
                        parts.add(at++, field.get(value));
                    } catch (Exception closed) {
                        return parts;
                    }
                }
            }
        }
        return parts;
    }
} }
