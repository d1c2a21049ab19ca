// A part 1 solver that reads input.txt beside itself. It cannot read a final newline.
const fs = require("node:fs");

const text = fs.readFileSync(`${__dirname}/input.txt`, "utf8");
const grid = text.split("\n").map((line) => line.match(/\d/g).map(Number));
const last = grid.length - 1;

const queue = [
  [0, 0, 0, 0],
  [0, 0, 0, 1],
];
const seen = new Set();
while (queue.length > 0) {
  queue.sort((a, b) => a[0] - b[0]);
  const [loss, row, col, isVertical] = queue.shift();
  if (row === last && col === last) {
    console.log("least heat loss:", BigInt(loss));
    break;
  }
  const key = `${row},${col},${isVertical}`;
  if (seen.has(key)) continue;
  seen.add(key);
  for (const sign of [1, -1]) {
    let total = loss;
    for (let length = 1; length <= 3; length++) {
      const [r, c] = isVertical ? [row + sign * length, col] : [row, col + sign * length];
      if (grid[r]?.[c] === undefined) break;
      total += grid[r][c];
      queue.push([total, r, c, 1 - isVertical]);
    }
  }
}
