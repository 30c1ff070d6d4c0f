import type { JSONSchemaProps as Schema } from '../../../kube/api/generated/types.ts';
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
  pending,
  port,
  reference,
  resource,
  routeKind,
  subdomain,
  text,
  textMap,
} from './schema-parts.ts';

const PROTOCOL =
  '^[a-zA-Z0-9]([-a-zA-Z0-9]*[a-zA-Z0-9])?$|[a-z0-9]([-a-z0-9]*[a-z0-9])?(\\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*\\/[A-Za-z0-9]+$';

export function gatewayClassSchema(): Schema {
  return resource('A sort of Gateway that the cluster offers, and the controller that runs it.', {
    'spec!': object('What the class is.', {
      'controllerName!': controllerName('The controller that runs Gateways of this class. It cannot be changed.'),
      description: text('A few words for people.', { maxLength: 64 }),
      parametersRef: object("An object that holds the controller's settings.", {
        ...localReference(),
        namespace: namespaceName('Its namespace, unless it is cluster-wide.'),
      }),
    }),
    status: object(
      'What the controller reports.',
      { conditions: conditions('Accepted is True once the controller has taken up the class.') },
      pending('Accepted'),
    ),
  });
}

function allowedRoutes(): Schema {
  const requirement = object('Rules that must all hold.', {
    'key!': text('The label.'),
    'operator!': text('In, NotIn, Exists or DoesNotExist.'),
    values: listOf(text('For In and NotIn.')),
  });
  const sameNamespace = { from: 'Same' };
  const namespaces = {
    from: choice(
      "Same is the Gateway's own namespace; Selector needs `selector`.",
      ['All', 'Selector', 'Same'],
      'Same',
    ),
    selector: object('The labels that the namespace of a route must have.', {
      matchExpressions: listOf(requirement),
      matchLabels: textMap('Labels that must all be there.'),
    }),
  };
  const fields = {
    kinds: listOf(routeKind('The kinds of route; where absent, those that suit the protocol.'), 8),
    namespaces: object('The namespaces that routes may be in.', namespaces, { default: sameNamespace }),
  };
  return object('Which routes may attach to this listener.', fields, { default: { namespaces: sameNamespace } });
}

function listener(): Schema {
  return object('Where the Gateway takes traffic. Each needs its own name, and its own port, protocol or hostname.', {
    allowedRoutes: allowedRoutes(),
    hostname: hostname('The host that requests must ask for; any where absent. It may start with "*.".'),
    'name!': subdomain("What a route's parentRefs[].sectionName refers to."),
    'port!': port('The port that clients connect to.'),
    'protocol!': text('HTTP or HTTPS, in capitals. Some controllers also take TLS, TCP or UDP.', {
      minLength: 1,
      maxLength: 255,
      pattern: PROTOCOL,
    }),
    tls: object('How TLS is handled. HTTPS needs it, and HTTP must not have it.', {
      certificateRefs: listOf(
        object('Secrets of type kubernetes.io/tls, to show to clients.', reference('Secret')),
        64,
      ),
      mode: choice(
        'Terminate decrypts here; Passthrough is for the protocol TLS.',
        ['Terminate', 'Passthrough'],
        'Terminate',
      ),
      options: textMap("Settings of the controller's own."),
    }),
  });
}

function addresses(description: string): Schema {
  const address = object(description, {
    type: text('IPAddress or Hostname.', { default: 'IPAddress' }),
    value: text('The address.', { maxLength: 253 }),
  });
  return listOf(address, 16);
}

export function gatewaySchema(): Schema {
  const listenerStatus = object('The state of each listener.', {
    'attachedRoutes!': integer('How many routes are attached.'),
    'conditions!': conditions('Accepted, Programmed, ResolvedRefs and Conflicted.'),
    'name!': subdomain('The name of the listener.'),
    'supportedKinds!': listOf(routeKind('The kinds of route that it takes.'), 8),
  });
  const status = {
    addresses: addresses('Where clients reach the Gateway.'),
    conditions: conditions('Accepted says that it is valid, and Programmed that it is ready for traffic.'),
    listeners: listOf(listenerStatus, 64, keyedBy('name')),
  };
  return resource('A way into the cluster: an address with listeners, to which routes attach.', {
    'spec!': object('What the Gateway should be.', {
      addresses: addresses('Addresses to ask for. Without any, the controller picks one.'),
      'gatewayClassName!': objectName('The GatewayClass, and so the controller that runs it.'),
      infrastructure: object('Settings for the objects that the controller creates for it.', {
        annotations: textMap('Annotations to put on them.'),
        labels: textMap('Labels to put on them.'),
        parametersRef: object("An object that holds the controller's settings.", localReference()),
      }),
      'listeners!': listOf(listener(), 64, { minItems: 1, ...keyedBy('name') }),
    }),
    status: object('What the controller reports.', status, pending('Accepted', 'Programmed')),
  });
}

export function referenceGrantSchema(): Schema {
  const from = object('Who may refer: objects of a kind in another namespace.', {
    'group!': groupName(),
    'kind!': kindName(),
    'namespace!': namespaceName('The namespace of the objects that refer.'),
  });
  const to = object('What they may refer to in this namespace.', {
    'group!': groupName(),
    'kind!': kindName(),
    name: objectName('One object; all of the kind where absent.'),
  });
  return resource('Lets objects in other namespaces refer to objects in the namespace that it is in.', {
    spec: object('Each entry of `from` may refer to each entry of `to`.', {
      'from!': listOf(from, 16, { minItems: 1 }),
      'to!': listOf(to, 16, { minItems: 1 }),
    }),
  });
}
