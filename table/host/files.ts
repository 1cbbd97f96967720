const texts = new Map<string, string>();

/** Every seat reads the same few dozen templates and manifests, so the page keeps them. */
export async function fetchText(path: string): Promise<string> {
  const known = texts.get(path);
  if (known !== undefined) return known;
  const response = await fetch(path);
  if (!response.ok) throw new Error(`${path} could not be loaded (${String(response.status)}).`);
  const text = await response.text();
  texts.set(path, text);
  return text;
}
