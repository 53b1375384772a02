// The runs that Python computed: one row for each combination of slider positions.
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// An Arrow cell as the array, object or number that Vega expects.
const plain = (cell) =>
  typeof cell === "bigint" ? Number(cell) : cell?.data ? cell.toArray() : (cell?.toJSON?.() ?? cell);

class Reel {
  constructor({ runs, by, shared }) {
    Object.assign(this, { runs, by, shared });
    this.rungs = Object.fromEntries(by.map((name) => [name, [...new Set(runs.getChild(name))].map(plain)]));
  }

  // The slider position nearest to a value.
  rung(name, value) {
    const rungs = this.rungs[name];
    const near = clamp(value, rungs[0], rungs.at(-1));
    const distances = rungs.map((rung) => Math.abs(rung - near));
    return distances.indexOf(Math.min(...distances));
  }

  snap(name, value) {
    return this.rungs[name]?.[this.rung(name, value)] ?? value;
  }

  // `typed` holds the rows for a typed value of the first slider.
  select(values, typed) {
    if (!this.runs) return {};
    const isTyped = typed && typed.getChild(this.by[0]).get(0) === values[this.by[0]];
    const [table, names] = isTyped ? [typed, this.by.slice(1)] : [this.runs, this.by];
    const index = names.reduce((sum, name) => sum * this.rungs[name].length + this.rung(name, values[name]), 0);
    // Unpacking a row once keeps its lists identical between frames, so Vega skips them.
    if (table !== this.table || index !== this.index) {
      const row = Object.fromEntries([...table.get(index)].map(([name, cell]) => [name, plain(cell)]));
      Object.assign(this, { table, index, row });
    }
    return this.row;
  }
}
