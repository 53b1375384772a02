// A line moved by hand cannot be computed ahead, so this is the browser's only mathematics:
// the line's predictions, and its cost from the moments that core.LinearCost found.
const SIX_DIGITS = new Intl.NumberFormat("en", { maximumSignificantDigits: 6 });
// Rounding error would otherwise show as 0.0000000000000568.
const fine = (value) => SIX_DIGITS.format(+value.toFixed(9) + 0).replace("-", "−");

function handFit({ w, b, asked }, fit) {
  const predict = (size) => w * size + b;
  const tilt = w - fit.best_w;
  const height = predict(fit.mean_x) - fit.mean_y;
  const cost = fit.lowest + (fit.variance_x * tilt * tilt + height * height) / 2;
  const predictions = fit.x.map(predict);

  const scene = { w: [w], b: [b], cost: [cost], predictions };
  scene.w_text = fine(w);
  scene.b_text = b < 0 ? `(${fine(b)})` : fine(b);
  scene.cost_text = fine(cost);
  scene.sum_text = fine(2 * fit.rows * cost);
  scene.excess_text = fine(cost - fit.lowest);
  scene.close = cost <= fit.close;
  scene.exact = scene.excess_text === "0";
  if (fit.rival) {
    const miss = Math.sqrt(2 * cost);
    scene.miss_text = fine(Math.round(miss));
    scene.gap_text = fine(Math.abs(Math.round(miss) - fit.rival));
    scene.ahead = Math.round(miss) <= fit.rival;
  }
  if (asked !== undefined) {
    scene.asked_text = fine(asked);
    scene.price_text = fine(predict(asked));
  }
  predictions.forEach((prediction, i) => {
    scene[`prediction${i}`] = fine(prediction);
    scene[`square${i}`] = fine((prediction - fit.y[i]) ** 2);
  });
  return scene;
}
