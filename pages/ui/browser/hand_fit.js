// A line moved by hand cannot be computed ahead, so this is the browser's only mathematics:
// the line's predictions, and its cost from the moments that core.LinearCost found.
const figures = (digits) => {
  const format = new Intl.NumberFormat("en", { maximumSignificantDigits: digits });
  // Rounding error would otherwise show as 0.0000000000000568.
  return (value) => format.format(+value.toFixed(9) + 0).replace("-", "−");
};
const [fine, rough] = [figures(6), figures(4)];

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
  scene.excess_text = rough(Math.max(0, cost - fit.lowest));
  scene.close = cost <= fit.close;
  scene.far = !scene.close;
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
