// A program chooses its colours for some terminal's background. These functions fit them to ours.

/** What WCAG asks of text, with a margin for the shortcut in `luminanceOf`. */
const minContrast = 4.8;

/** The luminance of the themes' backgrounds, each on its worse side. */
export const themes = { light: 0.9, dark: 0.015 };

/** The luminance on which black and white have the same contrast. */
export const midGrey = 0.18;

/** A colour is written "red, green, blue". */
export function luminanceOf(colour: string): number {
  const [red = 0, green = 0, blue = 0] = channelsOf(colour).map((channel) => (channel / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** Mixes as little black or white into a colour as makes it readable on a background of that luminance. */
export function readable(colour: string, background: number): string {
  const extreme = background > midGrey ? 0 : 255;
  const steps = 20;
  let mixed = colour;
  for (let step = 1; step <= steps && contrast(luminanceOf(mixed), background) < minContrast; step++) {
    mixed = channelsOf(colour)
      .map((channel) => Math.round(channel + ((extreme - channel) * step) / steps))
      .join(", ");
  }
  return `rgb(${mixed})`;
}

function channelsOf(colour: string): number[] {
  return colour.split(",").map(Number);
}

function contrast(a: number, b: number): number {
  return (Math.max(a, b) + 0.05) / (Math.min(a, b) + 0.05);
}
