// The words for editing and playing. `goal` is in the puzzle's words, and `letters` are its marks'.
import { listed } from './lang.ts';
import { count, toward } from './search.ts';

const en = {
  tools: {
    label: 'Drawing tools',
    brush: 'Brush',
    pan: 'Look',
    size: 'Board size',
    help: {
      wall: (letters: string[]) =>
        `Draw or erase these.${letters[0] ? ` ${listed(letters, 'and')} can be dragged.` : ''}`,
      tile: 'Each press changes a cell to the next kind',
      mark: (thing: string, letter: string) => `Place the ${thing} ${letter}`,
      brush: 'Draw by dragging a finger. The board does not scroll meanwhile.',
      pan: 'Point at a state to see its path, or drag a zoomed board',
    },
    turn: 'Turn the robot',
    rows: 'Rows',
    cols: 'Columns',
    clear: 'Clear the board',
    undo: 'Undo',
    redo: 'Redo',
  },
  editRefusals: {
    overlap: (letters: string[]) => `${listed(letters, 'and')} cannot share a cell.`,
    wall_erased: () => 'The wall that was there has been erased. Undo brings it back.',
    no_room: () => 'The robot has no room for that.',
    too_small: (letters: string[]) =>
      `A board of that size has no room for ${listed(letters, 'and')}.`,
    bad_size: () => 'A board has from 1 to 1,024 rows and columns.',
  },
  game: {
    moves: (moves: number) => `Moves: ${moves}`,
    best: (moves: number) => `Best: ${moves}`,
    showBest: 'Show best',
    hint: 'Hint',
    restart: 'Restart',
    showShortest: 'Show me the shortest',
    watchSearch: 'Watch the search solve it',
    back: 'Back to the game',
    options: 'Moves from here',
    helped: {
      hint: 'You took a hint, so two stars is the most.',
      answer: 'You saw the answer first, so two stars is the most.',
    },
    begin: (goal: string) =>
      `Bring the robot to ${goal}. Swipe, use the arrows, or pick a destination.`,
    nextMove: (way: string) => `Hint: the next move is ${way}.`,
    stuck: (goal: string) => `${goal} can no longer be reached from here. Undo or restart.`,
    unsolvable: (goal: string) => `${goal} cannot be reached on this board (-1).`,
    won: (goal: string, moves: number, best: number) =>
      `You reached ${goal} in ${count(moves, 'move')}. It can be done in ${best}.`,
    perfect: (goal: string, moves: number) =>
      `You reached ${goal} in ${count(moves, 'move')}: the best possible!`,
  },
  keys: {
    wall: 'use the tool at the cursor',
    place: (things: string[]) => `place the ${things.join(', the ')}`,
    turnStart: 'turn the robot',
    history: 'undo, redo',
    go: 'move',
    corners: 'move diagonally',
    turnFirst: 'turn about the top or left end',
    turnLast: 'turn about the other end',
    game: 'undo, restart, hint',
  },
};

const ko: typeof en = {
  tools: {
    label: '그리기 도구',
    brush: '붓',
    pan: '보기',
    size: '보드 크기',
    help: {
      wall: (letters) =>
        `그리거나 지웁니다.${letters[0] ? ` ${letters.join(', ')} 표시는 끌어서 옮길 수 있습니다.` : ''}`,
      tile: '누를 때마다 칸이 다음 종류로 바뀝니다',
      mark: (thing, letter) => `${thing} ${letter} 놓기`,
      brush: '손가락으로 끌어서 그립니다. 그동안 보드 위에서는 스크롤되지 않습니다.',
      pan: '상태를 눌러 경로를 보거나, 확대한 보드를 끌어 옮깁니다',
    },
    turn: '로봇 돌리기',
    rows: '행',
    cols: '열',
    clear: '보드 비우기',
    undo: '되돌리기',
    redo: '다시 실행',
  },
  editRefusals: {
    overlap: (letters) => `${letters.join(', ')} 표시는 같은 칸에 놓을 수 없습니다.`,
    wall_erased: () => '그 자리의 벽을 지웠습니다. 되돌리기를 누르면 돌아옵니다.',
    no_room: () => '로봇이 들어갈 자리가 없습니다.',
    too_small: (letters) => `그 크기로는 ${letters.join(', ')} 표시를 모두 놓을 자리가 없습니다.`,
    bad_size: () => '행과 열은 1부터 1,024까지입니다.',
  },
  game: {
    moves: (moves) => `이동 ${moves}회`,
    best: (moves) => `최소 ${moves}회`,
    showBest: '최소 횟수',
    hint: '힌트',
    restart: '다시 시작',
    showShortest: '최단 경로 보기',
    watchSearch: '탐색으로 풀어 보기',
    back: '게임으로 돌아가기',
    options: '여기서 할 수 있는 이동',
    helped: {
      hint: '힌트를 써서 별은 최대 2개입니다.',
      answer: '답을 먼저 봐서 별은 최대 2개입니다.',
    },
    begin: (goal) => `${goal}까지 로봇을 옮겨 보세요. 화면을 밀거나 화살표를 누르면 움직입니다.`,
    nextMove: (way) => `힌트: ${toward(way)} 움직여 보세요.`,
    stuck: (goal) => `여기서는 ${goal}에 도달할 수 없습니다. 되돌리거나 다시 시작하세요.`,
    unsolvable: (goal) => `이 보드에서는 ${goal}에 도달할 수 없습니다 (-1).`,
    won: (goal, moves, best) => `${moves}번 만에 ${goal}에 도착! ${best}번이면 갈 수 있습니다.`,
    perfect: (goal, moves) => `${moves}번 만에 ${goal}에 도착! 이보다 빠른 길은 없습니다.`,
  },
  keys: {
    wall: '커서 자리에 도구 쓰기',
    place: (things) => things.map((thing) => `${thing} 놓기`).join(', '),
    turnStart: '로봇 돌리기',
    history: '되돌리기, 다시 실행',
    go: '이동',
    corners: '대각선으로 이동',
    turnFirst: '위쪽(왼쪽) 칸을 축으로 회전',
    turnLast: '반대쪽 칸을 축으로 회전',
    game: '되돌리기, 다시 시작, 힌트',
  },
};

export const widgetWords = { en, ko };
