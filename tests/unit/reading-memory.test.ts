// In a file of its own: memory that a large board had left free would hide a leak.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { instantiate } from '#wasm';
import { BoardError, init, parse_board } from '../../www/index.ts';

const pastes = JSON.parse(readFileSync('tests/cases/pastes.json', 'utf8'));

test('100,000 calls, failing ones among them, leave the memory as it was', async () => {
  await init();
  const { memory } = await instantiate();
  const inputs = [...pastes.map((paste) => paste.text), [[0, 0]], [[0, 2]]];
  const call = (count) => {
    for (let index = 0; index < count; index++) {
      try {
        parse_board(inputs[index % inputs.length]);
      } catch (error) {
        if (!(error instanceof BoardError)) throw error;
      }
    }
  };
  call(1000);
  const before = memory.buffer.byteLength;
  call(100_000);
  expect(memory.buffer.byteLength).toBe(before);
});
