// entries: col, row, count; from 0
import java.util.*

class Solution {
    data class Node(val x: Int, val y: Int, val time: Int = 0)

    private val dx = listOf(0, 0, 1, -1)
    private val dy = listOf(1, -1, 0, 0)

    fun solution(maps: Array<String>): Int {
        val y = maps.indexOfFirst { it.contains('S') }
        val lever = bfs(maps, Node(maps[y].indexOf('S'), y), 'L') ?: return -1
        return bfs(maps, lever, 'E')?.time ?: -1
    }

    private fun bfs(maps: Array<String>, start: Node, target: Char): Node? {
        val visited = Array(maps.size) { BooleanArray(maps[0].length) }
        val queue = ArrayDeque<Node>().apply { add(start) }
        visited[start.y][start.x] = true
        while (queue.isNotEmpty()) {
            val now = queue.poll()
            if (maps[now.y][now.x] == target) return now
            for (i in dx.indices) {
                val x = now.x + dx[i]
                val y = now.y + dy[i]
                if (y !in maps.indices || x !in maps[0].indices) continue
                if (visited[y][x] || maps[y][x] == 'X') continue
                visited[y][x] = true
                queue.add(Node(x, y, now.time + 1))
            }
        }
        return null
    }
}
