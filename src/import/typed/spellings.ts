/** Rewrites the other ways in which books and notes give a line, as the way that is read. */

const OTHER_WAYS: [written: RegExp, read: string][] = [
  [/\bHumanity ?\/ ?Path(?=:| \d)/gi, "Humanity"],
  [/\bBlood Pool ?\/ ?(?:Max )?per Turn(?=:| \d)/gi, "Blood Pool"],
  [/(?<=^|[,;] )(\d{1,2}(?:st|nd|rd|th))[ -]gen(?:eration)?(?=[,;]|\.?$)/gim, "Generation: $1"],
  // The count in "2 bouncers 6/3/2" is no number of the line above.
  [/(?<=\p{L})\n(?=\d{1,2} [\p{L} ]{1,40}[:,-]? ?\(?1?\d\/1?\d\/)/gu, ";\n"],
  [/[([](1?\d\/1?\d\/1?\d)[)\]]/g, "$1"],
];

export function inUsualWords(text: string): string {
  return OTHER_WAYS.reduce((each, [written, read]) => each.replace(written, read), text);
}
