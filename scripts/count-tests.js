// Adds up the reports that Vitest and Playwright left. Its argument is the exit code of the run.
// It is for CI, where nothing may be skipped.
import { existsSync, readdirSync, readFileSync } from 'node:fs';

const members = ['packages', 'apps'].flatMap((top) => readdirSync(top).map((name) => `${top}/${name}`));
const folders = [...members, 'checks', 'deploy'].map((member) => `${member}/reports`);
const reports = (name) =>
  folders.flatMap((folder) =>
    existsSync(`${folder}/${name}`) ? JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')) : [],
  );

let [passed, failed] = [0, 0];
for (const report of reports('vitest.json')) {
  passed += report.numPassedTests;
  failed += report.numFailedTests + report.numPendingTests + report.numTodoTests;
}
for (const { stats } of reports('playwright.json')) {
  passed += stats.expected;
  failed += stats.unexpected + stats.flaky + stats.skipped;
}
// A failed install, lint, type check or build leaves no report, and is still a failure.
if (process.argv[2] !== '0') failed ||= 1;
console.log(`${passed} passed, ${failed} failed`);
process.exitCode = failed > 0 || passed === 0 ? 1 : 0;
