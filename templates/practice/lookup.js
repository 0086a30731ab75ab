// Reads a number and looks it up in the ranges that exgen computed. No float decides a mark.

const LONGEST = 30;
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

// a − b, times both denominators.
const gap = (a, b) => a.top * b.bottom - b.top * a.bottom;

function within(number, range) {
  const [low, high = low] = range.split(" ").map(exactly);
  return gap(number, low) >= 0n && gap(number, high) <= 0n;
}

// Whether a number is `exact`, or `exact` rounded to as many decimals as were typed or asked for.
function standsFor(number, exact, places) {
  const apart = gap(number, exact);
  if (number.decimals === undefined) return apart === 0n;
  const scale = 10n ** BigInt(Math.max(number.decimals, places));
  return 2n * (apart < 0n ? -apart : apart) * scale <= number.bottom * exact.bottom;
}

function firstRule(part, numbers) {
  const fits = (ranges, box) => !ranges || ranges.some((range) => within(numbers[box], range));
  return part.rules.find((rule) => rule.ranges.every(fits));
}

// Ranges are true for numbers as short as those asked for. Among longer ones they hold near misses
// too, so those must also be roundings of the answer that the ranges were drawn around.
function isCertain(part, rule, numbers) {
  const [[key]] = part.exact;
  const isShort = ({ top, bottom, decimals = 0 }) =>
    decimals <= part.places && (top * 10n ** BigInt(part.places)) % bottom === 0n;
  const isPlain = (number, box) =>
    !rule.ranges[box] || isShort(number) || gap(number, exactly(key[box])) === 0n;
  const wasTyped = (answer) =>
    numbers.every((number, box) => standsFor(number, exactly(answer[box]), part.places));
  return numbers.every(isPlain) || part.exact[rule.around]?.some(wasTyped);
}

// The outcome of what is in a part's boxes, or {retype: why}.
function lookUp(part, entries) {
  if (part.options) return part.options[entries[0]] ?? { retype: "Choose an answer first." };
  const numbers = entries.map(readNumber);
  if (numbers.includes(undefined)) return { retype: RETYPE };
  const rule = firstRule(part, numbers);
  if (rule && !isCertain(part, rule, numbers)) {
    const plural = part.places === 1 ? "" : "s";
    const form = part.places ? `${part.places} decimal place${plural}` : "a whole number";
    return { retype: `Round your answer to ${form} and check it again.` };
  }
  const outcome = rule ?? part.wrong;
  // 12500 for 12.5 may be right when the question counts in thousands.
  if (numbers.length === 1 && /\d{4}\s*$/.test(entries[0])) {
    const inThousands = firstRule(part, [{ ...numbers[0], bottom: numbers[0].bottom * 1000n }]);
    if (inThousands?.marks > outcome.marks) return { retype: "Use the units of the question." };
  }
  return outcome;
}
