/** Made by scripts/descriptions.ts: JSON, gzipped, in base64. */
declare module 'virtual:api-descriptions' {
  export const packed: string;
}
