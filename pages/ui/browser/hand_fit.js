// A line moved by hand cannot be computed ahead, so this is the browser's only mathematics:
// the line's predictions, and its cost from the moments that core.LinearCost found.
const [IN_FULL, SHORT] = ["standard", "scientific"].map(
  (notation) => new Intl.NumberFormat("en", { maximumSignificantDigits: 6, notation }),
);

// Rounding error, which is no more than `noise`, would otherwise show as 5.68e−14.
function fine(value, noise = 0) {
  const size = Math.abs(value);
  if (size <= noise) return "0";
  return (size < 1e-6 || size >= 1e15 ? SHORT : IN_FULL).format(value).toLowerCase().replaceAll("-", "−");
}

function handFit({ w, b, asked }, fit) {
  const predict = (size) => w * size + b;
  const tilt = w - fit.best_w;
  const height = predict(fit.mean_x) - fit.mean_y;
  const cost = fit.lowest + (fit.variance_x * tilt * tilt + height * height) / 2;
  const predictions = fit.x.map(predict);

  const { noise } = fit;
  const scene = { w: [w], b: [b], cost: [cost], predictions };
  scene.w_text = fine(w);
  scene.b_text = b < 0 ? `(${fine(b)})` : fine(b);
  scene.cost_text = fine(cost, noise ** 2);
  scene.sum_text = fine(2 * fit.rows * cost, 2 * fit.rows * noise ** 2);
  scene.excess_text = fine(cost - fit.lowest, noise ** 2);
  scene.close = cost <= fit.nearly_lowest;
  scene.exact = scene.excess_text === "0";
  if (fit.rival) {
    const miss = Math.sqrt(2 * cost);
    scene.miss_text = fine(Math.round(miss));
    scene.gap_text = fine(Math.abs(Math.round(miss) - fit.rival));
    scene.ahead = Math.round(miss) <= fit.rival;
  }
  if (asked !== undefined) {
    scene.asked_text = fine(asked);
    scene.price_text = fine(predict(asked), noise);
  }
  predictions.forEach((prediction, i) => {
    scene[`prediction${i}`] = fine(prediction, noise);
    scene[`square${i}`] = fine((prediction - fit.y[i]) ** 2, noise ** 2);
  });
  return scene;
}
