import { toBase64Lines } from '../base64.ts';

export interface PemBlock {
  label: string;
  der: Buffer;
}

export function toPem(label: string, der: Buffer): string {
  const body = toBase64Lines(der, 64);
  return `-----BEGIN ${label}-----\n${body}-----END ${label}-----\n`;
}

export function pemBlocks(text: string): PemBlock[] {
  const blocks = text.matchAll(/^-----BEGIN ([A-Z0-9 ]+)-----\r?\n([A-Za-z0-9+/=\s]*)-----END \1-----/gm);
  return [...blocks].map(([, label = '', body = '']) => ({ label, der: Buffer.from(body, 'base64') }));
}
