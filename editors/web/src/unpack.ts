/** Opens what was gzipped and put in base64. */
export function unpack(base64: string): ReadableStream<Uint8Array> {
  const binary = atob(base64);
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  // Not a Blob: WebKit cannot read one in the worker of a page on disk.
  return (new Response(bytes).body as ReadableStream<BufferSource>).pipeThrough(new DecompressionStream("gzip"));
}
