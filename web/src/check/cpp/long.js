// In WebAssembly a `long` has 32 bits, and on the judge 64. Solutions use it to avoid an overflow, so it is widened.

const COMMENT = String.raw`//.*|/\*[^]*?\*/`;
const STRING = String.raw`"(?:\\.|[^"\\\n])*"`;
const CHARACTER = String.raw`(?<!\w)'(?:\\.|[^'\\\n])*'`;
const TYPE_WORD = String.raw`\b(?:long|int|double|signed|unsigned|const)\b`;
const TYPE = String.raw`${TYPE_WORD}(?:\s+${TYPE_WORD})*`;
const LONG_LITERAL = String.raw`(?<![\w.])(?:0[xX][\da-fA-F']+|\d[\d']*)[lL]\b`;
const TOKEN = new RegExp(`${COMMENT}|${CHARACTER}|(${STRING})|(${TYPE})|(${LONG_LITERAL})`, "g");

/**
 * The source with `long long` for `long`, in types, literals and formats. An `unsigned long` is left, since it must
 * go on matching `size_t`, and cannot overflow. Every line keeps its number.
 * @param {string} source
 */
export function widenLong(source) {
  const widened = source.replace(TOKEN, (token, _string, type, literal) => {
    if (literal) return token + token.at(-1);
    const isLong = type?.match(/long/g)?.length === 1 && !/unsigned|double/.test(type);
    return isLong ? token.replace("long", "long long") : token;
  });
  if (widened === source) return source;
  return widened.replace(TOKEN, (token, string) => (string ? token.replace(/(%[-+\d]*)l([di])/g, "$1ll$2") : token));
}
