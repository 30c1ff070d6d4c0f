// The rules for names, each giving the problems that it finds in Kubernetes' words.

const DNS_LABEL = '[a-z0-9]([-a-z0-9]*[a-z0-9])?';
const NAME_PART = '([A-Za-z0-9][-A-Za-z0-9_.]*)?[A-Za-z0-9]';
const ALPHANUMERIC_ENDS = 'must start and end with an alphanumeric character';

export type NameRule = (text: string) => string[];

interface Pattern {
  regex: string;
  says: string;
  examples: string[];
  maxLength?: number;
}

function describePattern({ regex, says, examples }: Pattern): string {
  const listed = examples.map((example) => `'${example}', `).join(' or ');
  return `${says} (e.g. ${listed}regex used for validation is '${regex}')`;
}

export function patternRule(pattern: Pattern): NameRule {
  const expression = new RegExp(`^(?:${pattern.regex})$`);
  const { maxLength = Number.POSITIVE_INFINITY } = pattern;
  return (text) => {
    const problems = text.length > maxLength ? [`must be no more than ${maxLength} characters`] : [];
    if (!expression.test(text)) problems.push(describePattern(pattern));
    return problems;
  };
}

export const dnsSubdomainProblems: NameRule = patternRule({
  regex: `${DNS_LABEL}(\\.${DNS_LABEL})*`,
  says: `a lowercase RFC 1123 subdomain must consist of lower case alphanumeric characters, '-' or '.', and ${ALPHANUMERIC_ENDS}`,
  examples: ['example.com'],
  maxLength: 253,
});

const plainDnsLabelProblems: NameRule = patternRule({
  regex: DNS_LABEL,
  says: `a lowercase RFC 1123 label must consist of lower case alphanumeric characters or '-', and ${ALPHANUMERIC_ENDS}`,
  examples: ['my-name', '123-abc'],
  maxLength: 63,
});

export function dnsLabelProblems(text: string): string[] {
  const problems = plainDnsLabelProblems(text);
  const onlyDotsAreWrong = text.includes('.') && dnsSubdomainProblems(text).length === 0;
  return onlyDotsAreWrong ? [...problems.slice(0, -1), 'must not contain dots'] : problems;
}

export const dns1035LabelProblems: NameRule = patternRule({
  regex: '[a-z]([-a-z0-9]*[a-z0-9])?',
  says: "a DNS-1035 label must consist of lower case alphanumeric characters or '-', start with an alphabetic character, and end with an alphanumeric character",
  examples: ['my-name', 'abc-123'],
  maxLength: 63,
});

export const labelValueProblems: NameRule = patternRule({
  regex: `(${NAME_PART})?`,
  says: `a valid label must be an empty string or consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
  examples: ['MyValue', 'my_value', '12345'],
  maxLength: 63,
});

const NAME_PART_PATTERN: Pattern = {
  regex: NAME_PART,
  says: `must consist of alphanumeric characters, '-', '_' or '.', and ${ALPHANUMERIC_ENDS}`,
  examples: ['MyName', 'my.name', '123-abc'],
  maxLength: 63,
};
const namePartProblems: NameRule = patternRule(NAME_PART_PATTERN);

function partProblems(part: string, text: string, rule: NameRule): string[] {
  if (text === '' && part === 'prefix') return ['prefix part must be non-empty'];
  const problems = [...(text === '' ? ['must be non-empty'] : []), ...rule(text)];
  return problems.map((problem) => `${part} part ${problem}`);
}

/** The keys of labels, annotations and taints: a name, with or without a DNS prefix. */
export function qualifiedNameProblems(text: string): string[] {
  const [first = '', second, ...more] = text.split('/');
  if (more.length > 0) {
    const prefix = "with an optional DNS subdomain prefix and '/' (e.g. 'example.com/MyName')";
    return [`a qualified name ${describePattern(NAME_PART_PATTERN)} ${prefix}`];
  }
  if (second === undefined) return partProblems('name', first, namePartProblems);
  return [...partProblems('prefix', first, dnsSubdomainProblems), ...partProblems('name', second, namePartProblems)];
}

const configKeyShapeProblems: NameRule = patternRule({
  regex: '[-._a-zA-Z0-9]+',
  says: "a valid config key must consist of alphanumeric characters, '-', '_' or '.'",
  examples: ['key.name', 'KEY_NAME', 'key-name'],
  maxLength: 253,
});

/** The keys of ConfigMaps and Secrets, which become file names. */
export function configKeyProblems(text: string): string[] {
  const problems = configKeyShapeProblems(text);
  if (text === '.' || text === '..') return [...problems, `must not be '${text}'`];
  return text.startsWith('..') ? [...problems, "must not start with '..'"] : problems;
}

/** The strict rule, which kubectl still applies although the API server has relaxed it. */
export const envNameProblems: NameRule = patternRule({
  regex: '[-._a-zA-Z][-._a-zA-Z0-9]*',
  says: "a valid environment variable name must consist of alphabetic characters, digits, '_', '-', or '.', and must not start with a digit",
  examples: ['my.env-name', 'MY_ENV.NAME', 'MyEnvName1'],
});
