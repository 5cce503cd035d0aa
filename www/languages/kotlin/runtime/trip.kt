// The constants that are not declared here are filled in from shared/trip-numbers.ts.
/** Tries the boards, smallest first, and prints the first failure with its recordings. */
class BfsTrip : BfsCoder() {
    init {
        for (list in listOf(summary, others)) {
            number(AS_PLAIN, list.size)
            for (value in list) number(AS_PLAIN, value)
        }
        val head = failure?.let { it.take(RESULT_HEAD + it[TEXT_SIZE]) }.orEmpty()
        number(AS_PLAIN, head.size)
        for (i in head.indices) number(if (i < RESULT_HEAD) AS_PLAIN else AS_TEXT, head[i])
    }

    companion object {
        private val boards = java.util.ArrayList<Array<String>>()
        private val answers = java.util.ArrayList<Int>()
        private val probes = java.util.ArrayList<Int>()
        private var read = 0
        private var begun = 0L
        private val summary = java.util.ArrayList<Int>()
        private val others = java.util.ArrayList<Int>()
        private var failure: IntArray? = null

        fun start() {
            if (read > 0) return
            begun = System.currentTimeMillis()
            val screen = System.out
            val errors = System.err
            System.setIn(java.io.ByteArrayInputStream(ByteArray(0)))
            System.setOut(java.io.PrintStream(object : java.io.OutputStream() { override fun write(byte: Int) {} }))
            System.setErr(System.out)
            while (read < BfsGiven.BOARDS.length) unpack()
            Bfs_.closingTime = begun + SEARCH_ENDS_MS
            val index = search()
            Bfs_.closingTime = begun + ALL_ENDS_MS
            val ending = failure?.get(ENDING) ?: Bfs_.UNFINISHED
            val hasFailed = ending != Bfs_.UNFINISHED
            for (board in BfsGiven.OTHERS.split(" ")) {
                if (!hasFailed || board.isEmpty() || elapsed() > LAST_OTHER_STARTS_MS) break
                others.addAll(Bfs_.run(board.split("/").toTypedArray(), 0, 0, 0, OTHER_MS).take(2))
            }
            var trip = BfsTrip()
            val halts = if (ending >= Bfs_.TIMED_OUT) 1 else 0
            if (hasFailed && (halts > 0 || !trip.addRun(index, 1, 0, DETAILED_ROOM))) {
                trip = BfsTrip()
                trip.addRun(index, 0, halts, if (halts > 0) HALTED_ROOM else PLAIN_ROOM)
            }
            for (probe in probes) {
                val used = trip.out.length
                if (used < LAST_PROBE_STARTS) trip.addRun(probe, 0, 1, minOf(used / 2 + PROBE_BASE, PROBE_ROOM))
            }
            if (BfsGiven.CLOSE_UP > 0) {
                trip.addRun(0, 0, halts, BfsGiven.CLOSE_UP / 4)
                trip.addRun(0, 1, 1, BfsGiven.CLOSE_UP)
            }
            screen.println((if (trip.out.length > ALL_ROOM + BfsGiven.CLOSE_UP) BfsTrip() else trip).end())
            System.setOut(screen)
            System.setErr(errors)
        }

        private fun elapsed(): Long = System.currentTimeMillis() - begun

        /** Returns the last board that it tried. */
        private fun search(): Int {
            var from = BfsGiven.FROM
            var to = BfsGiven.TO
            var largest = BfsGiven.LARGEST
            var deep = -1
            var index = 0
            val works = IntArray(boards.size)
            while (failure == null && from < to && elapsed() < LAST_BOARD_STARTS_MS) {
                // On a slow machine, the largest boards say more than the rest of the small ones.
                index = if (elapsed() > LARGEST_FIRST_MS && largest-- > 0) to - 1 else from
                val ms = if (index < BfsGiven.SMALL) BfsGiven.SMALL_MS else BfsGiven.LARGE_MS
                var result = Bfs_.run(boards[index], 0, 0, 0, ms)
                if (result[ENDING] == Bfs_.TIMED_OUT) result = Bfs_.run(boards[index], 0, 0, 0, ms)
                if (result[ENDING] != Bfs_.WHOLE || result[VALUE] != answers[index]) failure = result
                else if (index == from) from++
                else to--
                if (failure == null) works[index] = result[WORK]
                if (failure == null && result[IS_DEEP] > 0 && deep < 0) deep = index
            }
            summary.addAll(listOf(index, from, to, deep) + BfsGiven.WEIGHED.map { works[it] })
            return index
        }

        private fun digit(): Int = BFS_DIGITS.indexOf(BfsGiven.BOARDS[read++])

        private fun packed(): Int = digit().let { if (it < MORE) it else it - MORE + MORE * packed() }

        private fun unpack() {
            val (height, width, answer) = IntArray(3) { packed() }
            if (answer % 2 > 0) probes.add(boards.size)
            answers.add(answer / 2 - 1)
            var bits = 0
            val cells = CharArray(height * width) {
                bits = if (it % BfsGiven.PER_DIGIT == 0) digit() else bits / BfsGiven.KINDS
                BfsGiven.LETTERS[bits % BfsGiven.KINDS]
            }
            for (mark in BfsGiven.LETTERS.drop(BfsGiven.KINDS)) cells[packed()] = mark
            boards.add(Array(height) { String(cells, it * width, width) })
        }
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    private fun addRun(index: Int, detail: Int, halts: Int, until: Int): Boolean {
        if (elapsed() > LAST_RECORDING_STARTS_MS) return true
        val run = Bfs_.run(boards[index], if (detail > 0) DETAILED_EVENTS else PLAIN_EVENTS, detail, halts, RECORDING_MS)
        for (value in listOf(index + 1, run[ENDING], run[VALUE])) number(AS_PLAIN, value)
        return addEvents(run, until)
    }
}
