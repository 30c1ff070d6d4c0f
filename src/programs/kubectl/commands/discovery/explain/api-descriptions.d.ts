/** Made by scripts/descriptions.ts: JSON, gzipped, in base64. */
declare module 'virtual:api-descriptions' {
  const packed: string;
  export default packed;
}
