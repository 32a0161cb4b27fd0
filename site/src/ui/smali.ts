import { StreamLanguage } from "@codemirror/language";

const tokens: [RegExp, string][] = [
  [/^#.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"?|^'(?:[^'\\]|\\.)+'/, "string"],
  [/^\.(?:end )?[a-z-]+/, "keyword"],
  [/^\[*L[^\s;]+;/, "typeName"],
  [/^[vp]\d+\b/, "variableName"],
  [/^-?(?:0x[\da-f]+|\d[\d.]*)[a-z]?\b/i, "number"],
];

export const smali = StreamLanguage.define({
  languageData: { commentTokens: { line: "#" } },
  token(stream) {
    if (stream.eatSpace()) return null;
    const before = stream.string.slice(0, stream.pos);
    if (before.trim() === "" && stream.match(/^[a-z][\w/-]*/)) return "meta";
    if (/(^|[\s{])$/.test(before) && stream.match(/^:\w+/)) return "labelName";
    for (const [pattern, style] of tokens) if (stream.match(pattern)) return style;
    if (!stream.match(/^[a-z][\w$]*/)) stream.next();
    return null;
  },
});
