// Reads a number and finds the first of exgen's rules that fits it, as exgen/marking/rules.py does.

const LONGEST = 30;
const FINEST = 2;
const SLACK = 1e-6;
const STATUSES = { c: "correct", p: "partial", i: "incorrect" };
const RETYPE = "Type just a number in each box, such as −0.65, 3/5 or 1\u00a01/2.";

// A decimal or a fraction, as top/bottom. A decimal also knows how many digits follow its point.
function exactly(text) {
  const [numeral, bottom] = text.split("/");
  if (bottom) return { top: BigInt(numeral), bottom: BigInt(bottom) };
  const [whole, digits = ""] = numeral.split(".");
  const decimals = digits.length;
  return { top: BigInt(whole + digits), bottom: 10n ** BigInt(decimals), decimals };
}

// What a student typed, or undefined if that is not plainly one number.
function readNumber(typed) {
  const tidy = typed.replace(/[−–—‑]/g, "-").replace(/\s+/g, " ").trim().replace(/ ?\/ ?/, "/");
  const [, sign, text] = tidy.match(/^([-+]?) ?(.*)$/);
  const mixed = text.match(/^(?:(\d+) )?(\d+)\/0*([1-9]\d*)$/);
  // 1,234 is a thousand and more in London, and a little over one in Paris.
  const decimal = /^(\d*\.?\d+|\d+,\d+)$/.test(text) && !/^[1-9]\d{0,2},\d{3}$/.test(text);
  if (text.length > LONGEST || !(mixed || decimal)) return undefined;
  const number = exactly(mixed ? `${mixed[2]}/${mixed[3]}` : text.replace(",", "."));
  if (mixed?.[1]) {
    if (number.top >= number.bottom) return undefined;
    number.top += BigInt(mixed[1]) * number.bottom;
  }
  return sign === "-" ? { ...number, top: -number.top } : number;
}

const float = ({ top, bottom }) => Number(top) / Number(bottom);
const tens = (power) => 10n ** BigInt(Math.max(power, 0));

function placesFor([digits, significant], value) {
  if (!significant) return digits;
  return digits - 1 - (value ? Math.floor(Math.log10(Math.abs(value)) + 1e-12) : 0);
}

// The decimals typed, or that a fraction needs; −2 for 1200, and undefined for 4/7.
function lastPlace({ top, bottom, decimals }) {
  const ends = (digits) => (top * tens(digits)) % bottom === 0n;
  const last = decimals ?? [...Array(LONGEST + 1).keys()].find(ends);
  return last === 0 && top ? -`${top / bottom}`.match(/0*$/)[0].length : last;
}

// Whether a number is the key, or that rounded as asked, or rounded or cut after more digits.
function standsFor(number, key, accuracy) {
  const apart = (key.top * number.bottom - number.top * key.bottom) * (key.top > 0n ? 1n : -1n);
  const last = lastPlace(number);
  if (last === undefined) return apart === 0n;
  const places = placesFor(accuracy, float(key));
  const digits = Math.max(last, places);
  const [gap, unit] = [apart * tens(digits), key.bottom * number.bottom * tens(-digits)];
  return 2n * (gap < 0n ? -gap : gap) <= unit || (last > places && gap > 0n && gap < unit);
}

// The same in floats, for any target but the key. A null target fits every number.
function gives(number, target, accuracy) {
  if (target === null) return true;
  const places = placesFor(accuracy, target);
  const digits = Math.min(Math.max(lastPlace(number) ?? Infinity, places), places + FINEST);
  const gap = (target - float(number)) * (target >= 0 ? 1 : -1) * 10 ** digits;
  return gap >= -0.5 - SLACK && gap <= (digits > places ? 1 - SLACK : 0.5 + SLACK);
}

function fits([targets, stretches = [], through], numbers, accuracy) {
  const values = numbers.map(float);
  const holds = (own, box) =>
    !own || own.some(([low, high]) => low <= values[box] && values[box] <= high);
  const isGiven = (target) => numbers.every((number, box) => gives(number, target[box], accuracy));
  const [across, up, leeway] = through ?? [];
  return (
    stretches.every(holds) &&
    (!through || Math.abs(values[0] + values[1] * across - up) <= leeway) &&
    (!targets || targets.some(isGiven))
  );
}

function outcomeOf({ key, accuracy, right, rules, wrong }, numbers) {
  if (numbers.every((number, box) => standsFor(number, exactly(key[box]), accuracy))) return right;
  const rule = rules.find((each) => fits(each.slice(3), numbers, accuracy));
  return rule ? { status: STATUSES[rule[0]], marks: rule[1], say: rule[2] } : wrong;
}

// The outcome of what is in a part's boxes, or {retype: why}.
function lookUp(part, entries) {
  if (part.options) return part.options[entries[0]] ?? { retype: "Choose an answer first." };
  const numbers = entries.map(readNumber);
  if (numbers.includes(undefined)) return { retype: RETYPE };
  const outcome = outcomeOf(part, numbers);
  // 12500 for 12.5 may be right when the question counts in thousands.
  if (numbers.length === 1 && /\d{4}\s*$/.test(entries[0])) {
    const inThousands = outcomeOf(part, [{ top: numbers[0].top, bottom: numbers[0].bottom * 1000n }]);
    if (inThousands.marks > outcome.marks) return { retype: "Use the units of the question." };
  }
  return outcome;
}
