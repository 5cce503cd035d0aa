//! A board with other text before, after and around its rows gives that board or an error.

use bfs_puzzle::puzzles::{block, lever, maze, ricochet};
use bfs_puzzle::rng::Rng;
use bfs_puzzle::{Level, Spec};

use crate::case_count;
use crate::forms::pick;

/// Each puzzle's free cell, wall and marks.
const PUZZLES: [(&Spec, &str); 4] =
    [(&ricochet::SPEC, ".DRG"), (&block::SPEC, "01"), (&maze::SPEC, "10"), (&lever::SPEC, "OXSLE")];

const PHRASES: &str = "인데 왜 7인가요|입니다.|출처: https://blog.example/101 [공부:티스토리]|예제 1|\
    왜 안 되죠...|질문|ㅠㅠ|user@host ~ % |$ cat board.txt|[name] [오후 3:10] |2026. 12. 25. 10:01|\
    Here it is:|Good luck|Done.|is the board|I get 12 (not 7)|test #3|it's wrong|<b>|</b>|</span>|\
    print(board)|Output: 27|x = 5;|← here|😀|TODO|see \"this\"|\u{1b}[0m|Exit code 0|OK|?!";
/// No bracket here is ever closed, since a pair round some of the rows would make them a literal.
const CHARACTERS: &str =
    "abcdefghikmnopxyzABCDEGLORSXZ가나다라마바사요0123457 .,:;=#/*>-+([{<\"'`|?!@_~";

fn random_rows(rng: &mut Rng, letters: &str) -> Vec<String> {
    let letters: Vec<char> = letters.chars().collect();
    let rows = 2 + rng.below(7);
    let cols = if rng.percent(50) { rows.max(3) } else { 3 + rng.below(6) };
    let density = pick(rng, &[0, 10, 30, 60]);
    let mut cells: Vec<char> =
        (0..rows * cols).map(|_| letters[usize::from(rng.percent(density))]).collect();
    cells[..2].fill(letters[0]);
    let mut places: Vec<usize> = (0..cells.len()).collect();
    for &mark in &letters[2..] {
        cells[places.swap_remove(rng.below(places.len()))] = mark;
    }
    cells.chunks(cols).map(String::from_iter).collect()
}

/// Words, or noise in which cells are few, apart and at neither end.
fn decoration(rng: &mut Rng) -> String {
    if rng.percent(60) {
        return pick(rng, &PHRASES.split('|').collect::<Vec<_>>()).to_string();
    }
    let characters: Vec<char> = CHARACTERS.chars().collect();
    loop {
        let noise: String = (0..=rng.below(16)).map(|_| pick(rng, &characters)).collect();
        let is_cell: Vec<bool> = (noise.chars().filter(|it| !" ,;|\"'`/".contains(*it)))
            .map(|it| ".DRG01OXSLE".contains(it.to_ascii_uppercase()))
            .collect();
        let cells = is_cell.iter().filter(|&&it| it).count();
        if cells * 3 < is_cell.len()
            && !is_cell.windows(2).any(|pair| pair == [true; 2])
            && !is_cell[0]
            && !is_cell[is_cell.len() - 1]
        {
            return noise;
        }
    }
}

fn decorated(rng: &mut Rng, rows: &[String]) -> String {
    let separator = pick(rng, &["", "", "", " ", ", ", "\t"]);
    let [open, close] = pick(rng, &[["", ""], ["", ""], ["", ""], ["[", "]"], ["\"", "\","]]);
    let write = |row: &String| {
        let cells: Vec<String> = row.chars().map(String::from).collect();
        format!("{open}{}{close}", cells.join(separator))
    };
    let mut lines: Vec<String> = rows.iter().map(write).collect();
    for _ in 0..=rng.below(3) {
        let (text, gap) = (decoration(rng), pick(rng, &["", "", " "]));
        let last = lines.len() - 1;
        let anywhere = rng.below(last + 1);
        let at = pick(rng, &[0, 0, last, last, anywhere]);
        match rng.below(7) {
            0 | 1 => lines[at] = format!("{text}{gap}{}", lines[at]),
            2 | 3 => lines[at] = format!("{}{gap}{text}", lines[at]),
            4 => lines.iter_mut().for_each(|line| *line = format!("{text}{gap}{line}")),
            5 => lines.iter_mut().for_each(|line| *line = format!("{line}{gap}{text}")),
            _ => lines.insert(at, format!("{text} 참고")),
        }
    }
    let [above, below] = [(); 2].map(|()| match rng.percent(30) {
        true => decoration(rng),
        false => String::new(),
    });
    format!("{above}\n{}\n{below}", lines.join(pick(rng, &["\n", "\n", "\n", "\n\n"])))
}

#[test]
fn a_decorated_board_is_read_or_refused_and_never_another_board() {
    let (count, mut read, mut misread) = (case_count(20_000), 0, Vec::new());
    for seed in 0..count {
        let rng = &mut Rng::new(seed);
        let (spec, letters) = pick(rng, &PUZZLES);
        let rows = random_rows(rng, letters);
        let text = decorated(rng, &rows);
        if rows[0].len() == 3 && text.trim().lines().count() > rows.len() {
            // A sentence may end in `...` or 101, and is taken for one unless it touches the grid.
            continue;
        }
        let asked = (*spec == maze::SPEC || rng.percent(30)).then_some(spec);
        match Level::read(&text, asked) {
            Ok(level) if level.rows() == rows && level.spec() == spec => read += 1,
            Ok(level) => {
                misread.push(format!("seed {seed}: {text:?} gave {}", level.rows().join("/")))
            }
            Err(_) => {}
        }
    }
    assert!(
        misread.is_empty(),
        "{} misread:\n{}",
        misread.len(),
        misread[..misread.len().min(40)].join("\n")
    );
    assert!(read > count / 10, "only {read} were read");
}
