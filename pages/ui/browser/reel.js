// The runs that Python computed: one row for each combination of slider positions.
const NEW_LINE = 10;
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));

// JSON has null where a run has no number, and Vega would draw that as 0.
const withGaps = (cell) => (Array.isArray(cell) && cell.includes(null) ? cell.map((item) => item ?? NaN) : cell);

class Reel {
  static async unpack(bytes, former) {
    const lineEnd = bytes.indexOf(NEW_LINE);
    const line = new TextDecoder().decode(bytes.subarray(0, lineEnd));
    // Vega redraws only what is a new object.
    const scenery = line === former?.line ? former.shared.scenery : JSON.parse(line);
    // Plain streams finish at once. A Blob or a Response would wait its turn behind the charts.
    let text = "";
    await new ReadableStream({ start: (source) => (source.enqueue(bytes.subarray(lineEnd + 1)), source.close()) })
      .pipeThrough(new DecompressionStream("gzip"))
      .pipeThrough(new TextDecoderStream())
      .pipeTo(new WritableStream({ write: (piece) => void (text += piece) }));
    return new Reel(JSON.parse(text), scenery, line);
  }

  constructor({ runs, by, shared }, scenery, line) {
    Object.assign(this, { runs, by, line, shared: { ...shared, scenery } });
    this.rungs = Object.fromEntries(by.map((name) => [name, [...new Set(runs.map((run) => run[name]))]]));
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
    const isTyped = typed.length && typed[0][this.by[0]] === values[this.by[0]];
    const [runs, names] = isTyped ? [typed, this.by.slice(1)] : [this.runs, this.by];
    const run = runs[names.reduce((sum, name) => sum * this.rungs[name].length + this.rung(name, values[name]), 0)] ?? {};
    // In place, so that its lists stay identical between frames and Vega skips them.
    for (const name in run) run[name] = withGaps(run[name]);
    return run;
  }
}
