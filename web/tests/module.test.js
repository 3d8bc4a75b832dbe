/** The C that WebAssembly alone has. */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { transformSync } from "esbuild";
import { BUILD, ROOT, WEB } from "../tools/files.js";

const wasm = new WebAssembly.Module(readFileSync(join(BUILD, "wasm/outs.wasm")));
const unused = new Proxy({}, { get: () => assert.fail });
const c = new WebAssembly.Instance(wasm, { host: unused, wasi_snapshot_preview1: unused }).exports;

/** Those that make carries run. */
const LIMBS = [0, 0, 1, 0x80000000, 0xfffffffe, 0xffffffff, 0xffffffff, 0x9e3779b9];
const MOST_LIMBS = 15;

test("long additions in place are right, whatever their length and carries", () => {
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

test("the card table is unpacked to the byte", () => {
  const table = readFileSync(join(ROOT, "data/hearthstone.tsv"), "utf8");
  const rows = Buffer.from(`${table.replaceAll("\t", "\0").replaceAll("\n", "\0\n")}\0`);
  assert.ok(!Buffer.from(c.memory.buffer).includes(rows));
  c.bridge_unpack_cards();
  assert.ok(Buffer.from(c.memory.buffer).includes(rows));
});

test("the browser folds the letters of the games' languages as utf8proc does", async () => {
  const source = readFileSync(join(WEB, "package/src/letters.ts"), "utf8");
  const { code } = transformSync(source, { loader: "ts" });
  const { folded } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  const at = c.malloc(256);
  const ranges = [
    [0x20, 0x52f],
    [0xe00, 0xe7f],
    [0x1e00, 0x1eff],
    [0x2000, 0x2064],
    [0x3000, 0x30ff],
    [0xac00, 0xad00],
    [0xfb00, 0xfb06],
    [0xff00, 0xffef],
  ];
  for (const [first, last] of ranges) {
    for (let letter = first; letter <= last; letter++) {
      const expected = [...new Uint32Array(c.memory.buffer, at, c.utf8_fold(letter, at)), -1];
      assert.deepEqual(
        expected.map((_, part) => folded(letter, part)),
        expected,
        letter.toString(16),
      );
    }
  }
});
