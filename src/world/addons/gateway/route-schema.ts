import type { JSONSchemaProps as Schema } from '../../../kube/api/generated/types.ts';
import { GATEWAY_GROUP } from '../../../kube/network/routing/gateway/types.ts';
import type { Release } from '../../../releases/index.ts';
import {
  choice,
  conditions,
  controllerName,
  groupName,
  hostname,
  integer,
  keyedBy,
  kindName,
  listOf,
  localReference,
  namespaceName,
  object,
  objectName,
  port,
  reference,
  resource,
  subdomain,
  text,
} from './schema-parts.ts';

const METHODS = ['GET', 'HEAD', 'POST', 'PUT', 'DELETE', 'CONNECT', 'OPTIONS', 'TRACE', 'PATCH'];
const FILTER_TYPES = [
  'RequestHeaderModifier',
  'ResponseHeaderModifier',
  'RequestMirror',
  'RequestRedirect',
  'URLRewrite',
  'ExtensionRef',
];

function namedValue(): Record<string, Schema> {
  return {
    'name!': text('The name.', { minLength: 1, maxLength: 256, pattern: "^[A-Za-z0-9!#$%&'*+\\-.^_\\x60|~]+$" }),
    'value!': text('The value, in which capitals count.', { minLength: 1, maxLength: 4096 }),
  };
}

function valueMatches(description: string): Schema {
  const type = choice('How the value is compared.', ['Exact', 'RegularExpression'], 'Exact');
  return listOf(object(description, { ...namedValue(), type }), 16, keyedBy('name'));
}

function matches(): Schema {
  const everything = { type: 'PathPrefix', value: '/' };
  const path = {
    type: choice(
      'PathPrefix compares whole segments: /api fits /api/v1, and not /apis.',
      ['Exact', 'PathPrefix', 'RegularExpression'],
      'PathPrefix',
    ),
    value: text('The path, starting with "/".', { default: '/', maxLength: 1024 }),
  };
  const match = object('The rule applies where any one of these fits. Within one of them, all parts must fit.', {
    headers: valueMatches('Headers that the request must all have. Capitals in their names do not count.'),
    method: choice('The method that the request must have.', METHODS),
    path: object('The path that the request must have.', path, { default: everything }),
    queryParams: valueMatches('Query parameters that the request must all have.'),
  });
  return listOf(match, 64, { default: [{ path: everything }] });
}

function headerModifier(description: string): Schema {
  return object(description, {
    add: listOf(object('Values to append.', namedValue()), 16, keyedBy('name')),
    remove: listOf(text('Headers to take out.'), 16),
    set: listOf(object('Headers to overwrite or create.', namedValue()), 16, keyedBy('name')),
  });
}

function pathModifier(): Schema {
  return object('How the path changes.', {
    replaceFullPath: text('The new path.'),
    replacePrefixMatch: text('What takes the place of the prefix that the rule matched.'),
    'type!': choice('Which of the other two fields is used.', ['ReplaceFullPath', 'ReplacePrefixMatch']),
  });
}

function cors(): Schema {
  return object('Which pages of other origins a browser may let read the answers.', {
    allowCredentials: { type: 'boolean', description: 'Whether requests may carry cookies.' },
    allowHeaders: listOf(text('Headers that requests may have.'), 64),
    allowMethods: listOf(choice('Methods that requests may have.', [...METHODS, '*']), 9),
    allowOrigins: listOf(text('Origins, such as https://shop.example.'), 64),
    exposeHeaders: listOf(text('Headers that the page may read.'), 64),
    maxAge: integer('Seconds for which a browser may keep the permission.', { default: 5, minimum: 1 }),
  });
}

function filters(description: string, release: Release): Schema {
  const isLater = release.has('gatewayApi15');
  const statuses = isLater ? [301, 302, 303, 307, 308] : [301, 302];
  const filter = object(description, {
    ...(isLater && { cors: cors() }),
    extensionRef: object("A filter of the controller's own.", localReference()),
    requestHeaderModifier: headerModifier('Changes the headers that the backend gets.'),
    requestMirror: object('Sends copies to another backend, whose answers are dropped.', {
      'backendRef!': object('Where the copies go.', { ...reference('Service'), port: port("The Service's port.") }),
      percent: integer('The share of requests to copy.', { minimum: 0, maximum: 100 }),
    }),
    requestRedirect: object('Answers with a redirect. Its rule must have no backendRefs.', {
      hostname: subdomain("The new host; the request's where absent."),
      path: pathModifier(),
      port: port("The new port; where absent, the usual one of a new scheme, or else the listener's."),
      scheme: choice("The new scheme; the request's where absent.", ['http', 'https']),
      statusCode: { type: 'integer', description: 'The status of the answer.', enum: statuses, default: 302 },
    }),
    responseHeaderModifier: headerModifier('Changes the headers that the client gets.'),
    'type!': choice('Which of the other fields is used.', isLater ? [...FILTER_TYPES, 'CORS'] : FILTER_TYPES),
    urlRewrite: object('Changes the host or path that the backend is asked for.', {
      hostname: subdomain('The new Host header.'),
      path: pathModifier(),
    }),
  });
  return listOf(filter, 16);
}

function rules(release: Release): Schema {
  const duration = (description: string): Schema => text(description, { pattern: '^([0-9]{1,5}(h|m|s|ms)){1,4}$' });
  const backend = object('The Services that share the requests. Without a valid one, the answer is 500.', {
    ...reference('Service'),
    filters: filters('Changes to the requests that go to this backend alone.', release),
    port: port("The Service's port, and not its targetPort. A Service needs it."),
    weight: integer('Its share is this divided by the sum of all weights.', {
      default: 1,
      minimum: 0,
      maximum: 1_000_000,
    }),
  });
  const rule = object(
    'What happens to which requests. Of several that fit, an exact path wins, then the longest prefix, a method, the most headers, the most query parameters, and only then the first.',
    {
      backendRefs: listOf(backend, 16),
      filters: filters('Changes to the requests that fit this rule, or to their answers.', release),
      matches: matches(),
      name: subdomain('A name for the rule.'),
      timeouts: object('How long to wait, such as 10s.', {
        backendRequest: duration('For one request to a backend.'),
        request: duration('For the whole answer to the client.'),
      }),
    },
  );
  return listOf(rule, 16, { default: [{ matches: [{ path: { type: 'PathPrefix', value: '/' } }] }] });
}

function parentReference(description: string): Schema {
  return object(description, {
    group: groupName(GATEWAY_GROUP),
    kind: kindName('Gateway'),
    'name!': objectName('The name of the Gateway.'),
    namespace: namespaceName("The route's own where absent. The listener's allowedRoutes must admit the route."),
    port: port('Attaches only to the listeners on this port.'),
    sectionName: subdomain('Attaches only to the listener of this name.'),
  });
}

export function routeSchema(release: Release): Schema {
  const parentStatus = object('One entry for each Gateway whose controller has seen the route.', {
    conditions: conditions('Accepted says that it is attached, and ResolvedRefs that its backends were found.'),
    'controllerName!': controllerName('The controller that wrote this.'),
    'parentRef!': parentReference('The entry of spec.parentRefs that this is about.'),
  });
  return resource('Sends HTTP requests from the listeners of Gateways to Services.', {
    'spec!': object('What the route should do.', {
      hostnames: listOf(
        hostname(`The hosts that it serves; all of the listener's where absent. They may start with "*.".`),
        16,
      ),
      parentRefs: listOf(parentReference('The Gateways to attach to.'), 32),
      rules: rules(release),
    }),
    status: object('What controllers report.', { 'parents!': listOf(parentStatus, 32) }),
  });
}
