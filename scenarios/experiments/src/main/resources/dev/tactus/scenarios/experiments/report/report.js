/**
 * Draws the charts of a report, and shows the run that a reader picks. ChartData.java and ReportPage.java write the data.
 *
 * @typedef {{label: string, names: string[], floor: ?number, ceiling: ?number}} Axis
 * @typedef {{label: string, x: number[], y: (?number)[], low: (?number)[], high: (?number)[]}} Curve
 * @typedef {{place: number, value: ?number, low: ?number, high: ?number, colour: number, note: string}} Mean
 * @typedef {[place: number, value: number, run: number]} Dot
 * @typedef {{title: string, x: Axis, y: Axis, curves: Curve[], means: Mean[], dots: Dot[], flagged: number[]}} Plot
 * @typedef {{setting: number, seed: string, ending: string, values: string[]}} Run
 * @typedef {import('uplot')} Chart
 */

/** @type {typeof import('uplot')} */
const uPlot = Reflect.get(globalThis, 'uPlot');

/** Okabe and Ito's, which colour-blind readers can tell apart. Beyond them, lines are dashed. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#000000', '#999999'];
const WARNING = '#a33f00';
const ROW_PIXELS = 50;
const PICK_PIXELS = 16;

/** @param {string} id */
const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @type {{plots: Plot[], metrics: string[], settings: [name: string, command: string][], runs: Run[]}} */
const data = JSON.parse(byId('data').textContent);
const settingBox = /** @type {HTMLSelectElement} */ (byId('setting'));
const seedBox = /** @type {HTMLSelectElement} */ (byId('seed'));

/** @type {Chart[]} */
const charts = [];
let picked = -1;

/** @param {number} number */
function pick(number) {
  const run = data.runs[number];
  const [name, command] = data.settings[run.setting];
  picked = number;
  settingBox.value = String(run.setting);
  seedBox.replaceChildren(
    ...data.runs.flatMap((each, i) => (each.setting === run.setting ? [new Option(each.seed, String(i))] : [])),
  );
  seedBox.value = String(number);
  const values = data.metrics.map((metric, i) => `${metric} ${run.values[i]}`).join(', ');
  byId('result').textContent = `${name}, seed ${run.seed} (${run.ending}): ${values}`;
  byId('command').textContent = `${command} --seed ${run.seed} --html run.html`;
  byId('picked').hidden = false;
  charts.forEach((chart) => chart.redraw(false));
}

/** @param {Plot} plot */
const isSideways = (plot) => plot.y.names.length > 0;

/** @param {number} number */
const colourOf = (number) => COLOURS[number % COLOURS.length];

/**
 * In the canvas's pixels.
 * @param {Chart} chart @param {Plot} plot @param {number} place @param {number} value
 * @returns {[number, number]}
 */
function pixelOf(chart, plot, place, value) {
  const [x, y] = isSideways(plot) ? [value, place] : [place, value];
  return [chart.valToPos(x, 'x', true), chart.valToPos(y, 'y', true)];
}

/**
 * Runs of one name are spread out, so that equal ones can be told apart.
 * @param {Chart} chart @param {Plot} plot @param {Dot} dot
 */
function pixelOfDot(chart, plot, [place, value, run]) {
  const spread = plot.x.names.length + plot.y.names.length > 0 ? 0.44 * (((run * 0.618034) % 1) - 0.5) : 0;
  return pixelOf(chart, plot, place + spread, value);
}

/** @param {CanvasRenderingContext2D} pen @param {[number, number]} at @param {number} radius @param {string} fill */
function disc(pen, [x, y], radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius * uPlot.pxRatio, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** @param {Chart} chart @param {Plot} plot @param {Mean} mean */
function drawMean(chart, plot, { place, value, low, high, colour, note }) {
  const pen = chart.ctx;
  const ink = colourOf(colour);
  if (low !== null && high !== null) {
    pen.beginPath();
    pen.moveTo(...pixelOf(chart, plot, place, low));
    pen.lineTo(...pixelOf(chart, plot, place, high));
    pen.strokeStyle = ink;
    pen.stroke();
  }
  const at = pixelOf(chart, plot, place, value ?? chart.scales[isSideways(plot) ? 'x' : 'y'].min ?? 0);
  if (value !== null) disc(pen, at, 5, ink);
  if (value !== null && note) disc(pen, at, 3, '#fff');
  if (!note || plot.curves.length !== 1) return;
  pen.fillStyle = WARNING;
  pen.textAlign = at[0] > chart.bbox.left + chart.bbox.width / 2 ? 'right' : 'left';
  pen.fillText(`  ${note}  `, at[0], at[1] - 4 * uPlot.pxRatio);
}

/** @param {Chart} chart @param {Plot} plot */
function drawMarks(chart, plot) {
  const pen = chart.ctx;
  pen.save();
  pen.font = `${12 * uPlot.pxRatio}px system-ui, sans-serif`;
  pen.textBaseline = 'bottom';
  pen.lineWidth = 3 * uPlot.pxRatio;
  pen.setLineDash([]);
  const flagged = new Set(plot.flagged);
  for (const dot of plot.dots) {
    const at = pixelOfDot(chart, plot, dot);
    if (flagged.has(dot[2]))
      Object.assign(pen, { fillStyle: '#d55e0099', textAlign: 'center' }).fillText(
        '×',
        at[0],
        at[1] + 7 * uPlot.pxRatio,
      );
    else disc(pen, at, 2.5, '#4a556566');
  }
  plot.means.forEach((mean) => drawMean(chart, plot, mean));
  plot.dots.filter((dot) => dot[2] === picked).forEach((dot) => disc(pen, pixelOfDot(chart, plot, dot), 5, '#e69f00'));
  // Each row's name stands above it, so a narrow window has room for both.
  pen.textAlign = 'left';
  plot.y.names.forEach((name, row) => {
    const { note } = plot.means[row];
    pen.fillStyle = '#d5dae1';
    pen.fillRect(chart.bbox.left, chart.valToPos(row + 0.35, 'y', true), chart.bbox.width, uPlot.pxRatio);
    pen.fillStyle = note ? WARNING : '#1c2430';
    pen.fillText(
      note ? `${name} (${note})` : name,
      chart.bbox.left,
      chart.valToPos(row - 0.25, 'y', true),
      chart.bbox.width,
    );
  });
  pen.restore();
}

/**
 * With a margin, but never into values that cannot be, such as a negative rate.
 * @param {Axis} axis @param {(?number)[]} values
 * @returns {[number, number]}
 */
function rangeOf(axis, values) {
  if (axis.names.length > 0) return [-0.6, axis.names.length - 0.6];
  const known = values.filter((value) => value !== null).sort((a, b) => a - b);
  const [least, most] = known.length > 0 ? [known[0], known[known.length - 1]] : [0, 1];
  const margin = 0.05 * (most - least || Math.abs(most) || 10);
  const floor = Math.min(least, axis.floor ?? (least >= 0 ? 0 : -Infinity));
  return [Math.max(floor, least - margin), Math.min(Math.max(most, axis.ceiling ?? Infinity), most + margin)];
}

/**
 * @param {Axis} axis
 * @returns {import('uplot').Axis}
 */
function axisOf({ label, names }) {
  if (names.length > 0) return { label, splits: names.map((_, i) => i), values: () => names };
  const format = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 6 });
  return { label, values: (_, marks) => marks.map((mark) => format.format(mark)) };
}

/**
 * Each curve is three series: its line, and the two edges of its band.
 * @param {Plot} plot @param {number} width
 * @returns {import('uplot').Options}
 */
function optionsOf(plot, width) {
  const places = [
    ...plot.curves.flatMap((curve) => curve.x),
    ...plot.means.map((mean) => mean.place),
    ...plot.dots.map((dot) => dot[0]),
  ];
  const values = [
    ...plot.curves.flatMap((curve) => [...curve.y, ...curve.low, ...curve.high]),
    ...plot.means.flatMap((mean) => [mean.value, mean.low, mean.high]),
    ...plot.dots.map((dot) => dot[1]),
  ];
  const sideways = isSideways(plot);
  const [across, up] = [rangeOf(plot.x, sideways ? values : places), rangeOf(plot.y, values)];
  const edge = { class: 'edge', width: 0, stroke: 'transparent', points: { show: false } };
  return {
    width,
    height: sideways ? 100 + ROW_PIXELS * plot.y.names.length : 300,
    padding: [18, 18, 0, sideways ? 18 : 0],
    cursor: { x: false, y: false, points: { show: false }, drag: { x: false } },
    legend: { show: plot.curves.some((curve) => curve.label), live: false },
    scales: { x: { time: false, range: () => across }, y: { range: () => up, dir: sideways ? -1 : 1 } },
    axes: [axisOf(plot.x), sideways ? { show: false } : axisOf(plot.y)],
    series: [
      {},
      ...plot.curves.flatMap(({ label }, i) => [
        { label, stroke: colourOf(i), width: 2, dash: i < COLOURS.length ? [] : [6, 4], points: { show: false } },
        { ...edge },
        { ...edge },
      ]),
      ...(plot.curves.length > 0 ? [] : [edge]),
    ],
    bands: plot.curves.map((_, i) => ({ series: [3 * i + 3, 3 * i + 2], fill: `${colourOf(i)}26` })),
    hooks: { draw: [(chart) => drawMarks(chart, plot)] },
  };
}

/** @param {Chart} chart @param {Plot} plot @param {MouseEvent} click */
function pickNearest(chart, plot, click) {
  const box = chart.ctx.canvas.getBoundingClientRect();
  let [nearest, run] = [PICK_PIXELS, -1];
  for (const dot of plot.dots) {
    const [x, y] = pixelOfDot(chart, plot, dot);
    const distance = Math.hypot(
      box.left + x / uPlot.pxRatio - click.clientX,
      box.top + y / uPlot.pxRatio - click.clientY,
    );
    if (distance < nearest) [nearest, run] = [distance, dot[2]];
  }
  if (run >= 0) pick(run);
}

/** @param {HTMLElement} figure @param {Plot} plot */
function draw(figure, plot) {
  figure.append(Object.assign(document.createElement('figcaption'), { textContent: plot.title }));
  const tables = plot.curves.map(
    (curve) => /** @type {import('uplot').AlignedData} */ ([curve.x, curve.y, curve.low, curve.high]),
  );
  const chart = new uPlot(
    optionsOf(plot, figure.clientWidth),
    tables.length > 0
      ? uPlot.join(tables)
      : [
          [0, 1],
          [null, null],
        ],
    figure,
  );
  charts.push(chart);
  figure.querySelectorAll('.edge').forEach((entry) => entry.remove());
  figure.addEventListener('click', (click) => pickNearest(chart, plot, click));
  addEventListener('resize', () => chart.setSize({ width: figure.clientWidth, height: chart.height }));
}

document.querySelectorAll('figure').forEach((figure) => draw(figure, data.plots[Number(figure.dataset.plot)]));
settingBox.append(...data.settings.map(([name], i) => new Option(name, String(i))));
settingBox.selectedIndex = -1;
settingBox.addEventListener('change', () =>
  pick(data.runs.findIndex((run) => run.setting === settingBox.selectedIndex)),
);
seedBox.addEventListener('change', () => pick(Number(seedBox.value)));
