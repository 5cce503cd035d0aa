/** Tries the boards, smallest first, and prints the first failure with its recordings. */
class BfsTrip(index: Int, failure: IntArray?) {
    private val out = StringBuilder()
    private val counts = IntArray(2 * 65521)
    private val lastAt = java.util.HashMap<Int, IntArray>()
    private var low = 0
    private var high = (1 shl 30) - 1
    private var node = 0

    init {
        val head = failure?.take(6 + failure[5]).orEmpty()
        number(1, index)
        number(1, agreed)
        number(1, head.size)
        for (i in head.indices) number(if (i < 6) 1 else 2, head[i])
    }

    companion object {
        private const val DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
        private val boards = java.util.ArrayList<Array<String>>()
        private val answers = java.util.ArrayList<Int>()
        private val probes = java.util.ArrayList<Int>()
        private var read = 0
        private var agreed = 0

        fun start() {
            if (read > 0) return
            val start = System.currentTimeMillis()
            val screen = System.out
            val errors = System.err
            System.setIn(java.io.ByteArrayInputStream(ByteArray(0)))
            System.setOut(java.io.PrintStream(object : java.io.OutputStream() { override fun write(byte: Int) {} }))
            System.setErr(System.out)
            while (read < BfsGiven.BOARDS.length) unpack()
            var index = 0
            var failure: IntArray? = null
            while (failure == null && index < boards.size && System.currentTimeMillis() - start < 4000) {
                // On a slow machine, the largest boards say more than the rest of the small ones.
                if (System.currentTimeMillis() - start > 2800) index = maxOf(index, boards.size - 10)
                val result = Bfs_.run(boards[index], 0, 0, 0, 2000)
                if (result[0] == Bfs_.WHOLE && result[1] == answers[index]) { index++; agreed++ } else failure = result
            }
            var trip = BfsTrip(index, failure)
            val halts = if (failure != null && failure[0] >= Bfs_.TIMED_OUT) 1 else 0
            if (failure != null && (halts > 0 || !trip.tape(index, 1, 0, 600))) {
                trip = BfsTrip(index, failure)
                trip.tape(index, 0, halts, if (halts > 0) 500 else 760)
            }
            for (probe in probes) {
                val used = trip.out.length
                if (used < 820 && System.currentTimeMillis() - start < 6900) trip.tape(probe, 0, 1, minOf(used / 2 + 470, 860))
            }
            val text = BfsGiven.TAG + (if (trip.out.length > 900) BfsTrip(index, failure) else trip).end()
            screen.println("[[" + text + "." + text.fold(0) { sum, letter -> (sum * 131 + (letter - '\u0000')) % 1000003 } + "]]")
            System.setOut(screen)
            System.setErr(errors)
        }

        private fun digit(): Int = DIGITS.indexOf(BfsGiven.BOARDS[read++])

        private fun packed(): Int = digit().let { if (it < 32) it else it - 32 + 32 * packed() }

        private fun unpack() {
            val (height, width, answer) = IntArray(3) { packed() }
            if (answer % 2 > 0) probes.add(boards.size)
            answers.add(answer / 2 - 1)
            var bits = 0
            val cells = CharArray(height * width) {
                bits = if (it % 6 == 0) digit() else bits shr 1
                BfsGiven.LETTERS[bits and 1]
            }
            for (mark in BfsGiven.LETTERS.drop(2)) cells[packed()] = mark
            boards.add(Array(height) { String(cells, it * width, width) })
        }
    }

    /** Records a board, and adds its events until the output is so long. Returns whether all fitted. */
    private fun tape(index: Int, detail: Int, halts: Int, until: Int): Boolean {
        val run = Bfs_.run(boards[index], if (detail > 0) 30000 else 4000, detail, halts, 300)
        for (value in listOf(index + 1, run[0], run[1])) number(1, value)
        val puts = java.util.ArrayList<List<Int>>()
        val matched = IntArray(BfsGiven.SITES)
        var taken = List(8) { 0 }
        var at = 6 + run[5]
        var before = 0
        while (at < run.size && out.length < until) {
            val event = run.copyOfRange(at, at + 6 + run[at + 5]).copyOf(14)
            val (kind, site) = event
            val last = lastAt[site] ?: IntArray(14)
            val values = event.drop(6)
            number(16 * before + 3, site - before)
            for (field in intArrayOf(0, 2, 3, 4, 5)) {
                number(if (last[1] == 0) 16 * field + 4 else if (field == 4) 16 * site + 5 else 6, event[field] - last[field])
            }
            val ahead = if (kind == Bfs_.TAKE) puts.subList(matched[site], puts.size).indexOf(values) else -1
            val found = if (ahead >= 0) matched[site] + ahead else if (kind == Bfs_.TAKE) puts.lastIndexOf(values) else -1
            if (kind == Bfs_.TAKE) number(7, if (found < 0) 0 else 1)
            if (found >= 0) {
                number(16 * site + 8, found - matched[site])
                matched[site] = found + 1
            }
            var change = 0
            for (slot in 0 until if (found < 0) event[5] else 0) {
                val context = 16 * ((8 * site + slot) * 3 + Integer.signum(change) + 1) + 9
                change = values[slot] - if (kind == Bfs_.PUT) taken[slot] else last[6 + slot]
                number(context, change)
            }
            if (kind == Bfs_.PUT) puts.add(values)
            if (kind == Bfs_.TAKE) taken = values
            lastAt[site] = event
            before = site
            at += 6 + event[5]
        }
        number(16 * before + 3, -before)
        val isWhole = at == run.size && run[4] == 0
        number(1, if (isWhole) 0 else 1)
        return isWhole
    }

    private fun end(): String {
        number(1, 0)
        for (shift in 24 downTo 0 step 6) out.append(DIGITS[low shr shift and 63])
        return out.toString()
    }

    private fun number(context: Int, value: Int) {
        node = (context * 7919L % 65521).toInt()
        val folded = if (value < 0) -2L * value else 2L * value + 1
        val size = 63 - java.lang.Long.numberOfLeadingZeros(folded)
        repeat(size) { bit(1) }
        bit(0)
        for (place in size - 1 downTo 0) bit((folded shr place and 1).toInt())
    }

    /** Arithmetic coding: a bit that has been usual in its context costs next to nothing. */
    private fun bit(bit: Int) {
        val zeros = counts[2 * node].toLong()
        val middle = low + ((high - low) * (5 * zeros + 2) / (5 * (zeros + counts[2 * node + 1]) + 4)).toInt()
        if (bit == 0) high = middle else low = middle + 1
        counts[2 * node + bit]++
        node = (node * 251 + bit * 17 + 1) % 65521
        while (low shr 24 == high shr 24) {
            out.append(DIGITS[low shr 24])
            low = low and 0xffffff shl 6
            high = high and 0xffffff shl 6 or 63
        }
    }
}
