//! Prints a board in a random mix of the forms that people paste.

use bfs_puzzle::rng::Rng;

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())]
}

/// The rows of a whole board with sides from `least` to 12.
pub fn random_rows(rng: &mut Rng, least: usize) -> Vec<String> {
    let is_block = rng.percent(50);
    let rows = least + rng.below(13 - least);
    let cols =
        if is_block && rng.percent(70) { rows } else { least + rng.below(13 - least) }.max(2);
    let [free, wall] = if is_block { ['0', '1'] } else { ['.', 'D'] };
    let density = rng.below(70);
    let mut cells: Vec<char> =
        (0..rows * cols).map(|_| if rng.percent(density) { wall } else { free }).collect();
    if is_block {
        cells[..2].fill(free);
    } else {
        let start = rng.below(cells.len());
        let goal = (start + 1 + rng.below(cells.len() - 1)) % cells.len();
        (cells[start], cells[goal]) = ('R', 'G');
    }
    cells.chunks(cols).map(String::from_iter).collect()
}

fn cells(row: &str, [open, close]: [&str; 2], separator: &str) -> String {
    row.chars().map(|cell| format!("{open}{cell}{close}")).collect::<Vec<_>>().join(separator)
}

pub fn literal(rng: &mut Rng, rows: &[String]) -> String {
    let quotes @ [open_quote, close_quote] =
        pick(rng, &[["\"", "\""], ["'", "'"], ["“", "”"], ["‘", "’"]]);
    let [open, open_row, close] = pick(
        rng,
        &[
            ["[", "[", "]"],
            ["{", "{", "}"],
            ["new int[][] {", "new int[] {", "}"],
            ["vector<vector<int>>{", "vector<int>{", "}"],
            ["arrayOf(", "intArrayOf(", ")"],
            ["listOf(", "listOf(", ")"],
        ],
    );
    let is_digits = rows.concat().matches(['0', '1']).count() > 1;
    let as_lists = is_digits || rng.percent(30);
    let comma = pick(rng, &[",", ", ", " , "]);
    let items: Vec<String> = rows
        .iter()
        .map(|row| match as_lists {
            true if is_digits => format!("{open_row}{}{close}", cells(row, ["", ""], comma)),
            true => format!("{open_row}{}{close}", cells(row, quotes, comma)),
            false => format!("{open_quote}{row}{close_quote}"),
        })
        .collect();
    let between = pick(rng, &[comma, ",\n", ",\n\t", ",\n\n  ", ", // a row\n", ",  # it's [0]\n"]);
    let body = format!("{open}{}{}{close}", items.join(between), pick(rng, &["", "", between]));
    let [before, after] = pick(
        rng,
        &[
            ["", ""],
            ["board = ", "\n"],
            ["int[][] map = ", "; // 7"],
            ["print(solution(", "), 10)"],
            ["dx = [0, 0, 1, -1]\nlet board: [[Int]] = ", ""],
            ["board\tresult\n", "\t11"],
            ["입력값 〉\t", "\n기댓값 〉\t1"],
            ["```js\n", "\n```"],
        ],
    );
    format!("{before}{body}{after}")
}

pub fn grid(rng: &mut Rng, rows: &[String]) -> String {
    let separator = pick(rng, &["", "", "", " ", "  ", "\t", ",", ", ", ";", " | "]);
    let quotes = if separator == "," && rng.percent(50) { ["\"", "\""] } else { ["", ""] };
    let margin = pick(rng, &["", "", "", "    ", "\t", "# ", "// ", "> ", " * ", "\u{a0}"]);
    let end = pick(rng, &["", "", " ", "\u{200b}", separator]);
    let mut lines: Vec<String> =
        rows.iter().map(|row| format!("{margin}{}{end}", cells(row, quotes, separator))).collect();
    if rng.percent(25) {
        let mut widths: Vec<usize> = rows.iter().map(|row| row.chars().count()).collect();
        widths.sort();
        lines.insert(0, format!("{margin}{} {}", rows.len(), widths[rows.len() / 2]));
    }
    let [above, below] = pick(
        rng,
        &[
            ["", ""],
            ["", "\n"],
            ["예제 입력\n", ""],
            ["Here's the board (test 1):\n\n", "\n\nI don't get 10..."],
            ["```\n", "\n```"],
            ["/*\n", "\n*/"],
        ],
    );
    format!("{above}{}{below}", lines.join(pick(rng, &["\n", "\n", "\n", "\n\n"])))
}

/// The text as an editor or a system may have changed it.
pub fn retyped(rng: &mut Rng, text: &str) -> String {
    let text = text.replace('\n', pick(rng, &["\n", "\n", "\r\n", "\r", "\u{2028}"]));
    match rng.below(8) {
        0 => format!("\u{feff}{text}"),
        1 => text.replace(' ', "\u{a0}"),
        2 => text.replace('D', "d").replace('R', "r").replace('G', "g"),
        3 => text.replace('0', "０").replace('1', "１").replace('D', "Ｄ").replace(',', "，"),
        _ => text,
    }
}

pub fn paste(rng: &mut Rng, rows: &[String]) -> String {
    let text = match rng.below(10) {
        0 => rows.join(pick(rng, &["/", " / ", " "])),
        1..=4 => literal(rng, rows),
        _ => grid(rng, rows),
    };
    retyped(rng, &text)
}
