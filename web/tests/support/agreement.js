/** What it means for two answers to agree. */
import assert from "node:assert/strict";

/**
 * The C libraries' last digits differ, and only native code has fused multiply-add. So a numerical
 * answer may move within its stated accuracy, and a flat optimum's place may move further.
 */
const RELATIVE = 0.003;
const ABSOLUTE = 0.003;
const PLACE_MM = 2;

/** These say in words or ranks what the numbers beside them say, so a last digit can change them. */
const DERIVED = new Set(["rendered", "where", "next", "alternatives", "three", "two", "one"]);

export function assertAgree(native, wasm, request) {
  const [expected, actual] = [JSON.parse(native), JSON.parse(wasm)];
  if (expected.exact === false && JSON.parse(request).ask.startsWith("darts.")) {
    assertNear(expected, actual, request.slice(0, 200));
  } else {
    assert.equal(wasm, native, `for ${request}\nnative: ${native}\n  wasm: ${wasm}`);
  }
}

function assertNear(expected, actual, where, tolerance = ABSOLUTE) {
  if (typeof expected === "number") {
    const allowed = Math.max(tolerance, RELATIVE * Math.abs(expected));
    assert.ok(Math.abs(actual - expected) <= allowed, `${where}: ${actual}, natively ${expected}`);
  } else if (typeof expected === "object" && expected !== null) {
    assert.deepEqual(Object.keys(actual).sort(), Object.keys(expected).sort(), where);
    for (const key of Object.keys(expected).filter((each) => !DERIVED.has(each))) {
      const isPlace = key === "aim" || key === "offset";
      assertNear(expected[key], actual[key], `${where}.${key}`, isPlace ? PLACE_MM : tolerance);
    }
  } else {
    assert.equal(actual, expected, `${where}: ${actual}, natively ${expected}`);
  }
}
