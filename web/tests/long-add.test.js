/** engine/long_add.c beside BigInt, on the limbs that make carries run. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { BUILD } from "../tools/files.js";

const LIMBS = [0, 0, 1, 0x80000000, 0xfffffffe, 0xffffffff, 0xffffffff, 0x9e3779b9];
const MOST_LIMBS = 15;

test("long additions in place are right, whatever their length and carries", () => {
  const wasm = new WebAssembly.Module(readFileSync(join(BUILD, "wasm/outs.wasm")));
  const unused = new Proxy({}, { get: () => assert.fail });
  const c = new WebAssembly.Instance(wasm, { host: unused, wasi_snapshot_preview1: unused })
    .exports;
  const places = [c.malloc(4 * MOST_LIMBS), c.malloc(4 * MOST_LIMBS)];
  const valueOf = (limbs) => limbs.reduceRight((value, limb) => (value << 32n) | BigInt(limb), 0n);
  let seed = 1;
  const anyLimb = () => LIMBS[(seed = (seed * 48271) % 2147483647) % LIMBS.length];
  for (let round = 0; round < 20_000; round++) {
    const length = 1 + (round % MOST_LIMBS);
    const [sum, other] = places.map((at) => new Uint32Array(c.memory.buffer, at, length));
    sum.set(sum.map(anyLimb));
    other.set(other.map(anyLimb));
    const expected = valueOf(sum) + valueOf(other);
    const carry = c.__wrap_mpn_add_n(places[0], places[0], places[1], length);
    assert.equal(valueOf([...sum, carry]), expected);
  }
});
