/** The package, in Node, beside the native command. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { createEngine } from "../../build/npm/outs/node.js";
import { BUILD } from "../tools/files.js";
import { assertAgree } from "./support/agreement.js";
import { nativeTestRequests, randomPositions, writtenRequests } from "./support/requests.js";

const engine = await createEngine();

/** A search counts the same states on every run only when it has one thread. */
function onOneThread(request) {
  const isSearch = ["cards.odds", "cards.lethal", "cards.review"].includes(JSON.parse(request).ask);
  return isSearch ? request.replace("{", '{"threads":1,') : request;
}

/** Some requests of the C tests are there to be cancelled, and would run for minutes. */
function endsSoon(request) {
  const deadline = performance.now() + 1000;
  const isLate = () => performance.now() > deadline;
  engine.askText(request, { shouldCancel: isLate });
  return !isLate();
}

/** Returns the answers. */
function assertAllAgree(given) {
  const requests = given.map(onOneThread);
  const options = { input: requests.join("\n"), encoding: "utf8", maxBuffer: 2 ** 28 };
  const native = spawnSync(join(BUILD, "outs"), ["ask"], options).stdout.trimEnd().split("\n");
  assert.equal(native.length, requests.length);
  const differences = requests.flatMap((request, index) => {
    try {
      assertAgree(native[index], engine.askText(request), request);
      return [];
    } catch (error) {
      return [error.message.slice(0, 1500)];
    }
  });
  assert.equal(differences.length, 0, differences.slice(0, 5).join("\n\n"));
  return native.map((answer) => JSON.parse(answer));
}

test("every question is answered as native code answers it", () => {
  const requests = writtenRequests();
  assert.deepEqual(
    assertAllAgree(requests).flatMap((answer) => answer.error ?? []),
    [],
  );
  const questions = JSON.parse(engine.askText('{"ask":"?"}')).error.message.split("one of: ")[1];
  const asked = new Set(requests.map((request) => JSON.parse(request).ask));
  assert.deepEqual([...asked].sort(), questions.split(", ").sort());
});

test("the requests of the C tests are answered, or refused, alike", (t) => {
  const requests = nativeTestRequests().filter(endsSoon);
  assert.ok(requests.length > 40, `only ${requests.length} were found`);
  assertAllAgree(requests);
  t.diagnostic(`${requests.length} requests`);
});

test("random turns of cards have the same odds, plans and counts of states", () => {
  const answers = assertAllAgree(randomPositions(100));
  assert.ok(new Set(answers.map((answer) => answer.odds)).size > 40);
});

test("the comparison tells different answers apart", () => {
  const aim = '{"ask":"darts.aim"}';
  const advice = (expected, bed) => JSON.stringify({ exact: false, expected, bed });
  assertAgree(advice(3, "T20"), advice(3.0001, "T20"), aim);
  assert.throws(() => assertAgree(advice(3, "T20"), advice(3.02, "T20"), aim));
  assert.throws(() => assertAgree(advice(3, "T20"), advice(3, "T19"), aim));
  assert.throws(() => assertAgree('{"count":"10"}', '{"count":"11"}', '{"ask":"darts.count"}'));
});
