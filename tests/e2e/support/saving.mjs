const BOM = '\uFEFF';
const crlf = (text) => text.replaceAll('\n', '\r\n');

/** The ways in which people's editors save a text. */
export const savings = {
  plain: (text) => text,
  'a byte order mark': (text) => BOM + text,
  CRLF: crlf,
  CR: (text) => text.replaceAll('\n', '\r'),
  'UTF-16, as from PowerShell': (text) => Buffer.from(BOM + crlf(text), 'utf16le'),
  'UTF-16, big-endian': (text) => Buffer.from(BOM + text, 'utf16le').swap16(),
  'stray spaces': (text) => `\n ${text.replaceAll('\n', ' \t\n  ')}\n\n`,
  'no last line end': (text) => text.trimEnd(),
};
