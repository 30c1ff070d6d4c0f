import { patternRule } from '../../../../base/names.ts';
import type { Container, LifecycleHandler, Probe } from '../../../api/generated/types.ts';
import { validatePort } from '../addresses.ts';
import type { FieldPath } from '../field-path.ts';
import { validateSoleField } from '../sole-field.ts';

export const PROBES = ['livenessProbe', 'readinessProbe', 'startupProbe'] as const;
const TIMINGS = [
  'initialDelaySeconds',
  'timeoutSeconds',
  'periodSeconds',
  'successThreshold',
  'failureThreshold',
] as const;

type Handler = Probe & LifecycleHandler;

const ACTIONS = ['exec', 'httpGet', 'tcpSocket', 'grpc', 'sleep'] as const;

const headerNameProblems = patternRule({
  regex: '[-A-Za-z0-9]+',
  says: "a valid HTTP header must consist of alphanumeric characters or '-'",
  examples: ['X-Header-Name'],
});

function validateAction(handler: Handler, type: (typeof ACTIONS)[number], gracePeriod: number, at: FieldPath): void {
  if (type === 'exec') {
    if (!handler.exec?.command) at.child('command').required();
  } else if (type === 'sleep') {
    const seconds = handler.sleep?.seconds ?? 0;
    if (seconds < 0 || seconds > gracePeriod) {
      at.invalid(seconds, `must be non-negative and less than terminationGracePeriodSeconds (${gracePeriod})`);
    }
  } else validatePort(handler[type]?.port, at.child('port'));
  if (type !== 'httpGet') return;
  at.child('scheme').oneOf(handler.httpGet?.scheme, ['HTTP', 'HTTPS']);
  for (const { name } of handler.httpGet?.httpHeaders ?? []) at.child('httpHeaders').follows(headerNameProblems, name);
}

function validateHandler(handler: Handler, gracePeriod: number, at: FieldPath): void {
  validateSoleField(handler, ACTIONS, 'handler', at, (type) =>
    validateAction(handler, type, gracePeriod, at.child(type)),
  );
}

export function validateProbesAndHooks(container: Container, gracePeriod: number, parent: FieldPath): void {
  for (const hook of ['postStart', 'preStop'] as const) {
    const handler = container.lifecycle?.[hook];
    if (handler) validateHandler(handler, gracePeriod, parent.child(`lifecycle.${hook}`));
  }
  for (const field of PROBES) {
    const probe = container[field];
    if (!probe) continue;
    const at = parent.child(field);
    const { terminationGracePeriodSeconds: ownGrace, successThreshold } = probe;
    validateHandler(probe, gracePeriod, at);
    for (const timing of TIMINGS) at.child(timing).nonNegative(probe[timing]);
    const gracePath = at.child('terminationGracePeriodSeconds');
    if (ownGrace !== undefined && ownGrace <= 0) gracePath.invalid(ownGrace, 'must be greater than 0');
    if (field !== 'readinessProbe') {
      if (successThreshold !== 1) at.child('successThreshold').invalid(successThreshold, 'must be 1');
    } else if (ownGrace !== undefined) gracePath.invalid(ownGrace, 'must not be set for readinessProbes');
  }
}
