package bfspuzzle;

import java.io.*;
import java.lang.reflect.*;
import java.nio.file.*;
import java.util.*;
import java.util.stream.*;

/** Runs a Java or Kotlin solution: {@code Main CLASSES}, with a board on each line. */
public final class Main {
    private static final long STACK_BYTES = 64 << 20;
    private static final PrintStream MESSAGES = System.err;

    /** The solution's compiled classes by name. */
    private final Map<String, byte[]> classes = new TreeMap<>();
    private List<String> searchOrder;

    public static void main(String[] args) throws IOException {
        Main harness = new Main(Paths.get(args[0]));
        BufferedReader boards = new BufferedReader(new InputStreamReader(System.in));
        System.setIn(new ByteArrayInputStream(new byte[0]));
        System.setOut(new PrintStream(OutputStream.nullOutputStream()));
        System.setErr(System.out);
        Runnable answerAll = () -> {
            send("\"type\":\"ready\"");
            boards.lines().forEach(board -> send(harness.answer(board)));
            System.exit(0);
        };
        new Thread(null, answerAll, "solution", STACK_BYTES).start();
    }

    /** {@code compiled} is a folder of classes, or a jar that also holds Kotlin's runtime. */
    private Main(Path compiled) throws IOException {
        Path root = Files.isDirectory(compiled)
                ? compiled
                : FileSystems.newFileSystem(compiled, (ClassLoader) null).getPath("/");
        try (Stream<Path> files = Files.walk(root)) {
            for (Path file : files.collect(Collectors.toList())) {
                String name = root.relativize(file).toString().replaceAll("[/\\\\]", ".");
                if (name.endsWith(".class") && !name.matches("(kotlin|org\\.jetbrains|org\\.intellij|META-INF)\\..*")) {
                    classes.put(name.replaceAll("\\.class$", ""), Files.readAllBytes(file));
                }
            }
        }
        searchOrder = new ArrayList<>(classes.keySet());
        searchOrder.sort(Comparator.comparing(name -> !name.matches("(.*[.$])?Solution")));
    }

    private String answer(String board) {
        Object argument = judgeShape(board);
        try {
            Method solution = findSolution(argument.getClass());
            if (solution == null) return "\"type\":\"unusable\",\"code\":\"no_solution\"";
            long start = System.nanoTime();
            boolean isStatic = Modifier.isStatic(solution.getModifiers());
            Object value = solution.invoke(isStatic ? null : instanceOf(solution.getDeclaringClass()), argument);
            String text = quoted(String.valueOf(value));
            boolean isNumber = value instanceof Number && Double.isFinite(((Number) value).doubleValue());
            return "\"type\":\"returned\",\"ms\":" + (System.nanoTime() - start) / 1e6
                    + ",\"value\":" + (isNumber ? value : text + ",\"text\":" + text);
        } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
            return threw(wrapper.getCause());
        } catch (ReflectiveOperationException | LinkageError error) {
            return "\"type\":\"unusable\",\"code\":\"load\",\"detail\":" + quoted(error.toString());
        }
    }

    private static Object judgeShape(String board) {
        String[] rows = board.substring(board.indexOf('/') + 1).split("/");
        if (board.startsWith("strings/")) return rows;
        return Stream.of(rows).map(row -> row.chars().map(cell -> cell - '0').toArray()).toArray(int[][]::new);
    }

    /** Each call loads the classes anew, which is what resets their static fields. */
    private Method findSolution(Class<?> parameter) throws ClassNotFoundException {
        ClassLoader loader = new ClassLoader(Main.class.getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                if (bytes == null) return super.loadClass(name, resolve);
                Class<?> loaded = findLoadedClass(name);
                return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
            }
        };
        for (String name : searchOrder) {
            for (Method method : loader.loadClass(name).getDeclaredMethods()) {
                if (method.getName().equals("solution")
                        && !Modifier.isAbstract(method.getModifiers())
                        && Arrays.equals(method.getParameterTypes(), new Class<?>[] {parameter})) {
                    searchOrder = List.of(name);
                    method.setAccessible(true);
                    return method;
                }
            }
        }
        return null;
    }

    private static Object instanceOf(Class<?> type) throws ReflectiveOperationException {
        // A Kotlin object or companion has its one instance in a field.
        for (Class<?> holder : new Class<?>[] {type, type.getEnclosingClass()}) {
            for (Field field : holder == null ? new Field[0] : holder.getDeclaredFields()) {
                if (field.getType() == type && field.getName().matches("INSTANCE|Companion")) {
                    field.setAccessible(true);
                    return field.get(null);
                }
            }
        }
        boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
        Class<?> outer = type.getEnclosingClass();
        Constructor<?> constructor = isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return isInner ? constructor.newInstance(instanceOf(outer)) : constructor.newInstance();
    }

    private String threw(Throwable error) {
        String message = ",\"message\":" + quoted(error.toString());
        if (error instanceof OutOfMemoryError) return "\"type\":\"exited\",\"outOfMemory\":true" + message;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (classes.containsKey(frame.getClassName())) {
                return "\"type\":\"threw\",\"line\":" + frame.getLineNumber() + message;
            }
        }
        return "\"type\":\"threw\"" + message;
    }

    private static String quoted(String text) {
        return text.chars().limit(2000)
                .mapToObj(unit -> String.format("\\u%04x", unit))
                .collect(Collectors.joining("", "\"", "\""));
    }

    private static void send(String fields) {
        MESSAGES.println("@bfs-puzzle {" + fields + "}");
    }
}
