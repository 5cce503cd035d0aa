/** Runs the solution, and writes down what it does with its lists. */
object Bfs_ {
    const val PUT = 0; const val TAKE = 1; const val CALL = 2; const val TEST = 3; const val RETURN = 4; const val LINE = 5
    const val WHOLE = 0; const val OTHER = 1; const val THREW = 2; const val TIMED_OUT = 3; const val NO_MEMORY = 4; const val NO_START = 5
    private val halt = Error()
    private val classes = java.util.HashMap<String, ByteArray>()
    private val keys = java.util.IdentityHashMap<Any, Int>()
    private val events = java.util.ArrayList<Int>()
    private val numbers = java.util.ArrayList<Int>()
    private var calls = IntArray(64)
    @JvmField var isDetailed = false
    private var isRecording = false
    private var halts = false
    private var isCut = false
    private var room = 0
    private var site = 0
    private var depth = 0
    private var statements = 0L
    private var mostStatements = Long.MAX_VALUE
    private var deadline = 0L

    /** Loads the solution anew, which resets its globals. Settings: cap, detail, halts, ms. */
    fun run(rows: Array<String>, vararg settings: Int): IntArray {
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
        statements = 0
        depth = 0
        mostStatements = if (halts) 20L * room else Long.MAX_VALUE
        keys.clear()
        events.clear()
        var outcome = result(TIMED_OUT)
        val thread = Thread(null, Runnable { outcome = call(loader, rows.clone(), settings[3]) }, "solution", 64L shl 20)
        thread.isDaemon = true
        thread.start()
        thread.join(settings[3] + 200L)
        return outcome
    }

    private fun call(loader: ClassLoader, rows: Array<String>, limit: Int): IntArray {
        val start = System.nanoTime()
        deadline = start + limit * 1000000L
        try {
            val value = loader.loadClass("BfsCall").getMethod("solve", rows.javaClass).invoke(null, rows as Any)
            val ms = ((System.nanoTime() - start) / 1000000).toInt()
            if (value !is Number) return result(OTHER, 0, 0, ms, if (value is String) "\"$value\"" else "$value")
            if (value.toInt().toDouble() == value.toDouble()) return result(WHOLE, value.toInt(), 0, ms)
            return result(OTHER, 1, 0, ms, value.toString())
        } catch (wrapper: java.lang.reflect.InvocationTargetException) {
            val thrown = wrapper.targetException
            val error = if (thrown is ExceptionInInitializerError) thrown.cause ?: thrown else thrown
            if (error === halt) return result(TIMED_OUT)
            if (error is OutOfMemoryError) return result(NO_MEMORY)
            val frame = error.stackTrace.firstOrNull { !it.className.matches(Regex(".*\\..*|Bfs.*")) }
            return result(THREW, 0, frame?.lineNumber ?: 0, 0, error.toString().replace(Regex("^java\\.\\w+\\."), ""))
        } catch (error: Exception) {
            return result(NO_START, text = error.toString())
        }
    }

    private fun result(ending: Int, value: Int = 0, line: Int = 0, ms: Int = 0, text: String = ""): IntArray {
        val letters = text.take(100).map { it - '\u0000' }
        return (listOf(ending, value, line, ms, if (isCut) 1 else 0, letters.size) + letters + events).toIntArray()
    }

    fun integers(rows: Array<String>) = Array(rows.size) { r -> IntArray(rows[r].length) { c -> rows[r][c] - '0' } }

    fun exit(status: Int): Nothing = throw Error("exited with status $status")

    fun ran(at: Int) {
        site = at
        if (++statements > mostStatements) cut()
        if (statements and 0xffff == 0L && System.nanoTime() > deadline) throw halt
        if (isDetailed) note(LINE, at, 0)
    }

    fun enter() {
        if (depth + 3 > calls.size) calls = calls.copyOf(2 * calls.size)
        calls[++depth + 1] = if (depth > 1) site else 0
    }

    fun leave() {
        site = calls[depth-- + 1]
    }

    fun called(at: Int, vararg values: Any?) {
        if (isRecording) note(CALL, at, depth, *values)
    }

    fun test(at: Int, outcome: Boolean, values: Array<Any?>?): Boolean {
        if (values != null) note(TEST, at, if (outcome) 1 else 0, *values)
        return outcome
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
        when (value) {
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
