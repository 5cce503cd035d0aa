/** Runs the solution, and writes down what it does with its lists. Nested, it can be public. */
interface BfsShared { class Recorder {
    static final int PUT = 0, TAKE = 1, CALL = 2, TEST = 3, RETURN = 4, LINE = 5;
    static final int WHOLE = 0, OTHER = 1, THREW = 2, TIMED_OUT = 3, NO_MEMORY = 4, NO_START = 5;
    static final Error HALT = new Error();
    static final java.util.Map<String, byte[]> CLASSES = new java.util.HashMap<>();
    static final java.util.Map<Object, Integer> KEYS = new java.util.IdentityHashMap<>();
    public static boolean isDetailed;
    static boolean isRecording, halts, isCut;
    static int room, site, depth, length, count;
    static long statements, mostStatements, deadline;
    static int[] events = new int[64], calls = new int[64], numbers = new int[8];

    /** Loads the solution anew, which resets its static fields. Settings: cap, detail, halts, ms. */
    static int[] run(String[] rows, int... settings) {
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
        isCut = false;
        statements = depth = length = 0;
        mostStatements = halts ? 20L * room : Long.MAX_VALUE;
        KEYS.clear();
        int[][] result = {result(TIMED_OUT, 0, 0, 0, "")};
        Thread thread = new Thread(null, () -> result[0] = call(loader, rows.clone(), settings[3]), "solution", 64 << 20);
        thread.setDaemon(true);
        thread.start();
        try {
            thread.join(settings[3] + 200L);
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
        return result[0];
    }

    static int[] call(ClassLoader loader, String[] rows, int limit) {
        long start = System.nanoTime();
        deadline = start + limit * 1000000L;
        try {
            java.lang.reflect.Method call = loader.loadClass("Bfs_").getDeclaredMethod("solve", String[].class);
            call.setAccessible(true);
            Object value = call.invoke(null, (Object) rows);
            int ms = (int) ((System.nanoTime() - start) / 1000000);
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
            int line = 0;
            for (StackTraceElement frame : error.getStackTrace()) {
                if (line == 0 && !frame.getClassName().matches(".*\\..*|Bfs.*")) line = frame.getLineNumber();
            }
            return result(THREW, 0, line, 0, error.toString().replaceFirst("^java\\.\\w+\\.", ""));
        } catch (ReflectiveOperationException error) {
            return result(NO_START, 0, 0, 0, error.toString());
        }
    }

    static int[] result(int ending, int value, int line, int ms, String text) {
        int size = Math.min(text.length(), 100);
        int[] all = java.util.Arrays.copyOf(new int[] {ending, value, line, ms, isCut ? 1 : 0, size}, 6 + size + length);
        for (int i = 0; i < size; i++) all[6 + i] = text.charAt(i);
        System.arraycopy(events, 0, all, 6 + size, length);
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
        if ((statements & 0xffff) == 0 && System.nanoTime() > deadline) throw HALT;
        if (isDetailed) note(LINE, at, 0);
    }

    public static void enter() {
        if (depth + 3 > calls.length) calls = java.util.Arrays.copyOf(calls, 2 * calls.length);
        calls[++depth + 1] = depth > 1 ? site : 0;
    }

    public static void leave() {
        site = calls[depth-- + 1];
    }

    public static void called(int at, Object... values) {
        if (isRecording) note(CALL, at, depth, values);
    }

    public static void returns(int at) {
        if (isRecording) note(RETURN, at, 0);
    }

    public static boolean test(int at, boolean outcome, Object[] values) {
        if (isDetailed) note(TEST, at, outcome ? 1 : 0, values);
        return outcome;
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
        if (value instanceof Number) {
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
