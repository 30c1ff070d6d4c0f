import { ATTRIBUTE_OIDS, type Name } from '../../base/pki/name.ts';
import type { Invocation } from '../../shell/program.ts';
import { OpensslError } from './command.ts';

const QUESTIONS = [
  ['C', 'Country Name (2 letter code)', 'AU'],
  ['ST', 'State or Province Name (full name)', 'Some-State'],
  ['L', 'Locality Name (eg, city)', ''],
  ['O', 'Organization Name (eg, company)', 'Internet Widgits Pty Ltd'],
  ['OU', 'Organizational Unit Name (eg, section)', ''],
  ['CN', 'Common Name (e.g. server FQDN or YOUR name)', ''],
  ['emailAddress', 'Email Address', ''],
] as const;

/** Reads the value of `-subj`. */
export function parseSubject({ err }: Invocation, text: string): Name {
  if (!text.startsWith('/')) {
    const form = '/type0=value0/type1=value1/type2=... where characters may be escaped by \\';
    throw new OpensslError(
      `req: subject name is expected to be in the format ${form}. This name is not in that format: '${text}'`,
    );
  }
  return (text.match(/(?:\\.|[^/])+/g) ?? []).flatMap((part) => {
    const [attribute = '', value] = part.split(/=(.*)/);
    if (value === undefined)
      throw new OpensslError(`req: Missing '=' after RDN type string '${part}' in subject name string`);
    if (!ATTRIBUTE_OIDS.has(attribute)) err(`req warning: Skipping unknown subject name attribute "${attribute}"\n`);
    else if (value === '') err(`req warning: No value provided for subject name attribute "${attribute}", skipped\n`);
    else return [[attribute, value.replace(/\\(.)/g, '$1')] as const];
    return [];
  });
}

export async function askForSubject({ err, stdin }: Invocation, isRequest: boolean): Promise<Name> {
  async function ask(question: string, preset: string): Promise<string> {
    const answer = await stdin.readLine(`${question} [${preset}]:`);
    if (answer === undefined) throw new OpensslError('Error making certificate request');
    return answer === '.' ? '' : answer || preset;
  }
  err("Give the parts of the subject's name. Enter takes the value in brackets, and '.' leaves a part out.\n-----\n");
  const subject: [string, string][] = [];
  for (const [attribute, question, preset] of QUESTIONS) subject.push([attribute, await ask(question, preset)]);
  // Kubernetes reads neither answer.
  if (isRequest) for (const question of ['A challenge password', 'An optional company name']) await ask(question, '');
  return subject.filter(([, value]) => value);
}
