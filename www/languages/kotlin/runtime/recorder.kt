/** Runs the solution, and writes down what it does with its lists. */
object Bfs_ {
    const val PUT = 0; const val TAKE = 1; const val CALL = 2; const val SEEN = 3; const val RETURN = 4; const val STEP = 5; const val HALVES = 1 shl 28
    const val WHOLE = 0; const val OTHER = 1; const val THREW = 2; const val TIMED_OUT = 3; const val NO_MEMORY = 4; const val UNFINISHED = 5; const val NO_START = 6
    /** What a thread can use of the default megabyte, in words. */
    private const val DEFAULT_STACK = 118000
    private val threads = java.lang.management.ManagementFactory.getThreadMXBean()
    private val stuck = java.util.ArrayList<Thread>()
    private val halt = Error()
    private val classes = java.util.HashMap<String, ByteArray>()
    private val keys = java.util.IdentityHashMap<Any, Int>()
    private val events = java.util.ArrayList<Int>()
    private val numbers = java.util.ArrayList<Int>()
    private var calls = IntArray(64)
    private var isDetailed = false
    private var isRecording = false
    private var halts = false
    private var isCut = false
    private var room = 0
    private var site = 0
    private var depth = 0
    private var statements = 0L
    private var mostStatements = Long.MAX_VALUE
    private var work = 0L
    private var notedWork = 0L
    private var stackLeft = 0
    private var hasOverflowed = false
    private var runner: Thread? = null
    @Volatile private var isOver = false
    var closingTime = Long.MAX_VALUE

    /** Settings: cap, detail, halts, ms. */
    fun run(rows: Array<String>, vararg settings: Int): IntArray {
        val usual = attempt(rows, settings, false)
        if (!hasOverflowed) return usual
        val large = attempt(rows, settings, true)
        large[6] = if (hasOverflowed) 0 else 1
        return large
    }

    /** Loads the solution anew, which resets its globals. */
    private fun attempt(rows: Array<String>, settings: IntArray, isLarge: Boolean): IntArray {
        val source = javaClass.classLoader
        val loader = object : ClassLoader(source) {
            override fun loadClass(name: String, resolve: Boolean): Class<*> {
                if (name.indexOf('.') >= 0 || name == "Bfs_") return super.loadClass(name, resolve)
                val bytes = classes.getOrPut(name) { source.getResourceAsStream("$name.class")!!.use { it.readBytes() } }
                return findLoadedClass(name) ?: defineClass(name, bytes, 0, bytes.size)
            }
        }
        room = settings[0]
        isRecording = room > 0
        isDetailed = settings[1] > 0
        halts = settings[2] > 0
        isCut = false
        isOver = false
        hasOverflowed = false
        stackLeft = if (isLarge) Int.MAX_VALUE else DEFAULT_STACK
        work = 0
        notedWork = 0
        statements = 0
        depth = 0
        mostStatements = if (halts) 20L * room else Long.MAX_VALUE
        keys.clear()
        events.clear()
        var outcome: IntArray? = null
        // Where `enter` counts the frames, the real stack has room for what we add to them.
        val megabytes = if (isLarge) 64L else if (BfsGiven.SITES > 1) 3L else 1L
        val thread = Thread(null, Runnable { outcome = call(loader, rows.clone()) }, "solution", megabytes shl 20)
        runner = thread
        thread.isDaemon = true
        val deadline = processorMs() + settings[3]
        thread.start()
        do thread.join(20) while (thread.isAlive && processorMs() < deadline && System.currentTimeMillis() < closingTime)
        outcome?.let { return it }
        val ending = if (processorMs() < deadline) UNFINISHED else TIMED_OUT
        isOver = true
        thread.interrupt()
        thread.join(200)
        if (thread.isAlive) stuck.add(thread) else return result(ending)
        return intArrayOf(ending, 0, 0, 0, 1, 0, 0, 0)
    }

    /** With the garbage collector's, and without that of runs which could not be ended. */
    private fun processorMs(): Long {
        var time = (java.lang.management.ManagementFactory.getOperatingSystemMXBean() as com.sun.management.OperatingSystemMXBean).processCpuTime
        for (thread in stuck) time -= threads.getThreadCpuTime(thread.id)
        return time / 1000000
    }

    private fun call(loader: ClassLoader, rows: Array<String>): IntArray {
        try {
            val value = loader.loadClass("BfsCall").getMethod("solve", rows.javaClass).invoke(null, rows as Any)
            val ms = (threads.currentThreadCpuTime / 1000000).toInt()
            if (value is IntArray || value is Array<*> || value is Collection<*>) {
                val list = arrayOf(value).contentDeepToString().replace(Regex("^.|.$| "), "")
                return result(WHOLE, 1000003 + list.chars().reduce(0) { sum, it -> (sum * 131 + it) % 1000003 }, 0, ms, list)
            }
            if (value !is Number) return result(OTHER, 0, 0, ms, if (value is String) "\"$value\"" else "$value")
            if (value.toInt().toDouble() == value.toDouble()) return result(WHOLE, value.toInt(), 0, ms)
            return result(OTHER, 1, 0, ms, value.toString())
        } catch (wrapper: java.lang.reflect.InvocationTargetException) {
            val thrown = wrapper.targetException
            val error = if (thrown is ExceptionInInitializerError) thrown.cause ?: thrown else thrown
            if (error === halt) return result(TIMED_OUT)
            if (error is OutOfMemoryError) return result(NO_MEMORY)
            if (error is NoSuchMethodException) return result(NO_START, text = error.toString())
            hasOverflowed = error is StackOverflowError
            val frame = error.stackTrace.firstOrNull { !it.className.matches(Regex(".*\\..*|Bfs.*")) }
            return result(THREW, 0, maxOf(frame?.lineNumber ?: 0, 0), 0, error.toString().replace(Regex("^java\\.\\w+\\."), ""))
        } catch (error: Exception) {
            return result(NO_START, text = error.toString())
        }
    }

    private fun result(ending: Int, value: Int = 0, line: Int = 0, ms: Int = 0, text: String = ""): IntArray {
        val letters = text.take(BfsGiven.MOST_TEXT).map { it - '\u0000' }
        val head = listOf(ending, value, line, ms, if (isCut) 1 else 0, minOf(work, Int.MAX_VALUE.toLong()).toInt(), 0, letters.size)
        return (head + letters + events).toIntArray()
    }

    fun integers(rows: Array<String>) = Array(rows.size) { r -> IntArray(rows[r].length) { c -> rows[r][c] - '0' } }

    fun exit(status: Int): Nothing = throw Error("exited with status $status")

    fun ran(at: Int) {
        site = at
        if (++statements > mostStatements) cut()
        if (isOver) throw halt
        if (isDetailed) note(STEP, at, (work - notedWork).toInt())
        notedWork = work
    }

    fun turn() {
        work++
    }

    fun <T> searched(list: T): T {
        if (list is Collection<*> && list !is Set<*>) work += list.size
        if (list is Array<*>) work += list.size
        if (list is IntArray) work += list.size
        if (list is CharSequence) work += list.length
        return list
    }

    /** Frames are counted as the interpreter lays them out, since the JIT changes them at no fixed time. */
    fun enter(words: Int) {
        if (words > stackLeft && Thread.currentThread() === runner) throw StackOverflowError()
        stackLeft -= words
        work++
        if (depth + 3 > calls.size) calls = calls.copyOf(2 * calls.size)
        calls[++depth + 1] = if (depth > 1) site else 0
    }

    fun leave(words: Int) {
        stackLeft += words
        site = calls[depth-- + 1]
    }

    fun called(at: Int, vararg values: Any?) {
        if (isRecording) note(CALL, at, depth, *values)
    }

    fun <T> see(at: Int, value: T): T {
        if (!isDetailed) return value
        val whole = textOf(value, 0).map { if (it > '~') 63 else it - '\u0000' }
        val codes = if (whole.size > 32) whole.take(31) + 127 else whole
        note(SEEN, at, 0, codes.chunked(4) { four -> four.foldRight(0) { code, rest -> rest shl 7 or code } })
        return value
    }

    // These spare a run that is not recorded the boxing.
    fun see(at: Int, value: Int): Int = if (isDetailed) see<Int>(at, value) else value
    fun see(at: Int, value: Boolean): Boolean = if (isDetailed) see<Boolean>(at, value) else value

    /** It is empty for a large container, and for anything that has no parts to show. */
    private fun textOf(value: Any?, nesting: Int): String {
        if (value is String) return "\"$value\""
        if (value is Char) return "'$value'"
        if (value == null || value is Number || value is Boolean || value is Enum<*>) return "$value"
        val texts = if (nesting > 2 || value is Function<*>) emptyList() else partsOf(value).map { textOf(it, nesting + 1) }
        return if (texts.isEmpty() || "" in texts) "" else texts.joinToString(", ", "(", ")")
    }

    fun each(at: Int, container: Any?, vararg values: Any?) {
        pass(TAKE, at, container, if (values.size == 1) values[0] else values)
    }

    fun <T> pass(kind: Int, at: Int, container: Any?, value: T): T {
        if (!isRecording) return value
        val key = if (container == null) 0 else keys.getOrPut(container) { keys.size + 1 }
        if (kind == RETURN) note(kind, at, 0) else note(kind, at, if (container is Set<*>) -key else key, value)
        return value
    }

    private fun note(kind: Int, at: Int, key: Int, vararg values: Any?) {
        numbers.clear()
        for (value in values) flatten(value, 0)
        if (numbers.isEmpty() && kind <= TAKE) return
        if (--room < 0) cut() else events.addAll(listOf(kind, at, calls[depth + 1], calls[depth], key, numbers.size) + numbers)
    }

    private fun cut() {
        isCut = true
        isRecording = false
        isDetailed = false
        if (halts) throw halt
    }

    private fun flatten(value: Any?, nesting: Int) {
        if (numbers.size == 8 || value == null) return
        if (value is Number && Math.abs(value.toDouble() % 1) == 0.5) numbers.add(HALVES + (2 * value.toDouble()).toInt())
        else when (value) {
            is Number -> numbers.add(value.toLong().coerceIn(-1L shl 29, 1L shl 29).toInt())
            is Boolean -> numbers.add(if (value) 1 else 0)
            is Char -> numbers.add(1000 + (value - '\u0000'))
            is Enum<*> -> numbers.add(value.ordinal)
            is String -> for (word in Regex("(?<!\\d)-?\\d{1,9}|\\p{L}+").findAll(if (value.length < 25) value else "")) {
                flatten(word.value.toIntOrNull() ?: word.value.fold(1000) { sum, letter -> sum + (letter - '\u0000') }, 0)
            }
            else -> if (nesting <= 2) for (part in partsOf(value)) flatten(part, nesting + 1)
        }
    }

    /** None where it is too large to be an entry. A link to the entry before is no part of the state. */
    private fun partsOf(value: Any): Collection<Any?> {
        val type = value.javaClass
        if (value is Collection<*>) return if (value.size <= 8) value else emptyList()
        if (type.isArray) {
            val size = java.lang.reflect.Array.getLength(value)
            return List(if (size <= 8) size else 0) { java.lang.reflect.Array.get(value, it) }
        }
        return (if (type.name.startsWith("java.")) type.fields else type.declaredFields)
            .filter { !java.lang.reflect.Modifier.isStatic(it.modifiers) && !it.isSynthetic && it.type != type }
            .map { it.isAccessible = true; it.get(value) }
    }
}
