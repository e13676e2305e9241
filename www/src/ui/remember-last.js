/**
 * The function, but called again only when an argument differs from last time.
 * @template {unknown[]} Values
 * @template Result
 * @param {(...values: Values) => Result} compute
 * @returns {(...values: Values) => Result}
 */
export function rememberLast(compute) {
  /** @type {{values: Values, result: Result} | undefined} */
  let last;
  return (...values) => {
    if (!last?.values.every((value, index) => value === values[index]))
      last = { values, result: compute(...values) };
    return last.result;
  };
}
