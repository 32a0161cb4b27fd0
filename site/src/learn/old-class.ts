// No Java compiler of today emits jsr and ret, so the lesson on them writes its own class file.

const op = {
  iconst_1: 4,
  iconst_2: 5,
  iload_0: 26,
  istore_0: 59,
  astore_1: 76,
  iadd: 96,
  imul: 104,
  iinc: 132,
  ifle: 158,
  goto: 167,
  jsr: 168,
  ret: 169,
  ireturn: 172,
};

const u2 = (value: number) => [value >> 8, value & 0xff];
const u4 = (value: number) => [...u2(value >> 16), ...u2(value & 0xffff)];
const utf8 = (text: string) => [1, ...u2(text.length), ...new TextEncoder().encode(text)];

/**
 * What a compiler for Java 1.1 would make of the lesson's `Old.twice`, less its handler for exceptions. Jumps
 * are relative.
 */
const code = [
  [op.iload_0],
  [op.ifle, ...u2(13)],
  [op.iload_0, op.iconst_2, op.imul, op.istore_0],
  [op.jsr, ...u2(15)],
  [op.goto, ...u2(10)],
  [op.iconst_1, op.iload_0, op.iadd, op.istore_0],
  [op.jsr, ...u2(5)],
  [op.iload_0, op.ireturn],
  [op.astore_1],
  [op.iinc, 0, 100],
  [op.ret, 1],
].flat();

/** The class Old, with the one method `static int twice(int)`. */
export function oldClassFile(): Uint8Array<ArrayBuffer> {
  const pool = [
    utf8("Old"),
    [7, ...u2(1)],
    utf8("java/lang/Object"),
    [7, ...u2(3)],
    utf8("twice"),
    utf8("(I)I"),
    utf8("Code"),
  ];
  const [maxStack, maxLocals, isPublic, isStatic] = [2, 2, 0x1, 0x8];
  const body = [u2(maxStack), u2(maxLocals), u4(code.length), code, u2(0), u2(0)].flat();
  const method = [u2(isPublic | isStatic), u2(5), u2(6), u2(1), u2(7), u4(body.length), body].flat();
  const header = [[0xca, 0xfe, 0xba, 0xbe], u2(3), u2(45), u2(pool.length + 1)];
  const noInterfacesOrFields = [u2(0), u2(0)];
  return new Uint8Array(
    [...header, ...pool, u2(isPublic), u2(2), u2(4), ...noInterfacesOrFields, u2(1), method, u2(0)].flat(),
  );
}
