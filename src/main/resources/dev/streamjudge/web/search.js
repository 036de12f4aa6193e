// Which problems somebody means by what they typed, or by a file's name.

const BOJ_NUMBER = /^(?:(?:boj|baekjoon|백준)[\s_:/#.-]*|#)?0*(\d{1,6})\s*번?$/;
const BOJ_ADDRESS = /^(?:https?:\/\/)?(?:www\.)?(?:acmicpc\.net\/(?:problem|submit)|boj\.kr|icpc\.me)\/0*(\d+)/;
const OTHER_ADDRESS = /^https?:\/\/[^?#]*\/([^/?#]+)\/?(?:[?#].*)?$/;
const FILE_NUMBER = /^((?:boj|baekjoon|백준|bj|main|p)[\s_-]*)?0*(\d{3,6})번?([\s_.(-].*)?$/;

/** macOS stores Hangul in pieces, and some keyboards type wide digits. */
const plain = (text) => text.normalize("NFKC").toLowerCase().trim();

/** People space Korean titles as they please. */
const squeezed = (text) => plain(text).replace(/\s+/g, "");

const keys = new WeakMap();

function keysOf(problem) {
  if (!keys.has(problem)) keys.set(problem, { id: plain(problem.id), title: squeezed(problem.title) });
  return keys.get(problem);
}

/** Returns the matches as {problem, rank}, the best first. */
export function findProblems(problems, typed) {
  const text = plain(typed);
  const number = (text.match(BOJ_NUMBER) ?? text.match(BOJ_ADDRESS))?.[1];
  const query = number ?? text.match(OTHER_ADDRESS)?.[1] ?? text;
  const whole = squeezed(query);
  const words = query.split(/\s+/);
  const tests = [
    ({ id }) => id === text || id === query,
    ({ id }) => id === `boj-${number}`,
    // Whoever types 1000 means boj-1000 rather than boj-11000.
    ({ id }) => words.some((word) => id === word || id.endsWith(`-${word}`)),
    ({ title }) => title === whole,
    ({ title }) => title.startsWith(whole),
    ({ id, title }) => words.every((word) => id.includes(word) || title.includes(word)),
  ];
  return problems
    .map((problem) => ({ problem, rank: text ? tests.findIndex((test) => test(keysOf(problem))) : 0 }))
    .filter(({ rank }) => rank >= 0)
    .sort((one, other) => one.rank - other.rank);
}

/**
 * Returns {problem} if a file's name is a problem's id or starts with its number, {number} if no one problem has that
 * number, and otherwise {}. A number elsewhere in a name is more often a year or a student's.
 */
export function problemOfFile(problems, fileName) {
  const stem = plain(fileName).replace(/\.[^.]*$/, "");
  const named = problems.find((problem) => keysOf(problem).id === stem);
  if (named) return { problem: named };
  const [, prefix, number, rest] = stem.match(FILE_NUMBER) ?? [];
  if (!number || (!prefix && rest && /^20\d\d$/.test(number))) return {};
  const numbered = problems.filter(({ id }) => id === number || id.endsWith(`-${number}`));
  return numbered.length === 1 ? { problem: numbered[0] } : { number };
}
