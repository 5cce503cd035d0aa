//! A board under construction, with the route that it is judged by.

use super::floods;
use super::patterns::WallPattern;
use crate::board::{Cell, Fault, FaultCode, GOAL, Grid, Level, Piece, Setup, Spec};
use crate::rng::Rng;
use crate::search::Options;

/// The share of walls that a board drifts towards as it is varied.
const WALL_PERCENT: usize = 30;

/// A start or a goal that has a home stays there, as on the judge's boards. Any other goal is put
/// on the longest route at the end, and the rest move about. A flood is judged by its longest route.
#[derive(Clone)]
pub struct Candidate {
    level: Level,
    /// A shortest route to the goal, or to the furthest place for it while it is undecided. If
    /// there is none, the route to the state nearest to the bottom right.
    route: Vec<Piece>,
    is_cut_off: bool,
    moves_tried: usize,
}

impl Candidate {
    /// The board without walls, which is always solvable.
    pub fn open(spec: &'static Spec, grid: Grid) -> Result<Self, Fault> {
        if grid.tiles().len() <= spec.marks.len() {
            return Err(Fault::new(FaultCode::BadStart));
        }
        if !spec.has_goal() {
            let level = Setup::new(spec, grid).validate()?;
            return Ok(Self { level, route: Vec::new(), is_cut_off: true, moves_tried: 0 });
        }
        let mut layers = spec.layers.iter();
        let layer = layers.position(|layer| layer.can_start && grid.contains(layer.reach));
        let mut setup = Setup::new(spec, grid);
        setup.start = Some(Piece { layer: layer.unwrap_or(0), ..Piece::HOME });
        setup.marks[GOAL] = Some(setup.grid.corner());
        for index in GOAL + 1..spec.marks.len() {
            let placed = setup.place_mark_near(index, Piece::HOME.cell);
            placed.map_err(|_| Fault::new(FaultCode::BadStart))?;
        }
        Ok(Self::measure(setup.validate()?))
    }

    pub fn moves(&self) -> u32 {
        if self.is_cut_off { 0 } else { self.route.len() as u32 - 1 }
    }

    /// What it cost to make and measure.
    pub fn work(&self) -> usize {
        40 + self.moves_tried / 4 + self.level.grid().tiles().len() / 6
    }

    /// A fresh board of the same puzzle and size.
    pub fn redrawn(&self, pattern: WallPattern, rng: &mut Rng) -> Self {
        let mut setup = Setup::from(self.level.clone());
        let start = pattern.draw(setup.spec, &mut setup.grid, rng);
        if !setup.spec.has_goal() {
            floods::furnish(&mut setup, !matches!(pattern, WallPattern::Scatter(_)), rng);
        }
        scatter_marks(&mut setup, rng);
        self.with(setup, start)
    }

    /// This board with a small random change, or with a way cleared if its goal is cut off.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let mut setup = Setup::from(self.level.clone());
        let mut start = self.level.start().cell;
        if self.route.is_empty() {
            floods::furnish(&mut setup, true, rng);
        } else if self.is_cut_off {
            let stuck = self.route[self.route.len() - 1].cell;
            for (row, col) in (0..3).flat_map(|row| (0..3).map(move |col| (row, col))) {
                setup.grid.set_wall(stuck.plus(Cell::new(row, col)), false);
            }
            scatter_marks(&mut setup, rng);
        } else if setup.spec.has_movable_start() && rng.percent(5) {
            start = rng.cell_of(&setup.grid);
            scatter_marks(&mut setup, rng);
        } else {
            self.change_walls(&mut setup.grid, rng);
        }
        self.with(setup, start)
    }

    /// The finished board. An undecided goal is put at the first place for it from `moves` away,
    /// or else at the end of the route.
    pub fn into_level(self, moves: u32) -> Level {
        if !self.level.spec().has_goal() {
            return whole(floods::without_unreached(&self.level));
        }
        if has_fixed_goal(&self.level) {
            return self.level;
        }
        let rest = &self.route[moves.min(self.moves()) as usize..];
        let end = rest.iter().find(|&&piece| can_be_goal(&self.level, piece));
        let mut setup = Setup::from(self.level);
        setup.marks[GOAL] = end.map(|piece| piece.cell);
        whole(setup)
    }

    /// Changes a few neighbouring cells, mostly beside the route, where they matter.
    fn change_walls(&self, grid: &mut Grid, rng: &mut Rng) {
        let mut changes = 1 + rng.below(3);
        let centre = if rng.percent(70) {
            self.route[rng.below(self.route.len())].cell
        } else {
            rng.cell_of(grid)
        };
        while changes > 0 {
            let cell = centre.plus(Cell::new(rng.below(3) as i32 - 1, rng.below(3) as i32 - 1));
            let wall = rng.percent(WALL_PERCENT);
            if grid.contains(cell) && grid.is_free(cell) == wall {
                grid.set_wall(cell, wall);
                changes -= 1;
            }
        }
    }

    /// Puts the start on `cell`, and makes room for it and for the marks.
    fn with(&self, mut setup: Setup, cell: Cell) -> Self {
        if !setup.spec.has_goal() {
            return Self::measure(whole(setup));
        }
        let start = Piece { cell, ..self.level.start() };
        setup.start = Some(start);
        for cell in setup.spec.covers(start) {
            setup.grid.set_wall(cell, false);
        }
        let marks = std::mem::take(&mut setup.marks);
        for (index, cell) in marks.into_iter().flatten().enumerate().skip(GOAL + 1) {
            (setup.place_mark(index, cell).or_else(|_| setup.place_mark_near(index, cell)))
                .expect("the open board had room for every mark");
        }
        let grid = &mut setup.grid;
        setup.marks[GOAL] = match setup.spec.marks[GOAL].home_on(grid) {
            Some(home) => {
                grid.set_wall(home, false);
                Some(home)
            }
            // A goal that cannot be reached lets the search run through every state.
            None => grid.cells().find(|&cell| !grid.is_free(cell)).or(Some(grid.corner())),
        };
        Self::measure(whole(setup))
    }

    fn measure(level: Level) -> Self {
        let search = level.search(Options::default());
        let move_count = search.move_count();
        let trace = search.finish();
        let entries = 0..trace.entry_count();
        let end = if !level.spec().has_goal() {
            entries.clone().max_by_key(|&entry| trace.cost(entry))
        } else if has_fixed_goal(&level) {
            trace.goal()
        } else {
            entries.clone().rfind(|&entry| can_be_goal(&level, trace.piece(entry)))
        };
        let nearest = || {
            let progress = |&entry: &usize| {
                let Cell { row, col } = trace.piece(entry).cell;
                row + col
            };
            entries.max_by_key(progress)
        };
        let path = end.or_else(nearest).map(|end| trace.path_to(end)).unwrap_or_default();
        Self {
            route: path.into_iter().map(|entry| trace.piece(entry)).collect(),
            is_cut_off: end.is_none(),
            moves_tried: trace.entry_count() * move_count,
            level,
        }
    }
}

fn has_fixed_goal(level: &Level) -> bool {
    level.spec().marks[GOAL].home.is_some()
}

/// Whether the search would end in this state if the goal were put under it. The start itself
/// counts, as a route of no moves that any other outdoes.
fn can_be_goal(level: &Level, piece: Piece) -> bool {
    level.spec().layers[piece.layer].can_finish
        && (piece == level.start() || piece.cell != level.start().cell)
        && !level.marks()[GOAL + 1..].contains(&piece.cell)
}

/// Moves the marks other than the goal to random cells.
fn scatter_marks(setup: &mut Setup, rng: &mut Rng) {
    for cell in setup.marks[GOAL + 1..].iter_mut().flatten() {
        *cell = rng.cell_of(&setup.grid);
    }
}

fn whole(setup: Setup) -> Level {
    setup.validate().expect("the start is cleared of walls and the marks are on the board")
}
