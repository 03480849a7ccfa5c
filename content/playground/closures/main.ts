// Each call of makeScore leaves a `points` behind. Find both in Variables.
function makeScore(player: string): (won: number) => string {
  let points = 0;
  return (won) => {
    points += won;
    return `${player} has ${points}`;
  };
}

const north = makeScore('North');
const south = makeScore('South');

console.log(north(3));
console.log(south(10));
console.log(north(4));
